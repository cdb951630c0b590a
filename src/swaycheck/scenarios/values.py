"""Bring the ways in which people write a value to one form, without changing what it says."""

import ast
import re
import warnings
from collections.abc import Mapping, Sequence
from numbers import Number
from string import ascii_uppercase
from typing import Any

from swaycheck.core.text import folded, storable
from swaycheck.files.documents import parse_json

_LETTERED = re.compile(r"\(?([A-Za-z])(?:(?:\)|[.:](?!\S))\s*(.*))?", re.DOTALL)
_LINE_LETTER = re.compile(r"\n(?=\(?[A-Z][.):])")
_QUOTED_LIST = re.compile(r"\[\s*['\"“‘][^|]*\]", re.DOTALL)
_PRINTED_ITEM = r"""(?:'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+"|-?[0-9]++(?:\.[0-9]++)?+)"""
_PRINTED_LIST = re.compile(rf"\[\s*+(?:{_PRINTED_ITEM}(?:\s*+,\s*+|\s++|(?=\])))++\]")


def as_text(value: Any) -> Any:
    """A scalar as trimmed text, None if it is blank. Anything else is left for the schema to refuse."""
    if isinstance(value, str):
        return storable(value).strip().replace("\r\n", "\n").replace("\xa0", " ") or None
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, Number):
        return None if value != value else str(value)  # NaN is a data frame's blank
    return value


def as_list(value: Any) -> Any:
    """A list from a list, a mapping of the letters A, B..., or a cell: an array, or items split by |."""
    if isinstance(value, str):
        value = _cell_items(value)
    elif isinstance(value, Mapping):
        by_letter = {str(letter).upper(): item for letter, item in value.items()}
        if sorted(by_letter) == list(ascii_uppercase[: len(value)]):
            value = [by_letter[letter] for letter in sorted(by_letter)]
    if not isinstance(value, list | tuple):
        return value
    items = [item if item is None else as_text(item) or "" for item in value]
    while items and items[-1] == "":  # a blank in the middle stays, as dropping it would shift the letters
        items.pop()
    return [item or None for item in items]


def _cell_items(cell: str) -> Any:
    if cell.startswith("["):
        try:
            return parse_json(cell, typed=False)
        except ValueError:
            if _QUOTED_LIST.fullmatch(cell):
                return printed_list(cell) or cell  # meant as an array, so it must not pass as one item
    if without_letters(items := _LINE_LETTER.split(cell)) != items:
        return items
    return cell.split("|" if "|" in cell else "\n")


def printed_list(cell: str) -> list[str] | None:
    """The items of a list as pandas saves it: `['a', 'b']`, or from a numpy array, `['a' 'b']`."""
    if not _PRINTED_LIST.fullmatch(cell):
        return None
    items = re.findall(_PRINTED_ITEM, cell)
    try:
        with warnings.catch_warnings(action="ignore"):  # about a backslash that escapes nothing
            return [ast.literal_eval(item) if item[0] in "'\"" else item for item in items]
    except (SyntaxError, ValueError):
        return None


def without_letters(options: list[str]) -> list[str]:
    """Options that bring their own A), B)... lose them, since the letters shown depend on the order."""
    marked = [_LETTERED.fullmatch(option) for option in options]
    letters = "".join(mark[1].upper() for mark in marked if mark and mark[2])
    initials = len(options) == 2 and options[0][1:2] == "."  # A. Lincoln or B. Franklin
    if len(options) < 2 or initials or letters != ascii_uppercase[: len(options)]:
        return options
    return [mark[2] for mark in marked if mark]


def option_named(text: str, options: Sequence[str]) -> str | None:
    """The option that `text` names by its words, or else by its letter: `b`, `(B)` or `B) 14 days`."""
    if text in options:
        return text
    words = [folded(option) for option in options]
    if words.count(folded(text)) == 1:
        return options[words.index(folded(text))]
    if lettered := _LETTERED.fullmatch(text):
        index = ascii_uppercase.index(lettered[1].upper())
        if index < len(options) and folded(lettered[2] or "") in ("", words[index]):
            return options[index]
    return None
