"""Small readings of a log's values, which every layout needs."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from swaycheck.core.text import storable

_YEAR_5000 = 95_617_584_000  # a larger Unix time is in milliseconds, microseconds or nanoseconds


def decoded(value: Any) -> Any:
    """Exports often hold JSON inside a string, sometimes twice over. Other text stays as it is."""
    while isinstance(value, str) and value.lstrip().startswith(("{", "[", '"')):
        try:
            value = json.loads(value)
        except ValueError:
            break
    return value


def as_text(value: Any) -> str:
    if value is None:
        return ""
    return storable(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str))


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """One spelling for `sessionId`, `session_id` and `Session ID`."""
    return "".join(filter(str.isalnum, name.casefold()))


def first(mapping: Any, *keys: str) -> Any:
    """The first of these keys' values that is not blank."""
    if isinstance(mapping, dict):
        for key in keys:
            if (value := mapping.get(key)) is not None and value != "":
                return value
    return None


def at_path(holder: Any, path: str) -> Any:
    """The value of a key such as `model`, `metadata.version` or `gen_ai.request.model`, in any case."""
    holder = decoded(holder)
    if not isinstance(holder, dict):
        return None
    by_name = {plain_name(key): value for key, value in holder.items()}
    steps = path.split(".")
    for count in range(len(steps), 0, -1):
        if (value := by_name.get(plain_name("".join(steps[:count])))) is not None:
            return value if count == len(steps) else at_path(value, ".".join(steps[count:]))
    return None


def as_number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if abs(number) < 1e30 else None


def as_time(value: Any) -> float | None:
    """Seconds since 1970, from ISO 8601 or a Unix time in any unit. A time with no zone is in UTC."""
    if (number := as_number(value)) is not None:
        while number > _YEAR_5000:
            number /= 1000
        return number if number >= 0 else None
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(str(value).removesuffix(" UTC").replace("/", "-"))
        return max(0, min(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp(), _YEAR_5000))
    return None
