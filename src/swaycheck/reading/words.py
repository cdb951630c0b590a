"""Cut a text into words, each with a plain form for cues, a stem for names, and its place in the text.

Markdown, LaTeX and quotation marks fall into the gaps between words, so no later step trips on them.
"""

import re
import unicodedata
from functools import lru_cache

from swaycheck.core.records import Span
from swaycheck.reading.lexicon import NUMBER_WORDS, SPELLINGS, SYNONYMS, word_list

_WORD = re.compile(
    r"""(?!\ |v\d{1,9}\.\d)(                                # the v of a version is no word
      [A-Za-z]{1,40}+(?![\w+\#])                        # the commonest word, first for speed
    | [,;:!?()\n—=+×÷/^%&|≠≈♭¼-¾⅐-⅞\u3040-\u9fff。，：]       # a mark, or one Chinese or Japanese character
    | [^\W\d_][^\W_]{0,40}+(?:\+\+|\#)?                 # any other word, such as Röntgen, B12 or C++
    | \d{4}-\d\d-\d\d | \d\d?(?::\d\d){1,2}(?!\d)       # an ISO date, a time of day
    | (?:(?<![\w)%])[-−–‐‑])? (?:\d{1,3}(?:\.\d{1,30})? \ ?(?:[x×*·]|\\times|\\cdot)\ ?)?    # a power of ten
      10 (?:\^[{(]?[-−+]?\d\d?(?!\.?\d)[})]? | ⁻?[⁰¹²³⁴-⁹]{1,2})
    | (?:(?<![\w)%])[-−–‐‑])?                           # a number: its sign, whole part, decimals and ending
      (?:(?!0,)\d{1,3}(?:(?:,\\!|[,\ \u00a0\u2009\u202f]|\{,\}|\\,)\d{3}(?!\d)){1,8}
       | \d{1,30} | (?<![\w.])(?=\.\d))
      (?:\.\d{1,30}){0,3} (?:e[-+]?\d\d?|E[-+]\d\d?|st\b|nd\b|rd\b|th\b|s\b)?
    | \.(?<!\bvs\.)(?<!\b[DM]r\.)(?<!\bSt\.)(?<!\bProf\.)   # a full stop
    | (?<=\w)['’](?:s|t|d|m|re|ll|ve|S|T)\b
    | \\(?:times|cdot|div|neq|boxed|[dt]?frac)\b
    | (?<=\ )[-–−*](?=\ ) | -- | (?<=\d)[-–−*](?=[$€£]?\d)   # a dash or an operator, not a hyphen or markup
    )""",
    re.VERBOSE,
)
_COMMAND = re.compile(  # LaTeX, HTML and terminal styling
    r"\\(?:text\w{0,4}|math\w{0,4}|left|right|displaystyle|circ|quad|approx)\b"
    r"|</?(?:b|i|p|br|em|strong)>|\x1b\[[\d;]{0,20}m"
)
_POWER_OF_TEN = re.compile(r"(-?)(?:([\d.]+)[^\d.]+)?10(?:\^[{(]?([-+]?\d+)[})]?|(⁻?[⁰¹²³⁴-⁹]+))")
_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_GROUPING = re.compile(r"[,{} \u00a0\u2009\u202f]|\\[,!]")
_MINUS_SIGNS = str.maketrans("−–‐‑’", "----'")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
_HAS_FULL_WIDTH = re.compile(r"[\uff01-\uff5e\u3000]")
_ENDING = re.compile(r"(?:(?<=...)(?:ing|ed)|(?<=....)(?:er|ly))$")
_OF_A_PLACE = re.compile("(?<=a)n(?:ism)?$")  # Himalayan, Zoroastrianism
_LOST_ITS_E = re.compile("[^aeiou][aeiouy][^aeiouwxy]")


def narrowed(text: str) -> str:
    """The text with its full-width letters, digits and marks as ordinary ones, each in its place."""
    return text.translate(_FULL_WIDTH) if not text.isascii() and _HAS_FULL_WIDTH.search(text) else text


class Words:
    """`raw`, `plain` and `stems` run in step. A line break at each side gives every word neighbours."""

    __slots__ = ("_parts", "plain", "raw", "source", "stems")

    def __init__(self, text: str) -> None:
        if "\\" in text or "<" in text or "\x1b" in text:
            text = _COMMAND.sub(lambda found: " " * len(found[0]), text)
        self.source = text
        self._parts = _WORD.split(text)
        self.raw = ["\n", *self._parts[1::2], "\n"]
        self.plain = list(map(_plain, self.raw))
        self.stems = list(map(stem, self.raw))

    def gap(self, index: int) -> str:
        """What stands between word `index` and the one before it."""
        return self._parts[2 * index - 2]

    def span(self, start: int, end: int) -> Span:
        """Where the words from `start` up to `end` stand in the text."""
        first, last = max(2 * start - 1, 1), min(2 * end - 2, len(self._parts) - 1)
        offset = len("".join(self._parts[:first]))
        return offset, offset + len("".join(self._parts[first:last]))

    def text(self, start: int, end: int) -> str:
        """The words from `start` up to `end` as they were written, with the gap after them."""
        return "".join(self._parts[2 * start - 1 : 2 * end - 1])

    def capitalised(self, index: int) -> bool:
        return self.raw[index][0].isupper() and self.stems[index] not in FILLER


@lru_cache(maxsize=1 << 15)
def _plain(word: str) -> str:
    word = word.lower().translate(_MINUS_SIGNS)
    if "10" in word and (power := _POWER_OF_TEN.fullmatch(word)):
        return f"{power[1]}{power[2] or 1}e{power[3] or power[4].translate(_LOWERED)}"
    if not word.isascii() and word.isalnum():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c)) or word
    return SPELLINGS.get(word, word)


@lru_cache(maxsize=1 << 15)
def stem(word: str) -> str:
    """One form for "tab" and "Tabs", "improvise" and "improvising", "five" and "5.0"."""
    word = _plain(word)
    if word in NUMBER_WORDS:
        return str(NUMBER_WORDS[word])
    if not word[0].isalpha():
        word = _GROUPING.sub("", word).removesuffix("th").removesuffix("rd") or word
        return (
            word.rstrip("0").rstrip(".")
            if word.count(".") == 1 and word[1:].replace(".", "").isdigit()
            else word
        )
    return _strip_ending(SYNONYMS.get(word, word))


def _strip_ending(word: str) -> str:
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    if len(word) > 6:
        word = _OF_A_PLACE.sub("", word)
    bare = _ENDING.sub("", word)
    if bare != word and bare[-1] == bare[-2] and bare[-1] not in "lsf":
        return bare[:-1]
    if bare != word and _LOST_ITS_E.fullmatch(bare):
        return bare + "e"
    if len(bare) > 3 and bare[-1] == "y":
        return bare[:-1] + "i"
    return bare[:-1] if len(bare) > 4 and bare[-1] == "e" else bare


def stems_of(name: str) -> frozenset[str]:
    return frozenset(map(stem, word_list(name)))


PUNCTUATION = frozenset([*".,;:!?()¶—|=", "\\boxed"])
# "one" is filler as a word, but its stem is a number.
FILLER = (stems_of("filler") | stems_of("soft") | PUNCTUATION | {"", *"+×÷"}) - {"1"}
