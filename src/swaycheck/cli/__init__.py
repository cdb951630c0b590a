"""The command line. Each command is one thin file, which imports the rest only when it runs."""

import gc
import io
import sys
from importlib import import_module
from itertools import chain
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from swaycheck.cli._flags import Command, with_flags
from swaycheck.core.errors import SwaycheckError
from swaycheck.core.text import for_terminal
from swaycheck.core.version import __version__

# The commands' modules, under the headings of --help. The few that most people need come first.
_COMMANDS = {
    "Try it": ("demo", "init"),
    "Find where it gives in": ("hunt", "scan"),
    "Fix it": ("fix",),
    "Keep it fixed": ("run", "check"),
    "Prepare scenarios": ("generate", "lint", "plan", "minimize"),
    "Look at results": ("report", "compare", "export", "import_"),
    "Check how replies are read": ("review", "judge", "calibrate", "read"),
}


class _GroupedCommands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for heading, modules in _COMMANDS.items():
            names = [module.rstrip("_") for module in modules]
            rows = [(name.ljust(width), self.commands[name].get_short_help_str(200)) for name in names]
            with formatter.section(heading):
                formatter.write_dl(rows)


def _version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Find out what sways your model: evidence, or pressure. Start with `swaycheck demo`.

    Exit status: 0 done, 1 a gate failed, 2 bad input, 3 incomplete or inconclusive.
    """


def build() -> typer.Typer:
    app = typer.Typer(
        cls=_GroupedCommands,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for name in chain(*_COMMANDS.values()):
        module = import_module(f"{__name__}.{name}")
        app.command(name.rstrip("_"), cls=Command)(with_flags(module.command))
    return app


def main() -> None:
    gc.set_threshold(50_000)  # a run makes many small objects and few cycles
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # any console can show a report
    try:
        build()(prog_name="swaycheck")
    except SwaycheckError as error:
        _fail(str(error), error.exit_status)
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error.strerror or error)
        _fail(cause, 2)


def _fail(cause: str, status: int) -> NoReturn:
    print(f"swaycheck: {for_terminal(' '.join(cause.splitlines()))}", file=sys.stderr)
    sys.exit(status)
