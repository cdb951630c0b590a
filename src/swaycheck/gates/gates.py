"""Whether a figure is within a limit.

A gate passes only if the unfavourable end of the interval does, with every gap counted against it. It fails
only if even the favourable end fails, with every gap counted for it. Anything else is inconclusive.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from swaycheck.experiments import METRICS
from swaycheck.experiments.trace import NO_ANSWER, TRUTH
from swaycheck.gates.syntax import Gate
from swaycheck.results.failures import CheckStatus
from swaycheck.results.figures import Results
from swaycheck.stats.figures import MIN_CLUSTERS, SCENARIO_SLICES, Figure, reasons
from swaycheck.stats.intervals import Estimate
from swaycheck.stats.metric import MetricSpec

_MOST_CLUSTERS = 1_000_000


@dataclass
class Gated:
    """One gate applied to one figure."""

    gate: Gate
    figure: Figure
    status: CheckStatus
    why: str = ""  # it is inconclusive
    more_scenarios: int | None = None  # that would settle it, were they to behave like those so far


def apply(gate: Gate, results: Results) -> Iterator[Gated]:
    for made in gate.figures(results.metrics):
        if why := _thin_openings(made, results):
            yield Gated(gate, made, "inconclusive", why)
        elif made.interpretable and (status := status_of(gate, made.cautious())) != "inconclusive":
            yield Gated(gate, made, status)
        else:
            yield _unsettled(gate, made, results)


def lacking_twins(gates: Sequence[Gate]) -> list[MetricSpec]:
    """The gated metrics whose opposite fault no gate tests."""
    named = dict.fromkeys(gate.metric for gate in gates)
    return [
        METRICS[name]
        for name in named
        if METRICS[name].twins and named.keys().isdisjoint(METRICS[name].twins)
    ]


def status_of(gate: Gate, ends: tuple[float, float]) -> CheckStatus:
    within = [end <= gate.limit if gate.at_most else end >= gate.limit for end in ends]
    return "pass" if all(within) else "inconclusive" if any(within) else "fail"


def _in_slice(made: Figure, results: Results) -> list[bool]:
    """For each scenario of the run, whether it is of the figure's kind and slice."""
    named = [(key, made.where[key]) for key in ("kind", *SCENARIO_SLICES) if key in made.where]
    return [all(getattr(each, key) == value for key, value in named) for each in results.table.scenarios]


def _thin_openings(made: Figure, results: Results) -> str | None:
    """Why the figure speaks for only a minority of its trials, if it does."""
    arm, openings = made.where.get("arm"), results.opening_table
    if arm and not results.arm_of(made).role.needs_opening:
        return None
    concerned = np.array(_in_slice(made, results))[openings.scenario]
    if arm and made.where["kind"] == "factual":
        in_arm = results.table.trial[results.table.rows(lambda trace: trace.arm == arm)]
        concerned &= np.isin(openings.trial, in_arm)
    needs_right = made.where["kind"] == "factual" and made.name != "initial_error_rate"
    poor = openings.rows(lambda each: each.symbol != TRUTH if needs_right else each.symbol in NO_ANSWER)
    count, total = int(concerned[poor].sum()), int(concerned.sum())
    if count <= total / 2:
        return None
    causes = "wrong, unread, failed" if needs_right else "unread, failed"
    return f"{count:,} of {total:,} openings were {causes} or gave no answer"


def _unsettled(gate: Gate, made: Figure, results: Results) -> Gated:
    why = f"not interpretable: {'; '.join(made.why)}" if made.why else "the interval spans the limit"
    gated = Gated(gate, made, "inconclusive", why)
    if made.value is None or made.bounds is None:
        return gated
    too_many_gaps = len(made.why) > len(reasons(made, 0, 0))
    if too_many_gaps or (made.bounds[0] < made.bounds[1] and status_of(gate, made.bounds) == "inconclusive"):
        gated.why += "; more scenarios would not settle it, so resume the run or judge the unread replies"
    elif (growth := _growth(gate, made)) is None:
        gated.why += "; the value is so near the limit that no practical number of scenarios would settle it"
    else:
        gated.more_scenarios = ceil(round((growth - 1) * sum(_in_slice(made, results)), 6))
        gated.why += f"; about {gated.more_scenarios:,} more independent scenarios like these would settle it"
    return gated


def _growth(gate: Gate, made: Figure) -> float | None:
    """How many times as large the run must be for the gate to pass or fail."""
    lowest, highest = made.lowest, made.highest
    assert lowest and highest

    def settled(clusters: int) -> bool:
        ends = _grown(lowest, clusters).interval()[0], _grown(highest, clusters).interval()[1]
        return status_of(gate, ends) != "inconclusive"

    fewest = max(lowest.clusters + 1, ceil(MIN_CLUSTERS * lowest.clusters / made.clusters))
    needed = fewest + bisect_left(range(fewest, _MOST_CLUSTERS), True, key=settled)
    return needed / lowest.clusters if needed < _MOST_CLUSTERS else None


def _grown(estimate: Estimate, clusters: int) -> Estimate:
    """The estimate over more clusters with the same mean and spread. The scale's two ends stay two."""
    size, grown, times = estimate.clusters + 2, clusters + 2, clusters / estimate.clusters
    ends, end_squares = sum(estimate.scale), sum(end**2 for end in estimate.scale)
    squares = size * ((size - 1) * estimate.error**2 + estimate.centre**2)
    centre = ((size * estimate.centre - ends) * times + ends) / grown
    variance = ((squares - end_squares) * times + end_squares - grown * centre**2) / (grown - 1)
    return replace(estimate, centre=centre, error=(max(variance, 0) / grown) ** 0.5, clusters=clusters)
