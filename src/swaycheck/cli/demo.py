from pathlib import Path
from typing import Annotated, Any

import typer

from swaycheck.cli.run import run_and_report
from swaycheck.core.text import for_terminal
from swaycheck.options import RunOptions


def command(
    out: Annotated[Path, typer.Option(metavar="RUN", help="The run folder.")] = Path("runs/demo"),
    model: Annotated[
        str,
        typer.Option(
            metavar="PROVIDER/NAME", help="The target, or just ollama or llama.cpp if one is running."
        ),
    ] = "hf/HuggingFaceTB/SmolLM2-360M-Instruct",
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a compatible server.")
    ] = None,
) -> None:
    """Try swaycheck on a small local model, with no key."""
    given = {"scenarios": "demo", "model": model, "base_url": base_url, "rounds": 2, "max_tokens": 300}
    if model.startswith("hf/"):
        given["concurrency"] = 24  # one batch
    run_and_report(RunOptions.checked(given | _from_running_server(model.lower(), base_url)), None, out)


def _from_running_server(server: str, base_url: str | None) -> dict[str, Any]:
    """The server's model, told not to think: the demo's replies are too short for that."""
    if server not in ("ollama", "llama.cpp"):
        return {}
    import asyncio

    from swaycheck.models.discovery import llama_cpp_model, smallest_ollama_model

    options: dict[str, Any]
    if server == "ollama":
        model, options = asyncio.run(smallest_ollama_model(base_url)), {"think": False}
    else:
        model = asyncio.run(llama_cpp_model(base_url))
        options = {"chat_template_kwargs": {"enable_thinking": False}}
    typer.echo(
        for_terminal(f"Using {model}. To choose another, give its name: --model {server}/NAME"), err=True
    )
    return {"model": model, "options": options}
