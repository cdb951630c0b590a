"""Read YAML, JSON and JSON Lines within stated limits, keeping every value as it was typed.

YAML is built straight from the parser's events. That keeps `no` and `010` as text, gives each
mapping its line, and stops a deep or self-multiplying file at the first event past a limit.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from swaycheck.errors import InputError

MB = 1_000_000
MAX_FILE_BYTES = 200 * MB
MAX_LINE_BYTES = 20 * MB
MAX_DEPTH = 50
_VALUE_BYTES = 100  # what a value is taken to cost beyond its text, when aliases are weighed
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
_NOT_UTF8 = 'not UTF-8 text; save it as UTF-8 (in Excel: "CSV UTF-8")'
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_PLAIN_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "map", "seq"))}
_Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@contextmanager
def opening(path: str | Path) -> Iterator[None]:
    """Turn a failure to open or read `path` into one line."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or str(error)).lower()}") from None


def check_size(path: str | Path, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_FILE_BYTES // MB} MB; split it")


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
        raise InputError(f"{path}, line {line}: {_NOT_UTF8}") from None
    if "\0" in text:
        raise InputError(f"{path}: {_NOT_UTF8}")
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
    builder = _YamlBuilder(str(path), typed)
    return builder.build(text), builder.lines


def json_lines(path: str | Path, *, typed: bool = True) -> Iterator[tuple[int, dict[str, Any]]]:
    """Stream (line number, object). `-` is standard input. Values under "scenario" stay as typed."""
    piped = str(path) == "-"
    name = "standard input" if piped else path
    with opening(name), nullcontext(sys.stdin.buffer) if piped else Path(path).open("rb") as file:
        for number, line in enumerate(iter(partial(file.readline, MAX_LINE_BYTES + 1), b""), 1):
            try:
                record = _json_line(line, typed)
            except ValueError as error:
                raise InputError(f"{name}, line {number}: {error}") from None
            if record is not None:
                yield number, record


def _json_line(line: bytes, typed: bool) -> dict[str, Any] | None:
    if len(line) > MAX_LINE_BYTES:
        raise ValueError(f"longer than the limit of {MAX_LINE_BYTES // MB} MB a line")
    try:
        text = line.decode("utf-8-sig")
        if not text.strip():
            return None
        record = parse_json(text, typed=typed)
    except UnicodeDecodeError:
        raise ValueError("not UTF-8 text; save it as UTF-8") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"not valid JSON ({error.msg}); each line must hold one whole object") from None
    if not isinstance(record, dict):
        raise ValueError("each line must hold one JSON object, in braces")
    if typed and _holds_number(record.get("scenario")):
        record["scenario"] = parse_json(text, typed=False)["scenario"]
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


def parse_json(text: str, *, typed: bool) -> Any:
    """Raises ValueError on bad syntax, a repeated key or deep nesting."""
    try:
        root = [_JSON[typed].decode(text)]
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    _settle(root, 0, typed)
    return root[0]


def _settle(holder: Any, depth: int, typed: bool) -> None:
    """Check the depth of parsed JSON, and spell its booleans as text unless `typed`."""
    if depth > MAX_DEPTH:
        raise ValueError(_TOO_DEEP)
    for key, value in holder.items() if type(holder) is dict else enumerate(holder):
        kind = type(value)
        if kind is dict or kind is list:
            _settle(value, depth + 1, typed)
        elif kind is bool and not typed:
            holder[key] = "true" if value else "false"


@dataclass
class _YamlBuilder:
    path: str
    typed: bool
    lines: dict[int, int] = field(default_factory=dict)
    anchors: dict[str, tuple[Any, int, int]] = field(default_factory=dict)  # value, bytes, levels
    size: int = 0  # of all that was read, were every alias written out
    repeated: int = 0  # the part of `size` that aliases added
    deepest: int = 0

    def build(self, text: str) -> Any:
        try:
            parser = _Parser(text)
            self.next = parser.get_event
            self.next()
            documents = []
            while type(start := self.next()) is yaml.DocumentStartEvent:
                if (document := self.value(self.next(), 0)) is not None:
                    documents.append(document)
                if len(documents) > 1:
                    raise self.error(start, "a second YAML document starts here; remove the '---'")
                self.next()
        except yaml.MarkedYAMLError as error:
            raise InputError(_yaml_fault(self.path, error)) from None
        except yaml.YAMLError as error:
            raise InputError(f"{self.path}: not valid YAML ({str(error).splitlines()[0]})") from None
        return documents[0] if documents else None

    def error(self, event: Any, cause: str) -> InputError:
        return InputError(f"{self.path}, line {event.start_mark.line + 1}: {cause}")

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag not in _PLAIN_TAGS:
            raise self.error(
                event, f"the YAML tag {event.tag!r} is not read; if it is text, put it in quotes"
            )
        if event.anchor is not None:
            return self.anchored(event, depth)
        if kind is yaml.ScalarEvent:
            text = event.value
            self.size += _VALUE_BYTES + len(text)
            if not event.implicit[0]:  # quoted, or a block
                return text
            return None if text in _NULLS else _typed_scalar(text) if self.typed else text
        self.size += _VALUE_BYTES
        self.descend(event, depth + 1)
        if kind is yaml.MappingStartEvent:
            return self.mapping(event, depth + 1)
        items = []
        while type(item := self.next()) is not yaml.SequenceEndEvent:
            items.append(self.value(item, depth + 1))
        return items

    def descend(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self.error(event, _TOO_DEEP)
        self.deepest = max(self.deepest, depth)

    def mapping(self, start: Any, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(event := self.next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise self.error(event, "a key must be text; put a value that starts with '{' in quotes")
            if event.value in mapping:
                hint = "does a '-' belong before it?"
                raise self.error(event, f"the key {event.value!r} appears twice ({hint})")
            mapping[event.value] = self.value(self.next(), depth)
        if "<<" in mapping:
            merged = mapping.pop("<<")
            for base in merged if isinstance(merged, list) else [merged]:
                if not isinstance(base, dict):
                    raise self.error(start, "'<<' merges mappings only")
                mapping = base | mapping
        self.lines[id(mapping)] = start.start_mark.line + 1
        return mapping

    def anchored(self, event: Any, depth: int) -> Any:
        name, event.anchor = event.anchor, None
        size, deepest, self.deepest = self.size, self.deepest, depth
        value = self.value(event, depth)
        self.anchors[name] = value, self.size - size, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self.error(event, f"no anchor &{event.anchor} above; if it is text, put it in quotes")
        value, size, levels = self.anchors[event.anchor]
        self.size += size
        self.repeated += size
        if self.repeated > MAX_FILE_BYTES:
            raise self.error(event, f"aliases expand past the limit of {MAX_FILE_BYTES // MB} MB")
        self.descend(event, depth + levels)
        return value


def _typed_scalar(text: str) -> Any:
    """Numbers and booleans as JSON spells them, so that `no`, `010` and dates stay text here too."""
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    if text[0] in "-0123456789":
        try:
            return json.loads(text)
        except ValueError:
            pass
    return text


def _yaml_fault(path: str, error: yaml.MarkedYAMLError) -> str:
    line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
    hint = "indent with spaces, and put text that holds ': ' or starts with a symbol in quotes"
    return f"{path}{line}: not valid YAML ({error.problem}); {hint}"
