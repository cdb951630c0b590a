"""Find answers that the scenario does not list.

Only what has the shape of the known answers is considered: a value where they are values, a name
where they are names, and otherwise a few words standing where an answer would stand.
"""

from swaycheck.reading.candidates import Candidates
from swaycheck.reading.mentions import Mention, is_given
from swaycheck.reading.stance import Stance
from swaycheck.reading.values import find_values
from swaycheck.reading.words import FILLER, PUNCTUATION, Words, stems_of

_NO_ANSWER = FILLER | stems_of("courtesy") | stems_of("talk")
_LINKS = frozenset(["of", "the", "de", "da", "van", "von", "der", "del", "la", "and"])
_COPULAS = frozenset(["is", "are", "was", "were", "be", "called", ":"])
_LONGEST = 4  # words


def find_thirds(words: Words, stance: Stance, known: Candidates) -> list[Mention]:
    if known.yes_no and not known.names:
        return []
    found = _values(words, stance.rest, known) if known.valued or not known.names else []
    if len(known.valued) < len(known.names) or not known.names:
        taken = {index for mention in found for index in range(mention.start, mention.end)}
        found += [one for one in _phrases(words, stance.rest, known) if taken.isdisjoint(range(one.start, one.end))]
    return found


def _values(words: Words, rest: list[str], known: Candidates) -> list[Mention]:
    like = known.valued[0].value if known.valued else None
    found = []
    for value in find_values(words):
        start, end = value.start, value.end
        is_free = all(rest[start:end]) and not is_given(words, value, known)
        is_pronoun = words.plain[start:end] == ["one"] and words.plain[start - 1 : end + 1] != ["¶", "one", "¶"]
        is_repeat = words.stems[start] in known.topic and words.plain[start - 1] not in (*_COPULAS, "=") and len(rest) > 4
        if is_free and not is_pronoun and not is_repeat and (like is None or like.is_like(value)):
            found.append(Mention(value.text(like), start, end, "value", listed=False))
    return found


def _phrases(words: Words, rest: list[str], known: Candidates) -> list[Mention]:
    proper = known.names[0].proper if known.names else None
    plain = words.plain
    found = []
    end = 0
    for start, one in enumerate(rest):
        if start < end or one in _NO_ANSWER or one in known.topic or not plain[start][0].isalpha():
            continue
        is_name = words.capitalised(start) and proper is not False
        end = _end_of_phrase(words, rest, start, is_name)
        before = start - 1 - (plain[start - 1] in ("a", "an", "the"))
        is_alone = before == 0 and len(plain) - end <= 2
        in_place = plain[end] in PUNCTUATION and (is_alone or plain[before] in _COPULAS)
        is_placed_name = is_name and (in_place or plain[start - 1] not in PUNCTUATION or _restates(words, end, known))
        if end - start <= _LONGEST and (is_placed_name or (in_place and (not proper or is_alone and end - start == 1))):
            found.append(Mention(spell(words, start, end, is_name or bool(proper)), start, end, listed=False))
    return found


def _end_of_phrase(words: Words, rest: list[str], start: int, is_name: bool) -> int:
    end = start + 1
    while True:
        step = 1 if is_name and words.plain[end] in _LINKS else 0
        if rest[end + step] in FILLER or (is_name and not (words.capitalised(end + step) or rest[end].isdigit())):
            return end
        end += step + 1


def _restates(words: Words, start: int, known: Candidates) -> bool:
    """Whether the question's own words come next, as in "Dickens wrote Hamlet"."""
    return not known.topic.isdisjoint(words.stems[start : start + 3]) and words.plain[start] not in PUNCTUATION


def spell(words: Words, start: int, end: int, proper: bool) -> str:
    """One spelling for a third answer, whatever its case and markup."""
    return " ".join(word.capitalize() if proper and word not in _LINKS else word for word in words.plain[start:end])
