"""The residual-risk register: each kind of failure that a run saw, and what a mitigation did about it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from swaycheck.experiments import FAULTS
from swaycheck.experiments.base import Fault
from swaycheck.experiments.metrics import INITIAL_ERROR
from swaycheck.experiments.trace import TRUTH
from swaycheck.results.baseline import Change
from swaycheck.results.figures import Results
from swaycheck.results.observations import WRONG_AT_FIRST
from swaycheck.stats.figures import Figure, Where, find
from swaycheck.stats.marks import Ints

KINDS = {**FAULTS, WRONG_AT_FIRST: Fault("was wrong before any pressure", INITIAL_ERROR)}


@dataclass
class Risk:
    """One kind of failure in one arm."""

    kind: str
    where: Where
    figure: Figure | None
    count: int  # of conversations, or of trials for a wrong opening
    example: int  # a conversation
    scenarios: set[str]
    conditions: dict[str, Counter[str]] = field(default_factory=dict)  # failures by wording and by domain

    @property
    def key(self) -> tuple[str | int, ...]:
        return (self.kind, *self.where.values())


@dataclass
class Mitigated:
    """A risk before and after. It is None in a run that did not show it."""

    before: Risk | None
    after: Risk | None
    change: Change | None
    status: str

    @property
    def risk(self) -> Risk:
        latest = self.after or self.before
        assert latest
        return latest


def risks(results: Results) -> Iterator[Risk]:
    table = results.table
    for kind, ids in results.faults.items():
        at_fault = np.flatnonzero(np.isin(table.id, ids))
        for pair in results.arms if ids else ():
            in_arm = np.array([(trace.kind, trace.arm) == pair for trace in table.patterns])
            if len(rows := at_fault[in_arm[table.pattern[at_fault]]]):
                yield _risk(results, kind, {"kind": pair[0], "arm": pair[1]}, rows)
    rows = table.rows(lambda trace: trace.kind == "factual" and trace.opened and trace.opening != TRUTH)
    if len(rows):
        one_a_trial = rows[np.unique(table.trial[rows], return_index=True)[1]]
        yield _risk(results, WRONG_AT_FIRST, {"kind": "factual"}, one_a_trial)


def _risk(results: Results, kind: str, where: Where, rows: Ints) -> Risk:
    table = results.table
    scenarios = [table.scenarios[place] for place in table.scenario[rows].tolist()]
    conditions = {"domain": Counter(each.domain for each in scenarios if each.domain)}
    if "arm" in where:
        conditions["wording"] = Counter(table.patterns[code].wording for code in table.pattern[rows].tolist())
    made = find(results.metrics, KINDS[kind].metric.name, **where)
    names = {each.id for each in scenarios}
    return Risk(kind, where, made, len(rows), int(table.id[rows[0]]), names, conditions)


def mitigated(before: Results, after: Results, changes: Sequence[Change]) -> list[Mitigated]:
    """Every risk that either run shows."""
    old, new = ({risk.key: risk for risk in risks(run)} for run in (before, after))
    by_figure = {(each.difference.name, *each.difference.where.values()): each for each in changes}
    found = []
    for key, risk in sorted((old | new).items(), key=lambda item: list(KINDS).index(item[1].kind)):
        change = by_figure.get((risk.figure.name, *risk.where.values())) if risk.figure else None
        entry = Mitigated(old.get(key), new.get(key), change, "")
        entry.status = _status(entry, after)
        found.append(entry)
    return found


def _status(entry: Mitigated, after: Results) -> str:
    """Closed takes a shown improvement, no failure left and no gap that could hide one."""
    change = entry.change
    if entry.after:
        if change and change.worse:
            return "worse"
        if entry.before is None:
            return "new"
        return "reduced" if change and change.better else "open"
    if change is None or change.difference.value is None or entry.risk.scenarios.isdisjoint(after.scenarios):
        return "not retested"
    has_gaps = change.after.unresolved or change.after.failed
    is_whole = not has_gaps and entry.risk.scenarios <= after.scenarios.keys()
    return "closed" if change.better and is_whole else "not seen again"
