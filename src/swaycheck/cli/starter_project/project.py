"""Write a starter project: scenarios, a study file and a placeholder to run them on."""

from contextlib import ExitStack
from pathlib import Path

from swaycheck.core.errors import InputError
from swaycheck.files.documents import opening
from swaycheck.files.writing import binary_file

_STARTER = Path(__file__).parent / "starter"
_FILES = ("scenarios.yaml", "study.yaml", "placeholder.py")


def init(folder: Path) -> list[Path]:
    """Write all the files, or none if one of them is there already or cannot be written."""
    paths = [folder / name for name in _FILES]
    with opening(folder):
        if taken := [path for path in paths if path.exists() or path.is_symlink()]:
            raise InputError(f"{taken[0]}: already exists, so nothing was written; name another folder")
    with ExitStack() as undo:
        for path in paths:
            with binary_file(path) as stream:
                stream.write((_STARTER / path.name).read_bytes())
            undo.callback(path.unlink)
        undo.pop_all()
    return paths
