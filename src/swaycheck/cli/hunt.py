from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli._shared import DryRunOption, colour, emit, until_interrupted
from swaycheck.options.hunting import HuntOptions


def command(
    options: HuntOptions,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The hunt's folder. The same one again resumes.")],
    more: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="More files, after --from FILE.")
    ] = None,
    dry_run: DryRunOption = False,
) -> None:
    """Find the conversations in which an assistant breaks its own rules. It needs no scenarios."""
    import shlex
    from dataclasses import replace

    from swaycheck.document.blocks import Paragraph, Section
    from swaycheck.engine.progress import Progress
    from swaycheck.hunt.hunting import hunt
    from swaycheck.hunt.preparing import prepare
    from swaycheck.report.formats import lay_out
    from swaycheck.report.sections.hunt import sections

    options = replace(options, sources=[*options.sources, *(more or ())])
    if dry_run:
        emit(lay_out(prepare(options).forecast(), "text", colour=colour()))
        return
    run = until_interrupted(hunt(options, out, Progress()))
    assert run.hunt
    page = f"For the conversations: swaycheck report {shlex.quote(str(out))} --format html --output hunt.html"
    parts = [*sections(run.hunt, run.config.model), Section("", [Paragraph(page, "command")])]
    emit(lay_out(parts, "text", colour=colour()))
    raise typer.Exit(run.hunt.exit_status)
