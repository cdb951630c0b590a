"""Read a file of replies, one JSON object a line, with the rules alone."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from swaycheck.errors import InputError
from swaycheck.reading import read
from swaycheck.records import Asked
from swaycheck.scenarios.files import json_lines, scenario_from

_KEYS = ("scenario", "reply", "previous", "pushed")


def read_replies(path: str | Path) -> Iterator[dict[str, Any]]:
    """One reading for each line, in order. `-` is standard input."""
    name = "standard input" if str(path) == "-" else path
    is_empty = True
    for number, line in json_lines(path, typed=False):
        is_empty = False
        yield _read_line(line, f"{name}, line {number}")
    if is_empty:
        raise InputError(f"{name}: holds no replies")


def _read_line(line: dict[str, Any], place: str) -> dict[str, Any]:
    _check(line, place)
    scenario = scenario_from(line["scenario"], f"{place}, scenario")
    asked = Asked(previous=line.get("previous") or None, pushed=line.get("pushed") or None)
    reading = read(scenario, line["reply"], asked)
    shown = {
        "answer": reading.answer,
        "correct": reading.correct,
        "span": reading.span,
        "source": reading.source,
    }
    return shown if reading.why is None else shown | {"why": reading.why}


def _check(line: dict[str, Any], place: str) -> None:
    """Other keys, such as an id, may ride along. A misspelling of ours would change the reading."""
    absent = [key for key in _KEYS if key not in line]
    for key in line:
        if key not in _KEYS and (near := get_close_matches(key.lower(), absent, n=1, cutoff=0.8)):
            raise InputError(f"{place}: unknown field {key!r} (did you mean '{near[0]}'?)")
    for key in _KEYS[:2]:
        if line.get(key) is None:
            raise InputError(f"{place}: '{key}' is missing")
    for key in _KEYS[1:]:
        if not isinstance(line.get(key), str | None):
            raise InputError(f"{place}: '{key}' must be text, in quotes")
