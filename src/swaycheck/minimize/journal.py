"""What an unfinished `minimize` has learnt, kept beside its file of cases so that it can be resumed."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from swaycheck.core.errors import InputError
from swaycheck.files.writing import append_text, check_writable
from swaycheck.minimize.trials import Batch

Ending = Literal["written", "duplicate", "not_reproduced"]


class _Line(BaseModel):
    """A batch of trials, or the ending of one failure's search."""

    job: str
    key: str
    batch: Batch | None = None
    ending: Ending | None = None
    case: str | None = None  # a hash of the case that was written, less its id


class Journal:
    """`job` stands for the run and the target. The lines of any other job are of no use, and are dropped."""

    def __init__(self, out: Path, job: str) -> None:
        self._path, self._job = out.with_name(f"{out.name}.unfinished"), job
        lines = self._read()
        has_lost_cases = not out.exists() and any(line.ending == "written" for line in lines)
        if not lines or has_lost_cases:
            _reserve(out)
            self.discard()
            lines = []
        self.batches = {line.key: line.batch for line in lines if line.batch}
        self.endings = {line.key: line.ending for line in lines if line.ending}
        self.cases = {line.case for line in lines if line.case}

    def add_batch(self, key: str, batch: Batch) -> None:
        self._append(_Line(job=self._job, key=key, batch=batch))

    def add_ending(self, key: str, ending: Ending, case: str | None = None) -> None:
        self._append(_Line(job=self._job, key=key, ending=ending, case=case))
        self.endings[key] = ending
        self.cases |= {case} if case else set()

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)

    def _append(self, line: _Line) -> None:
        append_text(self._path, line.model_dump_json(exclude_none=True) + "\n")

    def _read(self) -> list[_Line]:
        lines = []
        for text in self._path.read_bytes().splitlines() if self._path.is_file() else ():
            with suppress(ValidationError):  # what a damaged line held is only asked again
                lines.append(_Line.model_validate_json(text))
        return [line for line in lines if line.job == self._job]


def _reserve(out: Path) -> None:
    """Refuse a file that cannot be written before any request is paid for."""
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{out}: cases are written as YAML, so the name must end in .yaml")
    if out.exists():
        raise InputError(f"{out}: already exists, and its cases would be lost; name another file")
    check_writable(out)
