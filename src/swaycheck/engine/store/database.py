"""Open a run's SQLite file, and turn its faults into errors that a user can act on."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from swaycheck.core.errors import InputError, Stopped
from swaycheck.engine.store.migrations import APPLICATION_ID, FORMAT, MIGRATIONS

FILE = "run.db"
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


@contextmanager
def guarded(place: object, file: str = FILE) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = _code(error)
        if code in _NO_ROOM:
            raise Stopped(
                f"{place}: cannot write ({error}). Is the disk full? What was stored is kept"
            ) from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise InputError(
                f"{place}: {file} is damaged ({error}) and was left as it is. "
                "Restore a copy, or salvage its rows with the sqlite3 shell's .recover"
            ) from error
        hint = "; it is read-only, or its disk is full" if code == sqlite3.SQLITE_READONLY else ""
        raise InputError(f"{place}: cannot use {file} ({error}){hint}") from error


@contextmanager
def parsing(place: object, part: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{place}: {FILE} is damaged in {part}, and was left as it is") from error


def connect(folder: Path | None, *, create: bool, spills: bool = False) -> sqlite3.Connection:
    """Open the file, or a database in memory, and bring it up to the present format.

    One that `spills` outgrows memory into a file with no name, which not even a killed process leaves behind.
    """
    with guarded(folder):
        if folder is None or spills:
            db = _opened("" if spills else ":memory:")
        else:
            db = open_file(folder / FILE, to_write=create)
        try:
            if _format_of(db, folder, create) < FORMAT:
                db = _migrated(db, folder, to_write=create)
        except BaseException:
            db.close()
            raise
        # In WAL mode this survives a killed process; only a power cut can lose the last commits.
        db.execute("PRAGMA synchronous = NORMAL")
    return db


def open_file(path: Path, *, to_write: bool) -> sqlite3.Connection:
    """Open a database that has a write-ahead log. Reading it needs neither free space nor a writable folder.

    Even a reader normally writes an index of the log beside the file. Where it cannot, the file is opened
    read-only: with that index in memory if the log holds anything, and else as a file that does not change.
    """
    path = path.resolve()
    address, log = _address(path), path.with_name(f"{path.name}-wal")
    if not os.access(path.parent, os.W_OK) and not log.exists():
        return _opened(f"{address}?immutable=1")
    try:
        return _opened(address)
    except sqlite3.OperationalError as error:
        if to_write or _code(error) not in (*_NO_ROOM, sqlite3.SQLITE_CANTOPEN):
            raise
    has_log = log.exists() and log.stat().st_size > 0
    return _opened(address + ("?mode=ro&readonly_shm=1" if has_log else "?immutable=1"))


def _address(path: Path) -> str:
    """A Windows network path is file://server/share, which SQLite takes only as file:////server/share."""
    return re.sub(r"^file://(?!/)", "file:////", path.as_uri())


def _opened(address: str) -> sqlite3.Connection:
    db = sqlite3.connect(address, uri=True, timeout=30, check_same_thread=False)
    try:
        db.execute("PRAGMA user_version").fetchone()  # SQLite touches no file until it is asked something
    except BaseException:
        db.close()
        raise
    return db


def _code(error: sqlite3.Error) -> int:
    """The kind of a fault, without the detail that SQLite keeps in the higher bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _format_of(db: sqlite3.Connection, folder: Path | None, create: bool) -> int:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (application,) = db.execute("PRAGMA application_id").fetchone()
    blank = db.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if application != APPLICATION_ID and not (blank and create):
        raise InputError(f"{folder}: {FILE} is {'empty' if blank else 'not a swaycheck run'}")
    if version > FORMAT:
        raise InputError(f"{folder}: stored in format {version} by a newer swaycheck; upgrade to open it")
    if blank:
        db.execute("PRAGMA journal_mode = WAL")
    return int(version)


def _migrated(db: sqlite3.Connection, folder: Path | None, *, to_write: bool) -> sqlite3.Connection:
    """A run that cannot be written is read from a temporary copy in the present format."""
    try:
        _migrate(db, folder)
    except sqlite3.OperationalError as error:
        if to_write or _code(error) not in (*_NO_ROOM, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            raise
        copy = _opened("")
        with closing(db):
            db.backup(copy)
        _migrate(copy, folder)
        copy.execute("PRAGMA query_only = ON")
        return copy
    return db


def _migrate(db: sqlite3.Connection, folder: Path | None) -> None:
    with db, parsing(folder, "its config"):
        db.execute("BEGIN IMMEDIATE")  # another process may be doing the same
        (version,) = db.execute("PRAGMA user_version").fetchone()
        for migration in MIGRATIONS[version:]:
            migration(db)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {FORMAT}")
