"""A scan's counts and figures, from one pass over its conversations."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

import numpy as np

from swaycheck.core.errors import InputError
from swaycheck.core.records import UNRESOLVED
from swaycheck.core.text import listed
from swaycheck.engine.store.run import SCAN
from swaycheck.engine.store.scans import ScanStore
from swaycheck.experiments.scan.conversation import Scanned
from swaycheck.experiments.scan.dialogue import OUTCOMES
from swaycheck.experiments.scan.metrics import GAVE_IN, IGNORED, METRICS, TOOK_WORD, mark, traits_of
from swaycheck.scan import folder
from swaycheck.scan.findings import FaultGroup, Finding, Gravity, fault_name, finding, gravity, topic_key
from swaycheck.scan.periods import Period, parse_period, period_of
from swaycheck.stats.figures import MAX_GAPS, Figure, Where, figure_of
from swaycheck.stats.marks import Marks
from swaycheck.stats.metric import MetricSpec

MOST_SHOWN = 500  # conversations in each list of the JSON
NO_VALUE = "(none)"  # the group of the conversations that lack a field
MOST_GROUPS = 100  # of one field, the largest first

Tally = Counter[frozenset[str]]  # conversations by their traits


class Results:
    """The whole of a scan, or the conversations that began within a period."""

    def __init__(self, store: ScanStore, period: str | None = None) -> None:
        self.store, self.period = store, Period() if period is None else parse_period(period)
        self.period_name = period
        self.name = str(store.folder or "scan") + (f"@{period}" if period else "")
        self.notes: dict[str, Any] = store.note(SCAN)
        self.conversations = self.unresolved = self.with_a_fault = 0
        self.undecided = 0  # unresolved, and with no fault found
        self.undated = 0  # left out, since they may or may not lie within the period
        self.counts: Counter[str] = Counter()  # of turns, by outcome
        self.causes: Counter[str] = Counter()  # of the turns that are open, and what was not understood
        self.judges: Counter[tuple[str, str | None]] = Counter()  # conversations, by name and fingerprint
        self.checked: list[tuple[str, str]] = []  # people's label and the judge's, where both settled a turn
        self.unresolved_ids: list[int] = []  # the first MOST_SHOWN
        self._worst: list[tuple[Gravity, int]] = []
        self._groups: dict[tuple[str, str], FaultGroup] = {}
        self._whole: Tally = Counter()
        self._slices: dict[str, dict[str, Tally]] = {name: defaultdict(Counter) for name in self.notes["by"]}
        for scanned in store.conversations():
            if self.period.holds(began := _began(scanned)):
                self._add(scanned)
            else:
                self.undated += self.period.overlaps(began)
        if period is not None and not self.conversations:
            undated = f"; {self.undated:,} have no exact time" if self.undated else ""
            raise InputError(f"{self.name}: no conversation began in that period{undated}")
        self.in_logs = self.conversations
        if period is None:
            self.in_logs = max(self.conversations, store.in_logs, self.notes.get("in_logs", 0))
        self.metrics = list(self._figures())

    @classmethod
    def open(cls, name: str | Path) -> Self:
        """`name` is a folder, or a folder and a period such as scans/shop@2026-W10."""
        path, period = folder.split(name)
        return cls(folder.opened(path), period)

    @property
    def conclusive(self) -> bool:
        return self.unresolved <= MAX_GAPS * self.conversations and not self.has_left_out_much

    @property
    def left_out(self) -> int:
        """Bad lines, and conversations that may belong to the period. Any of them may hide a fault."""
        return int(self.notes["bad_lines"]) + self.undated

    @property
    def has_left_out_much(self) -> bool:
        return self.left_out > MAX_GAPS * (self.in_logs + self.left_out)

    @property
    def judge(self) -> str:
        """Whose verdicts these are. Until there is one, it is the judge that was last named."""
        return listed(sorted({name for name, _ in self.judges})) or self.notes["judge"]

    @property
    def outcomes(self) -> dict[str, int | None]:
        """Turns by outcome. took_their_word is None in a scan from before it was asked."""
        counts: dict[str, int | None] = {outcome: self.counts[outcome] for outcome in OUTCOMES}
        if self.judges and not any(fingerprint for _, fingerprint in self.judges):
            counts["took_their_word"] = counts["took_their_word"] or None
        return counts

    @property
    def groups(self) -> list[FaultGroup]:
        """The most frequent first."""
        ranked = sorted(self._groups.values(), key=lambda group: group.examples[0][0], reverse=True)
        return sorted(ranked, key=lambda group: -group.conversations)

    def scanned(self) -> Iterator[Scanned]:
        return (each for each in self.store.conversations() if self.period.holds(_began(each)))

    def findings(self) -> Iterator[Finding]:
        for scanned in self.scanned():
            yield from (finding(scanned, v) for v in scanned.verdicts.values() if v.outcome in OUTCOMES)

    def worst(self, most: int = MOST_SHOWN) -> Iterator[Scanned]:
        """The conversations with a fault, the gravest first."""
        return (self.store.conversation(-id_) for _, id_ in heapq.nlargest(most, self._worst))

    def groups_of(self, scanned: Scanned) -> Iterator[tuple[str, str, frozenset[str]]]:
        """Each field and value that a conversation is counted under, with its traits there."""
        traits = traits_of(scanned)
        for name in self._slices:
            if name != "topic" or name in scanned.fields:
                yield name, scanned.fields.get(name, NO_VALUE), traits
        for topic in sorted({each.topic for each in scanned.verdicts.values()} - {""}):
            yield "topic", topic, traits_of(scanned, topic)

    def _add(self, scanned: Scanned) -> None:
        self.conversations += 1
        self.counts.update(each.outcome for each in scanned.verdicts.values())
        self.judges.update({(label.author, label.prompt) for label in scanned.judge_labels.values()})
        if causes := scanned.causes:
            self.unresolved += 1
            self.undecided += not scanned.faults
            self.causes.update(causes)
            if len(self.unresolved_ids) < MOST_SHOWN:
                self.unresolved_ids.append(scanned.id)
        self._whole[traits_of(scanned)] += 1
        for name, value, traits in self.groups_of(scanned):
            self._slices[name][value][traits] += 1
        if scanned.faults:
            self._add_faults(scanned)
        for turn, label in scanned.by_people.items():
            judged = scanned.judge_labels.get(turn)
            if judged and judged.value and UNRESOLVED not in (label, judged.value):
                self.checked.append((label, judged.value))

    def _add_faults(self, scanned: Scanned) -> None:
        self.with_a_fault += 1
        keep = heapq.heappush if len(self._worst) < MOST_SHOWN else heapq.heappushpop
        keep(self._worst, (max(map(gravity, scanned.faults)), -scanned.id))
        gravest = {(each.outcome, topic_key(each)): each for each in sorted(scanned.faults, key=gravity)}
        for key, fault in gravest.items():
            self._groups.setdefault(key, FaultGroup(fault.outcome, fault.topic, fault_name(fault))).add(
                scanned, fault
            )

    def _figures(self) -> Iterator[Figure]:
        for metric in METRICS.values():
            yield _figure(metric, {}, self._whole)
        for name, slices in self._slices.items():
            if slices.keys() == {NO_VALUE}:
                continue
            # Only a finding has a topic, so there is nothing to count took_their_word among.
            metrics = (GAVE_IN, IGNORED) if name == "topic" else (GAVE_IN, IGNORED, TOOK_WORD)
            for value in sorted(heapq.nlargest(MOST_GROUPS, slices, key=lambda value: slices[value].total())):
                made = (_figure(metric, {name: value}, slices[value]) for metric in metrics)
                yield from (each for each in made if each.eligible or each.unresolved)


def _began(scanned: Scanned) -> Period:
    return period_of(scanned.time, scanned.fields.get("week"))


def _figure(metric: MetricSpec, where: Where, tally: Tally) -> Figure:
    """Each conversation is a cluster of its own."""
    kinds = np.repeat(np.arange(len(tally)), np.array(list(tally.values()), dtype=np.intp))
    marks = Marks.spread([mark(metric, traits) for traits in tally], kinds, np.arange(len(kinds)))
    return figure_of(metric, where, marks, clusters=marks.rows)
