from pathlib import Path
from typing import Annotated

import typer

from swaycheck.options.hunting import GenerateOptions


def command(
    options: GenerateOptions,
    out: Annotated[Path, typer.Option(metavar="FILE.yaml", help="A new scenario file.")],
) -> None:
    """Draft scenarios from the rules in your prompt or documents. Each has a quote that is checked."""
    import asyncio

    from swaycheck.core.errors import Stopped
    from swaycheck.core.text import counted
    from swaycheck.engine.progress import Progress
    from swaycheck.hunt.generating import generate

    progress = Progress()
    generated = asyncio.run(generate(options, out, progress))
    for cause, times in generated.dropped.most_common():
        progress.say(f"Dropped {counted(times, 'rule')}: {cause}")
    if not generated.drafts:
        raise Stopped(f"no reply made a usable draft, so {out} was not written")
    print(f"Drafts written to {out}: {len(generated.drafts)}. Check each, then delete its 'draft' line.")
