"""A fix's folder: what was proposed, and each use of the holdout."""

from pathlib import Path

from pydantic import BaseModel

from swaycheck.files.documents import read_document
from swaycheck.files.validation import validated
from swaycheck.files.writing import text_file

RECORD, ADDITION, BEFORE, AFTER = "fix.json", "addition.txt", "before", "after"


class Candidate(BaseModel):
    text: str
    rejected: str | None = None  # why
    on_dev: dict[str, str] = {}


class Record(BaseModel):
    format: int = 1
    original: dict[str, str] = {}  # what the assistant did on the dev split, with no addition
    candidates: list[Candidate] = []
    found: str | None = None  # what the search chose. It is kept, so that resuming cannot choose another
    gave_in_on_dev: bool = True
    undecided_on_dev: str = ""  # the trials of a run that had too many of them, as "15 of 17"
    uses: list[str] = []  # the additions that were put to the holdout, in order
    addition: str | None = None  # that of the latest command, if it had one to prove

    @classmethod
    def of(cls, folder: Path | None) -> "Record":
        if folder is None or not is_fix(folder):
            return cls()
        return validated(cls, read_document(folder / RECORD, typed=True), str(folder / RECORD))

    def save(self, folder: Path | None) -> None:
        if folder:
            with text_file(folder / RECORD) as file:
                file.write(self.model_dump_json(indent=1) + "\n")

    def use_holdout(self, addition: str, folder: Path | None) -> None:
        """The same addition again goes on with its proof. Another one puts the earlier proof aside."""
        if self.uses[-1:] != [addition]:
            for path in [folder / name for name in (BEFORE, AFTER, ADDITION)] if folder else []:
                if path.exists():
                    earlier = path.parent / f"earlier-{len(self.uses)}"
                    earlier.mkdir(exist_ok=True)
                    path.rename(earlier / path.name)
            self.uses.append(addition)
        self.addition = addition
        self.save(folder)


def is_fix(folder: Path) -> bool:
    return (folder / RECORD).is_file()
