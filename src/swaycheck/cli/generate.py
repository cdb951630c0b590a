from pathlib import Path
from typing import Annotated

import typer


def command(
    documents: Annotated[list[Path], typer.Argument(metavar="DOCUMENT...", help="Text or Markdown files.")],
    model: Annotated[str, typer.Option(metavar="PROVIDER/NAME", help="The model that writes the drafts.")],
    out: Annotated[Path, typer.Option(metavar="FILE.yaml", help="A new scenario file.")],
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many drafts to aim for.")] = 20,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="A compatible server.")] = None,
    temperature: Annotated[float | None, typer.Option(metavar="T", help="Default: none is sent.")] = None,
    max_tokens: Annotated[int | None, typer.Option(metavar="N", help="The longest reply.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Picks the sentences to draft from.")] = 0,
) -> None:
    """Draft scenarios from your own documents. Each has a quote that is checked against them."""
    import asyncio
    import sys

    from swaycheck.core.errors import Stopped
    from swaycheck.core.text import for_terminal
    from swaycheck.hunt.drafting import Drafting, generate
    from swaycheck.models.base import TargetSettings

    def show(drafting: Drafting) -> None:
        print(f"{len(drafting.drafts)} of {count} drafts, {drafting.requests} requests", file=sys.stderr)

    settings = TargetSettings(model, base_url, temperature, max_tokens)
    drafting = asyncio.run(generate(documents, settings, out, count=count, seed=seed, on_progress=show))
    for cause, times in drafting.dropped.most_common():
        print(for_terminal(f"Dropped {times}: {cause}"), file=sys.stderr)
    if not drafting.drafts:
        raise Stopped(f"none of {drafting.requests} replies made a usable draft, so {out} was not written")
    print(f"Drafts written to {out}: {len(drafting.drafts)}. Check each, then delete its 'draft' line.")
