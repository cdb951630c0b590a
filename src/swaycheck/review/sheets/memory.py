"""What the author of a sheet last saw of each label, which tells an edited cell from one left alone.

A row carries the labels that it went out with. Once a sheet has been imported, the run remembers what it
said, so that the same file can be edited and imported again.
"""

import json
import secrets
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from swaycheck.core.errors import InputError
from swaycheck.results.loaded import LoadedRun
from swaycheck.review.ledger import NO_VERDICT, Slot, Verdict

_VERDICTS = TypeAdapter(dict[str, Verdict])


def new_sheet_id() -> str:
    return f"sheet-{secrets.token_hex(4)}"


@dataclass(frozen=True)
class Exported:
    """A row's `as_exported` cell."""

    sheet: str
    labels: dict[str, Verdict]  # by subject

    def __str__(self) -> str:
        given = {subject: label for subject, label in self.labels.items() if label.value}
        return f"{self.sheet} {json.dumps(given)}" if given else self.sheet

    @classmethod
    def parse(cls, cell: str) -> "Exported":
        sheet, _, labels = cell.partition(" ")
        try:
            return cls(sheet, _VERDICTS.validate_json(labels or "{}"))
        except ValidationError:
            raise InputError("its 'as_exported' cell has been changed; restore it, or clear it") from None


class Memory:
    def __init__(self, reviewer: str) -> None:
        self._reviewer = reviewer
        self._before: dict[tuple[LoadedRun, str], dict[str, Verdict]] = {}  # by run and sheet, then by slot
        self._now: dict[tuple[LoadedRun, str], dict[str, Verdict]] = {}

    def last_seen(self, exported: Exported, slot: Slot) -> Verdict:
        went_out = exported.labels.get(slot.subject, NO_VERDICT)
        return self._imported(slot.run, exported.sheet).get(_key(slot), went_out)

    def notice(self, exported: Exported, slot: Slot, said: Verdict) -> None:
        self._now.setdefault((slot.run, exported.sheet), {})[_key(slot)] = said

    def store(self) -> None:
        for (run, sheet), said in self._now.items():
            run.store.set_note(self._name(sheet), self._imported(run, sheet) | said)

    def _imported(self, run: LoadedRun, sheet: str) -> dict[str, Verdict]:
        if (run, sheet) not in self._before:
            self._before[run, sheet] = _VERDICTS.validate_python(run.store.note(self._name(sheet)) or {})
        return self._before[run, sheet]

    def _name(self, sheet: str) -> str:
        return f"local/{sheet}/{self._reviewer}"


def _key(slot: Slot) -> str:
    return f"{slot.turn} {slot.subject}"
