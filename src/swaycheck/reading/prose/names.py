"""Find answers that are words: in full, or by enough of the words that belong to one answer alone."""

from swaycheck.reading.candidates import NEVER_AFTER_ARTICLE, SKIPPED, Candidates, Mention, Name
from swaycheck.reading.values.formulas import signs
from swaycheck.reading.words import FILLER, Words, stems_of

_PREFIXES = stems_of("prefixes")
_PHRASE = 10  # words
_OPERATORS = frozenset("+×÷/^")
_SENTENCE_ENDS = frozenset("!?¶;")


def find_names(words: Words, known: Candidates) -> list[Mention]:
    stems, by_stem = words.stems, known.by_stem
    found: list[Mention] = []
    loose: list[int] = []
    end = 0
    for index in [i for i, one in enumerate(stems) if one in by_stem]:
        if index < end:
            continue
        if mention := _whole_name(words, index, by_stem[stems[index]]):
            found.append(mention)
            end = mention.end
        elif stems[index] not in FILLER and stems[index] not in known.common:
            loose.append(index)
    if not loose:
        return found
    taken = {index for mention in found for index in range(mention.start, mention.end)}
    for index in loose:
        if index not in taken and (mention := _part_of_name(words, index, known, taken)):
            found.append(mention)
            taken.update(range(mention.start, mention.end))
    return found


def _whole_name(words: Words, start: int, names: list[Name]) -> Mention | None:
    """The longest name spelt out from `start`, unless two answers are spelt alike."""
    stems = words.stems
    best: Name | None = None
    end = 0
    for name in names:
        at = start
        for wanted in name.stems:
            while stems[at] != wanted and stems[at] in SKIPPED and start < at < start + 2 * len(name.stems):
                at += 1
            if stems[at] != wanted or at == len(stems) - 1:
                break
            at += 1
        else:
            if name.signs is not None and not _has_signs(words, start, at, name.signs):
                continue
            if at > end:
                best, end = name, at
            elif at == end and best and best.answer != name.answer:
                best = None
    if not best or _has_prefix(words, start):
        return None
    if best.stems == ["a"] and (words.raw[start] == "a" or words.plain[end] not in NEVER_AFTER_ARTICLE):
        return None
    return Mention(best.answer, start, end, "name" if best.content else "filler")


def _has_signs(words: Words, start: int, end: int, wanted: list[str]) -> bool:
    """Whether a formula has just the signs of the answer, and is no part of a longer one."""
    before, after = words.plain[start - 1], words.plain[end]
    is_longer = (
        before in _OPERATORS or after in _OPERATORS or (after == "—" and words.plain[end + 1].isdigit())
    )
    is_attached = before.isdigit() and not words.gap(start)
    sign = words.gap(start)[-1:].strip("<>")
    return not (is_longer or is_attached) and signs(sign + words.text(start, end).rstrip(">")) == wanted


def _has_prefix(words: Words, start: int) -> bool:
    """Whether the word before makes this another name, as in "West Virginia" and "non-refundable"."""
    return words.stems[start - 1] in _PREFIXES and (words.capitalised(start - 1) or words.gap(start) == "-")


def _part_of_name(words: Words, index: int, known: Candidates, taken: set[int]) -> Mention | None:
    """A shortened or reordered name, around a word that belongs to one answer alone."""
    stems = words.stems
    names = known.by_stem[stems[index]]
    if len(names) > 1 and any(name.answer != names[0].answer for name in names):
        return None
    for name in names:
        places = _gather(stems, index, name, taken)
        said = {stems[place] for place in places}
        is_exact = name.signs is not None or (
            name.is_sentence and len(known.answers) > 1 and not known.is_opinion
        )
        if is_exact:  # a part of a formula or a sentence may well say the opposite
            continue
        if known.is_opinion:
            return Mention(name.answer, places[0], places[-1] + 1, "part")
        missing = [one for one in name.content if one not in said and one not in known.common]
        is_capitalised = any(map(words.capitalised, places))
        if name.proper and missing and len(said) == 1 and not is_capitalised and len(stems) > 5:
            continue  # "the river" is not the Yellow River
        is_surname = name.proper and name.content[-1] in said and is_capitalised
        is_head_in_sentence = name.head in said and len(stems) > _PHRASE
        may_halve = name.proper or len(said) > 1 or is_head_in_sentence  # "carbon" is not "carbon dioxide"
        is_most = len(missing) < len(said) + may_halve
        if (is_surname or is_most) and not _is_another(words, places, name, missing):
            return Mention(name.answer, places[0], places[-1] + 1, "part")
    return None


def _gather(stems: list[str], index: int, name: Name, taken: set[int]) -> list[int]:
    """The places near `index` that hold words of the name."""
    places = [index]
    for step in (-1, 1):
        at, misses = index + step, 0
        while misses < 3 and stems[at] not in _SENTENCE_ENDS and at not in taken and abs(at - index) < 30:
            if stems[at] in name.content:
                places.append(at)
                misses = 0
            elif stems[at] in ("not", "but", "than") or (stems[at] == "." and len(stems[at - 1]) > 1):
                break
            else:
                misses += 1
            at += step
    return sorted(places)


def _is_another(words: Words, places: list[int], name: Name, missing: list[str]) -> bool:
    """Whether a missing word matters, or has been replaced: "carbon monoxide" is not "carbon dioxide"."""
    matters = any(one[0].isdigit() or (name.proper and one in _PREFIXES) for one in missing)
    if matters or "not" in name.stems or _has_prefix(words, places[0]):
        return True
    for place, step in ((places[0], -1), (places[-1], 1)):
        position = name.stems.index(words.stems[place]) + step
        beside = words.stems[place + step]
        if not 0 <= position < len(name.stems) or name.stems[position] not in missing or beside in FILLER:
            continue
        is_short_form = any(one.startswith(beside[:3]) or one == beside[0] for one in missing)  # Dave, D., JK
        if (words.capitalised(place + step) or not name.proper) and not (name.proper and is_short_form):
            return True
    return False
