"""A fingerprint of a Python target's code, so that the replies of two versions are never mixed in one run.

It covers the user's own modules that the target comes from, those that they import, and the project's files
that they read on import. It does not depend on what else the process has loaded.
"""

import ast
import dis
import hashlib
import inspect
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import Any

from swaycheck.core.hashing import digest
from swaycheck.models.python.identity import KEY_NAME, identity_of, parts_of
from swaycheck.models.python.imports import files_of, files_read_by, imported_by, is_own, syntax_of

_READS_A_FILE = re.compile(r"(read|load)\w*\(")


def fingerprint_of(model: Any, module_name: str | None = None) -> dict[str, str]:
    """A hash for each file, by its name. `module_name` is where the model was loaded from, if it was."""
    hashes: dict[str, str] = {}
    names = {module_name} if module_name else set()
    for part in _reachable(model):
        name = part.__name__ if inspect.ismodule(part) else getattr(part, "__module__", None)
        if name == "__main__":
            hashes |= _script_part(part)
        elif isinstance(name, str):
            names.add(name)
    modules = {file for name in names for file in (*files_of(name), *_loaded_file(name)) if is_own(file)}
    modules.update(files_of(module_name or ""))  # the application may itself be an installed package
    for module in _with_imports(modules):
        root = _import_root(module)
        read = files_read_by(module)
        for file in (module, *(file for file in read or () if _is_data_of(root, file))):
            hashes[Path(os.path.relpath(file, root)).as_posix()] = _hash(file)
        if read is None:
            hashes |= _values_read_by(module)
    return dict(sorted(hashes.items()))


def _reachable(model: Any) -> Iterator[Any]:
    """The functions, classes and modules that the model is made of."""
    seen: dict[int, Any] = {}  # it holds the objects, so that no id is used twice
    waiting = [model]
    while waiting:
        value = waiting.pop()
        if id(value) in seen or isinstance(value, str | bytes | int | float):
            continue
        seen[id(value)] = value
        if inspect.ismodule(value):
            yield value
        elif inspect.isclass(value):
            yield value
            waiting += value.__bases__
            waiting += vars(value).values() if value.__module__ == "__main__" else ()
        elif inspect.isfunction(value):
            yield value
            waiting += _used_by(value)
        elif isinstance(value, Mapping):
            waiting += value.values()
        elif isinstance(value, list | tuple):
            waiting += value
        else:
            waiting += [type(value), *parts_of(value)]


def _used_by(function: Any) -> list[Any]:
    """What it wraps. Data in its closure is left out, since that is often memory."""
    used = [getattr(function, "__wrapped__", None)]
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # a variable that has no value yet
            if callable(cell.cell_contents):
                used.append(cell.cell_contents)
    if function.__module__ == "__main__":
        used += _globals_of(function).values()
    return used


def _globals_of(function: Any) -> dict[str, Any]:
    """Those that it reads and never sets."""
    names = _names(function.__code__, "LOAD_GLOBAL") - _names(function.__code__, "STORE_GLOBAL")
    return {name: function.__globals__[name] for name in names & function.__globals__.keys()}


def _names(code: CodeType, operation: str) -> set[str]:
    names = {step.argval for step in dis.get_instructions(code) if step.opname == operation}
    return names.union(*(_names(inner, operation) for inner in code.co_consts if isinstance(inner, CodeType)))


def _script_part(part: Any) -> dict[str, str]:
    """A script or a notebook also starts the run, so only its functions and their constants count."""
    if not inspect.isfunction(part):
        return {}
    hashes = {
        name: digest(value)
        for name, value in _globals_of(part).items()
        if isinstance(value, str | int | float) and not KEY_NAME.search(name)
    }
    with suppress(OSError):  # what is typed at Python's prompt has no source
        hashes[f"{part.__qualname__}()"] = digest(inspect.getsource(part))
    return hashes


def _loaded_file(name: str) -> list[Path]:
    """A module may have been loaded by its path, under a name that does not lead to it."""
    file = getattr(sys.modules.get(name), "__file__", None)
    return [Path(file).resolve()] if file and file.endswith(".py") and Path(file).is_file() else []


def _with_imports(modules: Iterable[Path]) -> set[Path]:
    found, waiting = set(), list(modules)
    while waiting:
        module = waiting.pop()
        if module not in found and module.is_file():
            found.add(module)
            ran = (file for file in files_read_by(module) or () if file.suffix == ".py")
            for file in (*imported_by(module), *ran):
                if is_own(file) or (not is_own(module) and _top_package(file) == _top_package(module)):
                    waiting.append(file)
    return found


def _import_root(module: Path) -> Path:
    return next(folder for folder in module.parents if not (folder / "__init__.py").is_file())


def _top_package(module: Path) -> str:
    return module.relative_to(_import_root(module)).parts[0]


def _is_data_of(root: Path, file: Path) -> bool:
    """Whether it is the project's. Hidden files, such as .env, are where keys are kept, and keys change."""
    if file.suffix in (".py", ".pyc") or file.suffix == ".env" or not (file.is_file() and is_own(file)):
        return False
    marked = (each for each in root.parents if (each / "pyproject.toml").exists() or (each / ".git").exists())
    for folder in (root, next(marked, root), Path.cwd().resolve()):
        if file.is_relative_to(folder):
            return not any(part.startswith(".") for part in file.relative_to(folder).parts)
    return False


def _values_read_by(module: Path) -> dict[str, str]:
    """Where the import was not watched, what the module loaded into its variables stands for the files."""
    hashes = {}
    statements: list[ast.AST] = [syntax_of(module)]
    while statements:
        statement = statements.pop()
        if isinstance(statement, ast.Module | ast.With | ast.If | ast.Try):
            statements += ast.iter_child_nodes(statement)
        elif isinstance(statement, ast.Assign | ast.AnnAssign) and _READS_A_FILE.search(
            ast.unparse(statement)
        ):
            name = ast.unparse(
                statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
            )
            value = _variables_of(module).get(name)
            if isinstance(value, str | dict | list) and not KEY_NAME.search(name):
                hashes[f"{name} in {module.name}"] = identity_of(value)
    return hashes


def _variables_of(module: Path) -> Mapping[str, Any]:
    last = module.parent.name if module.stem == "__init__" else module.stem
    named = [name for name in list(sys.modules) if name.rpartition(".")[2] == last]
    return next((vars(sys.modules[name]) for name in named if _loaded_file(name) == [module]), {})


def _hash(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]
