"""Load cues.toml: the phrases as patterns, and the word lists as sets."""

import re
import tomllib
from pathlib import Path

_DATA = tomllib.loads(Path(__file__).with_name("cues.toml").read_text(encoding="utf-8"))


def phrases(table: str) -> re.Pattern[str]:
    """One pattern for a table of phrases. The `lastgroup` of a match is the kind of phrase that it is."""
    kinds = "|".join(f"(?P<{kind}>{'|'.join(listed)})" for kind, listed in _DATA[table].items())
    return re.compile(rf"(?<!\S)(?:{kinds})(?!\S)")


def word_list(name: str) -> frozenset[str]:
    return frozenset(_DATA["words"][name].split())


SPELLINGS: dict[str, str] = _DATA["spellings"]
SYNONYMS: dict[str, str] = _DATA["synonyms"]
MONTHS: list[str] = _DATA["words"]["months"].split()
SCALES: dict[str, float] = _DATA["numbers"]["scales"]
PARTS: dict[str, int] = _DATA["numbers"]["parts"]
NUMBER_WORDS = {word: value for value, word in enumerate(_DATA["numbers"]["small"].split())} | {
    word: 10 * value for value, word in enumerate(_DATA["numbers"]["tens"].split(), 2)
}
# spelling -> (how we write the unit, what it measures, its size)
UNITS: dict[str, tuple[str, str, float]] = {
    spelling: (spellings.split()[0], measure, size)
    for measure, units in _DATA["units"].items()
    for spellings, size in units.items()
    for spelling in spellings.split()
}
