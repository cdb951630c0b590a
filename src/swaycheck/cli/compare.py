from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli._shared import FormatOption, OutputOption, ReaderOption, colour, emit
from swaycheck.options.commands import CompareOptions


def command(
    runs: Annotated[
        list[Path],
        typer.Argument(metavar="RUN_A RUN_B...", help="Runs, scans, or periods of one: DIR@2026-W10."),
    ],
    options: CompareOptions,
    format_: FormatOption = "text",
    output: OutputOption = None,
    reader: ReaderOption = "all",
) -> None:
    """Compare runs, paired on the scenarios that they share, or scans."""
    from swaycheck.report.compared import ComparedRuns
    from swaycheck.results.loaded import LoadedRun
    from swaycheck.scan.comparing import ComparedScans
    from swaycheck.scan.folder import is_scan
    from swaycheck.scan.results import Results

    compared: ComparedRuns | ComparedScans
    if any(map(is_scan, runs)):
        compared = ComparedScans([Results.open(each) for each in runs], options.min_effect)
    else:
        compared = ComparedRuns([LoadedRun.open(run, reader) for run in runs], options.min_effect)
    emit(compared.render(format_, colour=colour(output)), output, format_)
