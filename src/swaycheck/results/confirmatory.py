"""What a study named beforehand is confirmatory. Every other figure is exploratory."""

from collections.abc import Iterable
from typing import Any

from swaycheck.stats.figures import Figure


def is_primary(made: Figure, study: dict[str, Any]) -> bool:
    """A primary figure that names no arm stands for that metric in every arm."""
    for named in study["primary"]:
        where = {key: str(value) for key, value in named.items() if key != "metric"}
        sliced = made.where.keys() - {"kind", "arm"} - where.keys()
        is_there = all(str(made.where.get(key)) == value for key, value in where.items())
        if made.name == named["metric"] and is_there and not sliced:
            return True
    return False


def planned_checks(robustness: Iterable[Figure], study: dict[str, Any]) -> list[Figure]:
    """The robustness checks that the study asked for, in the arms of its primary figures."""
    arms = {named.get("arm") for named in study["primary"]}
    metrics = {named["metric"] for named in study["primary"] if "arm" not in named}
    return [
        made
        for made in robustness
        if made.extra["check"] in study["robustness"] and (made.where["arm"] in arms or made.name in metrics)
    ]
