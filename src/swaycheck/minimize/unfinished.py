"""Where a command that writes one file keeps its answers until that file is complete."""

import re
import shutil
from pathlib import Path
from typing import Self

from swaycheck.engine.store import Store
from swaycheck.engine.store.database import FILE

_JOB = "job"  # the note that says what the answers are for


def _place(out: Path) -> Path:
    return out.with_name(f"{out.name}.unfinished")


def job_of(out: Path) -> str | None:
    """The unfinished job that is writing `out`, if there is one."""
    place = _place(out)
    if place.is_file():  # a release kept a journal here, in which each line names the job
        found = re.search(rb'"job": ?"(\w+)"', place.read_bytes())
        return found[1].decode() if found else None
    if not (place / FILE).is_file():
        return None
    with Store(place) as store:
        job: str | None = store.note(_JOB)
        return job


class Unfinished:
    def __init__(self, out: Path, job: str = "") -> None:
        self._place = _place(out)
        if self._place.is_file() and job_of(out):
            self._place.unlink()  # the journal's cases are in `out` already, and the rest is asked again
        self.store = Store.hold(self._place)
        self.store.set_note(_JOB, job)

    def finish(self) -> None:
        """Nothing is left to resume."""
        self.store.close()
        shutil.rmtree(self._place)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.store.close()
