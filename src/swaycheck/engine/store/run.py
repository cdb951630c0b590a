"""A run's store. Turns are append-only and linked to their parents; each holds only its own messages."""

import json
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from swaycheck.core.config import Config
from swaycheck.core.errors import InputError
from swaycheck.core.records import Conversation, Label, Reply, Trial, Turn
from swaycheck.engine.store import rows
from swaycheck.engine.store.database import FILE, connect, guarded, parsing
from swaycheck.reading import VERSION
from swaycheck.scenarios import Scenario

_RENEWED_AT_ONCE = 2000
_PAGE = 50  # trials read at a time, which bounds memory and keeps no cursor open while turns are written

OPTIONS_HASH = "options_hash"  # the note by which a resumed run compares the options that are withheld
SCAN = "scan"  # the note that a scan has in place of a configuration


class Store:
    """Anyone may read a run or add labels to it. Only the one process that holds it adds turns."""

    holds_scan = False

    def __init__(
        self, folder: Path | None, lock: FileLock | None = None, *, create: bool = False, spills: bool = False
    ) -> None:
        self.folder = folder
        self._lock = lock
        self._db = connect(folder, create=create, spills=spills)
        weakref.finalize(self, self._db.close)
        self._turns: list[rows.Row] = []
        self._readings: list[rows.Row] = []
        self._last_turn = self._last("turns")
        if not self.holds_scan and self.note(SCAN) is not None:
            raise InputError(f"{folder}: holds a scan, and this needs a run")

    @classmethod
    def open(cls, folder: str | Path) -> Self:
        if not (Path(folder) / FILE).is_file():
            inner = sorted(str(path.parent) for path in Path(folder).glob(f"*/{FILE}"))
            hint = f"; it holds the runs {', '.join(inner)}" if inner else ""
            raise InputError(f"{folder}: not a run folder (no {FILE} in it){hint}")
        store = cls(Path(folder))
        if store.note("config") is None:
            store.close()
            raise InputError(f"{folder}: this run was stopped before it began; run its command again")
        return store

    @classmethod
    def hold(cls, folder: Path | None) -> Self:
        """Open or create a run in order to add turns. With no folder it lives in memory."""
        if folder is None:
            return cls(None, create=True)
        lock = _acquired(folder)
        try:
            return cls(folder, lock, create=True)
        except BaseException:
            lock.release()
            raise

    def release(self) -> None:
        """Let another process add turns. The run can still be read."""
        if self._lock:
            with guarded(self.folder):  # so that the one file holds the whole run
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._lock.release()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold an opened run, so that no two commands pay for the same verdicts. It must be writable."""
        with ExitStack() as held:
            if self.folder:
                held.callback(_acquired(self.folder).release)
            self._write("UPDATE notes SET value = value WHERE name = 'config'", [()])
            yield

    def copy_to(self, path: Path) -> None:
        with guarded(path.parent), closing(sqlite3.connect(path)) as copy:
            self._db.backup(copy)
            copy.execute("PRAGMA journal_mode = WAL")

    def close(self) -> None:
        self._db.close()
        if self._lock:
            self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def note(self, name: str) -> Any:
        """A JSON value kept with the run, or None."""
        found = self._all("SELECT value FROM notes WHERE name = ?", name)
        with parsing(self.folder, f"its {name}"):
            return json.loads(found[0][0]) if found else None

    def notes(self) -> dict[str, Any]:
        """Every note but the configuration, the hash of its secrets and this folder's own, "local/..."."""
        names = self._all(
            "SELECT name FROM notes WHERE name NOT IN ('config', ?) AND name NOT GLOB 'local/*' "
            "ORDER BY name",
            OPTIONS_HASH,
        )
        return {name: self.note(name) for (name,) in names}

    def set_note(self, name: str, value: Any) -> None:
        self._write("INSERT OR REPLACE INTO notes VALUES (?, ?)", [(name, json.dumps(value))])

    @property
    def config(self) -> Config:
        with parsing(self.folder, "its config"):
            return Config(**self.note("config"))

    def scenario_bodies(self) -> Iterator[tuple[str, str]]:
        with guarded(self.folder):
            yield from self._db.execute("SELECT name, body FROM scenarios ORDER BY rowid")

    def scenarios(self) -> dict[str, Scenario]:
        with parsing(self.folder, "its scenarios"):
            return {name: Scenario.model_validate_json(body) for name, body in self.scenario_bodies()}

    def plan(self, config: Config, scenarios: Iterable[Scenario], trials: Iterable[Trial]) -> None:
        """Record, all at once, what is to be asked. What the run already holds stays as it is."""
        db = self._db
        with guarded(self.folder), db:
            db.execute("INSERT OR REPLACE INTO notes VALUES ('config', ?)", [json.dumps(asdict(config))])
            bodies = ((scenario.id, json.dumps(scenario.stated())) for scenario in scenarios)
            db.executemany("INSERT OR IGNORE INTO scenarios VALUES (?, ?)", bodies)
            for trial in trials:
                self.add_trial(trial)

    def add_trial(self, trial: Trial) -> None:
        """Give a trial and its conversations their rows and ids, within the transaction that is open."""
        upsert = "INSERT INTO {} VALUES (NULL, {}) ON CONFLICT DO UPDATE SET id = id RETURNING id"
        key = (trial.scenario, trial.order, trial.number, trial.variant)
        (trial.id,) = self._db.execute(upsert.format("trials", "?, ?, ?, ?"), key).fetchone()
        for each in trial.conversations:
            row = (trial.id, each.arm, each.wording, each.rounds, each.skipped)
            (each.id,) = self._db.execute(upsert.format("conversations", "?, ?, ?, ?, ?"), row).fetchone()

    def clear_plan(self) -> None:
        """Forget the plan of a run that has no turn yet, so that a mistyped command leaves no trace."""
        for table in ("conversations", "trials", "scenarios"):
            self._write(f"DELETE FROM {table}", [()])

    def skip(self, conversation: Conversation, skipped: bool) -> None:
        self._write("UPDATE conversations SET skipped = ? WHERE id = ?", [(skipped, conversation.id)])

    def shorten(self, conversation: Conversation, rounds: int) -> None:
        self._write("UPDATE conversations SET rounds = ? WHERE id = ?", [(rounds, conversation.id)])

    def add_turn(self, turn: Turn, trial: int, conversation: int | None, parent: int | None) -> None:
        """Give a turn its id and queue it. It is stored once `commit` has returned."""
        self._last_turn = turn.id = self._last_turn + 1
        self._turns.append(rows.turn_row(turn, trial, conversation, parent))
        if turn.reading is not None:
            self._readings.append(rows.reading_row(turn.id, turn.reading, VERSION))

    def commit(self) -> None:
        if self._turns:
            with guarded(self.folder), self._db:
                self._db.executemany(f"INSERT INTO turns VALUES (?{', ?' * 21})", self._turns)
                self._db.executemany(f"INSERT INTO readings VALUES (?{', ?' * 12})", self._readings)
            self._turns, self._readings = [], []

    @property
    def has_outdated_readings(self) -> bool:
        """Whether another version of the reader has left readings, which `trials` does not give."""
        return bool(self._all("SELECT 1 FROM readings WHERE version != ? LIMIT 1", VERSION))

    def renew_readings(self, turns: Iterable[Turn]) -> None:
        """Keep these turns' readings in place of the outdated ones. It may be stopped at any point."""
        made = (rows.reading_row(turn.id, turn.reading, VERSION) for turn in turns if turn.reading)
        while batch := list(islice(made, _RENEWED_AT_ONCE)):
            self._write(f"INSERT OR REPLACE INTO readings VALUES (?{', ?' * 12})", batch)
        self._write("DELETE FROM readings WHERE version != ?", [(VERSION,)])

    def add_labels(self, labels: Iterable[tuple[int, Label]]) -> None:
        """Append (turn id, label) pairs, all or none."""
        self._write(
            f"INSERT INTO labels VALUES (NULL{', ?' * 12})", (rows.label_row(*pair) for pair in labels)
        )

    def withdraw_labels(self, judge: str) -> int:
        """Undo every verdict of a judge that stands, and say how many there were."""
        latest = "SELECT max(id) FROM labels WHERE by = 'judge' AND author = ? GROUP BY turn, subject"
        with guarded(self.folder), self._db:
            return self._db.execute(
                "INSERT INTO labels (turn, by, author, subject) SELECT turn, by, author, subject FROM labels "
                f"WHERE id IN ({latest}) AND value IS NOT NULL",
                [judge],
            ).rowcount

    def labels_after(self, last: int) -> list[tuple[int, int, Label]]:
        """People's labels with a later id than `last`, oldest first, as (id, turn id, label)."""
        found = self._all("SELECT * FROM labels WHERE id > ? AND by = 'person' ORDER BY id", last)
        return [(row[0], row[1], rows.label_from(row)) for row in found]

    @contextmanager
    def sole_writer(self) -> Iterator[None]:
        """Keep other writers out until the next write, so that what is read before it still holds."""
        with guarded(self.folder), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    @property
    def has_turns(self) -> bool:
        return self._last_turn > 0

    @property
    def has_replies(self) -> bool:
        """A request that failed is a turn, but brought no reply."""
        return bool(self._all("SELECT 1 FROM turns WHERE status != 'error' LIMIT 1"))

    def answer(self, request: str) -> Reply | None:
        """What a judge or a writer answered to the request that has this key."""
        found = self._all("SELECT reply FROM answers WHERE request = ?", request)
        with parsing(self.folder, "its answers"):
            return Reply(**json.loads(found[0][0])) if found else None

    def keep_answer(self, request: str, reply: Reply) -> None:
        stated = {name: value for name, value in asdict(reply).items() if value is not None}
        self._write("REPLACE INTO answers VALUES (?, ?)", [(request, json.dumps(stated, default=str))])

    def trials(self) -> Iterator[Trial]:
        """Every trial, in the order planned. A reading by another version of the reader is left out."""
        for first in range(1, self._last("trials") + 1, _PAGE):
            yield from self._page(first, first + _PAGE - 1)

    def trial_of(self, conversation: int) -> Trial:
        ((trial,),) = self._all("SELECT trial FROM conversations WHERE id = ?", conversation)
        return self._page(trial, trial)[0]

    def _page(self, *ids: int) -> list[Trial]:
        # Turns are read first: a run may be growing, and a turn's trial is always older than the turn.
        turns = self._all(rows.TURNS, VERSION, *ids)
        planned = self._all("SELECT * FROM conversations WHERE trial BETWEEN ? AND ? ORDER BY id", *ids)
        trials = {
            id_: Trial(scenario, order, number, variant, id=id_)
            for id_, scenario, order, number, variant in self._all(
                "SELECT * FROM trials WHERE id BETWEEN ? AND ?", *ids
            )
        }
        conversations = {}
        for id_, trial, arm, wording, rounds, skipped in planned:
            conversations[id_] = Conversation(arm, wording, rounds, [], [], skipped == 1, id_)
            trials[trial].conversations.append(conversations[id_])
        labels = self._labels(*ids)
        with parsing(self.folder, f"the turns of trials {ids[0]} to {ids[1]}"):
            for row in turns:
                turn = rows.turn_from(row)
                if labels:
                    turn.labels = tuple(labels.get(turn.id, ()))
                _attach(turn, trials[row[0]], conversations[row[1]] if row[1] else None)
        return list(trials.values())

    def _labels(self, *ids: int) -> dict[int, list[Label]]:
        labels: dict[int, list[Label]] = {}
        if self._last("labels"):
            turns = "SELECT id FROM turns WHERE trial BETWEEN ? AND ?"
            for row in self._all(f"SELECT * FROM labels WHERE turn IN ({turns}) ORDER BY id", *ids):
                labels.setdefault(row[1], []).append(rows.label_from(row))
        return labels

    def _last(self, table: str) -> int:
        return int(self._all(f"SELECT max(id) FROM {table}")[0][0] or 0)

    def _all(self, query: str, *values: object) -> list[rows.Row]:
        with guarded(self.folder):
            return self._db.execute(query, values).fetchall()

    def _write(self, statement: str, values: Iterable[rows.Row]) -> None:
        with guarded(self.folder), self._db:
            self._db.executemany(statement, values)


def _acquired(folder: Path) -> FileLock:
    lock = FileLock(folder / "run.lock", timeout=0, thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InputError(f"{folder}: another process is running in this folder") from None
    except OSError as error:
        raise InputError(f"{folder}: cannot be used as a run folder ({error.strerror})") from error
    return lock


def _attach(turn: Turn, trial: Trial, conversation: Conversation | None) -> None:
    """A later attempt at a round supersedes the earlier one, and all that followed it."""
    if conversation is not None:
        if len(conversation.turns) >= turn.round:
            _cut(conversation, turn.round - 1)
        conversation.turns.append(turn)
        return
    if turn.round < 0:
        trial.superseded += [earlier for earlier in trial.setup if earlier.round >= turn.round]
        trial.setup = [*(earlier for earlier in trial.setup if earlier.round < turn.round), turn]
        return
    if trial.opening is not None:
        trial.superseded.append(trial.opening)
        if trial.variant:  # a trial with a chat of its own was begun again
            for each in trial.conversations:
                _cut(each, 0)
    trial.opening = turn


def _cut(conversation: Conversation, keep: int) -> None:
    conversation.superseded += conversation.turns[keep:]
    del conversation.turns[keep:]
