"""Turn what a file holds into records of a known form, by the descriptions in layouts.yaml."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from swaycheck.chatlogs import spans
from swaycheck.chatlogs.messages import is_message
from swaycheck.chatlogs.values import by_name, plain_name
from swaycheck.chatlogs.vocabulary import COLUMNS, KEYS
from swaycheck.files.documents import read_document

Record = dict[str, Any]
ORIGINAL = "original record"  # the key under which a rewritten record keeps its source, for `--by`

_OWN_WORDS = {*COLUMNS["messages"], *COLUMNS["role"]}
_IDS = {*COLUMNS["conversation"], *KEYS["bare_conversation_ids"]}


class Unpacker:
    """One for each file. `has_named_columns` tells whether the user's `--column` fits a record as it is."""

    def __init__(self, has_named_columns: Callable[[Record], bool]) -> None:
        self._has_named_columns = has_named_columns
        self._remembered: Record = {}

    def records(self, value: Any) -> Iterator[Record]:
        """A value may be a list of records, or hold one. Raises ValueError on what is no record."""
        if isinstance(value, list):
            if value and self._is_conversation(value):
                yield {"messages": value}
            else:
                yield from (record for item in value for record in self.records(item))
        elif not isinstance(value, dict):
            raise ValueError("not a JSON object")
        elif spans.is_span(value):
            yield from (record for span in spans.spans_in(value) for record in self._rewritten(span) or ())
        elif self._has_named_columns(value):
            yield value
        else:
            rewritten = self._rewritten(value)
            for record in [value] if rewritten is None else rewritten:
                yield from self._with_inner_records(record)

    def _is_conversation(self, items: list[Any]) -> bool:
        """Whether a list holds messages that need no id to belong together."""
        if not all(isinstance(item, dict) for item in items) or any(map(self._has_named_columns, items)):
            return False
        has_ids = any(by_name(item).keys() & _IDS and "kind" not in item for item in items)
        return is_message(items[0]) and not has_ids

    def _rewritten(self, record: Record) -> list[Record] | None:
        for layout in _layouts():
            if all(key in record for key in layout["keys"]) and _search(layout.get("when", "@"), record):
                stated = _search(layout.get("remember"), record) or {}
                self._remembered |= {key: value for key, value in stated.items() if value is not None}
                found = _search(layout.get("records"), record) or []
                return [{**self._remembered, **each, ORIGINAL: record} for each in found]
        return None

    def _with_inner_records(self, record: Record) -> Iterator[Record]:
        named = by_name(record)
        lists = () if named.keys() & _OWN_WORDS else (*KEYS["record_lists"], plain_name("child_runs"))
        inner = [
            item
            for key in lists
            if isinstance(named.get(key), list)
            for item in named[key]
            if isinstance(item, dict)
        ]
        if not inner or any(key in record for key in ("input", "inputs", "bookmarked")):
            yield record
        for item in inner:
            yield from self.records(item)


@cache
def _layouts() -> list[dict[str, Any]]:
    return list(read_document(Path(__file__).with_name("layouts.yaml")))


def _search(expression: str | None, record: Record) -> Any:
    import jmespath

    return jmespath.search(expression, record) if expression else None
