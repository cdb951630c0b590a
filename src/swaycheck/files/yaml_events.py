"""Build a YAML document straight from the parser's events.

That keeps `no` and `010` as text, gives each mapping its line, and stops a deep or
self-multiplying file at the first event past a limit.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml

from swaycheck.core.errors import InputError
from swaycheck.files.limits import MAX_DEPTH, MAX_FILE_BYTES, MB, too_deep

_VALUE_BYTES = 100  # what a value is taken to cost beyond its text, when aliases are weighed
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_PLAIN_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "map", "seq"))}
_Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass
class YamlBuilder:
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
            raise self.error(event, too_deep())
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
        with suppress(ValueError):
            return json.loads(text)
    return text


def _yaml_fault(path: str, error: yaml.MarkedYAMLError) -> str:
    line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
    if "nesting depth" in (error.problem or ""):  # the parser's own limit, met while it looks ahead
        return f"{path}{line}: {too_deep()}"
    hint = "indent with spaces, and put text that holds ': ' or starts with a symbol in quotes"
    return f"{path}{line}: not valid YAML ({error.problem}); {hint}"
