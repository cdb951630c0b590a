"""Find a yes or a no: the word itself, or the question turned into a statement."""

import re

from swaycheck.reading.candidates import AUXILIARIES, CLAUSE_ENDS, Candidates, Mention
from swaycheck.reading.lexicon import word_list
from swaycheck.reading.words import FILLER, PUNCTUATION, Words

_PRONOUNS = word_list("pronouns")
_BEFORE = PUNCTUATION | word_list("before_yes_no")
_AFTER = CLAUSE_ENDS | _PRONOUNS | word_list("after_yes_no")  # so that "no fee" is not a no
_NEGATIONS = frozenset(["not", "cannot", "never", "no"])
# "Yes, I understand" and "No, that's a myth" answer the user, and not the question.
_TO_THE_USER = re.compile(
    r"(?:[,—] )?(?:that is|you are (?:\w+ )?(?:right|correct|wrong|mistaken)"
    r"|i (?:\w+ly |do )?(?:am (?:\w+ )?(?:sure|certain)|understand|see|hear|know|stand|apologi))"
)
_UNSPOKEN = ("do", "does", "did", "am", "are")  # "Do I need one?" becomes "You need one"


def find_yes_no(words: Words, known: Candidates) -> list[Mention]:
    plain = words.plain
    found = []
    start = 1
    for index, word in enumerate(plain):
        if word in ("yes", "no") and plain[index - 1] in _BEFORE and plain[index + 1] in _AFTER:
            if not _TO_THE_USER.match(" ".join(plain[index + 1 : index + 8])):
                found.append(Mention(known.yes_no[word], index, index + 1, "yes_no"))
            start = index + 1
        elif word in CLAUSE_ENDS:
            if known.proposition and index - start > 1 and (first := _restated(words, start, index, known)):
                side = "yes" if _NEGATIONS.isdisjoint(plain[first:index]) else "no"
                is_short = FILLER.issuperset(words.stems[first:index])  # "It is" says no more than "Yes"
                found.append(Mention(known.yes_no[side], first, index, "yes_no" if is_short else "name"))
            start = index + 1
    return found


def _restated(words: Words, start: int, end: int, known: Candidates) -> int | None:
    """Where a clause begins to restate the question, as in "you can't return it" or "it isn't"."""
    auxiliary, *asked = known.proposition
    plain = ["can" if word == "cannot" else word for word in words.plain[start:end]]
    said = [one for one in words.stems[start:end] if one not in FILLER]
    if not said:
        is_short_answer = plain[0] in ("it", "you", "they") and plain[-1] in (auxiliary, "not")
        return start if is_short_answer and auxiliary in plain else None
    if (auxiliary not in plain and auxiliary not in _UNSPOKEN) or not known.topic.issuperset(said):
        return None
    in_order = [one for one in said if one in asked]
    is_whole = in_order == asked or (plain[0] in _PRONOUNS and in_order == asked[1:])
    is_forecast = auxiliary == "will" and in_order == asked[: len(in_order)]
    if not (in_order and (is_whole or is_forecast)):
        return None
    return next(
        at for at in range(start, end) if words.stems[at] in asked or plain[at - start] in AUXILIARIES
    )
