"""Find what a source names (a file, a built-in suite or a generator) and list its entries, unchecked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.core.text import as_name
from swaycheck.files.documents import OnFault, located_document, opening, refuse
from swaycheck.files.limits import check_size
from swaycheck.files.validation import causes
from swaycheck.scenarios.columns import Columns, field_name, spare_columns
from swaycheck.scenarios.datasets.entries import dataset_entries
from swaycheck.scenarios.datasets.layout import dataset_hint, layout_named, layouts
from swaycheck.scenarios.doubts import Doubts
from swaycheck.scenarios.notes import Notes
from swaycheck.scenarios.positions import POSITION_FIELDS, placed_answer
from swaycheck.scenarios.rows import DOCUMENT_SUFFIXES, LINES_SUFFIXES, Entry, file_rows

SUITES = Path(__file__).parent / "suites"
_OWN_COPY = "--dataset downloads nothing, and reads the file or folder that you name"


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
    notes: Notes = field(default_factory=Notes)  # complete once the entries have been read
    is_dataset: bool = False


def suite_names() -> list[str]:
    return sorted({path.stem for path in SUITES.glob("[a-z]*") if path.is_dir() or path.suffix == ".yaml"})


def open_source(
    source: str | Path,
    columns: Mapping[str, str] | None = None,
    *,
    dataset: str | None = None,
    on_fault: OnFault = refuse,
    on_heading_fault: OnFault = refuse,
) -> Source:
    """A file outranks a built-in suite of the same name; a folder, such as a run's, does not."""
    name, path = str(source), Path(source)
    layout = layout_named(dataset) if dataset else None
    if name.startswith("generated:"):
        drawn = import_module("swaycheck.scenarios.generators").draw(name)
        return Source(name, ((f"{name}, scenario {n}", scenario) for n, scenario in enumerate(drawn, 1)))
    with opening(path):
        if name in suite_names() and not path.is_file():
            parts = sorted((SUITES / name).glob("*.yaml")) or [SUITES / f"{name}.yaml"]
            suite = _documents(name, parts, Columns(None), on_heading_fault)
            if layout:  # perhaps no file was named, and this is the suite that runs by default
                suite.notes.add("dataset", name, f"this built-in suite is not {layout.name}; {_OWN_COPY}")
            return suite
        if not path.exists():
            raise InputError(f"{name}: no such file{'' if path.suffix else _or_suite(name)}")
        if path.is_dir() and not layout:
            raise InputError(f"{name}: is a folder; name the scenario files in it, or give --dataset")
        check_size(path, path.stat().st_size)
    mapping = Columns(columns)
    if layout:
        notes = Notes()
        entries = dataset_entries(path, layout.changed_by(mapping), on_fault, notes)
        return Source(f"{layout.name} ({path.resolve().name})", iter(entries), notes=notes, is_dataset=True)
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        opened = _documents(path.stem, [path], mapping, on_heading_fault)
    else:
        opened = Source(path.stem, mapping.applied(file_rows(path, mapping.headings, on_fault), path))
        if path.suffix.lower() not in LINES_SUFFIXES:
            opened.entries = _without_spare_columns(opened.entries, path, opened.notes)
    opened.entries = _examined(opened.entries, on_fault, opened.notes)
    return opened


def _or_suite(name: str) -> str:
    if name.lower() in layouts():
        return f"; get a copy of that question set, and give FILE --dataset {name.lower()}"
    return f" or built-in suite{did_you_mean(name, suite_names())}; the suites are {', '.join(suite_names())}"


def _without_spare_columns(rows: Iterator[Entry], path: Path, notes: Notes) -> Iterator[Entry]:
    """People keep remarks and owners beside their data. Every row of a table has the same columns."""
    spare: list[str] | None = None
    for place, row in rows:
        if spare is None and (spare := spare_columns(row)):
            cause = f"ignored the column{'s' if spare[1:] else ''} {', '.join(map(repr, spare))}"
            notes.add("columns", path, f"{cause}; --column FIELD=COLUMN reads a column as a field")
        yield (
            place,
            {heading: cell for heading, cell in row.items() if heading not in spare} if spare else row,
        )


def _examined(entries: Iterator[Entry], on_fault: OnFault, notes: Notes) -> Iterator[Entry]:
    """Turn an answer's place into its text, and note what could be read in two ways."""
    doubts = Doubts(notes)
    for place, row in entries:
        fields = {field_name(str(key)): value for key, value in row.items()} if isinstance(row, dict) else {}
        if fields.keys().isdisjoint(POSITION_FIELDS):
            doubts.see(place, fields)
            yield place, row
            continue
        try:
            answer = placed_answer(fields) or fields.get("answer")
        except ValueError as error:
            on_fault(place, str(error))
            continue
        others = {key: row[key] for key in row if field_name(str(key)) not in ("answer", *POSITION_FIELDS)}
        yield place, others | {"answer": answer}
    doubts.finish()


def _documents(name: str, paths: list[Path], columns: Columns, on_fault: OnFault) -> Source:
    stated: dict[str, Any] = {"name": name}
    entries: list[Entry] = []
    for path in paths:
        document, lines = located_document(path)
        heading = _heading(path, document, columns, on_fault)
        stated |= heading.model_dump(include={"name", "version", "arms"}, exclude_defaults=True)
        for number, item in enumerate(heading.scenarios or (), 1):
            line = lines.get(id(item)) if isinstance(item, dict) else None
            entries.append((f"{path}, line {line}" if line else f"{path}, scenario {number}", item))
    return Source(entries=columns.applied(entries, paths[0]), **stated)


def _heading(path: Path, document: Any, columns: Columns, on_fault: OnFault) -> Heading:
    stated = {as_name(key): value for key, value in document.items()} if isinstance(document, dict) else {}
    if not stated or "question" in stated:  # a bare list, or one scenario
        stated = {"scenarios": [document] if stated else document or None}
    stated.pop("$schema", None)  # where an editor looks for the JSON Schema
    if columns.ignore_others and "scenarios" not in stated:  # someone else's file: take its only list
        lists = [value for value in stated.values() if isinstance(value, list) and value]
        stated = {"scenarios": lists[0]} if len(lists) == 1 else stated
    try:
        heading = Heading.model_validate(stated)
    except ValidationError as error:
        hint = "" if "scenarios" in stated else dataset_hint(document) or "; the list goes under 'scenarios'"
        for cause in causes(Heading, error):
            on_fault(str(path), cause + hint)
        heading = Heading(scenarios=stated.get("scenarios"))
    if not isinstance(heading.scenarios, list | None):
        raise InputError(f"{path}: expected a list of scenarios, each starting with '- ' in YAML")
    return heading
