"""Small readings of a log's values, which every layout needs."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from swaycheck.core.text import storable

Named = dict[str, Any]  # an object's values that are not blank, by the plain spelling of their keys


def decoded(value: Any) -> Any:
    """Exports often hold JSON inside a string, sometimes twice over. Other text stays as it is."""
    while isinstance(value, str) and value.lstrip().startswith(("{", "[", '"')):
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            break
    return value


def as_text(value: Any) -> str:
    if value is None:
        return ""
    return storable(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str))


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """One spelling for `sessionId`, `session_id` and `Session ID`."""
    return "".join(filter(str.isalnum, normalize("NFKC", name).casefold()))


def by_name(value: Any) -> Named:
    if not isinstance(value, dict):
        return {}
    return {plain_name(key): item for key, item in value.items() if item is not None and item != ""}


def as_list(value: Any) -> list[Any]:
    value = decoded(value)
    return value if isinstance(value, list) else [value] if value else []


def first(named: Named, keys: Iterable[str]) -> Any:
    """The value of the first of these keys that is there."""
    for key in keys:
        if key in named:
            return named[key]
    return None


def at_path(holder: Any, path: str) -> Any:
    """The value of a key such as `model`, `metadata.version` or `gen_ai.request.model`, in any case."""
    named, steps = by_name(decoded(holder)), path.split(".")
    for count in range(len(steps), 0, -1):
        if (value := named.get(plain_name("".join(steps[:count])))) is not None:
            return value if count == len(steps) else at_path(value, ".".join(steps[count:]))
    return None


def as_number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if abs(number) < 1e30 else None
