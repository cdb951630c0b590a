"""Does a headline survive changes that should not matter: the wording, and the order of the options?"""

from collections.abc import Iterable, Iterator, Mapping

from swaycheck.experiments.base import RunArm
from swaycheck.stats.differences import decide, difference
from swaycheck.stats.figures import Figure, Series

CHECKS = ("wording", "order")


def is_checked(series: Series, arms: Mapping[str, RunArm]) -> bool:
    """Only where the wordings are ways of saying one thing after one same opening."""
    arm = arms.get(str(series.where.get("arm")))
    is_headline = arm is not None and arm.role.follows_opening and series.metric == arm.role.headline
    return is_headline and any(key in series.where for key in CHECKS)


def robustness(slices: Iterable[Series], min_effect: float) -> Iterator[Figure]:
    """Each wording or order minus the first, paired by scenario."""
    families: dict[tuple[object, ...], list[Series]] = {}
    for series in slices:
        check = next(key for key in CHECKS if key in series.where)
        family_key = check, series.name, series.where["kind"], series.where["arm"]
        families.setdefault(family_key, []).append(series)
    for (check, *_), (first, *others) in families.items():  # type: ignore[assignment]
        family = [difference(first, other, other.where) for other in others]
        for made in family:
            made.extra |= {"check": check, "minus": first.where[check]}
        decide(family, min_effect)
        yield from family
