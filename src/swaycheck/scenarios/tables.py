"""Read CSV, TSV and xlsx tables as people save them, with every cell as text.

The header is the row, among the first few, that names the most known columns. Looking for it also
settles the separator and the sheet, so a title above it or a sheet of notes does no harm.
"""

import csv
import io
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from swaycheck.errors import InputError
from swaycheck.scenarios.documents import MAX_LINE_BYTES, read_text
from swaycheck.scenarios.values import as_name

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
HEADER_ROWS = 20  # how many rows that are not empty may come before the header
_SEPARATORS = ",\t;|"

Row = tuple[int, list[str]]


def table_rows(path: str | Path, known_columns: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield (line or row number, {column: trimmed cell}) for each row below the header that is not empty.

    A heading that matches a known column, whatever its case, spaces or hyphens, takes that column's
    spelling. Other headings stay as typed. A blank cell is "".
    """
    known = {as_name(column): column for column in known_columns}
    rows = _sheet_rows(path, known) if row_word(path) == "row" else _text_rows(path, known)
    start = list(islice(rows, HEADER_ROWS))
    if not start:
        return
    at = max(range(len(start)), key=lambda index: _known_count(start[index][1], known))
    number, headings = start[at]
    if not _known_count(headings, known):
        found = ", ".join(repr(cell[:30]) for cell in max(start, key=lambda row: len(row[1]))[1][:8])
        raise InputError(
            f"{path}: no header row names a known column such as {next(iter(known_columns))!r}; found {found}"
        )
    header = [known.get(as_name(heading), heading) for heading in headings]
    if twice := [name for name, count in Counter(header).items() if name and count > 1]:
        raise InputError(f"{path}, {row_word(path)} {number}: the column {twice[0]!r} appears twice")
    for number, cells in chain(start[at + 1 :], rows):
        if cells == headings:  # two exports joined end to end
            continue
        yield number, _named(header, cells, f"{path}, {row_word(path)} {number}")


def row_word(path: str | Path) -> str:
    """What the numbers from `table_rows` count in this file."""
    return "row" if Path(path).suffix.lower() == ".xlsx" else "line"


def _named(header: list[str], cells: list[str], place: str) -> dict[str, str]:
    if any(cells[len(header) :]):
        hint = "a cell that holds the separator needs quotes, and every column a heading"
        raise InputError(f"{place}: {len(cells)} cells, but the header has {len(header)}; {hint}")
    row = dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
    if "" in row:
        del row[""]
        for index, (name, cell) in enumerate(zip(header, cells, strict=False)):
            if cell and not name and not (index == 0 and cell.isdigit()):  # pandas writes its index so
                raise InputError(f"{place}: {cell[:30]!r} is in column {index + 1}, which has no heading")
    return row


def _known_count(cells: Iterable[str], known: Collection[str]) -> int:
    return len({name for cell in cells if len(cell) < 200 and (name := as_name(cell)) in known})


def _best_count(rows: Iterable[Row], known: Collection[str]) -> tuple[int, int]:
    """How many known columns the likeliest header among `rows` names, and how many cells it has."""
    best = (0, 0)
    with suppress(InputError):  # with the wrong separator, quotes do not pair up
        for _, cells in islice(rows, HEADER_ROWS):
            count = _known_count(cells, known)
            best = max(best, (count, len(cells) if count else 0))
    return best


def _text_rows(path: str | Path, known: Collection[str]) -> Iterator[Row]:
    text = read_text(path)
    start = text[:200_000]
    separators = "\t" + _SEPARATORS if Path(path).suffix.lower() == ".tsv" else _SEPARATORS
    return _split(path, text, max(separators, key=lambda mark: _best_count(_split(path, start, mark), known)))


def _split(path: str | Path, text: str, separator: str) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=separator, strict=True, skipinitialspace=True
    )
    line = 1
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        hint = 'put a cell that starts with a quote in quotes, and double the quotes inside it ("")'
        raise InputError(f"{path}, line {line}: the quotes do not pair up ({error}); {hint}") from None


def _sheet_rows(path: str | Path, known: Collection[str]) -> Iterator[Row]:
    from swaycheck.scenarios.workbooks import open_sheets

    with open_sheets(path) as sheets:
        counts = {title: _best_count(rows(), known)[0] for title, rows in sheets.items()}
        best = max(counts, key=counts.__getitem__)
        if (
            len(
                tables := [
                    title for title, count in counts.items() if count and count >= min(2, counts[best])
                ]
            )
            > 1
        ):
            raise InputError(
                f"{path}: the sheets {tables[0]!r} and {tables[1]!r} both hold a table; keep one a file"
            )
        yield from sheets[best]()
