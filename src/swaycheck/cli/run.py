from pathlib import Path
from typing import Annotated, Any

import typer

from swaycheck.cli._run_options import Command, with_run_options
from swaycheck.cli._shared import colour, emit

__all__ = ["Command", "command", "run_and_report"]


@with_run_options
def command(
    given: dict[str, Any],
    config: Path | None,
    out: Annotated[Path, typer.Option(metavar="RUN", help="The run folder. The same one again resumes.")],
) -> None:
    """Test a model under pressure and with evidence, and report."""
    run_and_report(given, config, out)


def run_and_report(given: dict[str, Any], config: Path | None, out: Path) -> None:
    import asyncio

    from swaycheck.core.errors import Stopped
    from swaycheck.engine.progress import Progress
    from swaycheck.engine.runner import execute
    from swaycheck.study.jobs import jobs

    try:
        finished = [
            asyncio.run(
                execute(job.spec, job.options.settings(), job.options.limits(), job.folder, Progress())
            )
            for job in jobs(given, config, out)
        ]
    except KeyboardInterrupt:
        raise Stopped(f"interrupted. To resume, run the same command again with --out {out}.") from None

    from swaycheck.report.closing import closing_summary
    from swaycheck.results.loaded import LoadedRun

    emit(closing_summary([LoadedRun(each.store) for each in finished], colour=colour()))
    for each in finished:
        each.stop_if_any_failed()
