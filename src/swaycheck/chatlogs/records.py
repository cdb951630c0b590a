"""The values in log files, one at a time, so that a log may be of any size."""

import json
import sys
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from swaycheck.chatlogs.values import by_name, plain_name
from swaycheck.chatlogs.vocabulary import KEYS
from swaycheck.core.errors import InputError, first_line
from swaycheck.files.documents import OnFault, line_values, name_of, opening, parse_record, streaming
from swaycheck.files.limits import MB, too_deep
from swaycheck.files.parquet import parquet_rows
from swaycheck.files.tables import TABLE_SUFFIXES, NoHeaderError, row_word, table_rows

Records = Iterator[tuple[str, Any]]  # each with its place

_LINES = (".jsonl", ".ndjson")
_ARCHIVES = (".eval", ".zip")
_SUFFIXES = (*_LINES, *TABLE_SUFFIXES, *_ARCHIVES, ".json", ".parquet", ".log")
_IN_ARCHIVES = ("samples/*.json", "conversations*.json")  # Inspect's log, and ChatGPT's export
_DEPTH = 500  # a tree of messages takes two levels for each
_SMALL = 5 * MB
_BOM = b"\xef\xbb\xbf"


def log_files(paths: Iterable[Path]) -> list[Path]:
    """Each file once. A folder gives the logs anywhere under it, less hidden files and Excel's locks."""
    files: dict[Path, Path] = {}
    for path in paths:
        found = [path]
        if path.is_dir():
            found = [each for each in sorted(path.rglob("*")) if _is_log(each, path)]
            if not found:
                raise InputError(f"{path}: holds no file whose name ends in one of {', '.join(_SUFFIXES)}")
        for file in found:
            files.setdefault(file.resolve(), file)
    return list(files.values())


def _is_log(path: Path, folder: Path) -> bool:
    is_hidden = any(name.startswith((".", "~$")) for name in path.relative_to(folder).parts)
    return bool(_suffix(path)) and path.is_file() and not is_hidden


def _suffix(path: Path) -> str:
    """The kind of file, also where `.gz` or a rotated log's number follows."""
    return next((each for each in reversed(Path(path.name.lower()).suffixes) if each in _SUFFIXES), "")


def records(path: Path, columns: Collection[str], on_fault: OnFault) -> Records:
    """`columns` are the names by which a table's header is known. `-` is standard input, as JSON Lines."""
    suffix = _suffix(path)
    if suffix in _ARCHIVES:
        yield from _archive(path, on_fault)
    elif suffix in (*TABLE_SUFFIXES, ".parquet"):
        yield from _rows(path, columns, on_fault)
    else:
        with streaming(path, on_fault) as file:
            if path.is_file() and not _is_lines(file, suffix):
                yield from _document(str(path), file, on_fault)
            else:
                values = line_values(name_of(path), file, on_fault, depth=_DEPTH)
                yield from ((f"{name_of(path)}, line {number}", value) for number, value in values)


def _rows(path: Path, columns: Collection[str], on_fault: OnFault) -> Records:
    if _suffix(path) == ".parquet":
        rows = parquet_rows(path, typed=True, any_size=True)
    else:
        rows = table_rows(path, [*columns, *map(plain_name, columns)], on_fault=on_fault, any_size=True)
    prefix = f"{path}, {row_word(path)}"
    try:
        yield from ((f"{prefix} {number}", row) for number, row in rows)
    except NoHeaderError as error:
        hint = "name yours, as in --column role=Who --column content=Said --column conversation=Ticket"
        raise InputError(f"{error}; {hint}") from None


def _archive(path: Path, on_fault: OnFault) -> Records:
    if sys.version_info >= (3, 14):
        import zipfile

        from compression.zstd import ZstdError
    else:  # Inspect packs with Zstandard
        from backports.zstd import ZstdError, zipfile
    try:
        with opening(path), zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if any(map(Path(name).match, _IN_ARCHIVES))]
            if not names:
                on_fault(str(path), "neither an Inspect log nor ChatGPT's export; unpack it first")
            for name in dict.fromkeys(names):
                with archive.open(name) as file:
                    yield from _document(f"{path}/{name}", file, on_fault)
    except (zipfile.BadZipFile, ZstdError, zlib.error, EOFError, RuntimeError):
        on_fault(str(path), "the archive is damaged or locked, so not all of it was read")


def _is_lines(file: IO[bytes], suffix: str) -> bool:
    """Whether the file is anything but one long or indented JSON document."""
    start = file.read(100 if suffix in _LINES else MB).removeprefix(_BOM).lstrip()
    file.seek(0)
    line = start.partition(b"\n")[0].strip()
    if suffix in _LINES:  # a bad first line must not cost the rest, so only a lone bracket counts
        return line not in (b"[", b"{")
    with suppress(ValueError, RecursionError):
        json.loads(line)
        return True
    return not start.startswith((b"[", b"{"))


def _document(name: str, file: IO[bytes], on_fault: OnFault) -> Records:
    """A small object, tree or pydantic-ai history is read whole, since its parts concern each other."""
    import ijson

    text = file.read(_SMALL + 1)
    with suppress(ValueError):  # streaming names the place, and saves what comes before it
        whole = parse_record(text.decode("utf-8-sig"), typed=True, depth=_DEPTH) if len(text) <= _SMALL else 0
        is_linked = isinstance(whole, list) and whole and by_name(whole[0]).keys() & {"kind", "children"}
        if isinstance(whole, dict) or is_linked:
            yield f"{name}, line 1", whole
            return
    start, number = len(_BOM) if text.startswith(_BOM) else 0, 0
    file.seek(start)
    prefix = _find_records(name, file)
    file.seek(start)
    try:
        for number, record in enumerate(ijson.items(file, prefix, multiple_values=True, use_float=True), 1):
            yield f"{name}, record {number}", record
    except (ijson.JSONError, UnicodeDecodeError) as error:
        cause = f"not valid JSON ({first_line(error)[:60]}), so the rest was not read"
        on_fault(f"{name}, after record {number}", f"{cause}; name a file of one object a line .jsonl")


def _find_records(name: str, file: IO[bytes]) -> str:
    """Where a document's records are, as ijson names it. Deep nesting would cost ijson gigabytes."""
    import ijson

    depth, key, values = 0, "", 0
    prefix: str | None = None
    with suppress(ijson.JSONError, UnicodeDecodeError, EOFError):  # reading the records meets it again
        for event, value in ijson.basic_parse(file, multiple_values=True):
            if event in ("start_array", "start_map"):
                if (depth := depth + 1) > _DEPTH:
                    raise InputError(f"{name}: {too_deep(_DEPTH)}")
                values += depth == 1
                if prefix is None and event == "start_array" and values == 1:
                    if depth == 1:
                        prefix = "item"
                    elif depth == 2 and plain_name(key) in KEYS["record_lists"]:
                        prefix = f"{key}.item"
            elif event in ("end_array", "end_map"):
                depth -= 1
            elif event == "map_key" and depth == 1:
                key = value
    return prefix or ""
