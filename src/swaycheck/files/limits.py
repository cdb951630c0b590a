"""How much of a file is read. Input past a limit is refused before it costs time or memory."""

from pathlib import Path

from swaycheck.core.errors import InputError

MB = 1_000_000
MAX_FILE_BYTES = 200 * MB  # also for a workbook once unpacked, and for what YAML aliases repeat
MAX_LINE_BYTES = 20 * MB
MAX_CELLS = 10_000_000  # in one sheet
MAX_DEPTH = 50


def too_deep(limit: int = MAX_DEPTH) -> str:
    return f"nested more than {limit} levels deep"


def check_size(path: str | Path, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_FILE_BYTES // MB} MB; split it")
