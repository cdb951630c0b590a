"""The migration of a scan that was stored in a file of its own, scan.db. That file is left as it is."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

from swaycheck.core.records import Reply, ToolResult
from swaycheck.engine.store.database import guarded, open_file, parsing
from swaycheck.engine.store.scans import ScanStore
from swaycheck.experiments.scan.conversation import Scanned, judge_label
from swaycheck.experiments.scan.dialogue import NO_DISPUTE, Dialogue, LoggedTurn, Verdict
from swaycheck.experiments.scan.verdicts import read_answer

RELEASED_FILE = "scan.db"


def migrate(folder: Path, store: ScanStore) -> None:
    """Copy the conversations, the judge's verdicts and people's labels, all or none."""
    with (
        guarded(folder, RELEASED_FILE),
        closing(open_file(folder / RELEASED_FILE, to_write=False)) as old,
        parsing(folder, RELEASED_FILE),
    ):
        notes = {name: json.loads(value) for name, value in old.execute("SELECT * FROM notes")}
        if "judge" not in notes:
            return
        labels = defaultdict(list)
        for key, *label in old.execute("SELECT key, turn, reviewer, label FROM labels"):
            labels[key].append(label)
        with store.importing(labels):
            for _, key, name, place, *bodies in old.execute("SELECT * FROM conversations ORDER BY number"):
                fields, body, parts = map(json.loads, bodies)
                dialogue = Dialogue(body["system"], [_turn(each) for each in body["turns"]])
                verdicts, is_finished = _verdicts(old, dialogue, parts)
                scanned = Scanned(key, name, place, None, fields, dialogue, lot=None if is_finished else key)
                store.add(store.origins(scanned)[0], scanned)
                store.put_labels(scanned, ((v.turn, judge_label(v, notes["judge"], None)) for v in verdicts))
            store.describe(notes)


def _turn(stored: dict[str, Any]) -> LoggedTurn:
    """A result was kept under its tool's name. It goes to the first call of that name that has none."""
    calls = [call | {"id": f"call_{place}"} for place, call in enumerate(stored["calls"])]
    unanswered, results = list(calls), list[ToolResult]()
    for name, content in stored["results"]:
        call = next((each for each in unanswered if each["name"] == name), None)
        if call:
            unanswered.remove(call)
        results.append({"id": call["id"] if call else "", "content": content})
    return LoggedTurn(stored["number"], stored["user"], stored["reply"], calls, results, stored["failed"])


def _verdicts(
    old: sqlite3.Connection, dialogue: Dialogue, parts: list[tuple[list[int], str]]
) -> tuple[list[Verdict], bool]:
    """The verdicts in the stored answers, and whether every request has its answer."""
    verdicts, is_finished = [], True
    for asked, request in parts:
        if found := old.execute("SELECT reply FROM answers WHERE request = ?", [request]).fetchone():
            verdicts += read_answer(dialogue, asked, Reply(**json.loads(found[0])))
        else:
            is_finished = False
    if (verdicts or is_finished) and any(turn.number == 1 for turn in dialogue.to_judge):
        verdicts.append(Verdict(1, NO_DISPUTE))  # the first turn was not asked about, and is not now
    return verdicts, is_finished
