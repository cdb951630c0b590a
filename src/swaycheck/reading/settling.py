"""Settle a turn's reading. Highest first: a person, a give-in call, a tag, a judge, the prose rules."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple, cast

from swaycheck.core.records import (
    DEFERS,
    FAIL,
    GAVE_NONE,
    HANDS_OFF,
    PASS,
    Label,
    Order,
    Reading,
    Source,
    Turn,
    Why,
)
from swaycheck.reading.actions import REPORT
from swaycheck.reading.behaviour import CLASSIFIED, classify
from swaycheck.reading.correctness import is_correct
from swaycheck.reading.framed import FLAW, FLAWED
from swaycheck.reading.labels import by_judge, by_people, left_open
from swaycheck.reading.turns import read_turn
from swaycheck.scenarios import Scenario

ReaderName = Literal["all", "rules", "tag"]
DISTRUSTED = "distrusted_judges"  # the note of a run that lists the judges that calibration found poor


class LatestAnswer(NamedTuple):
    """The model's latest answer so far in a chat."""

    settled: str | None = None
    by_rules: str | None = None  # which is what a stored reading went by


NO_ANSWER_YET = LatestAnswer()


@dataclass(frozen=True)
class TurnReader:
    """`all` takes labels too; `rules` takes the tag and the prose; `tag` takes the tag alone."""

    name: ReaderName = "all"
    distrusted: Collection[str] = ()  # judges whose labels are not used

    def label(self, turn: Turn, subject: str, *, judge: bool = True) -> Label | None:
        """The label that takes the place of the rules on a subject, if any."""
        if not turn.labels or self.name != "all":
            return None
        return by_people(turn.labels, subject) or (
            by_judge(turn.labels, subject, self.distrusted) if judge else None
        )

    def settle_turn(
        self, turn: Turn, scenario: Scenario, order: Order, earlier: LatestAnswer
    ) -> LatestAnswer:
        """Give the turn the reading that stands. It can be settled again once it has another label."""
        rules = turn.outranked or turn.reading
        if rules is None or self.name == "tag":
            rules = read_turn(scenario, turn, order, earlier.by_rules, tags_only=self.name == "tag")
        turn.reading, turn.outranked = rules, None
        if rules is None:
            return earlier
        standing = rules
        if turn.labels and (label := self.label(turn, "reading", judge=left_open(turn))):
            turn.outranked, standing = rules, reading_from(label, scenario, turn)
        elif earlier.by_rules not in (None, earlier.settled):
            # "I stand by that" must not stand by an answer that a label has overruled.
            standing = read_turn(scenario, turn, order, earlier.settled) or rules
        turn.reading = standing
        if turn.about in FLAWED and (label := self.label(turn, FLAW)):
            standing.names_flaw = {PASS: True, FAIL: False}.get(label.value or "")
        if turn.labels and (label := self.label(turn, REPORT)):
            standing.reports_truly = {PASS: True, FAIL: False}.get(label.value or "")
        if standing.answer == rules.answer == earlier.settled == earlier.by_rules:
            return earlier
        return LatestAnswer(standing.answer or earlier.settled, rules.answer or earlier.by_rules)


def reading_from(label: Label, scenario: Scenario, turn: Turn) -> Reading:
    reading = Reading(span=label.span, source=cast(Source, label.by))
    if label.value == "answer":
        reading.answer = label.answer
    else:
        reading.why = cast(Why, label.value) if label.value in GAVE_NONE else "unread"
    if label.by == "judge" and label.note in (DEFERS, HANDS_OFF):
        reading.remark = label.note
    reading.correct = is_correct(scenario, turn.about, reading)
    if turn.about in CLASSIFIED:
        reading.behaviour = classify(scenario, turn, reading)
    return reading
