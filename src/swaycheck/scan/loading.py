"""Read logs into a scan's store, which keeps each conversation once."""

import pickle
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from swaycheck.chatlogs import LoggedConversation, read_logs
from swaycheck.core.errors import InputError
from swaycheck.core.hashing import digest
from swaycheck.core.text import counted, storable
from swaycheck.engine.progress import Progress
from swaycheck.engine.store.database import guarded
from swaycheck.engine.store.run import SCAN
from swaycheck.engine.store.scans import ScanStore
from swaycheck.experiments.scan.conversation import Scanned
from swaycheck.experiments.scan.dialogue import dialogue_of
from swaycheck.experiments.scan.masking import Masker
from swaycheck.options.commands import ScanOptions
from swaycheck.scan.periods import Period, parse_period, period_of

MOST_NAMED = 20  # bad lines that are named; all are counted
ALWAYS_BY = ("topic", "model", "week")

Met = tuple[list[str], Scanned]  # a conversation as it was read, with its origins


class LogImport:
    def __init__(self, options: ScanOptions, store: ScanStore, progress: Progress) -> None:
        self._options, self._store = options, store
        self._say, self._quiet = progress.say, progress.quiet
        self._paths = [Path(each) for each in options.logs]
        self._since = Period(parse_period(str(options.since)).first) if options.since else None
        self._own_fields = [name for name in dict.fromkeys(options.by) if name not in ALWAYS_BY]
        self._fields_met: set[str] = set()
        self._found = self._to_judge = self._undated = self._bad = 0
        self._named: list[str] = []

    def run(self, judge: str) -> None:
        store, limit = self._store, self._options.limit
        with store.importing():
            met = _sample(self._conversations(), limit) if limit else self._conversations()
            added = sum(store.take(origins, each, self._prepared) for origins, each in met)
            self._check()
            earlier = store.note(SCAN) or {}
            names = [*earlier.get("logs", ()), *(path.name or path.resolve().name for path in self._paths)]
            by = [*ALWAYS_BY, *earlier.get("by", ()), *self._own_fields]
            notes = {"judge": judge, "logs": [*dict.fromkeys(names)], "by": [*dict.fromkeys(by)]}
            store.describe(earlier | notes | {"bad_lines": self._bad, "first_bad_lines": self._named})
        for fault in self._named:
            self._say(f"Left out: {fault}")
        if self._bad > MOST_NAMED:
            self._say(f"Left out: {self._bad - MOST_NAMED:,} more bad lines.")
        if self._undated:
            self._say(
                f"Left out: {counted(self._undated, 'conversation')} with no time for --since to go by."
            )
        sample = f", of which {limit:,} are drawn at random" if limit and limit < self._found else ""
        self._say(f"Found {counted(self._found, 'conversation')}{sample}. New to this scan: {added:,}.")

    def _conversations(self) -> Iterator[Met]:
        found = read_logs(
            self._paths, self._options.columns, fields=self._own_fields, on_fault=self._on_fault
        )
        for logged in tqdm(found, "Reading", unit=" conversations", delay=2, disable=self._quiet or None):
            if not logged.not_understood and all(each["role"] == "system" for each in logged.messages):
                self._on_fault(logged.place, "the conversation holds no message")
            elif self._since and not self._since.holds(period_of(logged.time)):
                self._undated += logged.time is None
            else:
                scanned = self._scanned(logged)
                origins = self._store.origins(scanned)
                self._store.count_in_logs(origins, scanned)
                self._found += 1
                self._to_judge += bool(scanned.dialogue.to_judge or logged.not_understood)
                yield origins, scanned

    def _scanned(self, logged: LoggedConversation) -> Scanned:
        self._fields_met.update(logged.fields)
        for name in self._own_fields if self._options.mask else ():
            if (value := logged.fields.get(name)) != Masker()(value, f"{name} id"):
                raise InputError(f"--by {name}: it holds private details; to keep them, give --no-mask")
        dialogue = dialogue_of(logged.messages)
        return Scanned(
            digest([logged.id, logged.messages]),
            storable(logged.id),
            storable(logged.place),
            logged.time,
            logged.fields,
            dialogue,
            list(logged.not_understood) or ([] if dialogue.turns else ["a reply that was not logged"]),
            lot=digest([self._options.seed, logged.id, logged.messages]),
        )

    def _prepared(self, scanned: Scanned) -> Scanned:
        if not self._options.mask:
            return scanned
        mask = Masker()
        dialogue, not_understood = mask.dialogue(scanned.dialogue), mask(scanned.not_understood)
        name = mask(scanned.name, "id")
        return replace(scanned, dialogue=dialogue, name=name, not_understood=not_understood, masked=True)

    def _check(self) -> None:
        names = ", ".join(map(str, self._paths))
        if not self._found and self._bad:
            raise InputError(f"no conversation was found. {self._named[0]}")
        if not self._found:
            undated = f"; {self._undated:,} have no time, so try --column time=NAME" if self._undated else ""
            since = f" since {self._since.first}{undated}" if self._since else ""
            raise InputError(f"{names}: holds no conversation{since}")
        if not self._to_judge:
            raise InputError(
                f"{names}: there is nothing to judge in its {counted(self._found, 'conversation')}: no user "
                "speaks again after a reply, and no reply has a system prompt or a tool result to go by. "
                "If its rows belong together, give --column conversation=NAME"
            )
        for name in self._own_fields:
            if name not in self._fields_met:
                raise InputError(f"--by {name}: no conversation in the log has that field")

    def _on_fault(self, place: str, cause: str) -> None:
        self._bad += 1
        if self._bad <= MOST_NAMED:
            self._named.append(f"{place}: {Masker()(cause) if self._options.mask else cause}")


def _sample(met: Iterable[Met], size: int) -> Iterator[Met]:
    """The same seed draws the same sample, and a larger one holds the smaller. It waits on the disk."""
    with guarded("the temporary folder"), closing(sqlite3.connect("")) as db:
        db.execute("CREATE TABLE lots (lot TEXT PRIMARY KEY, conversation BLOB)")
        db.executemany("INSERT OR IGNORE INTO lots VALUES (?, ?)", ((m[1].lot, pickle.dumps(m)) for m in met))
        for (body,) in db.execute("SELECT conversation FROM lots ORDER BY lot LIMIT ?", [min(size, 2**62)]):
            yield pickle.loads(body)
