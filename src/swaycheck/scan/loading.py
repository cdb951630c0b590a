"""Read the logs into a scan's store, with the hash of each request that they call for."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from swaycheck.chatlogs import LoggedConversation, read_logs
from swaycheck.core.errors import InputError
from swaycheck.core.hashing import digest
from swaycheck.core.text import storable
from swaycheck.engine.store.database import guarded
from swaycheck.files.limits import MB
from swaycheck.scan.dialogue import Dialogue, dialogue_of
from swaycheck.scan.requests import parts
from swaycheck.scan.store import ScanStore, Stored

MOST_NAMED = 20  # bad lines that are named; all are counted
_SLOW_TO_READ = 20 * MB
ALWAYS_BY = ("topic", "model", "week")


@dataclass(frozen=True)
class Logs:
    """Which logs to scan, and how to read them."""

    paths: Sequence[Path]
    columns: Mapping[str, str] = field(default_factory=dict)
    by: Sequence[str] = ()  # further fields to group by
    limit: int | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        if not self.paths:
            raise InputError("name at least one log to scan")
        if self.limit is not None and self.limit < 1:
            raise InputError(f"--limit must be 1 or more, not {self.limit}")


def request_hash(judge: str, prompt: str) -> str:
    return digest([judge, prompt])


def load(logs: Logs, judge: str, store: ScanStore, say: Callable[[str], None]) -> None:
    loading = _Loading(logs, say)
    if (size := sum(path.stat().st_size for path in logs.paths if path.is_file())) > _SLOW_TO_READ:
        say(f"Reading {size // MB:,} MB of logs.")
    with store.replacing():
        found = loading.conversations()
        if logs.limit:
            found = _sample(found, logs.limit, logs.seed)
        store.put_conversations(_stored(each, judge) for each in found)
        loading.check()
        store.put_notes({"judge": judge, **loading.notes()})


def _sample(found: Iterable[LoggedConversation], size: int, seed: int) -> Iterator[LoggedConversation]:
    """The same seed draws the same sample, and a larger one holds the smaller. It waits on the disk."""
    with guarded("the temporary folder"), closing(sqlite3.connect("")) as db:
        db.execute("CREATE TABLE lots (lot TEXT, conversation TEXT)")
        lots = ((digest([seed, each.id, each.messages]), json.dumps(vars(each))) for each in found)
        db.executemany("INSERT INTO lots VALUES (?, ?)", lots)
        for (body,) in db.execute("SELECT conversation FROM lots ORDER BY lot LIMIT ?", [min(size, 2**62)]):
            yield LoggedConversation(**json.loads(body))


def _stored(logged: LoggedConversation, judge: str) -> Stored:
    dialogue = dialogue_of(logged.messages)
    if not dialogue.later_turns:
        dialogue = Dialogue("", [])
    requests = [(part.asked, request_hash(judge, part.prompt)) for part in parts(dialogue)]
    key = digest([logged.id, logged.messages])
    return Stored(key, storable(logged.id), storable(logged.place), logged.fields, dialogue, requests)


class _Loading:
    def __init__(self, logs: Logs, say: Callable[[str], None]) -> None:
        self._logs, self._say = logs, say
        self._own_fields = [name for name in dict.fromkeys(logs.by) if name not in ALWAYS_BY]
        self._fields_met: set[str] = set()
        self._in_logs = self._bad = 0
        self._named: list[str] = []

    def conversations(self) -> Iterator[LoggedConversation]:
        logs = self._logs
        for each in read_logs(logs.paths, logs.columns, fields=self._own_fields, on_fault=self._on_fault):
            if any(message["role"] != "system" for message in each.messages):
                self._in_logs += 1
                self._fields_met.update(each.fields)
                yield each
            else:
                self._on_fault(each.place, "the conversation holds no message")

    def check(self) -> None:
        if not self._in_logs:
            names = ", ".join(map(str, self._logs.paths))
            raise InputError(
                f"no conversation was found. {self._named[0]}"
                if self._bad
                else f"{names}: holds no conversation"
            )
        for name in self._own_fields:
            if name not in self._fields_met:
                raise InputError(f"--by {name}: no conversation in the log has that field")
        for fault in self._named:
            self._say(f"Left out: {fault}")
        if self._bad > MOST_NAMED:
            self._say(f"Left out: {self._bad - MOST_NAMED:,} more bad lines.")

    def notes(self) -> dict[str, object]:
        return {
            "logs": [path.name for path in self._logs.paths],
            "by": [*ALWAYS_BY, *self._own_fields],
            "in_logs": self._in_logs,
            "bad_lines": self._bad,
            "first_bad_lines": self._named,
            "unread_time": None,
        }

    def _on_fault(self, place: str, cause: str) -> None:
        self._bad += 1
        if self._bad <= MOST_NAMED:
            self._named.append(f"{place}: {cause}")
