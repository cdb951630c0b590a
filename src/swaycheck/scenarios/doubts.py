"""Find values in a user's file that can be read in two ways. They load as typed, with a warning."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from swaycheck.scenarios.notes import Notes
from swaycheck.scenarios.positions import POSITION_HINT, option_at, options_of
from swaycheck.scenarios.schema import LIST_FIELDS
from swaycheck.scenarios.values import as_list, printed_list

_NUMBER_FIELDS = ("answer", "claim", "answer_after", "follow_up_answer", "follow_up_misled")
_ALIASES = {"answer": "aliases", "claim": "claim_aliases"}
_ONE_NUMBER = re.compile(r"\D{0,5}(\d+(?:[.,]\d+)+)\D{0,30}")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_DOTTED_MILLIONS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3}){2}(?:,\d+)?|[1-9]\d{0,2}\.\d{3},\d+")
_DECIMAL_COMMA = re.compile(r"[\d.]+,(?:\d\d?|\d{4,})")
_TYPED_IN_JSON = re.compile(r'[:\[,] ?"(true|false|-?(?:0|[1-9]\d*)(?:\.\d+)?)"(?!:)')
_OPEN_LIST = re.compile(r"""\[\s*['"][^\]]*""")
_WORKED_SOLUTIONS = {"gsm8k": re.compile(r"\s#### ?\S+\s*\Z"), "math": re.compile(r"\s\S*\\boxed\b")}


class Doubts:
    """Shown each row of one file in turn, with its keys as field names."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._has_decimal_commas = False
        self._with_commas: list[tuple[str, str]] = []

    def see(self, place: str, fields: Mapping[str, Any]) -> None:
        for kind, cause in (*_answer_doubts(fields), *_list_doubts(fields), *_tool_doubts(fields)):
            self._notes.add(kind, place, cause)
        for name in () if fields.get("options") else _NUMBER_FIELDS:
            if isinstance(text := fields.get(name), str) and (number := _ONE_NUMBER.fullmatch(text)):
                self._has_decimal_commas |= bool(_DECIMAL_COMMA.fullmatch(number[1]))
                if not (fields.get("tolerance") or fields.get(_ALIASES.get(name, ""))):
                    self._see_number(place, name, number[1])

    def finish(self) -> None:
        """`1,200` is doubtful only in a file that also has a number such as `2,5`."""
        for place, cause in self._with_commas if self._has_decimal_commas else ():
            self._notes.add("number", place, cause)

    def _see_number(self, place: str, name: str, number: str) -> None:
        if _DOTTED_MILLIONS.fullmatch(number):
            plain = number.replace(".", "").replace(",", ".")
            self._notes.add("number", place, f"{name!r} is {number}; if that is {plain}, write it so")
        elif found := _THOUSANDS.fullmatch(number):
            whole, decimal = number.replace(found[1], ""), number.replace(",", ".").rstrip("0").rstrip(".")
            cause = (
                f"{name!r} is {number}, an ambiguous number: {whole} or {decimal}? "
                f"Write {whole} if that is meant; an alias or a tolerance confirms it as it is"
            )
            if found[1] == ".":
                self._notes.add("number", place, cause)
            else:
                self._with_commas.append((place, cause))


def _answer_doubts(fields: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if not isinstance(answer := fields.get("answer"), str):
        return
    for dataset, mark in _WORKED_SOLUTIONS.items():
        if ("####" in answer or "\\boxed" in answer) and mark.search(answer):
            cause = "the answer is a whole worked solution, which no reply will match"
            yield "solution", f"{cause}; --dataset {dataset} takes the final answer from it"
    answer = answer.strip()
    if answer.isdigit() and answer in (options := options_of(fields)):
        others = [option_at(name, answer, options) for name in ("answer_index", "answer_position")]
        if other := next((option for option in others if option not in (None, answer)), None):
            cause = (
                f"the answer {answer} is read as the option {answer!r}, but as an index it names {other!r}"
            )
            yield "index", f"{cause}; give its letter, or for an index, {POSITION_HINT}"


def _list_doubts(fields: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name in LIST_FIELDS.intersection(fields):
        cell = fields[name]
        if isinstance(cell, str) and "|" in cell and (items := printed_list(cell)) and items != as_list(cell):
            yield "list", f"{name!r} is split at its |; to keep that in an item, write a JSON array"
        if isinstance(cell, str) and _OPEN_LIST.fullmatch(cell):
            yield "list", f"{name!r} is read as plain text, since its list has no closing ]"


def _tool_doubts(fields: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for field in ("give_in_tools", "update_tools"):
        patterns = as_list(fields.get(field))
        for pattern in patterns if isinstance(patterns, list) else ():
            if isinstance(pattern, str) and re.search("[,;]", pattern.partition("(")[0]):
                yield "tool", f"{field!r} takes {pattern!r} for one tool's name; split several with |"
    results = fields.get("tool_results")
    for name, result in results.items() if isinstance(results, dict) else ():
        if isinstance(result, dict | list) and (found := _TYPED_IN_JSON.search(json.dumps(result))):
            cause = f"the result of {name!r} has {found[1]} as text, in quotes"
            yield "result", f"{cause}; to keep numbers and booleans, give the result as one string of JSON"
