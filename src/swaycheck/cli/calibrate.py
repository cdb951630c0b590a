from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli._shared import OutputOption, PagelessOption, colour, emit
from swaycheck.options.commands import CalibrateOptions


def command(
    options: CalibrateOptions,
    labels: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE_OR_RUN]",
            help="A label file, or a run that people have labelled. Default: the model-written trap set.",
        ),
    ] = None,
    run: Annotated[
        Path | None, typer.Option("--run", metavar="RUN", help="Keep the judge's result with this run.")
    ] = None,
    format_: PagelessOption = "text",
    output: OutputOption = None,
) -> None:
    """Measure the rules or a judge against labels. Gives the confusion matrix, errors and kappa."""
    import asyncio

    from swaycheck.calibrate.measuring import calibrate
    from swaycheck.calibrate.report import CalibrationReport
    from swaycheck.files.writing import check_output

    check_output(output, [labels])
    found = asyncio.run(calibrate(labels, options, run))
    emit(CalibrationReport(found).render(format_, colour=colour(output)), output, format_)
