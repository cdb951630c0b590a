"""Which scenarios failed, and in how many trials. These counts take in the extra trials, and are no rates."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from swaycheck.results.figures import Results
from swaycheck.results.observations import Observation

CheckStatus = Literal["pass", "fail", "inconclusive"]
Standing = Literal["holds", "flaky", "fails", "undecided"]


def overall(statuses: Iterable[CheckStatus]) -> CheckStatus:
    found = set(statuses)
    return "fail" if "fail" in found else "pass" if found == {"pass"} else "inconclusive"


class Count(NamedTuple):
    """A scenario's trials: those with a fault, those that may hide one, and all that were due."""

    faults: int
    gaps: int
    trials: int

    @property
    def decided(self) -> int:
        return self.trials - self.gaps

    @property
    def standing(self) -> Standing:
        if not self.faults:
            return "undecided" if self.gaps else "holds"
        return "flaky" if self.faults < self.decided / 2 else "fails"

    def __str__(self) -> str:
        return f"{self.faults:,} of {self.decided:,}" + (f" ({self.gaps:,} undecided)" if self.gaps else "")


def total(counts: Collection[Count]) -> Count:
    faults, gaps = sum(each.faults for each in counts), sum(each.gaps for each in counts)
    return Count(faults, gaps, sum(each.trials for each in counts))


@dataclass
class SeenFault:
    """One kind of fault in one scenario."""

    trials: set[int] = field(default_factory=set)
    conversations: dict[str, int] = field(default_factory=dict)  # by arm, the first that shows it


class Doubt(NamedTuple):
    why: str
    conversation: int | None = None  # one that shows it


@dataclass
class ScenarioResult:
    """One scenario, over all its trials and arms. A trial is known by its number."""

    trials: set[int] = field(default_factory=set)
    gaps: set[int] = field(default_factory=set)  # the trials that may hide a fault
    faults: dict[str, SeenFault] = field(default_factory=dict)  # by kind
    doubt: Doubt | None = None  # the first gap
    untested: Doubt | None = None  # the first conversation that could show no fault

    @property
    def status(self) -> CheckStatus:
        """By the strict count, in which any fault in any trial fails."""
        return "fail" if self.faults else "inconclusive" if self.doubt else "pass"

    def count(self, *kinds: str, first: int | None = None) -> Count:
        """The trials with a fault of these kinds, or of any. With `first`, only that many trials count."""
        trials = {number for number in self.trials if first is None or number < first}
        seen = [fault.trials for kind, fault in self.faults.items() if kind in kinds or not kinds]
        at_fault = trials & set().union(*seen)
        return Count(len(at_fault), len((trials & self.gaps) - at_fault), len(trials))

    def add(self, seen: Observation, conversation: int) -> None:
        self.trials.add(seen.trial)
        if seen.fault:
            fault = self.faults.setdefault(seen.fault, SeenFault())
            fault.trials.add(seen.trial)
            fault.conversations.setdefault(seen.arm, conversation)
        if seen.gap:
            self.add_gaps({seen.trial}, Doubt(seen.gap, conversation))
        if seen.untested:
            self.untested = self.untested or Doubt(seen.untested, conversation)

    def add_gaps(self, trials: set[int], doubt: Doubt) -> None:
        self.trials |= trials
        self.gaps |= trials
        self.doubt = self.doubt or doubt


def failing_conversations(results: Results) -> Iterator[tuple[str, str, int]]:
    """The scenario, arm and id of each. A wrong first answer comes with a conversation of its trial."""
    return ((name, seen.arm, id_) for name, seen, id_ in observed(results) if seen.fault)


def scenario_results(
    results: Results, overlook: Callable[[Observation], bool] | None = None
) -> dict[str, ScenarioResult]:
    """By id, every scenario of the run. One passes only if all that could show a fault was read."""
    config, found = results.config, {name: ScenarioResult() for name in results.scenarios}
    for name, seen, conversation in observed(results):
        is_overlooked = overlook is not None and overlook(seen)
        found[name].add(seen._replace(fault=None, gap=None) if is_overlooked else seen, conversation)
    for each in found.values():
        if not each.trials:
            each.add_gaps({0}, Doubt("no conversation was held"))
        # With `--trials auto`, a gap may hide the fault that would have called for the extra trials.
        if config.most_trials:
            due = config.most_trials if each.faults or each.gaps else config.trials
            if missing := set(range(due)) - each.trials:
                each.add_gaps(missing, Doubt("some of its trials were not run"))
    return found


def observed(results: Results) -> Iterator[tuple[str, Observation, int]]:
    table = results.observations
    columns = table.scenario.tolist(), table.pattern.tolist(), table.id.tolist()
    for place, code, id_ in zip(*columns, strict=True):
        yield table.scenarios[place].id, table.patterns[code], id_
