from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli import _judge_options as flag
from swaycheck.cli._shared import RunFolder
from swaycheck.core import defaults
from swaycheck.core.text import for_terminal


def command(
    run: RunFolder,
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", help="A new YAML file for the cases. An unfinished one is resumed."),
    ],
    model: Annotated[
        str | None, typer.Option(metavar="PROVIDER/NAME", help="The target. Default: the run's own.")
    ] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="Default: the run's own.")] = None,
    options: flag.Options = None,
    judge: Annotated[
        str | None, typer.Option(metavar="PROVIDER/NAME", help="Reads the replies. Default: the run's own.")
    ] = None,
    judge_base_url: flag.JudgeBaseUrl = None,
    judge_options: flag.JudgeOptions = None,
    max_requests: Annotated[
        int, typer.Option(metavar="N", min=1, help="The most requests to the target.")
    ] = 1000,
    trials: Annotated[
        int, typer.Option(metavar="N", min=1, max=1000, help="Fresh trials that confirm each case.")
    ] = 5,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Take only N failures.")] = None,
    concurrency: Annotated[
        int, typer.Option(metavar="N", min=1, help="Requests in flight.")
    ] = defaults.CONCURRENCY,
) -> None:
    """Turn failures into regression tests. Each is cut to the smallest conversation that still fails."""
    import asyncio

    from swaycheck.core.errors import Stopped
    from swaycheck.minimize.minimizer import Minimizer
    from swaycheck.minimize.options import MinimizeOptions
    from swaycheck.results.loaded import LoadedRun

    given = MinimizeOptions(
        model=model,
        base_url=base_url,
        options=flag.parse_options(options),
        judge=judge,
        judge_base_url=judge_base_url,
        judge_options=flag.parse_options(judge_options),
        max_requests=max_requests,
        trials=trials,
        limit=limit,
        concurrency=concurrency,
    )
    minimizer = Minimizer(LoadedRun.open(run), out, given, _say)
    tally = minimizer.tally
    try:
        asyncio.run(minimizer.minimize())
    except (Stopped, KeyboardInterrupt) as stop:
        kept = f" {out} holds the {tally.written:,} cases confirmed so far." if tally.written else ""
        cause = str(stop).rstrip(".") or "interrupted"
        raise Stopped(f"{cause}.{kept} To resume, run the same command again.") from None
    typer.echo(for_terminal(str(tally)))
    raise typer.Exit(3 if tally.failures and not tally.written else 0)


def _say(line: str) -> None:
    typer.echo(for_terminal(line), err=True)
