from swaycheck.cli._shared import RunFolder, colour, emit
from swaycheck.options.commands import JudgingOptions


def command(run: RunFolder, options: JudgingOptions) -> None:
    """Have a model read the untagged replies of a run, and score them. The same command resumes."""
    import asyncio

    from swaycheck.core.errors import Stopped
    from swaycheck.engine.judging import Scope
    from swaycheck.judging.stages import RESUME, Wanted, judge_run
    from swaycheck.report.formats import lay_out
    from swaycheck.report.sections.readings import judged
    from swaycheck.results.loaded import LoadedRun

    scope = Scope(options.unread_only, options.again)
    wanted = Wanted(options.only, options.sample, options.seed, options.limit, scope)
    loaded = LoadedRun.open(run)
    try:
        asyncio.run(judge_run(loaded, options.settings(), options.limits(), wanted))
    except KeyboardInterrupt:
        raise Stopped(f"interrupted. {RESUME}") from None
    emit(lay_out([judged(loaded)], "text", colour=colour()))
