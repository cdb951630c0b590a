from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli._shared import ConfigOption, colour, emit
from swaycheck.options.commands import PlanOptions


def command(
    options: PlanOptions,
    config: ConfigOption = None,
    out: Annotated[
        Path | None, typer.Option(metavar="RUN", help="Ignored, so that a run's flags work here.")
    ] = None,
) -> None:
    """Show a run's requests, cost and messages, and whether its gates can be passed. Sends nothing."""
    from swaycheck.report.formats import lay_out
    from swaycheck.study.forecast import forecast, study_sections
    from swaycheck.study.jobs import jobs

    forecasts = [forecast(job, options) for job in jobs(options, config, out)]
    emit(lay_out(study_sections(forecasts), "text", colour=colour()))
