"""The short forms in which a value may be written."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def lower_case(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def names(values: list[Any]) -> list[Any]:
    """Each may be several, with commas between."""
    if not all(isinstance(value, str) for value in values):
        return values
    return [name.strip().lower() for value in values for name in value.split(",") if name.strip()]


def vendor_options(value: Any) -> Any:
    """A mapping, or the KEY=VALUE pairs of a repeated flag."""
    if not isinstance(value, list):
        return value
    options = {}
    for pair in value:
        key, equals, text = str(pair).partition("=")
        if not (key and equals):
            raise ValueError("write KEY=VALUE, such as reasoning_effort=low")
        try:
            options[key] = json.loads(text)
        except ValueError:
            options[key] = text
    return options


def columns(value: Any) -> Any:
    """A mapping, or the FIELD=COLUMN pairs of a repeated flag."""
    from swaycheck.scenarios import parse_columns

    return parse_columns(map(str, value)) if isinstance(value, list) else value


def language(value: Any) -> Any:
    from swaycheck.experiments.languages import language_code

    return language_code(value) if isinstance(value, str) else value


def trials(value: Any) -> Any:
    if lower_case(value) == "auto":
        return "auto"
    try:
        return int(str(value))
    except ValueError:
        raise ValueError(f"give a whole number or auto, not {value!r}") from None


def sources(values: list[Any]) -> list[Any]:
    """A mapping is a scenario that is written in place."""
    from swaycheck.files.validation import validated
    from swaycheck.scenarios import Scenario

    if not values:
        raise ValueError("give at least one")
    if not all(isinstance(value, str | Path | Mapping | Scenario) for value in values):
        raise ValueError("each must be a suite's name, a file or a scenario")
    return [
        validated(Scenario, value, f"scenario {number}") if isinstance(value, Mapping) else value
        for number, value in enumerate(values, 1)
    ]
