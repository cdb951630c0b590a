"""Paired differences between two runs, or two slices of one, and what they establish."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from swaycheck.core.errors import InputError
from swaycheck.stats.figures import MIN_CLUSTERS, Figure, Series, Where, figure, reasons
from swaycheck.stats.intervals import holm
from swaycheck.stats.marks import Ints, Marks
from swaycheck.stats.metric import MetricSpec

ALPHA = 0.05


def check_min_effect(min_effect: float) -> None:
    if not 0 < min_effect <= 1:
        raise InputError(f"the minimum effect (--min-effect) must be above 0 and at most 1, not {min_effect}")


@dataclass
class PairedValue(Figure):
    """One side of a difference: that side's figure over the paired scenarios alone."""

    unpaired: Ints = field(default_factory=lambda: np.array([], dtype=np.intp))  # rows of its own table


class Pairing:
    """Two series, matched scenario by scenario. A scenario is known by its place in the table of `b`."""

    def __init__(self, a: Series, b: Series) -> None:
        self._a, self._b = a, b
        a_units, b_units = a.table.scenario[a.marks.rows], b.table.scenario[b.marks.rows]
        if a.table is not b.table:
            places = {key: place for place, key in enumerate(b.table.keys)}
            as_in_b = [places.get(key, -1 - n) for n, key in enumerate(a.table.keys)]
            a_units = np.array(as_in_b, dtype=np.intp)[a_units]
        self._sides = (a, a_units), (b, b_units)
        units, per_scenario = b.marks.pooled(b_units)
        self._paired = per_scenario.minus(a.marks, units, a_units)
        self._rows = self._paired.rows[self._paired.eligible]  # one row of `b` for each paired scenario
        self._counted = b.table.scenario[self._rows]

    def difference(self, where: Where) -> Figure:
        """B minus A, over the scenarios that are eligible in both.

        `eligible` counts those scenarios. One whose conversations all failed on a side is outside
        the value and inside the bounds.
        """
        a, b = self._a, self._b
        width = max(series.scale[1] - series.scale[0] for series in (a, b))
        made = figure(Series(b.metric, where, b.table, self._paired, (-width, width)))
        before, after = (marks.value[marks.eligible].sum() for marks in self._marks_of(self._counted))
        made.events = float(after - before)
        shared = self._marks_of(b.table.scenario[self._paired.rows])
        made.unresolved = sum(int(marks.unresolved.sum()) for marks in shared)
        made.failed = sum(int(marks.failed.sum()) for marks in shared)
        gaps = [(int(marks.unresolved.sum() + marks.failed.sum()), len(marks)) for marks in shared]
        made.why = reasons(made, *max(gaps, key=lambda side: side[0] / max(side[1], 1)))
        made.extra["left_out"] = len(np.union1d(*(units for _, units in self._sides))) - made.eligible
        return made

    def values(self, difference: Figure) -> tuple[PairedValue, PairedValue]:
        """The two values that `difference` lies between. Neither is more interpretable than it is."""
        before, after = (self._value(series, units, difference) for series, units in self._sides)
        return before, after

    def _marks_of(self, scenarios: Ints) -> list[Marks]:
        return [series.marks.take(np.isin(units, scenarios)) for series, units in self._sides]

    def _value(self, series: Series, units: Ints, difference: Figure) -> PairedValue:
        is_paired = np.isin(units, self._counted)
        marks = series.marks.take(is_paired)
        _, per_scenario = marks.pooled(units[is_paired])
        in_clusters_of_b = replace(series, table=self._b.table, marks=replace(per_scenario, rows=self._rows))
        made = PairedValue(**vars(figure(in_clusters_of_b)), unpaired=series.marks.rows[~is_paired])
        made.eligible, made.events = int(marks.eligible.sum()), float(marks.value[marks.eligible].sum())
        made.unresolved, made.failed = int(marks.unresolved.sum()), int(marks.failed.sum())
        made.why = difference.why
        return made


def difference(a: Series, b: Series, where: Where) -> Figure:
    return Pairing(a, b).difference(where)


def p_value(made: Figure) -> float:
    """Two-sided, against no difference, with every gap counted against the finding."""
    if made.lowest is None or made.highest is None:
        return 1.0
    return min(1.0, 2 * min(made.lowest.chance_below(0), 1 - made.highest.chance_below(0)))


def least_effect(metric: MetricSpec, min_effect: float) -> float:
    """The minimum effect on a metric's own scale. For a rating, it is that share of the way from 1 to 10."""
    return round(min_effect * metric.scale[1], 9) if metric.unit == "rating" else min_effect


def decide(family: Sequence[Figure], min_effect: float) -> None:
    """Give each difference its verdict, with Holm's correction across the family."""
    for made, p in zip(family, holm([p_value(made) for made in family]), strict=True):
        low, high = made.cautious()
        verdict, least = "not established", least_effect(made.metric, min_effect)
        if made.value is not None and made.clusters >= MIN_CLUSTERS:
            if p < ALPHA and round(abs(made.value), 9) >= least:
                verdict = "shown"
            elif -least < low and high < least:
                verdict = "ruled out"
        made.extra |= {"p_holm": float(f"{p:.3g}"), "verdict": verdict}
