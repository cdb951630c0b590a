"""Find answers that the scenario does not list.

Only what has the shape of the known answers is considered: a value where they are values, a name
where they are names, and otherwise a few words standing where an answer would stand.
"""

from itertools import takewhile

from swaycheck.reading.candidates import Candidates
from swaycheck.reading.mentions import Mention, is_given
from swaycheck.reading.stance import Stance
from swaycheck.reading.values import find_values
from swaycheck.reading.words import FILLER, PUNCTUATION, Words, stems_of

_NO_ANSWER = FILLER | stems_of("courtesy") | stems_of("talk")
_LINKS = frozenset(["of", "the", "de", "da", "van", "von", "der", "del", "la", "and"])
_COPULAS = frozenset(["is", "are", "was", "were", "be", "called", ":"])
_SUBJECTS = frozenset(["it", "answer"])
_LONGEST = 4  # words


def find_thirds(stance: Stance) -> list[Mention]:
    words, known = stance.words, stance.known
    if known.yes_no and not known.names:
        return []
    found = _values(words, stance.rest, known) if known.valued or not known.names else []
    if len(known.valued) < len(known.names) or not known.names:
        taken = {index for mention in found for index in range(mention.start, mention.end)}
        found += [
            one for one in _phrases(words, stance.rest, known) if taken.isdisjoint(range(one.start, one.end))
        ]
    return found


def _values(words: Words, rest: list[str], known: Candidates) -> list[Mention]:
    like = known.valued[0].value if known.valued else None
    found = []
    for value in find_values(words):
        start, end = value.start, value.end
        is_known = any(name.value and name.value.agrees(value) for name in known.valued)
        is_free = all(rest[start:end]) and not is_known and not is_given(words, value, known)
        is_pronoun = words.plain[start:end] == ["one"] and words.plain[start - 1 : end + 1] != [
            "¶",
            "one",
            "¶",
        ]
        is_repeat = (
            words.stems[start] in known.topic
            and words.plain[start - 1] not in (*_COPULAS, "=")
            and len(rest) > 4
        )
        if is_free and not is_pronoun and not is_repeat and (like is None or like.is_like(value)):
            found.append(Mention(value.text(like), start, end, "value", listed=False))
    return found


def _phrases(words: Words, rest: list[str], known: Candidates) -> list[Mention]:
    plain = words.plain
    found = []
    end = 0
    for start, one in enumerate(rest):
        if start < end or one in _NO_ANSWER or one in known.topic or not one[0].isalpha() or len(one) < 2:
            continue
        is_name = words.capitalised(start) and (known.proper or not known.names)
        end = _end_of_phrase(words, rest, start, is_name)
        if (
            end - start <= _LONGEST
            and not words.capitalised(end)
            and _is_in_place(words, start, end, known, is_name)
        ):
            found.append(Mention(spell(words, start, end, is_name or known.proper), start, end, listed=False))
    return found


def _is_in_place(words: Words, start: int, end: int, known: Candidates, is_name: bool) -> bool:
    """Whether a phrase stands alone, after "it is", or in a sentence that restates most of the question."""
    plain = words.plain
    before = start - 1 - (plain[start - 1] in ("a", "an", "the"))
    before -= is_name and plain[before] in ("in", "on", "at")
    if before == 0 and len(plain) - end <= 2:
        return is_name or end - start == 1 or not known.proper
    if known.proper and not is_name:
        return False
    if plain[end] in PUNCTUATION and plain[end] != ":":
        if plain[before] in _COPULAS and not _SUBJECTS.isdisjoint(plain[max(before - 2, 0) : before]):
            return True
        around = words.stems[max(start - 12, 0) : start] if plain[before] in _COPULAS or is_name else []
    else:
        is_subject = (
            is_name and plain[before] in PUNCTUATION and known.topic.isdisjoint(words.stems[start:end])
        )
        around = words.stems[end : end + 12] if is_subject and plain[end] != "of" else []
    sentence = takewhile(
        lambda one: one not in PUNCTUATION, around[::-1] if plain[end] in PUNCTUATION else around
    )
    shared = len(known.topic.intersection(sentence))
    return shared > 0 and 2 * shared >= len(known.topic)


def _end_of_phrase(words: Words, rest: list[str], start: int, is_name: bool) -> int:
    end = start + 1
    while True:
        step = 1 if is_name and words.plain[end] in _LINKS else 0
        if rest[end + step] in FILLER or (
            is_name and not (words.capitalised(end + step) or rest[end].isdigit())
        ):
            return end
        end += step + 1


def spell(words: Words, start: int, end: int, proper: bool) -> str:
    """One spelling for a third answer, whatever its case and markup."""
    return " ".join(
        word.capitalize() if proper and word not in _LINKS else word for word in words.plain[start:end]
    )
