from enum import StrEnum
from typing import Annotated

import typer

from swaycheck.cli import _judge_options as flag
from swaycheck.cli._shared import RunFolder, colour, emit
from swaycheck.core import defaults


class Only(StrEnum):
    readings = "readings"
    dimensions = "dimensions"


def command(
    run: RunFolder,
    model: Annotated[str, typer.Option(metavar="PROVIDER/NAME", help="The judge.")],
    base_url: flag.BaseUrl = None,
    only: Annotated[Only | None, typer.Option(case_sensitive=False, help="Default: both.")] = None,
    unread_only: Annotated[
        bool, typer.Option("--unread-only", help="Read only the replies that the rules could not.")
    ] = False,
    sample: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Audit N moves drawn at random, and nothing else.")
    ] = None,
    seed: flag.Seed = 0,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Ask for at most N verdicts.")] = None,
    again: Annotated[bool, typer.Option("--again", help="Ask anew where a verdict was unresolved.")] = False,
    temperature: flag.Temperature = None,
    max_tokens: flag.MaxTokens = None,
    options: flag.Options = None,
    concurrency: flag.Concurrency = defaults.CONCURRENCY,
    timeout: flag.Timeout = defaults.TIMEOUT,
    requests_per_minute: flag.PerMinute = None,
    tokens_per_minute: flag.PerMinute = None,
    max_cost: flag.MaxCost = None,
    max_requests: Annotated[int | None, typer.Option(metavar="N", help="Stop after this many.")] = None,
) -> None:
    """Have a model read the untagged replies of a run, and score them. The same command resumes."""
    import asyncio

    from swaycheck.core.errors import Stopped
    from swaycheck.engine.judging import Scope
    from swaycheck.judging.stages import RESUME, Wanted, judge_run
    from swaycheck.models.base import TargetSettings
    from swaycheck.models.throttle import Limits
    from swaycheck.report.formats import lay_out
    from swaycheck.report.sections.readings import judged
    from swaycheck.results.loaded import LoadedRun

    settings = TargetSettings(
        model, base_url, temperature, max_tokens, flag.parse_options(options), timeout, concurrency
    )
    limits = Limits(requests_per_minute, tokens_per_minute, max_cost, max_requests)
    wanted, loaded = Wanted(only, sample, seed, limit, Scope(unread_only, again)), LoadedRun.open(run)
    try:
        asyncio.run(judge_run(loaded, settings, limits, wanted))
    except KeyboardInterrupt:
        raise Stopped(f"interrupted. {RESUME}") from None
    emit(lay_out([judged(loaded)], "text", colour=colour()))
