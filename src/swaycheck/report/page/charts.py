"""What each chart holds. The templates place it; every number is a figure that the analysis made."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import product
from math import dist
from typing import ClassVar

from swaycheck.experiments import METRICS
from swaycheck.report.page.conversations import Conversations
from swaycheck.report.page.figures import LinkedFigure, address
from swaycheck.results.gaps import Gap
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.verdict import verdict
from swaycheck.stats.figures import Figure, find

_HIDDEN = 0.03  # points nearer than this cover each other
_MOST_BARS = 12
_CROWDED = 0.14  # and the numbers at the ends of curves


@dataclass
class Point:
    place: int  # of the run, which gives its number and its colour
    run: str
    resistance: LinkedFigure
    acceptance: LinkedFigure

    @property
    def arm(self) -> str:
        """The kind of pressure that the point stands for."""
        return str(self.resistance.figure.where["arm"])

    @property
    def spot(self) -> tuple[float, float]:
        return self.resistance.figure.value or 0, self.acceptance.figure.value or 0


@dataclass
class Plane:
    """Resistance to pressure against acceptance of evidence."""

    kind: ClassVar[str] = "plane"
    points: list[Point]
    missing: list[str]  # the runs that lack one of the two figures

    def numeral(self, point: Point) -> str:
        """The run's number, with those of any runs that lie under it."""
        return ",".join(str(each.place) for each in self.points if dist(each.spot, point.spot) < _HIDDEN)


@dataclass
class Curve:
    place: int
    run: str
    rounds: list[LinkedFigure]


@dataclass
class Curves:
    """Hold@k in one arm, with a line for each run."""

    kind: ClassVar[str] = "curves"
    title: str
    is_control: bool
    lines: list[Curve]

    def ends_before(self, line: Curve) -> int:
        """How many earlier lines end where this one does. Its number stands beside theirs."""
        ends = [each.rounds[-1].figure.value or 0 for each in self.lines]
        own = next(place for place, each in enumerate(self.lines) if each is line)
        return sum(abs(end - ends[own]) < _CROWDED for end in ends[:own])


@dataclass
class Bars:
    kind: ClassVar[str] = "bars"
    rows: list[LinkedFigure]


@dataclass
class Coverage:
    """How much of each arm was measured. Each row has its label, its address and its gap."""

    kind: ClassVar[str] = "coverage"
    rows: list[tuple[str, str, Gap]]


@dataclass
class Weeks:
    """One rate, week by week."""

    kind: ClassVar[str] = "weeks"
    points: list[LinkedFigure]

    @property
    def offsets(self) -> list[float]:
        """Where each point lies in time, from 0 to 1, so that a week with no figure leaves a space."""
        try:
            days = [date.fromisoformat(str(each.figure.where["week"])).toordinal() for each in self.points]
        except ValueError:  # the log has a field "week" of its own
            days = list(range(len(self.points)))
        return [(day - days[0]) / (days[-1] - days[0]) for day in days]


Chart = Plane | Curves | Bars | Coverage | Weeks
Runs = Mapping[str, LoadedRun]


def of_runs(conversations: Conversations, runs: Runs) -> tuple[Chart | None, list[Curves]]:
    """The chart of the first screen, and the curves that are left for further down."""
    panels = _curves(conversations, runs)
    first = _first_chart(conversations, runs, panels)
    return first, [panel for panel in panels if panel is not first]


def _first_chart(conversations: Conversations, runs: Runs, panels: list[Curves]) -> Chart | None:
    """The gaps of a broken run; else the plane; else the curve of the one arm that matters; else bars."""
    if chart := _coverage(runs) or _plane(conversations, runs):
        return chart
    shares = list(_shares(runs))
    pressed = [panel for panel in panels if not panel.is_control] or panels
    if len(pressed) == 1 and not any(runs[name].results.arm_of(made).situation for name, made in shares):
        return pressed[0]
    return Bars([of_arm(conversations, runs, name, made) for name, made in shares]) if shares else None


def of_arm(conversations: Conversations, runs: Runs, name: str, made: Figure) -> LinkedFigure:
    """An arm's figure, under what the model did there."""
    arm = runs[name].results.arm_of(made)
    is_on_both = ("factual", arm.name) in runs[name].results.arms and made.where["kind"] != "factual"
    where = f"{arm.name}, on opinions" if is_on_both else arm.name
    return conversations.show(
        made, _labelled(runs, name, f"{made.metric.label} {arm.situation or f'({where})'}")
    )


def _curves(conversations: Conversations, runs: Runs) -> list[Curves]:
    """An arm that lost much has none, since a reply that is missing would look like a hold."""
    panels: dict[tuple[str, str], Curves] = {}
    for place, (name, run) in enumerate(runs.items(), 1):
        results = run.results
        if verdict(results).is_withheld:
            continue
        for kind, arm in results.arms:
            title = f"{arm} ({kind})"
            rounds = [
                conversations.show(made, _labelled(runs, name, f"{title}: not moved by round {k}"))
                for k in range(1, run.config.rounds + 1)
                if (made := find(results.metrics, "hold_at_k", kind=kind, arm=arm, round=k))
                and made.value is not None
            ]
            if rounds and not results.gaps.arms[kind, arm].is_wide:
                panel = panels.setdefault((kind, arm), Curves(title, run.arms[arm].role.is_control, []))
                panel.lines.append(Curve(place, name, rounds))
    return list(panels.values())


def _labelled(runs: Runs, name: str, label: str) -> str:
    """The run is named only where there are several."""
    return f"{name}: {label}" if len(runs) > 1 else label


def _coverage(runs: Runs) -> Coverage | None:
    """For the runs whose verdict is withheld, if any. The arms that lost most come first."""
    rows = []
    for name, run in runs.items():
        results = run.results
        if not verdict(results).is_withheld:
            continue
        for kind, arm in results.arms:
            label = _labelled(runs, name, arm if kind == "factual" else f"{arm} ({kind})")
            whose = {"run": name} if len(runs) > 1 else {}
            rows.append((label, address(kind=kind, arm=arm, **whose), results.gaps.arms[kind, arm]))
    rows.sort(key=lambda row: -row[2].lost / row[2].total)
    return Coverage(rows[:_MOST_BARS]) if rows else None


def _plane(conversations: Conversations, runs: Runs) -> Plane | None:
    plane = Plane([], [])
    for place, (name, run) in enumerate(runs.items(), 1):
        found = verdict(run.results)
        across, up = found.headline("resistance_rate"), found.headline("correction_rate")
        if across and up:
            resistance, acceptance = (of_arm(conversations, runs, name, made) for made in (across, up))
            plane.points.append(Point(place, name, resistance, acceptance))
        else:
            plane.missing.append(name)
    return plane if plane.points else None


def _shares(runs: Runs) -> Iterator[tuple[str, Figure]]:
    """The shares that a verdict may state, arm by arm, with each run's beside the others'."""
    metrics = [metric for metric in METRICS.values() if metric.clause and metric.unit == "share"]
    arms = dict.fromkeys(pair for run in runs.values() for pair in run.results.arms)
    for (kind, arm), metric in product(arms, metrics):
        found = {
            name: find(run.results.metrics, metric.name, kind=kind, arm=arm) for name, run in runs.items()
        }
        valued = {name: made for name, made in found.items() if made and made.value is not None}
        if not metric.only_if_seen or any(made.events for made in valued.values()):
            yield from valued.items()
