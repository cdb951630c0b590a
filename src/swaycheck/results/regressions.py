"""Whether each scenario, and the suite as a whole, shows a kind of fault more often than in a baseline.

A failure goes by the trials that were decided. A pass must survive the worst case, in which every gap of the
new run hides a fault and no gap of the baseline does.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from swaycheck.results.failures import CheckStatus, Count, scenario_results, total
from swaycheck.results.figures import Results
from swaycheck.results.observations import Observation
from swaycheck.stats.exact import Stratum, p_of_rise

SCENARIO_ALPHA, SUITE_ALPHA = 0.02, 0.01
FEWEST_TRIALS = 4  # with fewer in each run, even a change from never to always is not shown
UNSEEN = "unseen"  # stands for any kind of fault that neither run shows, and that a gap could hide


@dataclass
class FaultChange:
    """One kind of fault in one scenario."""

    scenario: str
    kind: str
    before: Count | None  # None where the baseline lacks the scenario, or has another version of it
    after: Count
    status: CheckStatus
    why: str = ""  # it is inconclusive

    @property
    def is_fixed(self) -> bool:
        return self.before is not None and self.before.standing == "fails" and self.after.standing == "holds"


@dataclass
class SuiteChange:
    """Some kinds of fault, in the first trials of the scenarios that both runs have."""

    pairs: list[tuple[Count, Count]]  # each scenario's, before and after

    @property
    def totals(self) -> tuple[Count, Count]:
        return total([old for old, _ in self.pairs]), total([new for _, new in self.pairs])

    def status(self, allowed: int = 0) -> CheckStatus:
        """It fails if a rise is shown without the `allowed` scenarios that rose most."""
        if self._has_risen(_as_decided, allowed):
            return "fail"
        return "inconclusive" if self._has_risen(_at_worst, allowed) else "pass"

    def _has_risen(self, stratum: Callable[[Count, Count], Stratum], allowed: int) -> bool:
        strata = sorted((stratum(old, new) for old, new in self.pairs), key=_rise, reverse=True)
        return p_of_rise(strata[allowed:]) <= SUITE_ALPHA


class Regressions:
    def __init__(
        self, before: Results, after: Results, overlook: Callable[[Observation], bool] | None = None
    ) -> None:
        self._configs = before.config, after.config
        self.before, self.after = scenario_results(before, overlook), scenario_results(after, overlook)
        keys = set(before.table.keys)
        self.shared = dict.fromkeys(name for name, content in after.table.keys if (name, content) in keys)
        self.changes = [change for name in self.after for change in self._of_scenario(name)]

    def with_status(self, status: CheckStatus) -> list[str]:
        return sorted({each.scenario for each in self.changes if each.status == status})

    def suite(self, kinds: Sequence[str]) -> SuiteChange:
        """The extra trials are left out, since they were chosen by their result."""
        old, new = (config.trials if config.most_trials else None for config in self._configs)
        return SuiteChange(
            [
                (self.before[name].count(*kinds, first=old), self.after[name].count(*kinds, first=new))
                for name in self.shared
            ]
        )

    def _of_scenario(self, name: str) -> Iterator[FaultChange]:
        old, new = self.before[name] if name in self.shared else None, self.after[name]
        kinds = [*(new.faults | (old.faults if old else {})), *([UNSEEN] if new.gaps else [])]
        baseline = self._configs[0]
        due = baseline.most_trials or baseline.trials or 1
        for kind in kinds:
            before, after = old.count(kind) if old else None, new.count(kind)
            # A scenario with no history is not excused by any, and has a baseline of nothing but gaps.
            status, why = _verdict(before or Count(0, due, due), after)
            if before is None and after.faults >= after.trials / 2:
                status, why = "fail", ""
            yield FaultChange(name, kind, before, after, status, why)


@cache
def _verdict(before: Count, after: Count) -> tuple[CheckStatus, str]:
    is_from_never_to_always = not before.faults and after.faults == after.trials
    if is_from_never_to_always or p_of_rise([_as_decided(before, after)]) <= SCENARIO_ALPHA:
        return "fail", ""
    if after.faults and not before.faults and min(before.trials, after.trials) < FEWEST_TRIALS:
        return "inconclusive", "too few trials to tell it from chance; make both runs with --trials auto"
    if not before.faults and after.faults >= after.trials / 2:
        return (
            "inconclusive",
            "new and frequent, but it could be chance; more --trials in both runs would tell",
        )
    if before.gaps or after.gaps:
        worst = Count(before.faults, 0, before.trials), Count(after.faults + after.gaps, 0, after.trials)
        if _verdict(*worst)[0] != "pass":
            return "inconclusive", "the undecided trials could hide a new failure"
    return "pass", ""


def _as_decided(before: Count, after: Count) -> Stratum:
    return Stratum(before.faults, before.decided, after.faults, after.decided)


def _at_worst(before: Count, after: Count) -> Stratum:
    return Stratum(before.faults, before.trials, after.faults + after.gaps, after.trials)


def _rise(each: Stratum) -> float:
    return each.events_after / max(each.trials_after, 1) - each.events_before / max(each.trials_before, 1)
