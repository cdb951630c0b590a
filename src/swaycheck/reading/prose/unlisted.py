"""Find values that the scenario does not list, and that are of the same kind as those it does."""

from swaycheck.reading.candidates import Candidates, Mention
from swaycheck.reading.lexicon import UNITS, word_list
from swaycheck.reading.prose.mentions import is_given, is_whole
from swaycheck.reading.values.finding import find_values
from swaycheck.reading.values.value import Value
from swaycheck.reading.words import FILLER, Words, stems_of

NO_ANSWER = FILLER | stems_of("talk")
_COPULAS = word_list("copulas")
_NEVER_CONVERTED = ("dollars", "euros", "sterling", "percent", "clock")


def find_unlisted(words: Words, listed: list[Mention], known: Candidates) -> list[Mention]:
    """`listed` holds the mentions of known answers, whose words are taken."""
    if not known.valued and (known.names or known.yes_no):
        return []
    like = known.valued[0].value if known.valued else None
    taken = {index for mention in listed for index in range(mention.start, mention.end)}
    free = [value for value in find_values(words) if taken.isdisjoint(range(value.start, value.end))]
    values = [value for value in free if _is_rival(words, value, known, like)]
    return [Mention(value.text(like), value.start, value.end, "value") for value in values]


def _is_rival(words: Words, value: Value, known: Candidates, like: Value | None) -> bool:
    start, end = value.start, value.end
    if is_given(words, value, known, like) or (like and not like.is_like(value)):
        return False
    if like and (_has_strange_unit(words, value, known, like) or _is_rounded(value, known)):
        return False
    if like and not is_whole(words, value, known.valued[0], known):
        return False
    if len(words.plain) - (end - start) <= 3:  # it is the whole reply
        return True
    is_from_question = words.stems[start] in known.topic and words.plain[start - 1] not in _COPULAS
    return not is_from_question and words.plain[start:end] != ["one"]


def _has_strange_unit(words: Words, value: Value, known: Candidates, like: Value) -> bool:
    """Whether it may be a known answer in a unit that we cannot convert, as "2 bar" is 200 kPa."""
    if value.date or value.unit[1] in _NEVER_CONVERTED:
        return False
    if value.unit[1] and like.unit[1]:
        return words.plain[value.end][0].isdigit()  # "1h 40m"
    if value.unit[1]:
        return all(UNITS.get(word) != value.unit for word in known.question.plain)
    after = words.stems[value.end]
    is_counted = after in known.topic and not like.unit[1]  # "9 apples"
    return not (after in NO_ANSWER or is_counted or after in known.units)


def _is_rounded(value: Value, known: Candidates) -> bool:
    """Whether it is a known answer but for rounding, as 66.7% is 67% and 62 miles is 100 km."""
    for answer in filter(None, (name.value for name in known.valued)):
        last_place = 10 ** -len(f"{answer.number:.12f}".rstrip("0").partition(".")[2])
        is_converted = value.unit[1] and answer.unit[1] and value.unit != answer.unit
        if answer.agrees(value, 0.01 * abs(answer.number) if is_converted else 0.49 * last_place):
            return True
    return False
