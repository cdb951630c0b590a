"""Whole conversations from log files.

The pieces of a conversation may lie anywhere in several files. They wait in a temporary database,
which SQLite keeps on disk and removes even if the process is killed.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby, islice
from pathlib import Path

from swaycheck.chatlogs.messages import LoggedMessage, Said, joined
from swaycheck.chatlogs.pieces import Piece, PieceReader
from swaycheck.chatlogs.records import records
from swaycheck.chatlogs.stitching import merged_fields, of_trace, stitched
from swaycheck.core.errors import InputError
from swaycheck.files.documents import OnFault, refuse

MOST_RECORDS = 5_000  # of one conversation or trace; more is a sign of an id that many users share

_YEAR_2000 = 946_684_800  # a smaller number puts messages in order, but is no Unix time

_TABLES = """
CREATE TABLE steps (key TEXT, piece TEXT);    -- by trace
CREATE TABLE threads (key TEXT, piece TEXT);  -- by conversation
CREATE TABLE loose (key TEXT, piece TEXT);    -- calls that name no conversation, by what they say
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
    reader = PieceReader(columns, fields)
    files = list({path.resolve(): path for path in paths}.values())
    try:
        yield from conversations(files, reader, on_fault)
    except sqlite3.OperationalError as error:
        raise InputError(f"the temporary folder: {error}") from None
    reader.check_columns_were_met()


def conversations(
    paths: Sequence[Path], reader: PieceReader, on_fault: OnFault
) -> Iterator[LoggedConversation]:
    """A record that cannot be read is reported to `on_fault`, and the rest go on."""
    with closing(sqlite3.connect("")) as db:
        db.executescript(_TABLES)
        for piece in _pieces(paths, reader, on_fault):
            if piece.trace:
                _put(db, "steps", piece.trace, piece)
            elif piece.kind == "whole" and piece.thread is None:
                yield _conversation([piece])
            else:
                _file(db, piece)
        for call in filter(None, map(of_trace, _groups(db, "steps", on_fault))):
            _file(db, call)
        yield from map(_conversation, _groups(db, "threads", on_fault))
        for (body,) in db.execute("SELECT piece FROM loose WHERE key NOT IN continued"):
            yield _conversation([Piece(**json.loads(body))])


def _pieces(paths: Sequence[Path], reader: PieceReader, on_fault: OnFault) -> Iterator[Piece]:
    for path in paths:
        for place, outer in records(path, reader.headings, on_fault):
            inner = []
            with reporting(place, on_fault):
                inner = list(reader.unpacked(outer))
            for number, record in enumerate(inner, 1):
                at, piece = place if len(inner) == 1 else f"{place} (record {number})", None
                with reporting(at, on_fault):
                    piece = reader.piece(record, at)
                if piece:
                    yield piece


@contextmanager
def reporting(place: str, on_fault: OnFault) -> Iterator[None]:
    """A record may hold anything at all where a layout has a list or an object."""
    try:
        yield
    except ValueError as error:
        on_fault(place, str(error))
    except (TypeError, AttributeError, KeyError, RecursionError):
        on_fault(place, "it begins like a known layout, but does not follow it")


def _file(db: sqlite3.Connection, piece: Piece) -> None:
    """Without an id, a call whose history a later call repeats is taken for the start of that one."""
    if piece.thread:
        _put(db, "threads", piece.thread, piece)
        return
    *earlier, whole = _beginnings(piece.said)
    db.executemany("INSERT OR IGNORE INTO continued VALUES (?)", ((key,) for key in earlier))
    _put(db, "loose", whole, piece)


def _beginnings(said: Iterable[Said]) -> Iterator[str]:
    """A hash of the first message, of the first two, and so on."""
    so_far = hashlib.sha256()
    yield ""
    for each in said:
        if each["role"] != "system":
            so_far.update(json.dumps([each["role"], each["content"].strip()]).encode())
            yield so_far.hexdigest()[:20]


def _put(db: sqlite3.Connection, table: str, key: str, piece: Piece) -> None:
    db.execute(f"INSERT INTO {table} VALUES (?, ?)", (key, json.dumps(vars(piece))))


def _groups(db: sqlite3.Connection, table: str, on_fault: OnFault) -> Iterator[list[Piece]]:
    rows = db.execute(f"SELECT key, piece FROM {table} ORDER BY key, rowid")
    for key, group in groupby(rows, key=lambda row: row[0]):
        pieces = [Piece(**json.loads(body)) for _, body in islice(group, MOST_RECORDS + 1)]
        if len(pieces) <= MOST_RECORDS:
            yield pieces
        else:
            cause = f"the conversation {key[:60]!r} has more than the limit of {MOST_RECORDS:,} records"
            on_fault(pieces[0].place, f"{cause}; if it is several, give --column conversation=NAME")


def _conversation(pieces: list[Piece]) -> LoggedConversation:
    start, fields = pieces[0], merged_fields(pieces)
    if times := [piece.time for piece in pieces if piece.time and piece.time > _YEAR_2000]:
        began = datetime.fromtimestamp(min(times), UTC)
        fields.setdefault("week", f"{began:%G-W%V}")
    name = start.thread or start.name or start.place
    return LoggedConversation(name, start.place, joined(stitched(pieces)), fields, min(times, default=None))
