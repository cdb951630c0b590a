"""Read CSV, TSV and xlsx tables as people save them, with every cell as text.

The header is the row, among the first few, that names the most known columns. Looking for it also
settles the separator and the sheet, so a title above it or a sheet of notes does no harm.
"""

import csv
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice, tee, zip_longest
from pathlib import Path
from typing import IO

from swaycheck.core.errors import InputError
from swaycheck.core.text import as_name
from swaycheck.files.documents import NOT_UTF8, OnFault, opening, raw_lines, refuse, streaming
from swaycheck.files.limits import MAX_LINE_BYTES, MB, check_size

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
HEADER_ROWS = 20  # the header is among this many first rows, not counting empty ones
_SAMPLE_ROWS = 1_000  # these show the shape of the table
_SEPARATORS = ",\t;|"
_QUOTING = 'put a cell that starts with a quote in quotes, and double the quotes inside it ("")'

Row = tuple[int, list[str]]


class NoHeaderError(InputError):
    """No row names a column that the caller knows."""


def table_rows(
    path: str | Path,
    known_columns: Collection[str],
    *,
    on_fault: OnFault = refuse,
    unheaded: Sequence[str] = (),
    any_size: bool = False,
) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield (line or row number, {column: trimmed cell}) for each row below the header that is not empty.

    A heading that matches a known column, whatever its case, spaces or hyphens, takes that column's
    spelling. Other headings stay as typed. A blank cell is "". Where a table may have no header,
    `unheaded` names its columns in order. Rows are streamed, so a caller that keeps none may take `any_size`.
    """
    known = {as_name(column): column for column in known_columns}
    is_sheet = row_word(path) == "row"
    if not any_size:
        with opening(path):
            check_size(path, Path(path).stat().st_size)
    stream = _sheet_rows(path, known) if is_sheet else _text_rows(path, known, len(unheaded), on_fault)
    rows = list(islice(stream, _SAMPLE_ROWS))
    if not rows:
        return
    if unheaded and _best_count(rows, known)[0] < 2:
        rows.insert(0, (0, list(unheaded)))
    at = _header_index(path, rows, known)
    number, headings = rows[at]
    header = [known.get(as_name(heading), heading) for heading in headings]
    if twice := [name for name, count in Counter(header).items() if name and count > 1]:
        raise InputError(f"{path}, {row_word(path)} {number}: the column {twice[0]!r} appears twice")
    # A spare blank cell on one line means a stray separator, which has shifted the cells after it.
    widths = [len(cells) for _, cells in rows[at + 1 :] if cells != headings]
    usual_width = widths[0] if len(widths) > 1 and len(set(widths)) == 1 else None
    for number, cells in chain(rows[at + 1 :], stream):
        if cells == headings:  # two exports may be joined end to end
            continue
        if fault := _misfit(header, cells, padded=is_sheet or len(cells) == usual_width):
            on_fault(f"{path}, {row_word(path)} {number}", fault)
        else:
            yield number, {name: cell for name, cell in zip_longest(header, cells, fillvalue="") if name}


def row_word(path: str | Path) -> str:
    """What the numbers from `table_rows` count in this file."""
    return "row" if Path(path).suffix.lower() in (".xlsx", ".parquet") else "line"


def _header_index(path: str | Path, rows: list[Row], known: Mapping[str, str]) -> int:
    counts = [_known_count(cells, known) for _, cells in rows[:HEADER_ROWS]]
    if not any(counts):
        widest = max((cells for _, cells in rows[:HEADER_ROWS]), key=len)
        found = ", ".join(repr(cell[:30]) for cell in widest[:8])
        raise NoHeaderError(
            f"{path}: no header row has a column such as {next(iter(known.values()))!r}; found {found}"
        )
    at = counts.index(max(counts))
    shapes = [_filled(cells) for _, cells in rows[at + 1 : at + HEADER_ROWS]]
    for number, cells in rows[:at]:
        if len(_filled(cells)) > 2 and _filled(cells) in shapes:
            raise InputError(
                f"{path}, {row_word(path)} {number}: this looks like data, but is above the header"
            )
    return at


def _filled(cells: list[str]) -> list[int]:
    return [index for index, cell in enumerate(cells) if cell]


def _misfit(header: list[str], cells: list[str], padded: bool) -> str | None:
    """Why the cells cannot be matched to the header, if they cannot."""
    if len(cells) > len(header) and (not padded or any(cells[len(header) :])):
        hint = "every column needs a heading, and a cell that holds the separator needs quotes"
        return f"{len(cells)} cells, but the header has {len(header)}; {hint}"
    for index in _filled(cells) if "" in header else ():
        if not header[index] and not (index == 0 and cells[0].isdigit()):  # pandas writes its index so
            return f"{cells[index][:30]!r} is in column {index + 1}, which has no heading"
    return None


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


def _text_rows(
    path: str | Path, known: Collection[str], unheaded_width: int, on_fault: OnFault
) -> Iterator[Row]:
    def fit(separator: str) -> tuple[int, ...]:
        header = _best_count(_split(path, start, separator), known)
        return (_rows_of_width(_split(path, start, separator), unheaded_width), *header)

    with streaming(path, on_fault) as file:
        lines = _text_lines(path, file)
        start = list(islice(lines, _SAMPLE_ROWS))
        separators = "\t" + _SEPARATORS if ".tsv" in Path(str(path).lower()).suffixes else _SEPARATORS
        yield from _split(path, chain(start, lines), max(separators, key=fit))


def _text_lines(path: str | Path, file: IO[bytes]) -> Iterator[str]:
    for number, line in enumerate(raw_lines(file), 1):
        if len(line) > MAX_LINE_BYTES:
            refuse(f"{path}, line {number}", f"longer than the limit of {MAX_LINE_BYTES // MB} MB a line")
        if b"\0" in line:
            refuse(str(path), f"holds a NUL character, so it is {NOT_UTF8}")
        try:
            yield line.decode("utf-8-sig")
        except UnicodeDecodeError:
            refuse(f"{path}, line {number}", NOT_UTF8)


def _rows_of_width(rows: Iterable[Row], width: int) -> int:
    """How many of the first rows fill exactly this many cells."""
    count = 0
    with suppress(InputError):
        for _, cells in islice(rows, HEADER_ROWS if width else 0):
            count += len(_filled(cells)) == width
    return count


def _split(path: str | Path, text: Iterable[str], separator: str) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))
    lines, as_saved = tee(text)
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    line, width = 1, 0
    try:
        for cells in reader:
            saved = list(islice(as_saved, reader.line_num + 1 - line))
            if _swallows_cells(cells, saved, separator, width):
                raise InputError(
                    f"{path}, line {line}: a quote that opens a cell takes in the cells after it, "
                    f"up to a quote on line {reader.line_num}; {_QUOTING}, or save the table as xlsx"
                )
            cells = [cell.strip() for cell in cells]
            if any(cells):
                yield line, cells
            line, width = reader.line_num + 1, max(width, len(cells))
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: the quotes do not pair up ({error}); {_QUOTING}") from None


def _swallows_cells(cells: list[str], saved: list[str], separator: str, width: int) -> bool:
    """Whether two quotes that were meant as text, such as a title's and an inch mark, joined several cells.

    The sign is that each of the row's lines, as `saved`, is a row by itself. Many programs write tabs without
    any quoting. Other separators are always quoted, so there the row must also have lost its shape.
    """
    if len(cells) == width and (len(saved) == 1 or separator != "\t"):
        return False
    suspects = cells if len(saved) == 1 else [cell for cell in cells if "\n" in cell]
    if not any(separator in cell for cell in suspects) or any('""' in line for line in saved):
        return False
    apart = [[cell.strip() for cell in line.split(separator)] for line in saved if line.strip()]
    if len(apart) == 1:
        return separator == "\t" and len(apart[0]) == width
    least = 2 if separator == "\t" else width
    return all(least <= len(row) <= width and len(_filled(row)) > 1 for row in apart)


def _sheet_rows(path: str | Path, known: Collection[str]) -> Iterator[Row]:
    from swaycheck.files.workbooks import open_sheets

    with open_sheets(path) as sheets:
        counts = {title: _best_count(rows(), known)[0] for title, rows in sheets.items()}
        best = max(counts, key=counts.__getitem__)
        tables = [title for title, count in counts.items() if count and count >= min(2, counts[best])]
        if len(tables) > 1:
            raise InputError(
                f"{path}: the sheets {tables[0]!r} and {tables[1]!r} both hold a table; keep one a file"
            )
        yield from sheets[best]()
