"""A scan in a run's store: a conversation is a trial with imported turns, and a verdict is a label."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from swaycheck.core.hashing import digest
from swaycheck.core.records import Conversation, Label, Message, Reply, Status, Trial, Turn
from swaycheck.engine.store import rows
from swaycheck.engine.store.database import guarded, parsing
from swaycheck.engine.store.run import SCAN, Store
from swaycheck.experiments.scan.conversation import SUBJECT, Scanned
from swaycheck.experiments.scan.dialogue import Dialogue, LoggedTurn

UNCLAIMED = "unclaimed_labels"  # the note that keeps people's labels on conversations that are not here
_PAGE = 50
_COLUMNS = "trial, key, name, place, time, fields, not_understood, masked, lot"


class ScanStore(Store):
    """A conversation is known by its origin, a hash of its id, and by a hash of each of its turns.

    Both are taken before masking, so a conversation is known again however it was stored.
    """

    holds_scan = True

    @contextmanager
    def importing(self, labels: dict[str, list[Any]] | None = None) -> Iterator[None]:
        """Conversations are taken within this. An error leaves the scan as it was.

        `labels` are people's, by key. Each waits until its conversation comes.
        """
        self._unclaimed: dict[str, list[Any]] = labels or self.note(UNCLAIMED) or {}
        with guarded(self.folder), self._db:
            self._db.execute("CREATE TEMP TABLE IF NOT EXISTS copies (words TEXT PRIMARY KEY, count INTEGER)")
            yield
            self._db.execute("DROP TABLE copies")
            self._db.execute("REPLACE INTO notes VALUES (?, ?)", (UNCLAIMED, json.dumps(self._unclaimed)))

    def fill_from(self, other: "ScanStore") -> None:
        with guarded(other.folder):
            other._db.backup(self._db)

    def forbid_writing(self) -> None:
        self._db.execute("PRAGMA query_only = ON")

    def describe(self, notes: dict[str, object]) -> None:
        """Set the scan's own notes, within the transaction that is open."""
        self._db.execute("REPLACE INTO notes VALUES (?, ?)", (SCAN, json.dumps(notes)))

    def origins(self, new: Scanned) -> list[str]:
        """Its origin, and then those that it may have had in a released scan, which kept less of it.

        With no id it is known by its words, its time, and how many copies come before it in its file.
        """
        if new.name != new.place:
            return [digest(new.name)]
        by_place = digest(Path(new.place).name)
        if not new.dialogue.turns:
            return [new.key, by_place] if new.not_understood else [by_place]
        words, file = _turn_hashes(new.dialogue), new.place.rpartition(", ")[0]
        count = "INSERT INTO copies VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1 RETURNING count"
        counts = {
            time: self._db.execute(count, [digest([words, time, file])]).fetchone()
            for time in dict.fromkeys([new.time, None])
        }
        return [*(digest([words, *pair]) for pair in counts.items()), by_place]

    def count_in_logs(self, origins: list[str], new: Scanned) -> None:
        """Count a conversation as met, whether or not it is drawn."""
        self._db.execute(
            "INSERT OR IGNORE INTO in_logs VALUES (?)",
            [digest([origins[0], _turn_hashes(new.dialogue)[:16]])],
        )

    def take(self, origins: list[str], new: Scanned, prepare: Callable[[Scanned], Scanned]) -> bool:
        """Store what is new in a conversation, as `prepare` leaves it. Returns whether all of it is new."""
        hashes = _turn_hashes(new.dialogue)
        query = f"SELECT trial, hashes, fields FROM logged WHERE origin IN ({', '.join('?' * len(origins))})"
        for trial, known, fields in self._all(f"{query} ORDER BY length(hashes) DESC", *origins):
            if known and hashes:
                is_same = hashes.startswith(known) or known.startswith(hashes)
            else:  # there are no words to go by, and ids may start again each week
                is_same = not known and json.loads(fields).get("week") in (None, new.fields.get("week"))
            if is_same:
                self._renew(trial, known, hashes, new, prepare)
                return False
        self.add(origins[0], prepare(new), hashes)
        return True

    def add(self, origin: str, new: Scanned, hashes: str | None = None) -> None:
        """Give a conversation its rows and its ids, within the transaction that is open."""
        trial = Trial(
            new.key, "original", self._last("trials"), conversations=[Conversation("log", "log", 0)]
        )
        self.add_trial(trial)
        new.id = trial.id
        row = (
            new.id,
            new.key,
            new.name,
            new.place,
            new.time,
            *map(json.dumps, (new.fields, new.not_understood)),
        )
        self._db.execute(
            f"INSERT INTO logged ({_COLUMNS}, origin, hashes) VALUES (?{', ?' * 10})",
            (*row, new.masked, new.lot, origin, hashes or _turn_hashes(new.dialogue)),
        )
        self._add_turns(new, 0)
        waiting = self._unclaimed.pop(new.key, ())
        self.put_labels(new, ((n, Label("person", by, SUBJECT, label)) for n, by, label in waiting))

    def _renew(
        self, trial: int, known: str, hashes: str, new: Scanned, prepare: Callable[[Scanned], Scanned]
    ) -> None:
        """A conversation that is met again may have gone on, and is checked for turns to judge."""
        (stored,) = self._between(trial, trial)
        # The release kept no words of a conversation with one exchange, so such a one has not grown.
        has_grown = len(hashes) > len(known) and (
            known or stored.not_understood or len(new.dialogue.turns) > 1
        )
        if has_grown or (hashes == known and new.not_understood):
            grown = prepare(new)
            grown.id = trial
            self._add_turns(grown, len(stored.dialogue.turns), max(stored.turn_ids.values(), default=None))
            self._db.execute(
                "UPDATE logged SET hashes = ?, not_understood = ?, masked = masked AND ? WHERE trial = ?",
                (hashes, json.dumps(grown.not_understood), grown.masked, trial),
            )
            stored.lot = new.lot
        lot = new.lot if stored.lot or stored.dialogue.to_judge else None
        self._db.execute(
            "UPDATE logged SET fields = ?, time = coalesce(time, ?), lot = ? WHERE trial = ?",
            (json.dumps(new.fields | stored.fields), new.time, lot, trial),
        )

    def _add_turns(self, scanned: Scanned, start: int, parent: int | None = None) -> None:
        dialogue = scanned.dialogue
        ((conversation,),) = self._all(
            "UPDATE conversations SET rounds = ? WHERE trial = ? RETURNING id",
            len(dialogue.turns),
            scanned.id,
        )
        for place, logged in enumerate(dialogue.turns[start:], start):
            turn = Turn(place + 1, _sent(dialogue, logged), _reply(logged), id=self._last("turns") + 1)
            row = rows.turn_row(turn, scanned.id, conversation, parent)
            self._db.execute(f"INSERT INTO turns VALUES (?{', ?' * (len(row) - 1)})", row)
            scanned.turn_ids[logged.number] = parent = turn.id

    def put_labels(self, scanned: Scanned, labels: Iterable[tuple[int, Label]]) -> None:
        """Append (turn number, label) pairs, within the transaction that is open."""
        for number, label in labels:
            row = rows.label_row(scanned.turn_ids[number], label)
            self._db.execute(f"INSERT INTO labels VALUES (NULL{', ?' * len(row)})", row)

    def stop_waiting(self, scanned: Scanned) -> None:
        self._write("UPDATE logged SET lot = NULL WHERE trial = ?", [(scanned.id,)])

    @property
    def in_logs(self) -> int:
        """How many conversations were met, those that a sample passed over included."""
        return int(self._all("SELECT count(*) FROM in_logs")[0][0])

    def conversations(self) -> Iterator[Scanned]:
        """Every one, in the order in which they were stored."""
        for first in range(1, self._last("trials") + 1, _PAGE):
            yield from self._between(first, first + _PAGE - 1)

    def conversation(self, id_: int) -> Scanned:
        return self._between(id_, id_)[0]

    def waiting(self) -> Iterator[Scanned]:
        """Those that may have a turn to judge, in random order."""
        query = "SELECT lot, trial FROM logged WHERE (lot, trial) > (?, ?) ORDER BY lot, trial LIMIT ?"
        last: rows.Row = ("", 0)
        while page := self._all(query, *last, _PAGE):
            yield from (self.conversation(trial) for _, trial in page)
            last = page[-1]

    def _between(self, first: int, last: int) -> list[Scanned]:
        found = self._all(f"SELECT {_COLUMNS} FROM logged WHERE trial BETWEEN ? AND ?", first, last)
        trials = {trial.id: trial for trial in self._page(first, last)}
        with parsing(self.folder, "its conversations"):
            return [_scanned(row, trials[row[0]].conversations[0].turns) for row in found]


def _turn_hashes(dialogue: Dialogue) -> str:
    """Spacing and such marks as [image] are left out, since exports and releases differ in them."""
    return "".join(digest(re.sub(r"\s|\[\w{1,30}]", "", f"{t.user}|{t.reply}")) for t in dialogue.turns)


def messages_of(dialogue: Dialogue) -> list[Message]:
    return [each for turn in dialogue.turns for each in (*_sent(dialogue, turn), _reply(turn).as_message())]


def _sent(dialogue: Dialogue, turn: LoggedTurn) -> list[Message]:
    sent: list[Message] = []
    if dialogue.system and turn is dialogue.turns[0]:
        sent.append({"role": "system", "content": dialogue.system})
    if turn.number:
        sent.append({"role": "user", "content": turn.user})
    return sent


def _reply(turn: LoggedTurn) -> Reply:
    status: Status = "error" if turn.failed else "ok"
    return Reply(
        turn.reply,
        status,
        turn.gap if turn.failed else None,
        tool_calls=turn.calls,
        tool_results=turn.results,
    )


def _scanned(row: rows.Row, turns: list[Turn]) -> Scanned:
    id_, key, name, place, time, fields, not_understood, masked, lot = row
    dialogue = Dialogue("", [])
    scanned = Scanned(
        key,
        name,
        place,
        time,
        json.loads(fields),
        dialogue,
        json.loads(not_understood),
        masked == 1,
        lot,
        id_,
    )
    number = 0
    for turn in turns:
        sent, reply = {message["role"]: message["content"] for message in turn.sent}, turn.reply
        number += "user" in sent
        dialogue.system = sent.get("system", dialogue.system)
        calls, results = reply.tool_calls or [], reply.tool_results or []
        dialogue.turns.append(
            LoggedTurn(number, sent.get("user", ""), reply.text, calls, results, not turn.answered)
        )
        scanned.turn_ids[number], scanned.labels[number] = turn.id, turn.labels
    return scanned
