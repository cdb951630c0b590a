"""A scan's folder. The judge's answers and people's labels are facts; the rest is redone from the logs.

An answer is kept under a hash of the judge and its request. So a scan resumes, and a log that has
grown costs only its new conversations.
"""

import json
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply
from swaycheck.engine.store.database import FILE as RUN_FILE
from swaycheck.engine.store.database import guarded, open_file
from swaycheck.scan.dialogue import Dialogue, LoggedTurn

FILE = "scan.db"
FORMAT = 1
_PAGE = 200  # conversations read at a time
_TABLES = f"""
PRAGMA journal_mode = WAL;
BEGIN;
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE conversations (number INTEGER PRIMARY KEY, key TEXT, name TEXT, place TEXT, fields TEXT,
                            dialogue TEXT, parts TEXT);
CREATE TABLE answers (request TEXT PRIMARY KEY, reply TEXT) WITHOUT ROWID;
CREATE TABLE labels (key TEXT, turn INTEGER, reviewer TEXT, label TEXT, PRIMARY KEY (key, turn, reviewer));
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@dataclass
class Stored:
    """A conversation in a scan. One with nothing to judge is kept without its words."""

    key: str  # a hash of its id and its words, which labels are filed under
    name: str
    place: str
    fields: dict[str, str]
    dialogue: Dialogue
    parts: list[tuple[list[int], str]]  # for each request, the turns asked about and the request's hash
    number: int = 0


def is_scan(folder: Path) -> bool:
    return (folder / FILE).is_file()


class ScanStore:
    def __init__(self, folder: Path | None, *, to_write: bool = False) -> None:
        """With no folder it is a temporary database."""
        self.folder = folder
        with self._guarded():
            if folder:
                self._db = open_file(folder / FILE, to_write=to_write)
            else:
                self._db = sqlite3.connect("", check_same_thread=False)
            weakref.finalize(self, self._db.close)
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise InputError(f"{folder}: stored by a newer swaycheck; upgrade to open it")
            if not version:
                self._db.executescript(_TABLES)
            self._db.execute("PRAGMA synchronous = NORMAL")

    @classmethod
    def open(cls, folder: Path) -> Self:
        if not is_scan(folder) or (store := cls(folder)).note("judge") is None:
            raise InputError(f"{folder}: holds no scan; `swaycheck scan` makes one")
        return store

    @classmethod
    @contextmanager
    def held(cls, folder: Path | None) -> Iterator[Self]:
        """Only one process at a time may pay for a scan."""
        if folder is None:
            yield cls(None)
            return
        if (folder / RUN_FILE).exists():
            raise InputError(f"{folder}: holds a run; give the scan a folder of its own")
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / "scan.lock", timeout=0, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"{folder}: another process is scanning in this folder") from None
        try:
            yield cls(folder, to_write=True)
        finally:
            lock.release()

    def note(self, name: str) -> Any:
        found = self._all("SELECT value FROM notes WHERE name = ?", name)
        return json.loads(found[0][0]) if found else None

    @contextmanager
    def replacing(self) -> Iterator[None]:
        """Within this, put the conversations and the notes. An error leaves the earlier ones as they were."""
        with self._guarded(), self._db:
            self._db.execute("DELETE FROM conversations")
            yield

    def put_conversations(self, conversations: Iterable[Stored]) -> None:
        rows = (
            (each.key, each.name, each.place, *map(_json, (each.fields, each.dialogue, each.parts)))
            for each in conversations
        )
        self._db.executemany("INSERT INTO conversations VALUES (NULL, ?, ?, ?, ?, ?, ?)", rows)

    def put_notes(self, notes: dict[str, Any]) -> None:
        rows = ((name, json.dumps(value)) for name, value in notes.items())
        self._db.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?)", rows)

    def conversations(self) -> Iterator[Stored]:
        last = 0
        while rows := self._all("SELECT * FROM conversations WHERE number > ? LIMIT ?", last, _PAGE):
            yield from map(_stored, rows)
            last = rows[-1][0]

    def conversation(self, number: int) -> Stored:
        return _stored(self._all("SELECT * FROM conversations WHERE number = ?", number)[0])

    def answer(self, request: str) -> Reply | None:
        found = self._all("SELECT reply FROM answers WHERE request = ?", request)
        return Reply(**json.loads(found[0][0])) if found else None

    def keep_answer(self, request: str, reply: Reply) -> None:
        kept = {
            name: value for name, value in asdict(reply).items() if value is not None and name != "replay"
        }
        with self._guarded(), self._db:
            self._db.execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", (request, json.dumps(kept)))

    def copy_answers_from(self, other: Self) -> None:
        with other._guarded(), self._db:
            self._db.executemany(
                "INSERT INTO answers VALUES (?, ?)", other._db.execute("SELECT * FROM answers")
            )

    def labels(self) -> dict[str, dict[int, dict[str, str]]]:
        """By conversation, turn and reviewer."""
        labels: dict[str, dict[int, dict[str, str]]] = {}
        for key, turn, reviewer, label in self._all("SELECT * FROM labels"):
            labels.setdefault(key, {}).setdefault(turn, {})[reviewer] = label
        return labels

    def keep_labels(self, labels: Iterable[tuple[str, int, str, str]]) -> None:
        with self._guarded(), self._db:
            self._db.executemany("INSERT OR REPLACE INTO labels VALUES (?, ?, ?, ?)", labels)

    def _all(self, query: str, *values: object) -> list[Any]:
        with self._guarded():
            return self._db.execute(query, values).fetchall()

    def _guarded(self) -> AbstractContextManager[None]:
        return guarded(self.folder or "the temporary folder", FILE)


def _json(value: object) -> str:
    return json.dumps(value, default=vars)


def _stored(row: Any) -> Stored:
    number, key, name, place, *bodies = row
    fields, dialogue, parts = map(json.loads, bodies)
    turns = [LoggedTurn(**turn) for turn in dialogue["turns"]]
    return Stored(key, name, place, fields, Dialogue(dialogue["system"], turns), parts, number)
