"""Where a command that writes one file keeps its answers until that file is complete."""

import shutil
from pathlib import Path
from typing import Self

from swaycheck.engine.store import Store


def folder_for(out: Path) -> Path:
    return out.with_name(f"{out.name}.unfinished")


class Unfinished:
    def __init__(self, out: Path) -> None:
        self._folder = folder_for(out)
        self.store = Store.hold(self._folder)

    def finish(self) -> None:
        """Nothing is left to resume."""
        self.store.close()
        shutil.rmtree(self._folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.store.close()
