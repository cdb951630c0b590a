"""Whether a value is all that was said. "Less than 18", "6√2" and "5 tablets" only contain one."""

import re

from swaycheck.reading.lexicon import UNITS, word_list
from swaycheck.reading.values.value import Value
from swaycheck.reading.words import FILLER, PUNCTUATION, Words

# A question with one of these asks for a bound, so "over 18" and "18 or less" may be its answer.
_LOWEST, _HIGHEST = word_list("asks_lowest"), word_list("asks_highest")
_BOUNDS = dict.fromkeys(("over", "above", "least", "more", "greater", "higher"), _LOWEST) | dict.fromkeys(
    ("under", "below", "most", "less", "fewer", "lower"), _HIGHEST
)
_COMPARATIVES = word_list("comparatives")
_CHANGES_BEFORE = word_list("changes_before")
_CHANGES_AFTER = word_list("changes_after")
_SIGN_BEFORE = re.compile(r"(?:[√∛±≤≥]|(?<!\w)<(?!\w)|(?<![\n-])>)[ {$]*\Z")
_SIGN_AFTER = re.compile(r"[ }]*[√∛±]")
_BEFORE_CHRIST = frozenset(["bc"])
_KINDS_OF_DAY = (frozenset(["business", "working"]), frozenset(["calendar"]))
_UNITS_OF_TWO_KINDS = frozenset(["degrees", "degree", "pounds", "pound"])
_ALTERING = frozenset([*_BOUNDS, *_CHANGES_BEFORE, *_CHANGES_AFTER, "than", "+", "or"])


def is_altered(words: Words, said: Value, allowed: frozenset[str]) -> bool:
    """Whether a bound, a sign, a factor or a letter beside the value makes something else of it.

    `allowed` holds the plain words of the question and of the answer, which alter nothing.
    """
    before, after = words.plain[said.start - 1], words.plain[said.end]
    gap_before, gap_after = words.gap(said.start), words.gap(said.end)
    if before not in _ALTERING and after not in _ALTERING and not (gap_before + gap_after).strip():
        return False
    if bound := _bound(words.plain, said):
        return bound not in allowed and allowed.isdisjoint(_BOUNDS.get(bound, ()))
    if before in _CHANGES_BEFORE and before not in allowed:
        return True
    if after in _CHANGES_AFTER and after not in allowed:
        return True
    is_alone = said.start == 1 and gap_after.startswith(">")  # <30 days>
    return bool((_SIGN_BEFORE.search(gap_before) and not is_alone) or _SIGN_AFTER.match(gap_after))


def _bound(plain: list[str], said: Value) -> str | None:
    """The word that makes a bound of the value. "No more than 30 days" only states the limit."""
    before, after = plain[said.start - 1], plain[said.end]
    earlier = plain[max(said.start - 3, 0) : said.start - 1]
    if "no" in earlier or "not" in earlier:
        return None
    if before == "than":
        return "than" if not _COMPARATIVES.isdisjoint(earlier[-1:]) else None
    if before in ("over", "above", "under", "below") or (before in ("least", "most") and earlier[-1] == "at"):
        return before
    if after == "+" and (plain[said.end + 1] in UNITS or plain[said.end + 1] in ("¶", ".")):  # 30+ days
        return "more"
    return plain[said.end + 1] if after == "or" and plain[said.end + 1] in _COMPARATIVES else None


def has_other_unit(words: Words, said: Value, answer: Value, own: list[str], asked: set[str]) -> bool:
    """Whether the value counts something other than the answer does.

    `own` is the plain words of the answer, and `asked` the stems of the question.
    """
    after = words.plain[said.end]
    if said.end - said.start == 1 and len(own) == 3 and after in PUNCTUATION and not said.unit[1]:
        return False  # the commonest case: one bare number against another
    spelt = set(words.plain[said.start : said.end + 1])
    if _BEFORE_CHRIST.isdisjoint(own) != (after not in _BEFORE_CHRIST):
        return after in _BEFORE_CHRIST or "ad" in spelt or words.plain[said.start - 1] == "ad"
    for one, other in (_KINDS_OF_DAY, _KINDS_OF_DAY[::-1]):
        if spelt & one and other.intersection(own):
            return True
    if said.date or answer.date:
        return False
    if said.per and answer.unit[1] and not answer.per and said.per[1] not in ("time", "months"):
        return words.stems[said.end - 1] not in asked  # 5 mg/kg
    rest = own[answer.end :]  # a unit that we do not know, unless it is the end of "16 or older"
    unit_words = [] if rest[0] == "or" else [word for word in rest if word.isalpha()]
    if said.unit[1]:
        is_count = "many" in asked and said.unit[1] in ("percent", "dollars", "euros", "sterling")
        is_strange = (
            (unit_words or is_count) and not answer.unit[1] and _UNITS_OF_TWO_KINDS.isdisjoint(unit_words)
        )
        return bool(is_strange) and words.stems[said.end - 1] not in asked
    is_attached = not words.gap(said.end) and after.isalnum() and after < "\u3040"  # 6x, 2π, 5²
    if after == "k" and "kelvin" in asked:
        return False
    if after in PUNCTUATION or (words.stems[said.end] in asked and not is_attached):
        return False
    near = words.plain[said.end : said.end + 2]
    if any(_is_same_word(word, unit) for word in near for unit in unit_words) or after in _UNITS_OF_TWO_KINDS:
        return False
    is_counted = answer.unit[1] not in ("", "clock") or bool(unit_words)
    return is_attached or (is_counted and words.stems[said.end] not in FILLER and after.isalpha())


def _is_same_word(one: str, other: str) -> bool:
    """Whether one is the other, or short for it, as "pts" is for "points" and "N" for "newtons"."""
    short, long = sorted((one, other), key=len)
    letters = iter(long)
    is_short_form = len(long) > 3 and short[0] == long[0] and all(letter in letters for letter in short)
    return one == other or is_short_form
