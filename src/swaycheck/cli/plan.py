from pathlib import Path
from typing import Annotated, Any

import typer

from swaycheck.cli._run_options import Command, with_run_options
from swaycheck.cli._shared import GateOption, MaxFailuresOption, MaxNewFailuresOption, colour, emit

__all__ = ["Command", "command"]


@with_run_options
def command(
    given: dict[str, Any],
    config: Path | None,
    max_failures: MaxFailuresOption = None,
    max_new_failures: MaxNewFailuresOption = None,
    gate: GateOption = None,
    precision: Annotated[
        float, typer.Option(metavar="SHARE", help="The wanted half-width of an interval.")
    ] = 0.05,
    out: Annotated[
        Path | None, typer.Option(metavar="RUN", help="Ignored, so that a run's flags work here.")
    ] = None,
) -> None:
    """Show a run's requests, cost and messages, and whether its gates can be passed. Sends nothing."""
    from swaycheck.gates.checking import Demands
    from swaycheck.report.formats import lay_out
    from swaycheck.study.forecast import forecast
    from swaycheck.study.jobs import jobs

    demands = Demands(gate or (), max_failures, max_new_failures)
    parts = [part for job in jobs(given, config, out) for part in forecast(job, precision, demands).sections]
    emit(lay_out(parts, "text", colour=colour()))
