"""One reviewer's labels, as they are stored. Nobody else's get past this module.

Other tabs and other commands write the same labels. So a change names the label that it replaces, and
is refused if another one stands by then.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from swaycheck.core.errors import InputError
from swaycheck.core.records import Label, Span
from swaycheck.core.text import folded
from swaycheck.engine.store import Store


class Slot(NamedTuple):
    """The place of one label."""

    store: Store
    turn: int
    subject: str


class Verdict(NamedTuple):
    """What a reviewer sees of a label. With no value, there is no label."""

    value: str | None = None
    answer: str | None = None
    span: Span | None = None
    note: str | None = None

    @classmethod
    def of(cls, label: Label | None) -> "Verdict":
        return cls(label.value, label.answer, label.span, label.note) if label else cls()

    def __str__(self) -> str:
        words = self.answer or self.note or (self.value or "").replace("_", " ")
        return f"'{words}'{' with a quote' if self.span else ''}" if words else "blank"


NO_VERDICT = Verdict()


class Change(NamedTuple):
    before: Label | None
    after: Label | None


Changes = dict[Slot, Change]


class Conflict(InputError):
    """A label is no longer what the author of a change last saw."""

    def __init__(self, stands: Verdict) -> None:
        super().__init__(f"the label was changed elsewhere, and is now {stands}")


class Ledger:
    def __init__(self, stores: Sequence[Store], reviewer: str) -> None:
        self._reviewer = reviewer
        self._read_to = dict.fromkeys(stores, 0)  # the id of the latest label taken from each
        self._given: dict[Slot, list[Label]] = defaultdict(list)  # oldest first
        self.catch_up()

    def standing(self, slot: Slot) -> Label | None:
        given = self._given.get(slot)
        return given[-1] if given and given[-1].value is not None else None

    def withdrew(self, slot: Slot, said: Verdict) -> bool:
        """Whether this very label was given, and none stands now."""
        earlier = [(label.value, label.answer) for label in self._given.get(slot, ())]
        return not self.standing(slot) and (said.value, said.answer) in earlier

    def catch_up(self) -> None:
        """Take in what has been stored since the last look."""
        for store, last in self._read_to.items():
            for id_, turn, label in store.labels_after(last):
                if label.author == self._reviewer:
                    self._given[Slot(store, turn, label.subject)].append(replace(label, created=None))
                elif folded(label.author) == folded(self._reviewer):
                    raise InputError(
                        f"{store.folder}: has labels by '{label.author}'. Spell the name that way to go "
                        "on with them, or choose one that differs by more than letter case"
                    )
                self._read_to[store] = id_

    def save(self, changes: Changes) -> Changes:
        """Store all the changes, or none if one is in conflict. Returns those that would undo them."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        stores = sorted({slot.store for slot in changes}, key=lambda store: str(store.folder))
        with ExitStack() as locks:
            for store in stores:
                locks.enter_context(store.sole_writer())
            self.catch_up()
            for slot, change in changes.items():
                if self.standing(slot) != change.before:
                    raise Conflict(Verdict.of(self.standing(slot)))
            for store in stores:
                store.add_labels(
                    (slot.turn, replace(change.after or self._cleared(slot), created=now))
                    for slot, change in changes.items()
                    if slot.store is store
                )
        self.catch_up()
        return {slot: Change(change.after, change.before) for slot, change in changes.items()}

    def _cleared(self, slot: Slot) -> Label:
        return Label("person", self._reviewer, slot.subject, None)
