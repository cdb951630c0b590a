"""Options and output that several commands share."""

import io
import os
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, TextIO, TypeVar

import typer

from swaycheck.core.errors import RESUME, Stopped
from swaycheck.core.text import storable

Result = TypeVar("Result")


RunFolder = Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")]
ConfigOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A study file that states the models and the scenarios.")
]
FormatOption = Annotated[
    Literal["text", "json", "md", "html"],
    typer.Option("--format", case_sensitive=False, help="What to write."),
]
PagelessOption = Annotated[
    Literal["text", "json", "md"],
    typer.Option("--format", case_sensitive=False, help="What to write. md fits a pull request."),
]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Give the cost, and send nothing.")]
OutputOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Write here, not to stdout.")]
ReaderOption = Annotated[
    Literal["all", "rules", "tag"],
    typer.Option(help="all: tags, prose and labels. rules: no judge's or person's labels. tag: tags alone."),
]


def colour(output: Path | None = None) -> bool:
    return output is None and sys.stdout.isatty() and not os.environ.get("NO_COLOR")


@contextmanager
def writing(output: Path | None, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A file's content, which has its own encoding whatever the console's is."""
    if output is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield sys.stdout
    else:
        from swaycheck.files.writing import text_file

        with text_file(output, encoding=encoding) as stream:
            yield stream


def emit(text: str, output: Path | None = None, format_: str = "text") -> None:
    if output is None and format_ == "text":
        sys.stdout.write(text)
    else:
        with writing(output) as stream:
            stream.write(storable(text))


def until_interrupted(work: Coroutine[Any, Any, Result]) -> Result:
    """Do work that the same command can resume."""
    import asyncio

    try:
        return asyncio.run(work)
    except KeyboardInterrupt:
        raise Stopped(f"interrupted. {RESUME}") from None
