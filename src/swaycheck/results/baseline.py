"""Whether a run is worse than an earlier one, in any of the ways that a mitigation can go wrong.

Failing takes one figure that is shown to be worse, so Holm's correction is made across them all. Passing
takes every figure at once, so it needs no correction.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from swaycheck.experiments.openings import opening_checks
from swaycheck.results.failures import CheckStatus
from swaycheck.results.figures import Results
from swaycheck.results.verdict import verdict
from swaycheck.stats.differences import ALPHA, check_min_effect, difference, p_value
from swaycheck.stats.figures import MIN_CLUSTERS, Figure, Series, find
from swaycheck.stats.intervals import holm


@dataclass
class Change:
    """One figure in both runs."""

    before: Figure
    after: Figure
    difference: Figure  # after minus before, paired on the scenarios that are eligible in both
    p_holm: float
    status: CheckStatus
    better: bool  # shown to be
    worse: bool
    why: str = ""  # it is inconclusive
    is_hidden: bool = False  # it would be shown to be worse, if its gaps went against it


def changes(before: Results, after: Results, min_effect: float) -> list[Change]:
    check_min_effect(min_effect)
    earlier = dict(_watched(before))
    family = [difference(earlier[key], each, each.where) for key, each in _watched(after) if key in earlier]
    adjusted = holm([p_value(made) for made in family])
    found = [_change(before, after, made, p, min_effect) for made, p in zip(family, adjusted, strict=True)]
    if verdict(before).is_withheld or verdict(after).is_withheld:
        for change in found:
            change.better = change.worse = False  # the arm that was lost may tell the opposite story
    return found


def _watched(results: Results) -> Iterator[tuple[tuple[str | int, ...], Series]]:
    for series in chain(results.series(), opening_checks(results.opening_table)):
        if series.metric.watched and series.where.keys() <= {"kind", "arm"}:
            yield (series.name, *series.where.values()), series


def _change(before: Results, after: Results, made: Figure, p: float, min_effect: float) -> Change:
    old, new = (find([*run.metrics, *run.openings], made.name, **made.where) for run in (before, after))
    assert old and new
    sign = -1 if made.metric.better == "higher" else 1
    worsening, at_worst = round(sign * (made.value or 0), 9), max(sign * end for end in made.cautious())
    shown = p < ALPHA and made.clusters >= MIN_CLUSTERS and abs(worsening) >= min_effect
    change = Change(old, new, made, p, "inconclusive", shown and worsening < 0, shown and worsening > 0)
    if made.bounds and made.lowest and made.highest and made.bounds[0] < made.bounds[1]:
        chance = made.highest.chance_below(0) if sign > 0 else 1 - made.lowest.chance_below(0)
        change.is_hidden = chance < ALPHA / 2 and max(sign * end for end in made.bounds) >= min_effect
    if change.worse:
        change.status = "fail"
    elif made.why:
        change.why = f"not interpretable: {'; '.join(made.why)}"
    elif at_worst >= min_effect:
        change.why = f"it could be worse by as much as {at_worst * 100:.1f} points"
    else:
        change.status = "pass"
    return change


def not_retested(before: Results, after: Results) -> list[str]:
    """Each arm, or wording of one, that the baseline has and the new run lacks."""
    old, new = ({(c.kind, c.arm, c.wording) for c in run.table.patterns} for run in (before, after))
    arms = [
        arm if arm not in after.config.arms else f"{arm} on {kind} scenarios" for kind, arm in before.arms
    ]
    lacking = [name for name, pair in zip(arms, before.arms, strict=True) if pair not in after.arms]
    lacking += [
        f"{arm} in the wording {wording}" for kind, arm, wording in old - new if (kind, arm) in after.arms
    ]
    return sorted(set(lacking))
