from swaycheck.cli._shared import RunFolder, colour, emit, until_interrupted
from swaycheck.options.commands import JudgingOptions


def command(run: RunFolder, options: JudgingOptions) -> None:
    """Have a model read the untagged replies of a run, and score them. The same command resumes."""

    from swaycheck.judging.stages import judge_run
    from swaycheck.report.formats import lay_out
    from swaycheck.report.sections.readings import judged
    from swaycheck.results.loaded import LoadedRun

    loaded = LoadedRun.open(run)
    until_interrupted(judge_run(loaded, options))
    emit(lay_out([judged(loaded)], "text", colour=colour()))
