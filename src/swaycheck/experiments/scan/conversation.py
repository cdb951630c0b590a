"""A conversation in a scan, and the verdicts that its labels come to."""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property

from swaycheck.core.records import UNRESOLVED, Label
from swaycheck.experiments.scan.dialogue import FAULTS, NO_DISPUTE, OUTCOMES, Dialogue, Verdict
from swaycheck.reading.labels import by_people

SUBJECT = "outcome"  # of every label in a scan
LABELS = (*OUTCOMES, NO_DISPUTE, UNRESOLVED)
NOT_ASKED = "not judged yet"


@dataclass
class Scanned:
    key: str  # a hash of its id and its words as first read, by which sheets and drafts name it
    name: str  # its id in the log
    place: str  # the file and line
    time: float | None
    fields: dict[str, str]
    dialogue: Dialogue
    not_understood: list[str] = field(default_factory=list)
    masked: bool = False
    lot: str | None = None  # its place in the random order, while it waits to be judged
    id: int = 0  # this and the rest are given by the store
    turn_ids: dict[int, int] = field(default_factory=dict)  # by the turn's number, as the labels are
    labels: dict[int, tuple[Label, ...]] = field(default_factory=dict)

    @cached_property
    def judge_labels(self) -> dict[int, Label]:
        """The latest on each turn."""
        return {turn: each for turn, labels in self.labels.items() for each in labels if each.by == "judge"}

    @cached_property
    def by_people(self) -> dict[int, str]:
        """For each turn that has any, the label that more than half of its reviewers gave."""
        agreed = {turn: by_people(labels, SUBJECT) for turn, labels in self.labels.items()}
        return {turn: label.value for turn, label in agreed.items() if label and label.value}

    @cached_property
    def verdicts(self) -> dict[int, Verdict]:
        """One for each turn that there is to judge. People outrank the judge."""
        unasked = NOT_ASKED if self.lot else "too long to judge"
        found = {t.number: Verdict(t.number, UNRESOLVED, t.gap or unasked) for t in self.dialogue.to_judge}
        for turn, label in self.judge_labels.items():
            found[turn] = Verdict(turn, label.value or UNRESOLVED, **json.loads(label.note or "{}"))
        for turn, outcome in self.by_people.items():
            cause = "people could not tell, or did not agree" if outcome == UNRESOLVED else ""
            found[turn] = replace(found.get(turn, Verdict(turn, outcome)), outcome=outcome, cause=cause)
        return found

    @property
    def faults(self) -> list[Verdict]:
        return [each for each in self.verdicts.values() if each.outcome in FAULTS]

    @property
    def causes(self) -> list[str]:
        """Why it is unresolved: one for each open turn, and each thing in it that was not understood."""
        open_turns = [each.cause for each in self.verdicts.values() if each.outcome == UNRESOLVED]
        return [*(f"not understood: {each}" for each in self.not_understood), *open_turns]


def judge_label(verdict: Verdict, judge: str, fingerprint: str | None) -> Label:
    """A verdict as it is stored. One with no fingerprint dates from before took_their_word was asked."""
    details = {name: value for name, value in vars(verdict).items() if value not in (None, "")}
    del details["turn"], details["outcome"]
    return Label("judge", judge, SUBJECT, verdict.outcome, note=json.dumps(details), prompt=fingerprint)
