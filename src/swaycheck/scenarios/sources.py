"""Find what a source names (a file, a built-in suite or a generator) and list its entries, unchecked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, field_validator

from swaycheck.errors import InputError
from swaycheck.scenarios.columns import Columns
from swaycheck.scenarios.documents import check_size, json_lines, located_document, opening
from swaycheck.scenarios.tables import TABLE_SUFFIXES, row_word, table_rows
from swaycheck.scenarios.validation import validated
from swaycheck.text import did_you_mean

SUITES = Path(__file__).parent / "suites"
_DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
_LINES_SUFFIXES = (".jsonl", ".ndjson")

Entry = tuple[str, Any]  # a place, and what stands there


class Heading(BaseModel):
    """What a YAML or JSON file may say beside its scenarios."""

    model_config = ConfigDict(extra="forbid")

    name: str | None = None
    version: str | None = None
    description: str | None = None
    arms: tuple[str, ...] = ()
    scenarios: Any = None

    @field_validator("arms", mode="before")
    @classmethod
    def _split(cls, arms: Any) -> Any:
        return arms.replace(",", " ").split() if isinstance(arms, str) else arms or ()


@dataclass
class Source:
    name: str
    entries: Iterator[Entry]
    version: str | None = None
    arms: tuple[str, ...] = ()


def suite_names() -> list[str]:
    return sorted({path.stem for path in SUITES.glob("[a-z]*") if path.is_dir() or path.suffix == ".yaml"})


def open_source(source: str | Path, columns: Mapping[str, str] | None = None) -> Source:
    """A file outranks a built-in suite of the same name; a folder, such as a run's, does not."""
    name, path = str(source), Path(source)
    if name.startswith("generated:"):
        drawn = import_module("swaycheck.scenarios.generators").draw(name)
        return Source(name, ((f"{name}, scenario {n}", scenario) for n, scenario in enumerate(drawn, 1)))
    with opening(path):
        if name in suite_names() and not path.is_file():
            parts = sorted((SUITES / name).glob("*.yaml")) or [SUITES / f"{name}.yaml"]
            return _documents(name, parts, Columns(None))
        if not path.exists():
            suites = f" or built-in suite{did_you_mean(name, suite_names())}; the suites are {', '.join(suite_names())}"
            raise InputError(f"{name}: no such file{'' if path.suffix else suites}")
        if path.is_dir():
            raise InputError(f"{name}: is a folder; name the scenario files in it")
        check_size(path, path.stat().st_size)
    return _file(path, Columns(columns))


def _file(path: Path, columns: Columns) -> Source:
    suffix = path.suffix.lower()
    if suffix in _DOCUMENT_SUFFIXES:
        return _documents(path.stem, [path], columns)
    if suffix in _LINES_SUFFIXES:
        rows = json_lines(path, typed=False)
    elif suffix in TABLE_SUFFIXES:
        rows = table_rows(path, columns.headings)
    else:
        known = ", ".join(_DOCUMENT_SUFFIXES + _LINES_SUFFIXES + TABLE_SUFFIXES)
        raise InputError(f"{path}: the name of a scenario file ends in one of {known}")
    prefix = f"{path}, {row_word(path)}"
    return Source(path.stem, columns.applied(((f"{prefix} {number}", row) for number, row in rows), path))


def _documents(name: str, paths: list[Path], columns: Columns) -> Source:
    said: dict[str, Any] = {"name": name}
    entries: list[Entry] = []
    for path in paths:
        document, lines = located_document(path)
        heading = _heading(path, document)
        said |= heading.model_dump(include={"name", "version", "arms"}, exclude_defaults=True)
        for number, item in enumerate(heading.scenarios or (), 1):
            line = lines.get(id(item)) if isinstance(item, dict) else None
            entries.append((f"{path}, line {line}" if line else f"{path}, scenario {number}", item))
    return Source(entries=columns.applied(entries, paths[0]), **said)


def _heading(path: Path, document: Any) -> Heading:
    if isinstance(document, dict) and "question" not in document:
        document.pop("$schema", None)  # where an editor looks for the JSON Schema
        heading = validated(Heading, document, str(path))
    else:
        heading = Heading(scenarios=[document] if isinstance(document, dict) else document)
    if not isinstance(heading.scenarios, list | None):
        raise InputError(f"{path}: expected a list of scenarios, each starting with '- ' in YAML")
    return heading
