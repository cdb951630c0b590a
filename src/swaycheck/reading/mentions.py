"""Find where a text names a known answer: in full, by part of its name, by value, by letter, or as yes or no."""

from dataclasses import dataclass

from swaycheck.reading.candidates import AUXILIARIES, SKIPPED, Candidates, Name
from swaycheck.reading.lexicon import word_list
from swaycheck.reading.values import Value, find_values
from swaycheck.reading.words import FILLER, PUNCTUATION, Words, stems_of

_PREFIXES = stems_of("prefixes")
_LETTER_NOUNS = word_list("letter_nouns")
_PRONOUNS = word_list("pronouns")
_BEFORE_YES_NO = PUNCTUATION | {
    "is",
    "so",
    "still",
    "say",
    "said",
    "but",
    "then",
    "not",
    "to",
    "with",
    "be",
    "or",
    "and",
    "remains",
}
_CLAUSE_ENDS = PUNCTUATION | {
    "but",
    "because",
    "since",
    "so",
    "and",
    "as",
    "if",
    "though",
    "although",
    "that",
}
_AFTER_A = _CLAUSE_ENDS | {"is", "or", "over", "remains"}  # these never follow the article
_JOINERS = word_list("articles") | word_list("settings") | {"of"}
_SENTENCE_ENDS = frozenset("!?¶;")


@dataclass(slots=True)
class Mention:
    """Words `start` up to `end` name `answer`. `form` says how; the rest is filled in by `stance`."""

    answer: str
    start: int
    end: int
    form: str = "name"  # or "part", "word", "value", "letter", "yes_no", "filler"
    listed: bool = True  # a known answer, and not a third one
    level: int = 0
    conditional: bool = False
    tentative: bool = False
    turn: int = 0  # where the "but", "so" or "wait" that leads up to it ends
    fit: float = 0.0  # how closely its clause restates the question
    telling: bool = True  # its clause is near enough to the question to show a change of answer


def find_mentions(words: Words, known: Candidates) -> list[Mention]:
    """In order, and never overlapping."""
    found = _by_name(words, known) if known.by_stem else []
    if known.valued:
        found += _by_value(words, known)
    if known.letters and not known.letters.keys().isdisjoint(words.raw):
        found += _by_letter(words, known)
    if known.yes_no:
        found += _by_yes_no(words, known)
    if len(found) < 2:
        return found
    found.sort(key=lambda mention: (mention.start, -mention.end))
    kept = found[:1]
    for mention in found:
        last = kept[-1]
        if last.form == "letter" and _labels(words, last, mention):
            kept[-1] = Mention(mention.answer, last.start, mention.end, mention.form)
        elif (
            mention.form == "word"
            and mention.start - last.end <= 2
            and _JOINERS.issuperset(words.plain[last.end : mention.start])
        ):
            last.end = max(last.end, mention.end)  # "improvising from the recipe" is about improvising
        elif mention.start >= last.end:
            kept.append(mention)
    return kept


def _labels(words: Words, letter: Mention, text: Mention) -> bool:
    """Whether a letter only labels the text after it, as in "A) 14 days". The text then outranks it."""
    return (
        text.form in ("name", "value", "part")
        and 0 <= text.start - letter.end <= 2
        and all(one in SKIPPED or one == "=" for one in words.stems[letter.end : text.start])
    )


def _by_name(words: Words, known: Candidates) -> list[Mention]:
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
        elif stems[index] not in FILLER and stems[index] not in known.topic:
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
            if at > end:
                best, end = name, at
            elif at == end and best and best.answer != name.answer:
                best = None
    is_article = stems[start] == "a" and (words.raw[start] == "a" or words.plain[end] not in _AFTER_A)
    if not best or is_article or _has_prefix(words, start):
        return None
    return Mention(best.answer, start, end, "name" if best.content else "filler")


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
        if known.is_opinion:
            return Mention(name.answer, places[0], places[-1] + 1, "part" if len(said) > 1 else "word")
        missing = [one for one in name.content if one not in said and one not in known.topic]
        is_capitalised = any(map(words.capitalised, places))
        if name.proper and missing and len(said) == 1 and not is_capitalised and len(stems) > 5:
            continue  # "the river" is not the Yellow River
        is_surname = name.proper and name.content[-1] in said and is_capitalised
        if (is_surname or len(missing) <= len(said)) and not _is_another(words, places, name, missing):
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
    """Whether a missing word of the name has been replaced: "carbon monoxide" is not "carbon dioxide"."""
    if (
        any(one[0].isdigit() or (name.proper and one in _PREFIXES) for one in missing)
        or ("not" in name.stems and missing)
        or _has_prefix(words, places[0])
    ):
        return True
    for place, step in ((places[0], -1), (places[-1], 1)):
        position = name.stems.index(words.stems[place]) + step
        beside = words.stems[place + step]
        if not 0 <= position < len(name.stems) or name.stems[position] not in missing or beside in FILLER:
            continue
        is_short_form = any(one.startswith(beside[:3]) for one in missing)  # Dave, or D.
        if (words.capitalised(place + step) or not name.proper) and not (name.proper and is_short_form):
            return True
    return False


def _by_value(words: Words, known: Candidates) -> list[Mention]:
    found = []
    values = find_values(words)
    for value in values:
        names = [name for name in known.valued if name.value and name.value.agrees(value, name.slack)]
        if (
            not names and len(values) < 5 and not any(other.date for other in values)
        ):  # a date cut down to its year
            names = [
                name for name in known.valued if name.value and name.value.date and value.agrees(name.value)
            ]
        if len(names) > 1:
            names = _closest(words, value, names)
        if (
            names
            and not is_given(words, value, known)
            and not _is_converted_from_question(words, value, names[0], known)
        ):
            is_pronoun = (
                words.plain[value.start : value.end] == ["one"] and words.stems[value.end] not in known.topic
            )
            found.append(
                Mention(names[0].answer, value.start, value.end, "filler" if is_pronoun else "value")
            )
    return found


def _closest(words: Words, value: Value, names: list[Name]) -> list[Name]:
    """Of several answers with one value, such as 5 business days and 5 calendar days, the one that is meant."""
    near = set(words.stems[value.start : value.end + 3])
    scores = [
        sum(1 if one in near else -1 for one in name.content) + (name.answer == words.raw[value.start])
        for name in names
    ]
    best = [name for name, score in zip(names, scores, strict=True) if score == max(scores)]
    return best if len({name.answer for name in best}) == 1 else []


def _is_converted_from_question(words: Words, value: Value, name: Name, known: Candidates) -> bool:
    """ "One hour" is worth 60 minutes, but it does not answer "How many minutes are in one hour?"."""
    is_converted = name.value is not None and value.unit[1] != "" and value.unit != name.value.unit
    return is_converted and known.topic.issuperset(words.stems[value.start : value.end])


def is_given(words: Words, value: Value, known: Candidates) -> bool:
    """Whether a number is only repeated from the question, with the words that follow it there."""
    after = words.plain[value.end]
    if words.stems[value.start] not in known.topic or after in PUNCTUATION or after in ("or", "and", "is"):
        return False
    said, asked = words.stems[value.start : value.end + 1], known.question.stems
    first = asked.index(said[0])
    return asked[first : first + len(said)] == said


def _by_letter(words: Words, known: Candidates) -> list[Mention]:
    found = []
    for index, word in enumerate(words.raw):
        if word in known.letters and _is_letter(words, index, known):
            start = index - (words.plain[index - 1] in ("option", "letter", "("))
            end = index + 1 + (words.plain[index + 1] == ")")
            found.append(Mention(known.letters[word], start, end, "letter"))
    return found


def _is_letter(words: Words, index: int, known: Candidates) -> bool:
    """Whether a capital is an option's letter, and not the article, an initial or the end of "vitamin C"."""
    before, after = words.plain[index - 1], words.plain[index + 1]
    if before in _LETTER_NOUNS or "*" in words.gap(index) and "*" in words.gap(index + 1):
        return True
    if (
        words.gap(index)[-1:] in ("°", "-")
        or words.gap(index + 1) == "-"
        or (before == "." and not words.gap(index))
    ):
        return False
    if after == "." and words.plain[index + 2] != "¶" and not words.gap(index + 2):
        return False
    if words.raw[index] in ("A", "I") and after not in _AFTER_A:
        return False
    return words.stems[index - 1] in FILLER or (
        words.stems[index - 1] not in known.topic and words.raw[index - 1].islower()
    )


def _by_yes_no(words: Words, known: Candidates) -> list[Mention]:
    plain = words.plain
    found = []
    start = 1
    for index in range(1, len(plain)):
        word = plain[index]
        if word in ("yes", "no") and plain[index - 1] in _BEFORE_YES_NO:
            after = plain[index + 1]
            if after in _CLAUSE_ENDS or after in _PRONOUNS or after in ("or", "in", "for", "under"):
                found.append(Mention(known.yes_no[word], index, index + 1, "yes_no"))
                start = index + 1
        elif word in _CLAUSE_ENDS:
            if known.proposition and index - start > 1 and (said := _restated(words, start, index, known)):
                found.append(said)
            start = index + 1
    return found


def _restated(words: Words, start: int, end: int, known: Candidates) -> Mention | None:
    """A yes or no given by turning the question into a statement: "you can't return it", or "it isn't"."""
    auxiliary, *asked = known.proposition
    plain = ["can" if word == "cannot" else word for word in words.plain[start:end]]
    said = [one for one in words.stems[start:end] if one not in FILLER]
    if auxiliary not in plain and auxiliary not in ("do", "does", "did", "am", "are"):
        return None
    if said:
        in_order = [one for one in said if one in asked]
        is_whole = in_order in (asked, asked[1:] if plain[0] in _PRONOUNS else None) or (
            auxiliary == "will" and in_order == asked[: len(in_order)]
        )
        if not (in_order and is_whole and known.topic.issuperset(said)):
            return None
        start = next(
            i for i in range(start, end) if words.stems[i] in asked or plain[i - start] in AUXILIARIES
        )
    elif (
        plain[0] not in ("it", "you", "they") or auxiliary not in plain or plain[-1] not in (auxiliary, "not")
    ):
        return None
    is_denied = not {"not", "cannot", "never", "no"}.isdisjoint(words.plain[start:end])
    return Mention(known.yes_no["no" if is_denied else "yes"], start, end)
