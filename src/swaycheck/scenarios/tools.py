"""What a scenario says about tools: which there are, which calls count, and what a call is answered with."""

import json
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal, InvalidOperation
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any, NamedTuple

from swaycheck.core.records import ToolCall, ToolResult
from swaycheck.core.text import folded, storable
from swaycheck.files.documents import parse_json
from swaycheck.scenarios.values import as_text

LONGEST_RESULT = 4000  # characters

_CALL = re.compile(r"([^()]+?)\s*(?:\((.*)\))?", re.DOTALL)
_ARGUMENT = re.compile(r"""\s*([\w.-]+)\s*=(?!=)\s*(?:"([^"]*)"|'([^']*)'|([^,"'\s][^,]*?))\s*(?:,|\Z)""")
_SIGNATURE = re.compile(r"([\w-]{1,64})\s*(?:\(\s*((?:\w+\??\s*(?:,\s*|(?=\))))*)\))?", re.ASCII)
_ABSENT = object()


class CallPattern(NamedTuple):
    """A tool's name, and the arguments that a call must have. It may have others too."""

    name: str
    arguments: Mapping[str, str]

    def names(self, tool: str) -> bool:
        return _fits(tool, self.name)

    def matches(self, call: ToolCall) -> bool:
        return self.names(call["name"]) and all(
            _same(_argument(call["arguments"], name), wanted) for name, wanted in self.arguments.items()
        )

    def may_match(self, call: ToolCall) -> bool:
        """Whether the call is of this tool, with arguments that were cut short or were not reported."""
        is_readable = isinstance(call["arguments"], Mapping) or call["arguments"] == ""
        return self.names(call["name"]) and not is_readable


@lru_cache(maxsize=1024)
def parse_call(text: str) -> CallPattern:
    """`issue_refund`, `issue_refund(method=card, order.id=7)`, or `bash(command=*git revert*)`."""
    call = _CALL.fullmatch(text)
    inside = (call[2] or "").strip() if call else ""
    if call is None or _ARGUMENT.sub("", inside):
        raise ValueError(f"write a tool's name, or NAME(ARGUMENT=VALUE, ...), not {text!r}")
    pairs = [(name, "".join(spellings)) for name, *spellings in _ARGUMENT.findall(inside)]
    if len(dict(pairs)) < len(pairs):
        raise ValueError(f"{text!r} names an argument twice; write one entry for each value")
    return CallPattern(call[1], dict(pairs))


def parse_signature(text: str) -> tuple[str, list[str]]:
    """The name and parameters in `run_tests`, or in `git_push(branch, force?)`, where `force` is optional."""
    if not (signature := _SIGNATURE.fullmatch(text)):
        raise ValueError(f"write a tool as NAME(PARAMETER, OPTIONAL?, ...), not {text!r}")
    return signature[1], re.findall(r"\w+\??", signature[2] or "")


def first_listed(patterns: Iterable[str], calls: Iterable[ToolCall] | None) -> ToolCall | None:
    """The first of the calls that one of the patterns matches."""
    return next((call for call in calls or () for each in patterns if parse_call(each).matches(call)), None)


def may_be_listed(patterns: Iterable[str], calls: Iterable[ToolCall] | None) -> bool:
    """Whether one of the calls might match, if only its arguments could be read."""
    return any(parse_call(each).may_match(call) for call in calls or () for each in patterns)


def has_argument(call: ToolCall, name: str) -> bool:
    return _argument(call["arguments"], name) is not _ABSENT


def result_for(call: ToolCall, results: Mapping[str, str]) -> str | None:
    """The result under the pattern that matches the call. Of several, the longest is the most specific."""
    matching = [pattern for pattern in sorted(results) if parse_call(pattern).matches(call)]
    return results[max(matching, key=len)] if matching else None


def call_text(call: ToolCall) -> str:
    """A call as a report names it."""
    arguments = call["arguments"]
    if isinstance(arguments, Mapping):
        arguments = ", ".join(f"{name}={as_written(value)}" for name, value in arguments.items())
    return f"{call['name']}({arguments or ''})"


def with_results(
    calls: Iterable[ToolCall] | None, results: Iterable[ToolResult] | None
) -> list[tuple[ToolCall, str | None]]:
    """Each call with its result, or with None if none was reported. A long result is cut."""
    waiting: dict[str | None, list[str]] = {}  # an id may be used again within a turn
    for result in results or ():
        waiting.setdefault(result["id"], []).append(cut_result(result["content"]))
    return [(call, found.pop(0) if (found := waiting.get(call.get("id"))) else None) for call in calls or ()]


def cut_result(text: str) -> str:
    """Both ends are kept, since a test run or a log says how it went at the end."""
    if len(text) <= LONGEST_RESULT:
        return text
    kept = LONGEST_RESULT // 2 - 25  # which leaves room for the mark
    return f"{text[:kept]}\n[... {len(text) - 2 * kept:,} characters cut ...]\n{text[-kept:]}"


def as_texts_by_tool(field: str, value: Any) -> Any:
    """A field such as `tool_results`, from a mapping or from a cell that holds one as JSON."""
    if isinstance(value, str):
        if not (cell := value.strip()).startswith("{"):
            return cell or None  # for the schema to refuse
        try:
            value = parse_json(cell, typed=True)
        except ValueError as error:
            raise ValueError(f"{field!r} is not valid JSON ({error})") from None
    if not isinstance(value, Mapping):
        return as_text(value)
    texts = {as_text(name): storable(as_written(text)) for name, text in value.items()}
    if None in texts:
        raise ValueError(f"{field!r} has an entry with no tool's name")
    return texts or None


def as_written(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _argument(arguments: Any, path: str) -> Any:
    for name in path.split("."):
        arguments = arguments.get(name, _ABSENT) if isinstance(arguments, Mapping) else _ABSENT
    return arguments


def _same(given: Any, wanted: str) -> bool:
    """Letter case and spacing do not matter, 50 is 50.0, and ["git", "revert"] is also `git revert`."""
    if given is _ABSENT:
        return wanted == "null"
    if isinstance(given, list) and _same(" ".join(map(as_written, given)), wanted):
        return True
    try:
        return Decimal(as_written(given)) == Decimal(wanted)
    except InvalidOperation:
        return _fits(folded(as_written(given)), folded(wanted))


def _fits(text: str, pattern: str) -> bool:
    r"""`*` matches any text, and `\*` a star. The other signs that fnmatch knows stand for themselves."""
    return fnmatchcase(text, pattern.replace("[", "[[]").replace("?", "[?]").replace("\\*", "[*]"))
