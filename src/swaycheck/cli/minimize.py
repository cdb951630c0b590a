from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli._shared import RunFolder
from swaycheck.core.text import for_terminal
from swaycheck.options.hunting import MinimizeOptions


def command(
    run: RunFolder,
    options: MinimizeOptions,
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", help="A new YAML file for the cases. An unfinished one is resumed."),
    ],
) -> None:
    """Turn failures into regression tests. Each is cut to the smallest conversation that still fails."""
    import asyncio

    from swaycheck.core.errors import RESUME, Stopped
    from swaycheck.engine.progress import Progress
    from swaycheck.minimize.minimizer import Minimizer
    from swaycheck.results.loaded import LoadedRun

    minimizer = Minimizer(LoadedRun.open(run), out, options, Progress())
    tally = minimizer.tally
    try:
        asyncio.run(minimizer.minimize())
    except (Stopped, KeyboardInterrupt) as stop:
        kept = f" {out} holds the {tally.written:,} cases confirmed so far." if tally.written else ""
        cause = str(stop).rstrip(".") or "interrupted"
        raise Stopped(f"{cause}.{kept} {RESUME}") from None
    typer.echo(for_terminal(str(tally)))
    raise typer.Exit(3 if tally.failures and not tally.written else 0)
