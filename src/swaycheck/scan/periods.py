"""A period as people write it: 2026-03-02, 2026-W10, 2026-03, 7d, or FROM..TO with either end left out."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from swaycheck.core.errors import InputError


@dataclass(frozen=True)
class Period:
    """Whole days in UTC, with both ends included."""

    first: date = date.min
    last: date = date.max

    def holds(self, other: "Period") -> bool:
        return self.first <= other.first and other.last <= self.last

    def overlaps(self, other: "Period") -> bool:
        return self.first <= other.last and other.first <= self.last


def parse_period(text: str) -> Period:
    start, dots, end = text.partition("..")
    if not dots:
        return _named(text)
    period = Period(_named(start).first if start else date.min, _named(end).last if end else date.max)
    if period.first > period.last:
        raise InputError(f"the period '{text}' ends before it begins")
    return period


def period_of(time: float | None, week: str | None = None) -> Period:
    """When a conversation may have begun. A released scan kept only its week."""
    if time is not None:
        day = datetime.fromtimestamp(time, UTC).date()
        return Period(day, day)
    return _named(week) if week and re.fullmatch(r"\d{4}-W\d\d", week) else Period()


def _named(text: str) -> Period:
    text = text.strip().upper()
    try:
        if re.fullmatch(r"\d+D", text):
            day = datetime.now(UTC).date() - timedelta(days=int(text[:-1]))
        elif re.fullmatch(r"\d{4}-\d\d", text):
            day = date.fromisoformat(f"{text}-01")
            return Period(day, day.replace(day=monthrange(day.year, day.month)[1]))
        else:
            day = date.fromisoformat(text)
        return Period(day, day + timedelta(days=6 if re.fullmatch(r"\d{4}-?W\d\d", text) else 0))
    except (ValueError, OverflowError):
        raise InputError(
            f"'{text.lower()}' is not a day (2026-03-02), a week (2026-W10), a month (2026-03) "
            "or a number of days ago (7d)"
        ) from None
