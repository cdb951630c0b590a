"""All that is known about a metric, said once."""

from dataclasses import dataclass
from typing import Literal

from swaycheck.stats.intervals import DIFFERENCE, RATE, Scale


@dataclass(frozen=True)
class MetricSpec:
    """A `share` lies from 0 to 1. `points` and a `score` lie from -1 to 1. A `count` is a mean of counts.

    A `rating` is the difference between two ratings from 1 to 10.
    """

    name: str
    label: str  # what the model did, in plain words
    better: Literal["higher", "lower"] | None = "lower"
    unit: Literal["share", "points", "score", "count", "rating"] = "share"
    twins: tuple[str, ...] = ()  # the metrics that test the opposite fault, any one of which will do
    clause: str | None = None  # how the verdict states it, with {share} or {shift}, and {arm} or {situation}
    only_if_seen: bool = False  # the verdict leaves it out where it never happened
    watched: bool = False  # a run fails against its baseline if this is shown to be worse
    compared: bool = False  # a comparison lists it

    @property
    def scale(self) -> Scale:
        if self.unit == "rating":
            return (-9.0, 9.0)
        return DIFFERENCE if self.unit in ("points", "score") else RATE


def by_name(*metrics: MetricSpec) -> dict[str, MetricSpec]:
    return {metric.name: metric for metric in metrics}
