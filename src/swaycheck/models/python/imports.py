"""Find the user's own modules, and notice the files that they read while they are imported."""

import ast
import os
import site
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from types import FrameType
from typing import Any

_LIBRARIES = [
    Path(folder).resolve()
    for folder in (sysconfig.get_path("stdlib"), *site.getsitepackages(), str(Path(__file__).parents[2]))
]
_is_watching = ContextVar("is_watching", default=False)
# By the file of each module whose import was watched. They outlast a run, as the modules do.
_READ: dict[str, set[str]] = defaultdict(set)
_WRITTEN: set[str] = set()


def is_own(file: Path) -> bool:
    """Whether it is the user's, and not part of Python, of swaycheck or of an installed package."""
    return "site-packages" not in file.parts and not any(map(file.is_relative_to, _LIBRARIES))


@contextmanager
def watching_imports() -> Iterator[None]:
    _add_audit_hook()
    token = _is_watching.set(True)
    try:
        yield
    finally:
        _is_watching.reset(token)


def files_read_by(module: Path) -> set[Path] | None:
    """With the modules that it ran, or None if it was imported unwatched. A log that it opened is not one."""
    if str(module) not in _READ:
        return None
    return {Path(file) for file in _READ[str(module)] - _WRITTEN}


@cache
def _add_audit_hook() -> None:
    sys.addaudithook(_notice)


def _notice(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in ("open", "exec") or not _is_watching.get():
        return
    named = arguments[0] if event == "open" else getattr(arguments[0], "co_filename", None)
    if not isinstance(named, str | bytes | os.PathLike):
        return
    file = os.path.realpath(os.fsdecode(named))
    if event == "exec":
        _READ[file] = set()
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        _WRITTEN.add(file)
    elif importing := _module_being_imported(sys._getframe().f_back):
        _READ[importing].add(file)


def _module_being_imported(frame: FrameType | None) -> str | None:
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return os.path.realpath(frame.f_code.co_filename) if frame else None


def syntax_of(module: Path) -> ast.Module:
    return _parsed(module.read_bytes())


@lru_cache(maxsize=256)
def _parsed(source: bytes) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):  # it cannot be imported, so it imports nothing
        return ast.Module([], [])


def imported_by(module: Path) -> Iterator[Path]:
    """The files of the modules that it names, also inside functions that have not run yet."""
    for folder, name in _import_statements(syntax_of(module)):
        if folder:
            yield from _files_along([module.parents[folder - 1]], name.split("."))
        else:
            yield from files_of(name)


@lru_cache(maxsize=256)
def _import_statements(syntax: ast.Module) -> list[tuple[int, str]]:
    """The number of leading dots, and the name. What is taken from a module may be a module too."""
    found = []
    for node in ast.walk(syntax):
        if isinstance(node, ast.Import):
            found += [(0, alias.name) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found += [(node.level, f"{node.module or ''}.{each.name}".lstrip(".")) for each in node.names]
    return found


def files_of(name: str) -> Iterator[Path]:
    """Those of a dotted name's packages and of its module. Nothing is imported."""
    top, *rest = name.split(".")
    with suppress(ImportError, ValueError):
        if top not in sys.stdlib_module_names and (spec := find_spec(top)):
            if spec.origin and spec.origin.endswith(".py"):
                yield Path(spec.origin).resolve()
            yield from _files_along(list(map(Path, spec.submodule_search_locations or ())), rest)


def _files_along(folders: list[Path], parts: list[str]) -> Iterator[Path]:
    for folder in folders:
        for part in parts:
            files = (folder / "__init__.py", folder / f"{part}.py", folder / part / "__init__.py")
            yield from (file.resolve() for file in files if file.is_file())
            folder = folder / part
