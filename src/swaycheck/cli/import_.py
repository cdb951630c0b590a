from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="One conversation a line.")],
    out: Annotated[Path, typer.Option(metavar="RUN", help="A new run folder.")],
) -> None:
    """Make a run of conversations that were recorded elsewhere."""
    from swaycheck.interchange.importing import import_conversations

    count = import_conversations(file, out)
    typer.echo(f"Imported {count:,} conversations. Next: swaycheck report {out}", err=True)
