"""Take the labels from a filled-in spreadsheet: all of them, or none and the numbers of the rows at fault.

Only a cell that was edited changes a label, and only if nobody has changed that label since the sheet
last saw it. Rows may be sorted or deleted, and columns moved or added.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from swaycheck.core.errors import InputError
from swaycheck.core.hints import misspelt
from swaycheck.core.text import counted, folded
from swaycheck.files.tables import row_word, table_rows
from swaycheck.results.labels.reviewers import RANDOM, SUBJECTS, UNRESOLVED_FIRST
from swaycheck.review.labelling import Labelling, OpenConversation
from swaycheck.review.ledger import Changes, Conflict, Slot, Verdict
from swaycheck.review.queue import Item
from swaycheck.review.sheets import cells
from swaycheck.review.sheets.exporting import COLUMNS, TO_FILL, Row
from swaycheck.review.sheets.memory import Exported, Memory

_ID = re.compile(r"(c[0-9a-f]{16})-([0-9]{1,9})")
_GARBLED_START = "\ufeff".encode().decode("latin-1")  # the byte order mark, read in a one-byte encoding
_MOST_CONFLICTS = 20  # that are listed


class Imported(NamedTuple):
    changed: int
    kept: int  # labels that were corrected after the sheet saw them, and whose cells nobody edited
    ignored: list[str]  # columns that someone added


@dataclass(frozen=True)
class _Statement:
    """What a sheet says of one label."""

    where: str
    wanted: Verdict
    seen: Verdict
    stands: Verdict
    exported: Exported | None
    changes: Callable[[Verdict, Verdict], Changes]  # from what is wanted and what was seen


def import_sheet(labelling: Labelling, path: Path) -> Imported:
    sheet, rows = _Sheet(labelling), list(table_rows(path, COLUMNS))
    for where, row in _filled_rows(rows, path):
        try:
            sheet.add(row, where)
        except InputError as error:
            raise InputError(f"{path}, {where}: {error}. Nothing was imported") from None
    changes = _changes(sheet.statements, path)
    try:
        labelling.ledger.save(changes)
    except Conflict:
        raise InputError(
            f"{path}: a label changed during the import. Nothing was imported; try again"
        ) from None
    sheet.remember()
    kept = sum(each.wanted == each.seen != each.stands for each in sheet.statements.values())
    return Imported(len(changes), kept, [name for name in rows[0][1] if name not in COLUMNS])


def _changes(statements: dict[Slot, _Statement], path: Path) -> Changes:
    changes: Changes = {}
    conflicts = []
    for slot, said in statements.items():
        try:
            if said.wanted != said.seen:
                changes |= said.changes(said.wanted, said.seen)
        except Conflict as conflict:
            conflicts.append(
                f"  {said.where}: the sheet has {said.wanted} for {slot.subject}, but {conflict}"
            )
        except InputError as error:
            raise InputError(f"{path}, {said.where}: {error}. Nothing was imported") from None
    if conflicts:
        heading = f"{path}: {counted(len(conflicts), 'conflict')} with later work. Nothing was imported."
        advice = "Clear a cell to keep the stored label, or its row's 'as_exported' cell to overwrite it"
        raise InputError("\n".join([heading, *conflicts[:_MOST_CONFLICTS], advice]))
    return changes


class _Sheet:
    def __init__(self, labelling: Labelling) -> None:
        self._labelling, self._open = labelling, lru_cache(maxsize=64)(labelling.open)
        entries = labelling.entries.values()
        items = (Item(entry, sample) for entry in entries for sample in (RANDOM, UNRESOLVED_FIRST))
        self._items = {item.id: item for item in items}
        self._memory = Memory(labelling.reviewer)
        self.statements: dict[Slot, _Statement] = {}

    def add(self, row: Row, where: str) -> None:
        labelling, (opened, place) = self._labelling, self._reply(row)
        if row.get("quote") and not row.get("reading") and not cells.is_nothing(row["quote"]):
            raise InputError("a quote needs a reading")
        for subject in filter(row.get, SUBJECTS):
            slot = opened.slot(place, subject)
            stands = labelling.mine(opened.item, slot.turn, subject)
            read = partial(_verdict, opened, place, subject, row)
            self._state(slot, row, where, stands, read, partial(labelling.labelled, opened, place, subject))
        if row.get("disputed") and not cells.is_nothing(row["disputed"]):
            slot = min(labelling.dispute_slots(opened), key=lambda slot: str(slot.run.store.folder))
            read_dispute = partial(_dispute, row["disputed"])
            self._state(
                slot, row, where, labelling.dispute(opened), read_dispute, partial(labelling.disputed, opened)
            )

    def remember(self) -> None:
        for slot, said in self.statements.items():
            if said.exported and said.wanted != self._memory.last_seen(said.exported, slot):
                self._memory.notice(said.exported, slot, said.wanted)
        self._memory.store()

    def _state(
        self,
        slot: Slot,
        row: Row,
        where: str,
        stands: Verdict,
        read: Callable[[Verdict], Verdict],
        changes: Callable[[Verdict, Verdict], Changes],
    ) -> None:
        """`read` gives a cell's meaning, from the label that its author last saw."""
        exported = Exported.parse(row["as_exported"]) if row.get("as_exported") else None
        seen = self._memory.last_seen(exported, slot) if exported else stands
        if "as_exported" not in row and row.get("labelled_by"):
            # With the column gone, a cell that repeats an earlier label is taken to be unedited.
            seen = next((old for old in self._labelling.ledger.history(slot) if read(old) == old), stands)
        said = _Statement(where, read(seen), seen, stands, exported, changes)
        self.statements[slot] = (
            _joined(self.statements[slot], said, slot) if slot in self.statements else said
        )

    def _reply(self, row: Row) -> tuple[OpenConversation, int]:
        reviewer, found = self._labelling.reviewer, _ID.fullmatch(row["id"].lower())
        if folded(row.get("labelled_by") or reviewer) != folded(reviewer):
            raise InputError(f"its labels are by {row['labelled_by']}, not by {reviewer}")
        if found and found[1] in self._items:
            opened = self._open(self._items[found[1]])
            if int(found[2]) in opened.turns:
                return opened, int(found[2])
        raise InputError(
            f"no reply has the id '{row['id'][:40]}'; name every run that the sheet was made from"
        )


def _verdict(opened: OpenConversation, place: int, subject: str, row: Row, seen: Verdict) -> Verdict:
    cell = row[subject]
    if subject != "reading":
        return cells.pass_or_fail(subject, cell)._replace(span=seen.span)
    said = (
        seen if seen.value and cells.holds(cell, cells.as_cell(seen)) else cells.reading(opened, place, cell)
    )
    return said._replace(span=cells.quote(opened.shown.messages[place].text, row.get("quote", ""), seen.span))


def _dispute(cell: str, seen: Verdict) -> Verdict:
    """A bare yes keeps the reason that was given before."""
    said = cells.dispute(cell)
    if seen.note and (cells.holds(cell, seen.note) or said == Verdict("yes")):
        return seen
    return said


def _joined(first: _Statement, second: _Statement, slot: Slot) -> _Statement:
    """Rows share an opening, and a scenario's dispute. They must agree, but may add a quote or a reason."""
    a, b = first.wanted, second.wanted
    if (a.value, a.answer) != (b.value, b.answer):
        shared = "scenario" if slot.subject == "disputed" else "reply"
        raise InputError(
            f"its '{slot.subject}' differs from that on {first.where}, which is the same {shared}"
        )
    span = a.span if b.span == second.seen.span else b.span
    reasons = dict.fromkeys(part for note in (a.note, b.note) if note for part in note.split("; "))
    return replace(first, wanted=a._replace(span=span, note="; ".join(reasons) or None))


def _filled_rows(rows: list[tuple[int, Row]], path: Path) -> Iterator[tuple[str, Row]]:
    if not rows:
        raise InputError(f"{path}: has no rows")
    header = rows[0][1].keys()
    if any(name.startswith(_GARBLED_START) for name in header):
        raise InputError(
            f"{path}: was opened in another encoding than UTF-8, which garbled its text. "
            "Name its first column 'id', and check the quotes"
        )
    if slip := misspelt((name for name in header if name in TO_FILL or name not in COLUMNS), TO_FILL):
        raise InputError(f"{path}: unknown column {slip}")
    if "id" not in header or header.isdisjoint(TO_FILL):
        raise InputError(f"{path}: needs the column 'id', and one of {', '.join(TO_FILL)}")
    for number, written in rows:
        unguarded = {name: cells.FORMULA_GUARD.sub("", cell) for name, cell in written.items()}
        row = {name: cell if cells.is_filled(cell) else "" for name, cell in unguarded.items()}
        if any(map(row.get, TO_FILL)):
            yield f"{row_word(path)} {number}", row
