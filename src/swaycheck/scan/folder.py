"""Open a scan's folder. One that a release stored in its own way is migrated first."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from swaycheck.core.errors import InputError, SwaycheckError
from swaycheck.engine.store.database import FILE
from swaycheck.engine.store.released_scans import RELEASED_FILE, migrate
from swaycheck.engine.store.run import SCAN
from swaycheck.engine.store.scans import ScanStore


def split(name: str | Path) -> tuple[Path, str | None]:
    """The folder and the period in such as scans/shop@2026-03. A folder's own name may hold an @."""
    folder, at, period = str(name).rpartition("@")
    return (Path(folder), period) if at and not Path(name).exists() else (Path(name), None)


def is_scan(name: str | Path) -> bool:
    folder, _ = split(name)
    return (folder / RELEASED_FILE).is_file() or _is_current(folder)


def _is_current(folder: Path) -> bool:
    if not (folder / FILE).is_file():
        return False
    with ScanStore(folder) as store:
        return store.note(SCAN) is not None


def opened(folder: Path) -> ScanStore:
    """A released scan in a folder that cannot be written is read from a temporary copy."""
    if (folder / RELEASED_FILE).is_file() and not _is_current(folder):
        with suppress(SwaycheckError), held(folder):
            pass
    store = ScanStore(folder) if _is_current(folder) else copied(folder, to_write=False)
    if store.note(SCAN) is None:
        raise InputError(f"{folder}: holds no scan; `swaycheck scan` makes one")
    return store


def copied(folder: Path | None, *, to_write: bool = True) -> ScanStore:
    """A temporary store with what the folder holds, if anything."""
    copy = ScanStore(None, create=True, spills=True)
    if folder and _is_current(folder):
        copy.fill_from(ScanStore(folder))
    elif folder and (folder / RELEASED_FILE).is_file():
        migrate(folder, copy)
    if not to_write:
        copy.forbid_writing()
    return copy


@contextmanager
def held(folder: Path | None) -> Iterator[ScanStore]:
    """Only one process at a time may pay for a scan. The store can still be read afterwards."""
    store = ScanStore.hold(folder) if folder else copied(None)
    try:
        if store.note("config") is not None:
            raise InputError(f"{folder}: holds a run; give the scan a folder of its own")
        if folder and store.note(SCAN) is None and (folder / RELEASED_FILE).is_file():
            migrate(folder, store)
        yield store
    finally:
        store.release()
