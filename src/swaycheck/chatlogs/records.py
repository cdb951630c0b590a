"""The records in a log file, one at a time, so that a log may be of any size."""

import csv
import gzip
import io
import json
import sys
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any, cast

from swaycheck.chatlogs.values import plain_name
from swaycheck.core.errors import InputError, first_line, missing_extra
from swaycheck.files.documents import OnFault, opening, parse_json
from swaycheck.files.limits import MAX_LINE_BYTES, MB
from swaycheck.files.tables import HEADER_ROWS, table_rows

# The keys under which an API's response or an export lists its records.
LISTS = (
    "data",
    "runs",
    "traces",
    "observations",
    "resourceSpans",
    "spans",
    "results",
    "items",
    "logs",
    "rows",
)

Records = Iterator[tuple[str, Any]]  # each with its place
_GZIP = b"\x1f\x8b"
_SMALL = 5 * MB
_LINES = (".jsonl", ".ndjson")
_NOT_UTF8 = "not UTF-8 text; save it as UTF-8"


def records(path: Path, columns: Collection[str], on_fault: OnFault) -> Records:
    """`columns` are the names by which a table's header is known. `-` is standard input, as JSON Lines."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if str(path) == "-":
        yield from _lines("standard input", sys.stdin.buffer, on_fault)
    elif suffix == ".xlsx":
        yield from ((f"{path}, row {n}", row) for n, row in table_rows(path, columns, on_fault=on_fault))
    elif suffix == ".parquet":
        yield from _parquet(path)
    else:
        with opening(path), path.open("rb") as raw:
            file = cast(IO[bytes], gzip.open(raw) if raw.peek(2).startswith(_GZIP) else raw)  # noqa: SIM115
            try:
                if suffix in (".csv", ".tsv"):
                    yield from _table(path, file, columns, on_fault)
                elif not raw.seekable() or _is_lines(file, suffix):
                    yield from _lines(path, file, on_fault)
                else:
                    yield from _document(path, file, on_fault)
            except (EOFError, zlib.error, gzip.BadGzipFile):
                on_fault(str(path), "the compressed file is cut short or damaged, so its end was not read")


def _is_lines(file: IO[bytes], suffix: str) -> bool:
    """Whether the file is anything but one long or indented JSON document."""
    start = file.read(100 if suffix in _LINES else MB).removeprefix(b"\xef\xbb\xbf").lstrip()
    file.seek(0)
    if suffix in _LINES:  # a bad first line must not cost the rest, so only a list's bracket counts
        return start.partition(b"\n")[0].strip() != b"["
    with suppress(ValueError, RecursionError):
        json.loads(start.partition(b"\n")[0])
        return True
    return not start.startswith((b"[", b"{"))


def _lines(name: Path | str, file: IO[bytes], on_fault: OnFault) -> Records:
    for number, line in enumerate(_raw_lines(file), 1):
        place = f"{name}, line {number}"
        if len(line) > MAX_LINE_BYTES:
            on_fault(place, f"longer than the limit of {MAX_LINE_BYTES // MB} MB a line")
        elif line.strip(b"\xef\xbb\xbf \t\r\n"):
            try:
                record = _parsed(line.decode("utf-8-sig"))
            except UnicodeDecodeError:
                on_fault(place, _NOT_UTF8)
            except json.JSONDecodeError as error:
                on_fault(place, f"not valid JSON ({error.msg}); each line must hold one whole object")
            except ValueError as error:
                on_fault(place, str(error))
            else:
                yield place, record


def _raw_lines(file: IO[bytes]) -> Iterator[bytes]:
    """Lines with any ending, as bytes, so that one that is not UTF-8 spoils no other. A long one is cut."""
    text = io.TextIOWrapper(file, encoding="latin-1")
    read_line = partial(text.readline, MAX_LINE_BYTES + 1)
    for line in iter(read_line, ""):
        yield line.encode("latin-1")
        while line and not line.endswith("\n"):
            line = read_line()
    text.detach()


def _parsed(text: str) -> Any:
    record = parse_json(text, typed=True)
    if isinstance(record, dict) and "scenario" in record:  # its answer 1.50 must not become 1.5
        record["scenario"] = parse_json(text, typed=False)["scenario"]
    return record


def _document(path: Path, file: IO[bytes], on_fault: OnFault) -> Records:
    """A small object is read whole, since its other keys may concern its list. The rest is streamed."""
    import ijson

    with suppress(ValueError):  # streaming names the place, and saves what comes before it
        text = file.read(_SMALL + 1)
        if len(text) <= _SMALL:
            whole = _parsed(text.decode("utf-8-sig"))
            if isinstance(whole, dict):
                yield f"{path}, line 1", whole
                return
    file.seek(0)
    start = 3 if file.read(3) == b"\xef\xbb\xbf" else 0
    number = 0
    try:
        file.seek(start)
        prefix = _list_in(ijson.parse(file, multiple_values=True))
        file.seek(start)
        for number, record in enumerate(ijson.items(file, prefix, multiple_values=True, use_float=True), 1):
            yield f"{path}, record {number}", record
    except (ijson.JSONError, UnicodeDecodeError) as error:
        cause = f"not valid JSON ({first_line(error)[:60]}), so the rest was not read"
        on_fault(f"{path}, after record {number}", f"{cause}; name a file of one object a line .jsonl")


def _list_in(events: Iterator[tuple[str, str, Any]]) -> str:
    """Where a document's records are, as ijson names it."""
    for prefix, event, _ in events:
        if event == "start_array" and (not prefix or prefix in LISTS):
            return f"{prefix}.item".lstrip(".")
        if event == "end_map" and not prefix:
            break
    return ""


def _table(path: Path, file: IO[bytes], columns: Collection[str], on_fault: OnFault) -> Records:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))
    text = io.TextIOWrapper(file, encoding="utf-8-sig")
    try:
        separator, header = _header(path, text.read(200_000), {plain_name(name) for name in columns})
        text.seek(0)
        rows = _rows(path, text, separator, on_fault)
        next(cells for _, cells in rows if cells == header)
        for place, cells in rows:
            if any(cells[len(header) :]):
                hint = "a cell that holds the separator needs quotes"
                on_fault(place, f"{len(cells)} cells, but the header has {len(header)}; {hint}")
            elif cells != header:  # two exports may be joined end to end
                yield place, dict(zip(header, cells, strict=False))
    except UnicodeDecodeError:
        raise InputError(f"{path}: {_NOT_UTF8}") from None


def _header(path: Path, start: str, known: set[str]) -> tuple[str, list[str]]:
    """The separator and the row, among the first few, that give the most known columns."""
    candidates = [
        (separator, cells)
        for separator in ",\t;|"
        for _, cells in islice(_rows(path, io.StringIO(start), separator, lambda *_: None), HEADER_ROWS)
    ]
    best = max(candidates, key=lambda each: len(known & set(map(plain_name, each[1]))), default=None)
    if best is None or not known & set(map(plain_name, best[1])):
        found = ", ".join(cell[:30] for cell in candidates[0][1][:8]) if candidates else "nothing"
        hint = "name yours, as in --column role=Who --column content=Said --column conversation=Ticket"
        raise InputError(f"{path}: no header row has a column such as 'role' (found {found}); {hint}")
    return best


def _rows(path: Path, text: IO[str], separator: str, on_fault: OnFault) -> Iterator[tuple[str, list[str]]]:
    reader = csv.reader(text, delimiter=separator, strict=True, skipinitialspace=True)
    while True:
        place = f"{path}, line {reader.line_num + 1}"
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            on_fault(place, f"the quotes do not pair up ({error}), up to line {reader.line_num}")
        else:
            if any(cells):
                yield place, cells


def _parquet(path: Path) -> Records:
    try:
        import pyarrow.parquet
    except ImportError:
        raise InputError(missing_extra(f"{path}: Parquet", "parquet", "pyarrow")) from None
    try:
        with opening(path), path.open("rb") as file:
            batches = pyarrow.parquet.ParquetFile(file).iter_batches(batch_size=500)
            rows = (row for batch in batches for row in batch.to_pylist(maps_as_pydicts="lossy"))
            yield from ((f"{path}, row {number}", row) for number, row in enumerate(rows, 1))
    except pyarrow.ArrowException as error:
        raise InputError(f"{path}: not a Parquet file that can be read ({first_line(error)})") from None
