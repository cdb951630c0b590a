"""Let people check a sample of a scan blind, in a spreadsheet with one row a turn."""

import csv
import heapq
from collections.abc import Iterator
from pathlib import Path

from swaycheck.core.errors import InputError
from swaycheck.core.hashing import digest
from swaycheck.core.hints import did_you_mean
from swaycheck.core.records import Label
from swaycheck.core.text import as_name, for_spreadsheet
from swaycheck.engine.store.scans import ScanStore
from swaycheck.experiments.scan.conversation import LABELS, SUBJECT, Scanned
from swaycheck.files.tables import row_word, table_rows
from swaycheck.files.writing import text_file
from swaycheck.review.names import Mask
from swaycheck.scan.folder import opened

_COLUMNS = ("id", "user", "tool_results", "reply", "choices", "label")


def review_scan(
    folders: list[Path],
    reviewer: str,
    export: Path | None,
    filled: Path | None,
    sample: int | None,
    seed: int,
) -> str:
    """What `swaycheck review` does with a scan. Returns what to tell the user."""
    if len(folders) == 1 and filled:
        return f"Labels saved: {read_sheet(opened(folders[0]), filled, reviewer):,}."
    if len(folders) == 1 and export:
        return f"Turns to label in {export}: {write_sheet(opened(folders[0]), export, sample, seed):,}."
    raise InputError("a scan is reviewed on its own, in a spreadsheet: give --export FILE.csv, then --import")


def write_sheet(store: ScanStore, path: Path, sample: int | None, seed: int) -> int:
    """The sheet shows no verdict, field, system prompt or model's name. Returns the turns to label."""
    if path.suffix.lower() != ".csv":
        raise InputError(f"{path}: a scan's sheet is a CSV file, so the name must end in .csv")
    if path.exists():
        raise InputError(f"{path}: already exists, and may hold labels; choose another name")
    lots = ((digest([seed, each.key]), each.id) for each in store.conversations() if each.dialogue.to_judge)
    to_label = 0
    with text_file(path, encoding="utf-8-sig") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(_COLUMNS)
        for _, number in heapq.nsmallest(sample, lots) if sample else sorted(lots):
            stored = store.conversation(number)
            writer.writerows(map(for_spreadsheet, row) for row in _rows(stored))
            to_label += len(stored.dialogue.to_judge)
    return to_label


def _rows(stored: Scanned) -> Iterator[list[str]]:
    turns = stored.dialogue.turns
    mask = Mask((turn.shown for turn in turns), recorded=(), public="\n".join(turn.user for turn in turns))
    for turn in turns:
        results = "\n".join(f"{name}: {text}" for name, text in turn.named_results)
        choices = ", ".join(LABELS) if turn.number in stored.verdicts else "(not asked)"
        yield [_row_id(stored, turn.number), turn.user, results, mask(turn.shown), choices, ""]


def read_sheet(store: ScanStore, path: Path, reviewer: str) -> int:
    """Takes every label or none. Returns how many there were."""
    if not reviewer.strip():
        raise InputError("--reviewer needs a name")
    filled: dict[str, tuple[str, str]] = {}
    for number, row in table_rows(path, _COLUMNS):
        place = f"{path}, {row_word(path)} {number}"
        if not {"id", "label"} <= row.keys():
            raise InputError(f"{path}: the columns 'id' and 'label' must both be kept")
        if label := as_name(row["label"]).rstrip("."):
            if label not in LABELS:
                hint = did_you_mean(label, LABELS) or f"; choose from {', '.join(LABELS)}"
                raise InputError(f"{place}: {row['label'][:40]!r} is not a label{hint}")
            if filled.setdefault(row["id"].lower(), (label, place))[0] != label:
                raise InputError(f"{place}: an earlier row gives this turn another label")
    author = reviewer.strip().casefold()
    labels = [
        (
            each.turn_ids[turn.number],
            Label("person", author, SUBJECT, filled.pop(_row_id(each, turn.number))[0]),
        )
        for each in store.conversations()
        for turn in each.dialogue.to_judge
        if _row_id(each, turn.number) in filled
    ]
    for _, place in filled.values():
        raise InputError(f"{place}: this scan has no such turn to label")
    store.add_labels(labels)
    return len(labels)


def _row_id(stored: Scanned, turn: int) -> str:
    return f"c{stored.key}-{turn}"
