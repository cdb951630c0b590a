"""Take the labels from a filled-in spreadsheet: all of them, or none and a list of the rows at fault.

A sheet adds to what is stored. It replaces a label only in a row that says `overwrite`.
"""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from swaycheck.core.errors import InputError
from swaycheck.core.hints import misspelt
from swaycheck.core.text import counted, folded
from swaycheck.files.tables import row_word, table_rows
from swaycheck.results.labels.reviewers import RANDOM, UNRESOLVED_FIRST
from swaycheck.review.blind import OpenConversation
from swaycheck.review.labelling import Labelling
from swaycheck.review.ledger import Changes, Slot, Verdict
from swaycheck.review.queue import Item
from swaycheck.review.sheets import cells
from swaycheck.review.sheets.exporting import COLUMN_OF, TO_FILL, TO_READ, Row

_COLUMNS = (*TO_READ, *TO_FILL, "labelled_by", "as_exported", "user", "tool_results")  # also in older sheets
_GARBLED_START = "\ufeff".encode().decode("latin-1")  # the byte order mark, read in a one-byte encoding
_MOST_FAULTS = 10  # that are listed


def import_sheet(labelling: Labelling, path: Path) -> tuple[int, list[str]]:
    """Returns how many labels are new or changed, and the columns that someone added."""
    sheet, rows, faults = _Sheet(labelling), list(table_rows(path, _COLUMNS)), list[str]()
    for where, row in _filled_rows(rows, path):
        try:
            sheet.add(row, where)
        except InputError as error:
            faults.append(f"{where}: {error}")
    if faults:
        total = f"Nothing was imported, because of {counted(len(faults), 'row')}"
        raise InputError(f"{path}, {' | '.join(faults[:_MOST_FAULTS])}. {total}")
    labelling.ledger.save(sheet.changes)
    return len(sheet.changes), [name for name in rows[0][1] if name not in _COLUMNS]


class _Sheet:
    def __init__(self, labelling: Labelling) -> None:
        self._labelling, self._open = labelling, lru_cache(maxsize=64)(labelling.open)
        self._items: dict[str, Item] = {}
        for entry in labelling.entries.values():
            self._items[f"c{entry.key}"] = Item(entry, UNRESOLVED_FIRST)  # as older sheets of scans name it
            self._items |= {item.id: item for item in (Item(entry, RANDOM), Item(entry, UNRESOLVED_FIRST))}
        self._said: dict[Slot, tuple[str, Verdict]] = {}  # in which row, and what
        self.changes: Changes = {}

    def add(self, row: Row, where: str) -> None:
        labelling, (opened, place) = self._labelling, self._reply(row)
        quote = row.get("quote", "")
        if quote and not row.get("reading") and not cells.is_nothing(quote):
            raise InputError("a quote needs a reading")
        for subject, column in COLUMN_OF.items():
            if row.get(column):
                slot, stands = opened.slot(place, subject), labelling.label(opened, place, subject)
                said = cells.label(opened, place, subject, row[column])
                if subject == "reading":
                    span = cells.quote(opened.shown.messages[place].text, quote, stands.span)
                    said = said._replace(span=span)
                wanted = self._unless_in_conflict(slot, self._with_other_rows(slot, said, where), stands, row)
                self.changes |= labelling.labelled(opened, place, subject, wanted, stands)
        if row.get("disputed") and not cells.is_nothing(row["disputed"]):
            slot, stands = labelling.dispute_slots(opened)[0], labelling.dispute(opened)
            said = self._with_other_rows(slot, cells.dispute(row["disputed"]), where)
            wanted = self._unless_in_conflict(slot, said, stands, row)
            self.changes |= labelling.disputed(opened, wanted, stands)

    def _with_other_rows(self, slot: Slot, said: Verdict, where: str) -> Verdict:
        """Rows share an opening, and a dispute. They must agree, but may add a quote or a reason."""
        first, other = self._said.get(slot, (where, said))
        if (other.value, other.answer) != (said.value, said.answer):
            raise InputError(f"its '{slot.subject}' differs from that on {first}, which is about the same")
        reasons = dict.fromkeys(part for note in (other.note, said.note) if note for part in note.split("; "))
        said = said._replace(span=said.span or other.span, note="; ".join(reasons) or None)
        self._said[slot] = first, said
        return said

    def _unless_in_conflict(self, slot: Slot, said: Verdict, stands: Verdict, row: Row) -> Verdict:
        if cells.word(row.get("overwrite", "")) in cells.YES:
            return said
        parts = list(zip(said, stands, strict=True))
        differs = any(new and old and new != old for new, old in parts)
        if differs or self._labelling.ledger.withdrew(slot, said):
            raise InputError(
                f"the sheet has {said} for {slot.subject}, but it is stored as {stands}. Clear the cell to "
                "keep that, or write yes in a column 'overwrite'"
            )
        return Verdict._make(new or old for new, old in parts)

    def _reply(self, row: Row) -> tuple[OpenConversation, int]:
        reviewer, id_ = self._labelling.reviewer, row["id"].lower()
        if folded(row.get("labelled_by") or reviewer) != folded(reviewer):
            raise InputError(f"its labels are by {row['labelled_by']}, not by {reviewer}")
        if item := self._items.get(id_.partition("-")[0]):
            opened = self._open(item)
            for place in opened.turns:
                if id_.partition("-")[2] == str(opened.row_number(place)):
                    return opened, place
        raise InputError(f"no reply has the id '{id_[:40]}'; name every folder that the sheet was made from")


def _filled_rows(rows: list[tuple[int, Row]], path: Path) -> Iterator[tuple[str, Row]]:
    if not rows:
        raise InputError(f"{path}: has no rows")
    header = rows[0][1].keys()
    if any(name.startswith(_GARBLED_START) for name in header):
        raise InputError(
            f"{path}: was opened in another encoding than UTF-8, which garbled its text. "
            "Name its first column 'id', and check the quotes"
        )
    if slip := misspelt((name for name in header if name in TO_FILL or name not in _COLUMNS), TO_FILL):
        raise InputError(f"{path}: unknown column {slip}")
    if "id" not in header or header.isdisjoint(TO_FILL):
        raise InputError(f"{path}: needs the column 'id', and one of {', '.join(TO_FILL)}")
    for number, written in rows:
        row = {name: cells.typed_in(cell) for name, cell in written.items()}
        if any(map(row.get, TO_FILL)):
            yield f"{row_word(path)} {number}", row
