"""Times as logs and spreadsheets write them. One with no zone is in UTC."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from swaycheck.chatlogs.values import as_number
from swaycheck.core.errors import InputError

_YEAR_2000 = 946_684_800  # a smaller number puts messages in order, but is no Unix time
_YEAR_5000 = 95_617_584_000  # a larger Unix time is in milliseconds, microseconds or nanoseconds
_SERIAL_1970, _SERIAL_2000, _SERIAL_2100 = 25_569, 36_526, 73_051  # a spreadsheet counts days
_DAY_AND_MONTH = re.compile(r"(?<![\d:./-])(\d\d?)([-/.])(\d\d?)\2\d\d")
_RUN_TOGETHER = re.compile(r"20\d{6}(\d{4}|\d{6})?")  # such as 20261231140500


class TimeReader:
    """Whether the day or the month comes first is known only when the whole log has been read."""

    def __init__(self, stated_order: str | None) -> None:
        self._stated = stated_order
        self._orders_shown: set[str] = set()
        self._first_doubt: str | None = None
        self.met_unreadable = False

    def read(self, value: Any, place: str) -> tuple[float | None, float | None]:
        """The time with its month first, and with its day first if that is another."""
        text = str(value).strip()
        if not _RUN_TOGETHER.fullmatch(text) and (number := as_number(text.replace(",", "."))) is not None:
            while number > _YEAR_5000:
                number /= 1000
            return number, None
        time = _parsed(text, day_first=False)
        self.met_unreadable |= time is None
        if time is None or not (found := _DAY_AND_MONTH.search(text)):
            return time, None
        one, other = int(found[1]), int(found[3])
        if max(one, other) > 12:
            self._orders_shown.add("day-first" if one > 12 else "month-first")
        elif one != other:
            self._first_doubt = self._first_doubt or f"{place}: {text[:40]!r}"
            return time, _parsed(text, day_first=True)
        return time, None

    def is_day_first(self) -> bool:
        orders = {self._stated} if self._stated else self._orders_shown
        if self._first_doubt and len(orders) != 1:
            raise InputError(
                f"{self._first_doubt} could have its day or its month first; "
                "give --column dates=day-first or --column dates=month-first"
            )
        return "day-first" in orders


def unix_time(time: float | None) -> float | None:
    """None for a number that only puts messages in order."""
    if time is not None and _SERIAL_2000 <= time < _SERIAL_2100:
        return round((time - _SERIAL_1970) * 86_400, 3)
    return time if time is not None and _YEAR_2000 < time <= _YEAR_5000 else None


def _parsed(text: str, *, day_first: bool) -> float | None:
    with suppress(ValueError):  # this is a hundred times quicker, but misreads figures that run together
        if not text.isdigit():
            moment = datetime.fromisoformat(text)
            return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    from dateutil.parser import parse

    with suppress(ValueError, ArithmeticError):
        no_date = datetime(1980, 1, 1, tzinfo=UTC)
        moment = parse(text[:100], default=no_date, dayfirst=day_first, tzinfos=lambda _, offset: offset or 0)
        return moment.timestamp()
    return None
