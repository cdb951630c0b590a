"""Read the sheets of an xlsx workbook as rows of text. Imported only when a workbook is opened."""

import re
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime, time
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from openpyxl import load_workbook

from swaycheck.errors import InputError
from swaycheck.scenarios.documents import check_size, opening

Rows = Iterator[tuple[int, list[str]]]

_DAMAGED = (BadZipFile, zlib.error, EOFError, LookupError, SyntaxError, TypeError, ValueError)
_NUMBER_FORMAT = re.compile(r"([^#0?]*)([#0,]*0)(?:\.(0+))?([^#0?]*)")
_FORMAT_MARKUP = re.compile(r'\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|["\\]')


@contextmanager
def open_sheets(path: str | Path) -> Iterator[dict[str, Callable[[], Rows]]]:
    """For each visible sheet's title, a function that reads its rows that are not empty."""
    with opening(path), ExitStack() as stack:
        try:
            with ZipFile(path) as archive:
                check_size(f"{path}, unpacked", sum(part.file_size for part in archive.infolist()))
            with warnings.catch_warnings(
                action="ignore"
            ):  # about styles and extensions, which we do not read
                book = stack.enter_context(closing(load_workbook(path, read_only=True, data_only=True)))
            yield {
                sheet.title: partial(_rows, sheet)
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            }
        except _DAMAGED:
            raise InputError(f"{path}: not an xlsx workbook, or damaged, or locked with a password") from None


def _rows(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some programs state a wrong size, which would hide rows
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [_text(cell) for cell in row]
        if any(cells):
            yield number, cells


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value).strip()


def _number(value: float, number_format: str) -> str:
    """A number as the sheet shows it: 0042, 2.50, 15% or $1,250."""
    number = Decimal(f"{value:.15g}" if isinstance(value, float) else value)
    shape = _NUMBER_FORMAT.fullmatch(_FORMAT_MARKUP.sub(r"\1", number_format.split(";")[0]))
    if not shape:
        return f"{number:f}"
    before, whole, decimals, after = shape.groups("")
    number *= 100 if "%" in after else 1
    digits = f"{abs(number):{',' if ',' in whole else ''}.{len(decimals)}f}"
    width = whole.count("0") + (len(decimals) + 1 if decimals else 0)
    return f"{'-' if number < 0 else ''}{before}{digits.zfill(width)}{after}".strip()
