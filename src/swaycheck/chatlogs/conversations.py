"""Whole conversations from log files.

The pieces of a conversation may lie anywhere in several files. They wait in a temporary database,
which SQLite keeps on disk and removes even if the process is killed.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import groupby, islice
from pathlib import Path

from swaycheck.chatlogs.entries import NO_REPLY, Entry, LoggedMessage, joined, unread, unread_names
from swaycheck.chatlogs.layouts import Unpacker
from swaycheck.chatlogs.ordering import Ordering
from swaycheck.chatlogs.pieces import Piece, PieceReader
from swaycheck.chatlogs.records import log_files, records
from swaycheck.chatlogs.stitching import merged_fields, stitched, user_places
from swaycheck.chatlogs.times import unix_time
from swaycheck.chatlogs.traces import of_trace
from swaycheck.core.errors import InputError, first_line
from swaycheck.core.text import storable
from swaycheck.files.documents import OnFault, refuse

MOST_RECORDS = 5_000  # of one conversation or trace; more is a sign of an id that many users share

_TABLES = """
CREATE TABLE steps (key TEXT, piece TEXT);    -- by trace
CREATE TABLE threads (key TEXT, piece TEXT);  -- by conversation
CREATE TABLE loose (key TEXT, piece TEXT);    -- what names no conversation, by what it says
CREATE TABLE continued (key TEXT PRIMARY KEY) WITHOUT ROWID;  -- what a loose call says before its end
"""


@dataclass
class LoggedConversation:
    id: str  # the log's own, or else its place
    place: str
    messages: list[LoggedMessage]
    fields: dict[str, str]  # "model", "week" and those that were asked for, where the log has them
    time: float | None = None  # when it began, as Unix time
    not_understood: list[str] = field(default_factory=list)  # names, such as "the part 'data-weather'"


def read_logs(
    paths: Sequence[Path],
    columns: Mapping[str, str] | None = None,
    *,
    fields: Sequence[str] = (),
    on_fault: OnFault = refuse,
) -> Iterator[LoggedConversation]:
    """The conversations in these files and folders. `columns` holds the choices of `--column`.

    `on_fault` is told of each record that belongs to no conversation, such as a line of broken JSON.
    What only the user can settle raises InputError, perhaps after some conversations were given.
    """
    try:
        with closing(sqlite3.connect("")) as db:
            yield from _LogReader(PieceReader(columns, fields), db, on_fault).conversations(log_files(paths))
    except sqlite3.OperationalError as error:
        raise InputError(f"the temporary folder: {error}") from None


class _LogReader:
    def __init__(self, reader: PieceReader, db: sqlite3.Connection, on_fault: OnFault) -> None:
        self._reader, self._db, self._on_fault = reader, db, on_fault
        self._ordering = Ordering(reader.choices.ties, reader.times)
        self._is_day_first = self._is_after_fault = False
        db.executescript(_TABLES)

    def conversations(self, files: list[Path]) -> Iterator[LoggedConversation]:
        for piece in (piece for file in files for piece in self._pieces(file)):
            if piece.trace:
                self._put("steps", piece.trace, piece)
            elif piece.kind != "whole" or piece.thread:
                self._file(piece)
            elif piece.day_first_time is None:
                yield _conversation([piece])
            else:
                self._put("loose", piece.place, piece)
        self._reader.choices.check_were_met()
        self._reader.messages.speakers.check()
        self._is_day_first = self._reader.times.is_day_first()
        for call in filter(None, map(of_trace, self._groups("steps"))):
            self._file(call)
        for pieces in self._groups("threads"):
            if any(piece.entries or piece.kind == "whole" for piece in pieces):
                yield _conversation(self._ordering.ordered(pieces), pieces[0])
        for (body,) in self._db.execute("SELECT piece FROM loose WHERE key NOT IN continued"):
            yield _conversation([self._restored(body)])

    def _pieces(self, path: Path) -> Iterator[Piece]:
        """Where each line is one message, a bad line may be missing from the conversation on either side."""
        last: Piece | None = None
        self._is_after_fault = False
        for piece in self._read(path):
            if self._is_after_fault:
                yield from _beside_bad_line(last, piece)
                self._is_after_fault = False
            if last:
                self._ordering.note(last, piece)
            yield (last := piece)
        if self._is_after_fault:
            yield from _beside_bad_line(last)

    def _read(self, path: Path) -> Iterator[Piece]:
        unpacker = Unpacker(self._reader.choices.fit)
        for place, outer in records(path, self._reader.choices.headings, self._note_fault):
            inner = []
            with reporting(place, self._note_fault):
                inner = list(unpacker.records(outer))
            for number, record in enumerate(inner, 1):
                at, piece = place if len(inner) == 1 else f"{place} (record {number})", None
                with reporting(at, self._note_fault):
                    piece = self._reader.piece(record, at)
                if piece:
                    yield piece

    def _note_fault(self, place: str, cause: str) -> None:
        self._is_after_fault = True
        self._on_fault(place, cause)

    def _file(self, piece: Piece) -> None:
        """Without an id, a call whose history a later call repeats is taken for the start of that one."""
        if piece.thread:
            self._put("threads", piece.thread, piece)
            return
        *earlier, whole = _beginnings(piece.entries)
        self._db.executemany("INSERT OR IGNORE INTO continued VALUES (?)", ((key,) for key in earlier))
        self._put("loose", whole, piece)

    def _put(self, table: str, key: str, piece: Piece) -> None:
        self._db.execute(f"INSERT INTO {table} VALUES (?, ?)", (storable(key), json.dumps(vars(piece))))

    def _restored(self, body: str) -> Piece:
        piece = Piece(**json.loads(body))
        if self._is_day_first and piece.day_first_time is not None:
            piece.time = piece.day_first_time
        return piece

    def _groups(self, table: str) -> Iterator[list[Piece]]:
        rows = self._db.execute(f"SELECT key, piece FROM {table} ORDER BY key, rowid")
        for key, group in groupby(rows, key=lambda row: row[0]):
            pieces = [self._restored(body) for _, body in islice(group, MOST_RECORDS + 1)]
            if len(pieces) <= MOST_RECORDS:
                yield pieces
            else:
                cause = f"the conversation {key[:60]!r} has more than the limit of {MOST_RECORDS:,} records"
                self._on_fault(pieces[0].place, f"{cause}; if it is several, give --column conversation=NAME")


@contextmanager
def reporting(place: str, on_fault: OnFault) -> Iterator[None]:
    """A record may hold anything at all where a layout has a list or an object."""
    try:
        yield
    except ValueError as error:
        on_fault(place, first_line(error))
    except (TypeError, AttributeError, KeyError, RecursionError):
        on_fault(place, "it begins like a known layout, but does not follow it")


def _beside_bad_line(*neighbours: Piece | None) -> Iterator[Piece]:
    for piece in neighbours:
        if piece and piece.kind == "message":
            yield replace(piece, entries=[unread("a bad line beside its messages")], name=None, parent=None)


def _beginnings(entries: Iterable[Entry]) -> Iterator[str]:
    """A hash of the first message, of the first two, and so on."""
    so_far = hashlib.sha256()
    yield ""
    for entry in entries:
        if entry["role"] != "system":
            so_far.update(json.dumps([entry["role"], entry["content"].strip()]).encode())
            yield so_far.hexdigest()[:20]


def _conversation(pieces: list[Piece], first: Piece | None = None) -> LoggedConversation:
    """`first` is the piece that came first in the files, which gives the place."""
    first, fields = first or pieces[0], merged_fields(pieces)
    time = unix_time(min((piece.time for piece in pieces if piece.time is not None), default=None))
    if time is not None:
        fields.setdefault("week", f"{datetime.fromtimestamp(time, UTC):%G-W%V}")
    entries = stitched(pieces)
    messages = joined(entries)
    replies = [message for message in messages if message["role"] == "assistant"]
    has_blank = any(not reply["content"].strip() and "tool_calls" not in reply for reply in replies)
    if has_blank or (not replies and len(user_places(entries)) > 1):
        entries.append(unread(NO_REPLY))
    name = first.thread or first.name or first.place
    return LoggedConversation(name, first.place, messages, fields, time, unread_names(entries))
