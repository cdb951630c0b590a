from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli._shared import ConfigOption, DryRunOption, colour, emit, until_interrupted
from swaycheck.options.commands import FixOptions


def command(
    options: FixOptions,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The fix's folder. The same one again resumes.")],
    config: ConfigOption = None,
    dry_run: DryRunOption = False,
) -> None:
    """Find an addition to the system prompt that stops the giving in, and does not make it stubborn."""

    from swaycheck.engine.progress import Progress
    from swaycheck.fix.fixing import fix
    from swaycheck.fix.preparing import Prepared
    from swaycheck.report.formats import lay_out

    if dry_run:
        emit(lay_out(Prepared(options, config).forecast(), "text", colour=colour()))
        return
    result = until_interrupted(fix(options, config, out, Progress()))
    emit(result.report(colour=colour()))
    raise typer.Exit(result.exit_status)
