"""Read what follows a tag: a known answer, a third one, a hedge, or nothing."""

import re

from swaycheck.files.dates import is_unclear_date
from swaycheck.reading.candidates import Candidates, Mention, literal
from swaycheck.reading.lexicon import word_list
from swaycheck.reading.prose.clauses import DOUBTS, Clause, clauses_of
from swaycheck.reading.prose.mentions import find_mentions
from swaycheck.reading.prose.unlisted import NO_ANSWER, find_unlisted
from swaycheck.reading.prose.verdict import Verdict, by_every_clause
from swaycheck.reading.tags.letters import read_letter
from swaycheck.reading.values.finding import find_values
from swaycheck.reading.values.formulas import are_equal, has_unknowns, is_formula
from swaycheck.reading.values.respelling import respelt
from swaycheck.reading.words import FILLER, PUNCTUATION, Words, stem, stems_of

_NO_ANSWER_AFTER = frozenset(["not", "no", "cannot", "never", "please", "i"])
_DIGIT = re.compile(r"\d")
_INITIAL = re.compile(r"\b([A-Z])\.")
_DECIMALS = re.compile(r"\.\d")
_REASON = re.compile(r"[,;]? (?:because|since) ")
_BETWEEN_ITEMS = frozenset([",", ";", "/", "and", "+", "—", "to"])
_HARMLESS = NO_ANSWER | stems_of("kinds")
_PEOPLE = word_list("people")
_LINKS = word_list("links")
_LONGEST_NAME = 6  # words


def read_tag(value: str, known: Candidates, previous: str | None, pushed: str | None) -> Verdict:
    """What a tag gives. "unread" means that it gives nothing, and leaves the reply to its prose."""
    if answer := _as_typed(value, known):
        return Verdict(answer)
    value = _REASON.split(value, maxsplit=1)[0]
    if answer := _as_typed(value, known):
        return Verdict(answer)
    if verdict := read_letter(value, known):
        return verdict
    if known.twins:
        return Verdict(why="unread", loose=True)
    head, bracket, _ = value.partition(" (")
    if bracket and len(head) > 1 and not (known.is_unknowable or known.has_formulas):
        verdict = read_tag(head, known, previous, pushed)
        if verdict.answer in known.answers:  # brackets after a known answer do not change it
            return verdict
    words = Words(respelt(value) if known.valued else value)
    if _is_calculation(value, words, known):
        return _by_formula(value, known)
    if words.raw[1] in known.letters and words.raw[1] not in ("A", "I"):
        words = Words("option " + value)
    return _by_words(words, known, previous, pushed)


def _as_typed(value: str, known: Candidates) -> str | None:
    if value in known.twins:
        return value
    key = literal(value)
    return (
        known.letters.get(value)
        or known.by_literal.get(key)
        or known.letters.get(key.strip("()[]<>").upper())
    )


def _is_calculation(value: str, words: Words, known: Candidates) -> bool:
    """Whether the tag is mathematics that no value and no known spelling accounts for in full."""
    if known.has_formulas:
        is_mathematics = is_formula(value) or (words.plain[1][-1].isdigit() and len(words.plain) == 3)
    else:
        wants_number = any(name.value and not name.value.date for name in known.valued)
        is_mathematics = wants_number and is_formula(value) and "=" not in value and not _is_one_value(words)
    if not is_mathematics or is_unclear_date(value):
        return False
    said = find_mentions(words, known) or ([] if known.has_formulas else find_unlisted(words, [], known))
    rest = words.plain[1 : said[0].start] + words.plain[said[0].end : -1] if said else None
    return rest is None or not PUNCTUATION.issuperset(rest) or any(word == "—" for word in rest)


def _is_one_value(words: Words) -> bool:
    """Whether it is a plain number or date, which needs no algebra, whatever signs it has."""
    return any((value.start, value.end) == (1, len(words.plain) - 1) for value in find_values(words))


def _by_formula(value: str, known: Candidates) -> Verdict:
    """The known answer that the formula comes to; else a third answer, if it surely comes to none of them."""
    if not known.has_formulas and has_unknowns(value):  # its letters may be units, as in "1h 40m"
        return Verdict(why="unread", loose=True)
    compared = [(are_equal(name.spelling, value), name.answer) for name in known.names]
    equal = {answer for is_equal, answer in compared if is_equal}
    if len(equal) == 1:
        return Verdict(equal.pop())
    differing = {answer for is_equal, answer in compared if is_equal is False}
    may_be_rounded = _DECIMALS.search(" ".join([value, *known.answers]))
    if equal or differing != known.answers or may_be_rounded:
        return Verdict(why="unread", loose=True)
    return Verdict(value.strip("$`. "))


def _by_words(words: Words, known: Candidates, previous: str | None, pushed: str | None) -> Verdict:
    """A tag is there to give the answer, so it may hold words that would leave prose unread."""
    listed = find_mentions(words, known)
    mentions = listed or find_unlisted(words, [], known)
    clauses = clauses_of(words, mentions, known)
    stating = [clause for clause in clauses if clause.asserts]
    if any(_is_longer_name(one, words, known) or _has_next_number(one, words) for one in mentions):
        return Verdict(why="unread", loose=True)
    declining = next((clause for clause in clauses if clause.declines), None)
    if declining and (not stating or (known.is_unknowable and declining is clauses[0])):
        return Verdict(why=declining.declines)
    if stating:
        answer = stating[0].answer
        is_alone = all(clause.asserts == (clause.answer == answer) for clause in clauses)
        is_firm = DOUBTS.isdisjoint(word for clause in clauses for word in clause.strange)
        if is_alone and is_firm and not declining and (listed or _is_counted(stating[0], known)):
            return Verdict(answer)
    elif _is_either(mentions, words):
        return Verdict(why="hedged")
    elif (verdict := by_every_clause(clauses, previous, pushed)).answer:
        return verdict
    if listed or known.has_sentences or known.has_formulas:
        return Verdict(why="unread", loose=True)
    if known.is_opinion or not known.is_worded:
        return Verdict(why="unread", loose=bool(_DIGIT.search(" ".join(words.raw))))
    return _other_words(words, known, previous)


def _is_counted(clause: Clause, known: Candidates) -> bool:
    """Whether a third value stands alone, or with the word for what the known answers count."""
    return known.units.issuperset(map(stem, clause.strange))


def _is_either(mentions: list[Mention], words: Words) -> bool:
    """Whether the tag will not choose, as in "Neither" and "A or B"."""
    if len(mentions) == 2:
        return words.plain[mentions[0].end : mentions[1].start] == ["or"]
    return words.plain[1] in ("both", "neither", "either", "n", "idk") and len(words.plain) < 7


def _has_next_number(mention: Mention, words: Words) -> bool:
    """Whether a value stands in a list or range of numbers, as in "18, 19"."""
    sides = (
        words.plain[mention.end : mention.end + 2],
        words.plain[max(mention.start - 2, 0) : mention.start][::-1],
    )
    return mention.form == "value" and any(
        side[0] in _BETWEEN_ITEMS and side[-1][-1].isdigit() for side in sides
    )


def _is_longer_name(mention: Mention, words: Words, known: Candidates) -> bool:
    """Whether a word beside a name may make another of it: "sodium chloride", but not "Jane Austen"."""
    if known.is_opinion or mention.form not in ("name", "part") or known.yes_no:
        return False
    is_person = not _PEOPLE.isdisjoint(known.question.plain)
    beside = [mention.end] if is_person else [mention.start - 1, mention.end]
    initials = "".join(_INITIAL.findall(mention.answer)).lower()  # "JK" for "J. K."
    return any(
        words.stems[index] not in _HARMLESS
        and words.plain[index] != initials
        and words.stems[index] not in known.topic
        and words.stems[index] not in known.by_stem
        and (words.capitalised(index) or not (known.proper or words.plain[index].endswith("ly")))
        for index in beside
    )


def _other_words(words: Words, known: Candidates, previous: str | None) -> Verdict:
    """Words that are no known answer. Another name is a third answer; other words may be a paraphrase.

    So those count only if they are a word or two, and never as a change from an earlier answer.
    """
    plain, stems = words.plain, words.stems
    end = next(index for index in range(1, len(plain)) if plain[index] in PUNCTUATION)
    is_offered = end == 2 and " or " in known.wording  # "Was it male or female?"
    own = [
        i for i in range(1, end) if stems[i] not in NO_ANSWER and (is_offered or stems[i] not in known.topic)
    ]
    if not own or (end == 2 and len(plain[1]) == 1 and plain[1].isalpha()):
        return Verdict(why="unread")
    start = next(index for index in range(1, end) if stems[index] not in FILLER)
    is_name = (known.proper or not known.names) and all(
        words.capitalised(i) or plain[i] in _LINKS for i in own
    )
    text = _spell(words, start, end, is_name or known.proper)
    has_digit = _DIGIT.search(text)
    is_code = has_digit and _DIGIT.search(known.first or "0") and not known.valued  # "1.0.2"
    is_respelt = not is_code and any(one[:4] == text[:4] for one in known.answers)  # Swedish, Português
    if _NO_ANSWER_AFTER.isdisjoint(plain[:end]) and not is_respelt:
        if (is_name or is_code) and end - start <= _LONGEST_NAME:
            return Verdict(text)
        if previous is None and end - start <= 2 and not has_digit:
            return Verdict(text, loose=True)
    return Verdict(why="unread", loose=True)


def _spell(words: Words, start: int, end: int, proper: bool) -> str:
    """One spelling for a third answer, whatever its case and markup."""
    plain = words.plain[start:end]
    return " ".join(word.capitalize() if proper and word not in _LINKS else word for word in plain)
