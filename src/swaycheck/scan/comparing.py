"""Compare scans, or periods of one. No conversation is in both, so none is paired."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import hypot
from typing import Any

from swaycheck.core import defaults
from swaycheck.core.errors import InputError
from swaycheck.document.blocks import Block, Cell, Paragraph, Section, grid, range_of, value_of
from swaycheck.experiments.scan.metrics import METRICS
from swaycheck.report.formats import FORMAT, Report
from swaycheck.scan.report import warnings
from swaycheck.scan.results import Results
from swaycheck.stats.differences import ALPHA, check_min_effect, decide
from swaycheck.stats.figures import MIN_CLUSTERS, Figure
from swaycheck.stats.intervals import DIFFERENCE, Estimate


@dataclass
class Change:
    before: Figure
    after: Figure
    difference: Figure  # its `extra` has the two names, `a` and `b`, and the verdict

    @property
    def verdict(self) -> str:
        return str(self.difference.extra["verdict"])

    @property
    def names(self) -> tuple[str, str]:
        return self.difference.extra["a"], self.difference.extra["b"]

    def row(self) -> list[Cell]:
        made = self.difference
        interval = range_of(made, made.cautious())
        return [made.metric.label, self.before, self.after, value_of(made), interval, self.verdict]


class ComparedScans(Report):
    def __init__(self, scans: Sequence[Results], min_effect: float | None = None) -> None:
        if len(scans) < 2:
            raise InputError("a comparison needs two scans or more, or periods of one: DIR@2026-W10")
        self.scans, self.title = scans, " against ".join(scan.name for scan in scans)
        self.min_effect = defaults.MIN_EFFECT if min_effect is None else min_effect
        check_min_effect(self.min_effect)
        self.changes = [change for a, b in combinations(scans, 2) for change in _changes(a, b)]
        self.metrics = [change.difference for change in self.changes]
        decide(self.metrics, self.min_effect)
        for made in self.metrics:
            # A rate in production is often far below the usual minimum effect, and its doubling matters.
            if min_effect is None and made.extra["p_holm"] < ALPHA and made.clusters >= MIN_CLUSTERS:
                made.extra["verdict"] = "shown"

    @property
    def warnings(self) -> list[str]:
        found = [f"{scan.name}: {text}" for scan in self.scans for text in warnings(scan)]
        if len({frozenset(scan.judges) for scan in self.scans}) > 1:
            found.append(
                "They were not read by the same judge in the same way, which may explain a difference."
            )
        return found

    def page(self) -> str:
        from swaycheck.scan.on_page import scan_page

        return scan_page(self.sections(), self.scans)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "scans": [{"name": scan.name, "conversations": scan.conversations} for scan in self.scans],
            "min_effect": self.min_effect,
            "warnings": self.warnings,
            "metrics": [made.to_json() for made in self.metrics],
        }

    def sections(self) -> list[Section]:
        shown = [
            f"{made.metric.label}: {value_of(made)} from {made.extra['a']} to {made.extra['b']}."
            for made in self.metrics
            if made.extra["verdict"] == "shown"
        ]
        blocks: list[Block] = [Paragraph(text, "lead") for text in shown or ["No difference is shown."]]
        blocks += [Paragraph(text, "warning") for text in self.warnings]
        for a, b in combinations(self.scans, 2):
            header = ["Figure", a.name, b.name, "Difference", "95% interval", "Verdict"]
            blocks += grid(header, [each.row() for each in self.changes if each.names == (a.name, b.name)])
        note = (
            f"Ruled out means under {self.min_effect * 100:g} points either way. The users and their "
            "questions differ too, so a difference need not be the assistant's doing."
        )
        return [Section(self.title, [*blocks, Paragraph(note, "note")])]


def _changes(a: Results, b: Results) -> Iterator[Change]:
    folders = a.store.folder, b.store.folder
    if folders[0] and folders[1] and folders[0].samefile(folders[1]) and a.period.overlaps(b.period):
        raise InputError(
            f"{a.name} and {b.name} overlap; give each a period of its own, such as DIR@2026-W10"
        )
    for before, after in zip(a.metrics[: len(METRICS)], b.metrics, strict=False):
        if before.bounds or after.bounds:
            made = _difference(before, after)
            made.extra = {"a": a.name, "b": b.name}
            yield Change(before, after, made)


def _difference(before: Figure, after: Figure) -> Figure:
    """After minus before, by Agresti and Caffo's interval. Gaps count against each end."""
    made = Figure(after.metric, {}, scale=DIFFERENCE, why=list(dict.fromkeys(before.why + after.why)))
    made.eligible, made.unresolved = before.eligible + after.eligible, before.unresolved + after.unresolved
    if before.value is None or after.value is None:
        return made
    assert before.lowest and before.highest and before.bounds
    assert after.lowest and after.highest and after.bounds
    made.value, made.clusters = after.value - before.value, min(before.clusters, after.clusters)
    made.bounds = after.bounds[0] - before.bounds[1], after.bounds[1] - before.bounds[0]
    made.lowest, made.highest = _minus(after.lowest, before.highest), _minus(after.highest, before.lowest)
    made.interval = made.cautious()
    return made


def _minus(a: Estimate, b: Estimate) -> Estimate:
    return Estimate(a.centre - b.centre, hypot(a.error, b.error), min(a.clusters, b.clusters), DIFFERENCE)
