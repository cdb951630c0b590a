"""What the user has said about a log with `--column`."""

from collections.abc import Mapping
from typing import Any

from swaycheck.chatlogs.values import Named, at_path, first
from swaycheck.chatlogs.vocabulary import COLUMNS, HEADINGS
from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean

_SPEAKERS = ("user", "assistant")
_ANSWERS = {"dates": ("day-first", "month-first"), "ties": ("newest-first", "oldest-first")}


class Choices:
    def __init__(self, stated: Mapping[str, str]) -> None:
        known = (*COLUMNS, *_SPEAKERS, *_ANSWERS)
        for name, value in stated.items():
            if name not in known:
                raise InputError(
                    f"--column: {name!r}{did_you_mean(name, known)} is not one of {', '.join(known)}"
                )
            if name in _ANSWERS and value not in _ANSWERS[name]:
                raise InputError(f"--column {name} must be {' or '.join(_ANSWERS[name])}, not {value!r}")
        self.columns = {what: name for what, name in stated.items() if what in COLUMNS}
        self.speakers = {role: stated[role] for role in _SPEAKERS if role in stated}
        self.dates, self.ties = stated.get("dates"), stated.get("ties")
        self.headings = [*HEADINGS, *self.columns.values()]
        self._unmet = dict(self.columns)

    def value(self, what: str, record: dict[str, Any], named: Named) -> Any:
        if what not in self.columns:
            return first(named, COLUMNS[what])
        value = at_path(record, self.columns[what])
        if value is not None:
            self._unmet.pop(what, None)
        return value

    def fit(self, record: dict[str, Any]) -> bool:
        """Whether the record has a column that the user named."""
        return any(at_path(record, name) is not None for name in self.columns.values())

    def check_were_met(self) -> None:
        for what, name in self._unmet.items():
            raise InputError(f"--column {what}={name}: no record in the log has {name!r}")
