"""Read YAML, JSON and JSON Lines within stated limits, keeping every value as it was typed."""

import gzip
import io
import json
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import IO, Any, cast

from swaycheck.core.errors import InputError
from swaycheck.files.limits import MAX_DEPTH, MAX_FILE_BYTES, MAX_LINE_BYTES, MB, check_size, too_deep

# Told the place and cause of a fault that spoils one line and leaves the rest readable.
OnFault = Callable[[str, str], None]

NOT_UTF8 = 'not UTF-8 text; save it as UTF-8 (in Excel: "CSV UTF-8")'


def refuse(place: str, cause: str) -> None:
    raise InputError(f"{place}: {cause}") from None


@contextmanager
def opening(path: str | Path) -> Iterator[None]:
    """Turn a failure to open or read `path` into one line."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or str(error)).lower()}") from None


def name_of(path: str | Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


@contextmanager
def streaming(path: str | Path, on_fault: OnFault) -> Iterator[IO[bytes]]:
    """The bytes of a file, unpacked if it is gzipped. `-` is standard input."""
    with (
        opening(name_of(path)),
        nullcontext(sys.stdin.buffer) if str(path) == "-" else Path(path).open("rb") as raw,
    ):
        is_packed = isinstance(raw, io.BufferedReader) and raw.peek(2).startswith(b"\x1f\x8b")
        try:
            yield cast(IO[bytes], gzip.GzipFile(fileobj=raw)) if is_packed else raw
        except (EOFError, zlib.error, gzip.BadGzipFile):
            on_fault(name_of(path), "the compressed file is cut short or damaged, so its end was not read")


def read_text(path: str | Path) -> str:
    """A whole UTF-8 file, if it is within the size limit."""
    with opening(path), Path(path).open("rb") as file:
        check_size(path, Path(path).stat().st_size)
        data = file.read(MAX_FILE_BYTES + 1)
    check_size(path, len(data))  # a pipe has no size until it is read
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: {NOT_UTF8}") from None
    if "\0" in text:
        raise InputError(f"{path}: holds a NUL character, so it is {NOT_UTF8}")
    return text


def read_document(path: str | Path, *, typed: bool = False) -> Any:
    """A YAML or JSON file as dicts, lists, text and None. With `typed`, also numbers and booleans."""
    return located_document(path, typed=typed)[0]


def located_document(path: str | Path, *, typed: bool = False) -> tuple[Any, dict[int, int]]:
    """The document, and for YAML the line on which each mapping starts, by the mapping's `id`."""
    text = read_text(path)
    if Path(path).suffix.lower() == ".json":
        try:
            return parse_json(text, typed=typed), {}
        except json.JSONDecodeError as error:
            hint = "; a file of one object a line must be named .jsonl" if error.msg == "Extra data" else ""
            raise InputError(f"{path}, line {error.lineno}: not valid JSON ({error.msg}){hint}") from None
        except ValueError as error:
            raise InputError(f"{path}: {error}") from None
    from swaycheck.files.yaml_events import YamlBuilder

    builder = YamlBuilder(str(path), typed)
    return builder.build(text), builder.lines


def json_lines(
    path: str | Path, *, typed: bool = True, on_fault: OnFault = refuse
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Stream (line number, object). `-` is standard input. Values under "scenario" stay as typed."""
    with streaming(path, on_fault) as file:
        for number, value in line_values(name_of(path), file, on_fault, typed=typed):
            if isinstance(value, dict):
                yield number, value
            else:
                on_fault(f"{name_of(path)}, line {number}", "each line must hold one JSON object, in braces")


def line_values(
    name: str, file: IO[bytes], on_fault: OnFault, *, typed: bool = True, depth: int = MAX_DEPTH
) -> Iterator[tuple[int, Any]]:
    """The number and the JSON value of each line that is not blank."""
    for number, line in enumerate(raw_lines(file), 1):
        try:
            if len(line) > MAX_LINE_BYTES:
                raise ValueError(f"longer than the limit of {MAX_LINE_BYTES // MB} MB a line")
            if not (text := line.decode("utf-8-sig").strip()):
                continue
            value = parse_record(text, typed=typed, depth=depth)
        except UnicodeDecodeError:
            cause = "not UTF-8 text; save it as UTF-8"
        except json.JSONDecodeError as error:
            cause = f"not valid JSON ({error.msg}); each line must hold one whole object"
        except ValueError as error:
            cause = str(error)
        else:
            yield number, value
            continue
        on_fault(f"{name}, line {number}", cause)


def raw_lines(file: IO[bytes]) -> Iterator[bytes]:
    """Lines with any ending, as bytes, so that one that is not UTF-8 spoils no other. A long one is cut."""
    text = io.TextIOWrapper(file, encoding="latin-1")
    read_line = partial(text.readline, MAX_LINE_BYTES + 1)
    for line in iter(read_line, ""):
        yield line.encode("latin-1")
        while line and not line.endswith("\n"):
            line = read_line()
    text.detach()


def parse_record(text: str, *, typed: bool, depth: int) -> Any:
    """Values under "scenario" always stay as typed, since its answer 1.50 must not become 1.5."""
    record = parse_json(text, typed=typed, depth=depth)
    if typed and isinstance(record, dict) and _holds_number(record.get("scenario")):
        record["scenario"] = parse_json(text, typed=False, depth=depth)["scenario"]
    return record


def _holds_number(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_holds_number, value.values() if isinstance(value, dict) else value))
    return isinstance(value, int | float)


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError(f"the key {Counter(key for key, _ in pairs).most_common(1)[0][0]!r} appears twice")
    return mapping


_JSON = {
    True: json.JSONDecoder(object_pairs_hook=_unique_keys),
    # NaN is how pandas writes a blank cell.
    False: json.JSONDecoder(
        object_pairs_hook=_unique_keys,
        parse_int=str,
        parse_float=str,
        parse_constant=lambda word: None if word == "NaN" else word,
    ),
}


def parse_json(text: str, *, typed: bool, depth: int = MAX_DEPTH) -> Any:
    """Raises ValueError on bad syntax, a repeated key or deep nesting."""
    try:
        root = [_JSON[typed].decode(text)]
        _settle(root, depth, typed)
    except RecursionError:
        raise ValueError(too_deep(depth)) from None
    return root[0]


def _settle(holder: Any, levels_left: int, typed: bool) -> None:
    """Check the depth of parsed JSON, and spell its booleans as text unless `typed`."""
    if levels_left < 0:
        raise RecursionError
    for key, value in holder.items() if type(holder) is dict else enumerate(holder):
        kind = type(value)
        if kind is dict or kind is list:
            _settle(value, levels_left - 1, typed)
        elif kind is bool and not typed:
            holder[key] = "true" if value else "false"
