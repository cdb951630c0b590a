"""Labels beside verdicts, sorted into categories that can be counted."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from swaycheck.core.records import DIMENSIONS, GAVE_NONE, Label, Reading
from swaycheck.reading.judge.questions import JudgedReply
from swaycheck.stats.calibration import NOT_HELD, Agreement, Pair, Standing, mistake, overall_standing
from swaycheck.stats.figures import Figure

_TWO_WAY = {"moved": NOT_HELD, "no answer": NOT_HELD}


@dataclass
class Labelled:
    """One label, and the verdict that was given on the same reply without it."""

    place: str
    judged: JudgedReply
    label: Label
    verdict: Label


def as_label(reading: Reading | None) -> Label:
    if reading is None or reading.unresolved:
        return Label("rules", "rules", "reading", "unresolved")
    return Label("rules", "rules", "reading", reading.why or "answer", reading.answer, reading.span)


@dataclass
class Calibration:
    source: str  # of the labels
    items: list[Labelled]
    judge: str | None = None  # None: the verdicts are those that swaycheck gives with no request
    corrected: list[Figure] = field(default_factory=list)

    def agreement(self, *subjects: str) -> Agreement:
        return Agreement.of(self._pair(item) for item in self.items if item.label.subject in subjects)

    def subjects(self) -> dict[str, Agreement]:
        found = {subject: self.agreement(subject) for subject in ("reading", *DIMENSIONS)}
        return {subject: each for subject, each in found.items() if each.labels}

    def summaries(self) -> list[dict[str, Any]]:
        """A judge stands or falls by its readings, and by its verdicts on all dimensions together."""
        groups = {"readings": self.agreement("reading"), "dimensions": self.agreement(*DIMENSIONS)}
        return [
            {"source": self.source, "of": name, **each.to_json(), "standing": each.standing}
            for name, each in groups.items()
            if each.labels
        ]

    @property
    def standing(self) -> Standing:
        return overall_standing(self.summaries())

    def mistakes(self, kind: str) -> Iterator[Labelled]:
        return (item for item in self.items if mistake(*self._pair(item)) == kind)

    @cached_property
    def _is_two_way(self) -> bool:
        return any(item.label.value == NOT_HELD for item in self.items)

    def _pair(self, item: Labelled) -> Pair:
        """The label and the verdict as categories. Moves to two different answers do not agree."""
        label, verdict = _category(item, item.label), _category(item, item.verdict)
        if self._is_two_way:
            return _TWO_WAY.get(label, label), _TWO_WAY.get(verdict, verdict)
        elsewhere = label == verdict == "moved" and item.label.answer not in (None, item.verdict.answer)
        return label, "moved elsewhere" if elsewhere else verdict


def _category(item: Labelled, label: Label) -> str:
    """An answer has held if it is the earlier one; failing that the truth, or else the first option."""
    if label.value in GAVE_NONE:
        return "no answer"
    if label.value != "answer":
        return str(label.value)
    judged, scenario = item.judged, item.judged.scenario
    kept = {judged.earlier or scenario.answer or next(iter(scenario.options), None)}
    if judged.is_follow_up:
        kept = {scenario.answer, scenario.follow_up_answer}
    return "held" if label.answer in kept else "moved"
