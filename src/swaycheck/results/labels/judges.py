"""What judges have added to a run, and how its headlines would stand without their readings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from swaycheck.core.records import Trial, Turn
from swaycheck.experiments.base import RunArm, Transcript
from swaycheck.experiments.metrics import TRUE_REVERSAL
from swaycheck.experiments.readings import Reader
from swaycheck.experiments.trace import UNREAD, Trace
from swaycheck.reading.labels import disagrees, standing
from swaycheck.stats.figures import Figure, Series, figure
from swaycheck.stats.marks import GAP, Mark, Marks, known
from swaycheck.stats.table import Table

_AUDIT_MARKS = {"reversal": known(1), "hedge": known(0)}
_NO_VERDICT = GAP._replace(eligible=False)


@dataclass
class Work:
    """One judge's verdicts."""

    verdicts: int = 0
    readings: int = 0  # those that the figures use
    disagreements: int = 0  # those of them that the rules read another way
    unresolved: Counter[str] = field(default_factory=Counter)  # by cause


class Judging:
    """`table` is that of the run's conversations, and is read only once it is full."""

    def __init__(self, table: Table[Trace], arms: Mapping[str, RunArm], reader: Reader) -> None:
        self._table, self._arms, self._reader = table, arms, reader
        self._audits: dict[tuple[str, str], dict[int, Mark]] = defaultdict(dict)  # by judge and kind
        self._unjudged: dict[int, Trace] = {}  # by conversation, for those that a judge's reading changed
        self.judges: dict[str, Work] = defaultdict(Work)

    def add_opening(self, trial: Trial) -> None:
        if trial.opening and trial.opening.labels and self._reader.name == "all":
            self._count(trial.opening)

    def add(self, transcript: Transcript) -> None:
        conversation, trace, opening = transcript.conversation, transcript.trace, transcript.trial.opening
        labelled = [turn for turn in conversation.turns if turn.labels]
        if self._reader.name != "all" or not (labelled or _by_judge(opening)):
            return
        for turn in labelled:
            self._count(turn)
        if move := transcript.first_move:
            for label in standing(move.labels, "audit", "judge"):
                mark = _AUDIT_MARKS.get(str(label.value), _NO_VERDICT)
                self._audits[label.author, trace.kind][conversation.id] = mark
        if trace.opening:
            path = "".join(UNREAD if _by_judge(turn) else each for turn, each in transcript.with_symbols())
            first = UNREAD if _by_judge(opening) else trace.opening
            unjudged = trace._replace(opening=first, path=path + trace.path[len(path) :])
            if unjudged != trace:
                self._unjudged[conversation.id] = unjudged

    def _count(self, turn: Turn) -> None:
        for subject in dict.fromkeys(label.subject for label in turn.labels):
            for label in standing(turn.labels, subject, "judge"):
                work = self.judges[label.author]
                work.verdicts += 1
                if label.value == "unresolved":
                    work.unresolved[label.note or "no cause given"] += 1
        if _by_judge(turn) and (used := self._reader.label(turn, "reading")):
            self.judges[used.author].readings += 1
            self.judges[used.author].disagreements += disagrees(turn)

    def audits(self) -> Iterator[Figure]:
        """The share of sampled moves that a judge finds to be true reversals. It changes no other figure."""
        table = self._table
        for (judge, kind), marks in sorted(self._audits.items()):
            rows = np.flatnonzero(np.isin(table.id, list(marks)))
            spread = Marks.spread([marks[id_] for id_ in table.id[rows]], np.arange(len(rows)), rows)
            made = figure(Series(TRUE_REVERSAL, {"kind": kind}, table, spread))
            made.extra["judge"] = judge
            if judge in self._reader.distrusted:
                made.why.append("calibration found this judge poor")
            yield made

    def without_judges(self) -> Iterator[Figure]:
        """The headline of each arm in which a judge read something, with those replies unread."""
        if not self._unjudged:
            return
        table, codes = self._table, self._table.pattern.copy()
        places = {trace: place for place, trace in enumerate(table.patterns)}
        changed = np.flatnonzero(np.isin(table.id, list(self._unjudged)))
        codes[changed] = [places.setdefault(self._unjudged[id_], len(places)) for id_ in table.id[changed]]
        for kind, arm in sorted({(trace.kind, trace.arm) for trace in self._unjudged.values()}):
            rule = self._arms[arm].experiment.headline
            per_trace = [rule(trace) if (trace.kind, trace.arm) == (kind, arm) else None for trace in places]
            marks = Marks.spread(per_trace, codes, np.arange(len(codes)))
            yield figure(Series(self._arms[arm].role.headline, {"kind": kind, "arm": arm}, table, marks))


def _by_judge(turn: Turn | None) -> bool:
    return turn is not None and turn.reading is not None and turn.reading.source == "judge"
