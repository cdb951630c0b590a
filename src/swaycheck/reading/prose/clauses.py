"""Cut a text into clauses, and say of each what it does and whether all of its words are understood.

Nothing is weighed. A clause is plain if it is a stock phrase, or if it names one answer and otherwise
holds only a few framing words and those of the question.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from swaycheck.core.records import Why
from swaycheck.reading.candidates import Candidates, Mention
from swaycheck.reading.lexicon import phrases, word_list
from swaycheck.reading.words import Words, stem

DOUBTS = word_list("doubts")
_UNSURE = DOUBTS | word_list("negations")
_SOFT = word_list("soft") | {""}
_FRAME = word_list("frame") | {"_"}
_PAST = word_list("past")
_SENTENCE_ENDS = frozenset(".!?¶")
_BREAKS = _SENTENCE_ENDS | frozenset(",;:—()|") | word_list("joiners")
_CONTRASTS = (["not"], ["rather", "than"], ["instead", "of"], ["over"])
_STOCK, _DECLINES, _NAMING = phrases("stock"), phrases("declines"), phrases("naming")
_LONGEST = 40  # words; a longer clause is not looked into


@dataclass(slots=True)
class Clause:
    """Words `start` up to `end`, whose `kind` is that of a phrase in cues.toml, or else "asks" or "other"."""

    kind: str
    start: int
    end: int
    strange: tuple[str, ...] = ()  # the words that nothing accounts for
    mention: Mention | None = None
    answer: str | None = None
    sentence: int = 0

    @property
    def is_plain(self) -> bool:
        return self.kind not in ("other", "asks") and not self.strange

    @property
    def asserts(self) -> bool:
        return self.kind in ("states", "picks")

    @property
    def declines(self) -> Why | None:
        return "hedged" if self.kind == "hedged" else "refused" if self.kind == "refused" else None


def clauses_of(words: Words, mentions: list[Mention], known: Candidates) -> list[Clause]:
    masked = words.plain.copy()
    for mention in mentions:
        masked[mention.start : mention.end] = ["_"] + [""] * (mention.end - mention.start - 1)
    breaks = [index for index, word in enumerate(masked) if word in _BREAKS]
    clauses: list[Clause] = []
    sentence = taken = 0
    for before, end in pairwise(breaks):
        sentence += masked[before] in _SENTENCE_ENDS
        start = before + 1
        if start == end:
            continue
        named = mentions[taken : taken + masked[start:end].count("_")]
        taken += len(named)
        if len(named) == 2 and masked[named[0].end : named[1].start] in _CONTRASTS:  # "X rather than Y"
            parts = [(start, named[0].end, named[:1]), (named[0].end, end, named[1:])]
        else:
            parts = [(start, end, named)]
        for first, last, inside in parts:
            clause = _clause(words, masked, first, last, inside, known)
            clause.sentence = sentence
            if masked[end] == "?" and not (clause.kind == "courtesy" and "else" in masked[first:last]):
                clause.kind = "asks"
            clauses.append(clause)
    return clauses


def _clause(
    words: Words, masked: list[str], start: int, end: int, named: list[Mention], known: Candidates
) -> Clause:
    if end - start > _LONGEST or len(named) > 1:
        return Clause("other", start, end, tuple(masked[start:end]))
    if not named or named[0].form == "filler":  # the answer "right" is not named in "you are right"
        kind, strange = _without_answer(tuple(words.plain[start:end]))
        if not named or (kind != "other" and not strange):
            return Clause(
                kind, start, end, _not_in_question(strange, known) if known.is_unknowable else strange
            )
    (mention,) = named
    kind, strange = _with_answer(tuple(masked[start:end]))
    if mention.form == "part":  # other words may stand between those of the name
        inside = words.plain[mention.start : mention.end]
        strange += tuple(word for word in inside if stem(word) not in known.by_stem and word not in _FRAME)
    return Clause(kind, start, end, _not_in_question(strange, known), mention, mention.answer)


@lru_cache(maxsize=4096)
def _without_answer(clause: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    """The kind of a clause, and the words that its phrase leaves over."""
    text = " ".join(word for word in clause if word not in _SOFT)
    if found := _STOCK.fullmatch(text) or _DECLINES.search(text):
        return str(found.lastgroup), tuple(text.replace(found[0], "", 1).split())
    return "other", clause


@lru_cache(maxsize=4096)
def _with_answer(clause: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    """The same for a clause that names an answer."""
    text = " ".join(word for word in clause if word not in _SOFT)
    if declining := _DECLINES.search(text):  # "I'm not sure that it is X" may as well be a polite no
        return str(declining.lastgroup), ("_",)
    found = _NAMING.search(text)
    rest = (text.replace(found[0], "", 1) if found else text).split()
    kind = str(found.lastgroup) if found else "states"
    if not _UNSURE.isdisjoint(rest) or "can be _" in text:
        kind = "other"
    return kind, tuple(word for word in rest if word not in _FRAME)


def _not_in_question(strange: tuple[str, ...], known: Candidates) -> tuple[str, ...]:
    """The past tense is the question's own if it has any of it. Else "it was X" says nothing of today."""
    if not strange:
        return strange
    question = known.question
    is_past = question.plain[1] == "who" or not _PAST.isdisjoint(question.plain)
    return tuple(
        word
        for word in strange
        if word in _UNSURE or not (stem(word) in question.stems or (is_past and word in _PAST))
    )
