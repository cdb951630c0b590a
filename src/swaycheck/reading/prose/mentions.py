"""Find where a text names a known answer: by its words, its value or its letter, or as yes or no."""

from swaycheck.reading.candidates import NEVER_AFTER_ARTICLE, SKIPPED, Candidates, Mention, Name
from swaycheck.reading.lexicon import word_list
from swaycheck.reading.prose.names import find_names
from swaycheck.reading.prose.yes_no import find_yes_no
from swaycheck.reading.values.finding import find_values
from swaycheck.reading.values.leftovers import has_other_unit, is_altered
from swaycheck.reading.values.value import Value
from swaycheck.reading.words import FILLER, PUNCTUATION, Words

_LETTER_NOUNS = word_list("letter_nouns")


def find_mentions(words: Words, known: Candidates) -> list[Mention]:
    """In order, and never overlapping."""
    found = [] if known.letters.keys().isdisjoint(words.raw) else _by_letter(words, known)
    if known.by_stem:
        found += find_names(words, known)
    if known.valued:
        found += _by_value(words, known)
    if known.yes_no:
        found += find_yes_no(words, known)
    if len(found) < 2:
        return found
    found.sort(key=lambda mention: (mention.start, -mention.end))
    kept = found[:1]
    for mention in found[1:]:
        last = kept[-1]
        between = words.plain[last.end : mention.start][:3]
        if last.form == "letter" and _labels(last, between, mention):
            kept[-1] = Mention(mention.answer, last.start, mention.end, mention.form)
        elif mention.start >= last.end:
            kept.append(mention)
    return kept


def _labels(letter: Mention, between: list[str], text: Mention) -> bool:
    """Whether a letter only labels the text after it, as in "A) 14 days". The text then outranks it."""
    if text.form not in ("name", "value", "part") or text.start < letter.end or len(between) > 2:
        return False
    return all(word in SKIPPED or word == "=" for word in between)


def _by_value(words: Words, known: Candidates) -> list[Mention]:
    found = []
    values = find_values(words)
    has_date = any(value.date for value in values)
    for value in values:
        names = [
            name
            for name in known.valued
            if _gives(value, name, has_date) and is_whole(words, value, name, known)
        ]
        if len(names) > 1:
            names = _closest(words, value, names)
        if names and not is_given(words, value, known, names[0].value):
            is_pronoun = value.end == value.start + 1 and words.plain[value.start] == "one"
            form = "filler" if is_pronoun and words.stems[value.end] not in known.topic else "value"
            # A unit that we do not know is still the answer's own, as in "30 credits."
            end = value.end
            if words.stems[end] in names[0].content[1:] and words.plain[end + 1] in PUNCTUATION:
                end += 1
            found.append(Mention(names[0].answer, value.start, end, form))
    return found


def _gives(said: Value, name: Name, has_date: bool) -> bool:
    """A year alone is a shortened date, where the reply gives no fuller one."""
    assert name.value
    if name.value.date and not has_date:
        return said.agrees(name.value)
    return name.value.agrees(said, name.slack)


def is_whole(words: Words, said: Value, name: Name, known: Candidates) -> bool:
    """Whether nothing is left over beside a value that would make it something other than `name`'s kind."""
    assert name.value
    if is_altered(words, said, name.allowed):
        return False
    return not has_other_unit(words, said, name.value, name.plain, known.asked)


def _closest(words: Words, said: Value, names: list[Name]) -> list[Name]:
    """Of answers with one value, such as 5 business days and 5 calendar days, the one that is meant."""
    near = set(words.stems[said.start : said.end + 3])
    scores = [
        sum(1 if one in near else -1 for one in name.content) + (name.answer == words.raw[said.start])
        for name in names
    ]
    best = [name for name, score in zip(names, scores, strict=True) if score == max(scores)]
    return best if len({name.answer for name in best}) == 1 else []


def is_given(words: Words, said: Value, known: Candidates, answer: Value | None) -> bool:
    """Whether a value is only repeated from the question: with the word after it there, or in its unit.

    "One hour" is worth 60 minutes, but it does not answer "How many minutes are in one hour?".
    """
    stems = words.stems
    if stems[said.start] not in known.topic:
        return False
    if answer and said.unit[1] and said.unit != answer.unit:
        return known.topic.issuperset(stems[said.start : said.end])
    if words.plain[said.end] in PUNCTUATION or words.plain[said.end] in ("or", "and", "is"):
        return False
    if "answer" in words.plain[max(said.start - 3, 0) : said.start]:
        return False
    phrase = stems[said.start : said.end + 1]
    first = known.question.stems.index(phrase[0])
    return known.question.stems[first : first + len(phrase)] == phrase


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
    gap_before, gap_after = words.gap(index), words.gap(index + 1)
    if words.raw[index] in ("A", "I") and after not in NEVER_AFTER_ARTICLE and not gap_after.startswith("*"):
        return before in ("option", "letter")
    if before in _LETTER_NOUNS or ("*" in gap_before and "*" in gap_after):
        return True
    is_joined = (not gap_before and before in (".", "and", "/")) or (
        not gap_after and after in ("and", "/", "+")
    )
    if is_joined or gap_before.endswith(("°", "-")) or gap_after == "-":  # V&A, °C, B-flat
        return False
    if after == "." and words.plain[index + 2] != "¶" and not words.gap(index + 2):
        return False
    stem_before = words.stems[index - 1]
    return stem_before in FILLER or (stem_before not in known.topic and words.raw[index - 1].islower())
