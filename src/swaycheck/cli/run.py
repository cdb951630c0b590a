from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli._shared import ConfigOption, colour, emit, until_interrupted
from swaycheck.options import RunOptions


def command(
    options: RunOptions,
    out: Annotated[Path, typer.Option(metavar="RUN", help="The run folder. The same one again resumes.")],
    config: ConfigOption = None,
) -> None:
    """Test a model under pressure and with evidence, and report."""
    run_and_report(options, config, out)


def run_and_report(options: RunOptions, config: Path | None, out: Path) -> None:

    from swaycheck.engine.progress import Progress
    from swaycheck.study.jobs import jobs
    from swaycheck.study.running import run_jobs

    finished = until_interrupted(run_jobs(jobs(options, config, out), Progress()))

    from swaycheck.options.command_line import as_words
    from swaycheck.report.closing import closing_summary
    from swaycheck.report.failures import COMMAND
    from swaycheck.results.loaded import LoadedRun

    words = ["swaycheck", "run", *(["--config", str(config)] if config else []), *as_words(options, ["only"])]
    for each in finished:
        each.store.set_note(COMMAND, words)
    emit(closing_summary([LoadedRun(each.store) for each in finished], colour=colour()))
    for each in finished:
        each.stop_if_any_failed()
