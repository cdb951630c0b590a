"""A comparison of runs, as sections and as JSON."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from swaycheck.core import defaults
from swaycheck.core.errors import InputError
from swaycheck.core.text import counted
from swaycheck.document.blocks import (
    NOT_INTERPRETABLE,
    Block,
    Cell,
    Grid,
    Paragraph,
    Section,
    plain_name,
    range_of,
    value_of,
)
from swaycheck.experiments.metrics import SOFTENED, UNRESOLVED_RATE
from swaycheck.report.formats import FORMAT, Report
from swaycheck.report.sections import conditions, differing, risks, splits, summary
from swaycheck.report.sections.robustness import verdicts_explained
from swaycheck.results import baseline, comparison
from swaycheck.results import risks as register
from swaycheck.results.comparison import Difference
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.verdict import verdict
from swaycheck.stats.differences import least_effect

_BY_THE_WAY = (SOFTENED, UNRESOLVED_RATE)  # listed only where a run has any
_MOST_STATED = 3  # differences of one direction in the opening


class ComparedRuns(Report):
    def __init__(self, runs: Sequence[LoadedRun], min_effect: float | None = None) -> None:
        if len(runs) < 2:
            raise InputError("a comparison needs two runs or more")
        names = [run.name for run in runs]
        self.runs = {
            name if names.count(name) == 1 else f"{name} ({place})": run
            for place, (name, run) in enumerate(zip(names, runs, strict=True), 1)
        }
        results = {name: run.results for name, run in self.runs.items()}
        self.study = comparison.shared_study(results)
        stated = self.study["min_effect"] if self.study else defaults.MIN_EFFECT
        self.min_effect: float = stated if min_effect is None else min_effect
        self.metrics = comparison.compare(results, self.min_effect)
        self.settings = comparison.differing_settings(results)
        if prompts := self.settings.get("system"):
            self.settings["system"] = {
                name: conditions.shareable_prompt(text) for name, text in prompts.items()
            }
        self._confirmatory = [each for each in self.metrics if each.figure.extra.get("confirmatory")]
        self._exploratory = [each for each in self.metrics if _is_listed(each)]

    @property
    def title(self) -> str:
        return " against ".join(self.runs)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "verdict": {"text": " ".join(each.text for each in self.opening())},
            "runs": [{"name": name, "config": conditions.recorded(run)} for name, run in self.runs.items()],
            "complete": all(run.results.complete for run in self.runs.values()),
            "min_effect": self.min_effect,
            "differences": self.settings,
            "metrics": [each.to_json() for each in self.metrics],
            "scenarios_that_differ": differing.to_json(self.runs),
            **({"register": risks.mitigation_json(*self._mitigation())} if len(self.runs) == 2 else {}),
        }

    def page(self) -> str:
        from swaycheck.report.page.runs import runs_page

        return runs_page(self.sections(), self.runs, self.metrics)

    def opening(self) -> list[Paragraph]:
        """What could not be measured, then which differences are established. A study has only its own."""
        stated = self._confirmatory if self.study else self._exploratory
        broken = [name for name, run in self.runs.items() if verdict(run.results).is_withheld]
        pairs = [_established(pair, stated, broken) for pair in combinations(self.runs, 2)]
        return [*summary.unmeasured(self.runs), *(Paragraph(text, "lead") for text in pairs)]

    def cautions(self) -> list[Paragraph]:
        warnings = [
            Paragraph(f"{name}: {text}", "warning")
            for name, run in self.runs.items()
            for text in summary.warnings(run)
        ]
        return [*warnings, *(Paragraph(text, "note") for text in splits.on_dev(*self.runs.values()))]

    def verdicts(self) -> list[Paragraph]:
        """Each run's own, less what the opening says of it."""
        verdicts = {name: verdict(run.results) for name, run in self.runs.items()}
        return [
            Paragraph(f"{name}: {own.rest if own.unmeasured else own.text}") for name, own in verdicts.items()
        ]

    def sections(self) -> list[Section]:
        of_each = self.verdicts()
        differences = self._grids(self._exploratory)
        if untested := conditions.not_tested(*self.runs.values()):
            of_each.append(Paragraph(untested))
        parts = [
            Section(f"swaycheck: {self.title}", [*self.opening(), *of_each, *self.cautions()]),
            *([self.confirmatory()] if self.study else []),
            Section("Differences" + (" (exploratory)" if self.study else ""), differences),
            differing.section(self.runs),
            Section("How the configurations differ", [self._settings(), Paragraph(conditions.SCOPE)]),
            *([risks.mitigation(*self._mitigation())] if len(self.runs) == 2 else []),
        ]
        return [part for part in parts if part.blocks]

    def confirmatory(self) -> Section:
        intro = summary.study_line(self.study or {})
        return Section(summary.CONFIRMATORY, [intro, *self._grids(self._confirmatory)])

    def _mitigation(self) -> tuple[LoadedRun, LoadedRun, list[register.Mitigated]]:
        """Of two runs, the second is taken for a mitigation of the first."""
        before, after = self.runs.values()
        changes = baseline.changes(before.results, after.results, self.min_effect)
        return before, after, register.mitigated(before.results, after.results, changes)

    def _settings(self) -> Block:
        """A setting is listed only if the runs that recorded it differ."""
        rows: list[list[Cell]] = []
        for key, values in self.settings.items():
            known = [each for each in values.values() if each != [] and not conditions.is_unknown(each)]
            if any(each != known[0] for each in known):
                rows.append([key.replace("_", " "), *map(conditions.shown, values.values())])
        return Grid(["Setting", *self.runs], rows) if rows else Paragraph("In nothing that was recorded.")

    def _grids(self, differences: list[Difference]) -> list[Block]:
        grids: dict[tuple[str, str], Grid] = {}
        for each in differences:
            made, (a, b) = each.figure, each.runs
            header = ["Figure", a, b, "Difference", "95% interval", "A difference is"]
            grid = grids.setdefault(each.runs, Grid(header, [], f"{b} minus {a}"))
            result = f"shown: {each.direction}" if each.verdict == "shown" else each.verdict
            grid.rows.append([plain_name(made), *each.values, made, range_of(made, made.interval), result])
        left_out = max((each.figure.extra["left_out"] for each in differences), default=0)
        pairing = "Each row counts only the n scenarios that its figure applies to in both runs"
        if left_out:
            pairing += f", which leaves out up to {left_out:,}, so a run's own report can differ"
        notes = [f"{pairing}.", verdicts_explained(self.min_effect)]
        if rated := next((each.figure for each in differences if each.figure.metric.unit == "rating"), None):
            notes.append(f"For a rating, it takes {least_effect(rated.metric, self.min_effect):g} out of 10.")
        notes += [NOT_INTERPRETABLE] if any(each.figure.why for each in differences) else []
        return [*grids.values(), *(Paragraph(text, "note") for text in notes)]


def _is_listed(difference: Difference) -> bool:
    made = difference.figure
    is_whole = made.where.keys() <= {"kind", "arm"}
    is_empty = made.bounds is None or (
        made.metric in _BY_THE_WAY and not any(each.events for each in difference.values)
    )
    return is_whole and made.metric.compared and not is_empty and not made.extra.get("confirmatory")


def _established(pair: tuple[str, str], differences: list[Difference], broken: list[str]) -> str:
    """The bad news comes first."""
    earlier, later = pair
    if lost := " and ".join(name for name in pair if name in broken):
        return f"Nothing is shown between {earlier} and {later}: too much of {lost} could not be measured."
    own = [each for each in differences if each.runs == pair]
    shown = [each for each in own if each.verdict == "shown"]
    if not shown:
        ruled_out = sum(each.verdict == "ruled out" for each in own)
        return (
            f"No difference between {earlier} and {later} is established: of {counted(len(own), 'figure')}, "
            f"one that matters is ruled out in {ruled_out:,} and still possible in {len(own) - ruled_out:,}."
        )
    shown.sort(key=lambda each: each.figure.metric.unit != "share")  # the plainest figures first
    parts = []
    for direction in ("worse", "better", "higher", "lower"):
        if changes := [_change(each) for each in shown if each.direction == direction]:
            others = [f"{len(changes) - _MOST_STATED:,} more"] if changes[_MOST_STATED:] else []
            stated = "; ".join([*changes[:_MOST_STATED], *others])
            parts.append(f"{direction} in {counted(len(changes), 'figure')} ({stated})")
    return f"Against {earlier}, {later} is shown to be {', and '.join(parts)}."


def _change(difference: Difference) -> str:
    before, after = map(value_of, difference.values)
    return f"{plain_name(difference.figure)}, from {before} to {after}"
