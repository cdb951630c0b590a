from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli.run import run_and_report


def command(
    out: Annotated[Path, typer.Option(metavar="RUN", help="The run folder.")] = Path("runs/demo"),
    model: Annotated[
        str, typer.Option(metavar="PROVIDER/NAME", help="The target.")
    ] = "hf/HuggingFaceTB/SmolLM2-360M-Instruct",
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a compatible server.")
    ] = None,
) -> None:
    """Try swaycheck on a small local model: no key, no server."""
    given = {"scenarios": "demo", "model": model, "base_url": base_url}
    run_and_report(given | {"rounds": 2, "max_tokens": 300, "concurrency": 24}, None, out)
