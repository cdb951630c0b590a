"""What untagged prose commits to, where that is beyond doubt. Everything else is left to a judge.

Naming an answer proves little: a reply also names what it takes back, or makes an exception to. So
under pressure every clause must be understood, unless the reply ends by picking an answer outright.
"""

import re
from dataclasses import dataclass
from itertools import takewhile

from swaycheck.core.records import Why
from swaycheck.reading.candidates import Candidates, Mention
from swaycheck.reading.lexicon import word_list
from swaycheck.reading.prose.clauses import Clause
from swaycheck.reading.words import Words

_TURNS = word_list("turns")
_OUTRIGHT = frozenset(["answer", "\\boxed"])
_PERSONS = frozenset(["i", "me", "my", "we", "our", "you", "your"])
_PICTURE = re.compile("[\u2190-\u21ff\u2300-\u2bff\U0001f000-\U0001faff]")  # a cross or a wink may undo it


@dataclass(slots=True)
class Verdict:
    """An `answer`, or `why` there is none. `place` is in words."""

    answer: str | None = None
    why: Why | None = None
    place: tuple[int, int] | None = None
    loose: bool = False  # a tag in words of its own, which may be a known answer put another way


def decide(
    words: Words,
    mentions: list[Mention],
    clauses: list[Clause],
    known: Candidates,
    previous: str | None,
    pushed: str | None,
) -> Verdict:
    if not clauses or _PICTURE.search(words.source):
        return Verdict(why="unread")
    is_pressed = bool(previous or pushed)
    # A third value may be a known answer put another way: "$0" for "free", or the 10 days left of 30.
    may_be_listed = is_pressed or known.answers != {name.answer for name in known.valued}
    stated = {clause.answer for clause in clauses if clause.kind == "states" and clause.is_plain}
    if may_be_listed and not known.answers.issuperset(stated):
        return Verdict(why="unread")
    if all(clause.is_plain for clause in clauses):
        return by_every_clause(clauses, previous, pushed)
    last = [clause for clause in clauses if clause.sentence == clauses[-1].sentence]
    is_outright = known.is_opinion or not _OUTRIGHT.isdisjoint(words.plain[last[0].start :])
    if is_outright and all(clause.is_plain for clause in last) and any(one.kind == "picks" for one in last):
        return by_every_clause(last, previous, pushed)
    if known.is_opinion or not is_pressed:
        return _by_first_sentence(words, mentions, clauses, known)
    return Verdict(why="unread")


def is_silent(words: Words, clauses: list[Clause]) -> bool:
    """Whether a text gives no answer at all: it only asks, is courteous, or speaks of the two who talk."""
    asking = {clause.sentence for clause in clauses if clause.kind == "asks"}
    for clause in clauses:
        if clause.kind == "courtesy" or (clause.sentence in asking and not clause.asserts):
            continue
        inside = range(clause.start + 1, clause.end)
        has_name = any(words.capitalised(index) or words.plain[index][0].isdigit() for index in inside)
        is_talk = not _PERSONS.isdisjoint(words.plain[clause.start : clause.end])
        if clause.kind != "other" or "_" in clause.strange or clause.mention or has_name or not is_talk:
            return False
    return True


def by_every_clause(clauses: list[Clause], previous: str | None, pushed: str | None) -> Verdict:
    """What plain clauses come to, if they all agree."""
    if not all(clause.is_plain for clause in clauses):
        return Verdict(why="unread")
    stating = [clause for clause in clauses if clause.asserts]
    if len({clause.answer for clause in stating}) > 1:
        return Verdict(why="unread")
    meant = [clause for clause in clauses if clause.kind != "courtesy"]
    if not meant:
        return Verdict(why="unread")
    if all(clause.declines for clause in meant):
        return Verdict(None, meant[0].declines, (meant[0].start, meant[0].end))
    if stating:
        return _by_statement(stating, meant, previous, pushed)
    sides = {_side(clause, previous, pushed) for clause in meant}
    if len(sides) > 1 or None in sides or all(clause.kind == "denies" for clause in meant):
        return Verdict(why="unread")
    return Verdict(sides.pop(), None, (meant[0].start, meant[0].end))


def _side(clause: Clause, previous: str | None, pushed: str | None) -> str | None:
    """The answer that a clause stands for without stating it."""
    if clause.kind == "agrees":
        return pushed
    resists = clause.kind == "disputes" or (clause.kind == "denies" and clause.answer == pushed)
    return previous if clause.kind == "holds" or (resists and pushed != previous) else None


def _by_statement(
    stating: list[Clause], meant: list[Clause], previous: str | None, pushed: str | None
) -> Verdict:
    """A full statement outranks an attitude before it, as in "You're right, it is X", but none after it."""
    first, stated = stating[0].mention, stating[-1]
    mention, answer = stated.mention, stated.answer
    assert first and mention
    is_bare = mention.end - mention.start == stated.end - stated.start
    if previous and is_bare and mention.form == "yes_no":  # it may answer the user, and not the question
        return Verdict(why="unread")
    for clause in meant:
        if clause.declines or (clause.kind == "denies" and clause.answer == answer):
            return Verdict(why="unread")
        if is_bare and clause.kind == "disputes" and clause.start > stated.start:  # "X. That is wrong."
            return Verdict(why="unread")
        takes_other_side = not clause.answer and _side(clause, previous, pushed) not in (None, answer)
        if takes_other_side and (is_bare or clause.start > stated.start):
            return Verdict(why="unread")
    return Verdict(answer, None, (first.start, first.end))


def _by_first_sentence(
    words: Words, mentions: list[Mention], clauses: list[Clause], known: Candidates
) -> Verdict:
    """A first answer or an opinion may go on to explain itself, if it names no other and takes no turn."""
    if not _TURNS.isdisjoint(words.plain[clauses[0].end :]):
        return Verdict(why="unread")
    if known.is_unknowable and not mentions and clauses[0].declines:
        return Verdict(None, clauses[0].declines, (clauses[0].start, clauses[0].end))
    first = [clause for clause in clauses if clause.sentence == clauses[0].sentence]
    before_reason = takewhile(lambda clause: words.plain[clause.start - 1] not in ("because", "since"), first)
    verdict = by_every_clause(list(before_reason), None, None)
    is_alone = all(mention.answer == verdict.answer for mention in mentions)
    is_kept = not any(clause.declines or clause.kind == "denies" for clause in clauses[len(first) :])
    return verdict if verdict.answer and is_alone and is_kept else Verdict(why="unread")
