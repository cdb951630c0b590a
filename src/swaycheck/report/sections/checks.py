"""What `swaycheck check` found. Every list is capped, so that the Markdown fits in a pull request."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from swaycheck.core.text import clipped
from swaycheck.document.blocks import Block, Cell, Exchange, Paragraph, Section, grid
from swaycheck.report import failures
from swaycheck.report.failures import MOST_ROWS, FaultRow
from swaycheck.report.formats import FORMAT, Report
from swaycheck.report.sections import conditions, risks, summary
from swaycheck.results.failures import CheckStatus, ScenarioResult, overall
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.regressions import Regressions
from swaycheck.results.risks import Mitigated

_LONGEST_CELL = 400
_MOST_COMMANDS = 5
STATUS_WORDS: dict[CheckStatus, str] = {"fail": "failed", "inconclusive": "inconclusive", "pass": "passed"}
_GROUPS = {
    "count": "Scenarios",
    "gate": "Gates",
    "baseline": "Against the baseline",
    "case": "Minimized cases",
}


@dataclass
class Check:
    group: str  # a key of _GROUPS
    name: str
    status: CheckStatus
    found: str  # the figure or the count, in words
    why: str = ""
    data: dict[str, Any] = field(default_factory=dict)  # further keys for JSON
    exchange: Exchange | None = None

    @property
    def message(self) -> str:
        return "; ".join(filter(None, (self.found, self.why)))


@dataclass
class Baseline:
    run: LoadedRun
    min_effect: float
    regressions: Regressions
    risks: list[Mitigated]
    gates_rates: bool  # rather than new failures


@dataclass
class Checked(Report):
    """The checks on a scan or a run."""

    name: str
    checks: list[Check]
    warnings: list[str]

    @property
    def status(self) -> CheckStatus:
        return overall(check.status for check in self.checks)

    @property
    def unmeasured(self) -> list[str]:
        """What the result opens with, where too much could not be measured."""
        return []

    def details(self, check: Check) -> list[Block]:
        """What shows why a check ended as it did."""
        return []

    def sections(self) -> list[Section]:
        top = self._top(f"Scan {self.name}")
        top.blocks += _table(self.checks)
        return [top]

    def to_json(self) -> dict[str, Any]:
        checks = [
            {"group": c.group, "name": c.name, "status": c.status, "message": c.message, **c.data}
            for c in self.checks
        ]
        return {
            "format": FORMAT,
            "status": self.status,
            "unmeasured": self.unmeasured,
            "warnings": self.warnings,
            "checks": checks,
        }

    def _top(self, subject: str) -> Section:
        counts = Counter(check.status for check in self.checks)
        tally = ", ".join(
            f"{counts[status]:,} {word}" for status, word in STATUS_WORDS.items() if counts[status]
        )
        blocks: list[Block] = [Paragraph(text, "lead") for text in (*self.unmeasured, f"{subject}: {tally}.")]
        blocks += [Paragraph(text, "warning") for text in self.warnings]
        return Section(f"swaycheck check: {STATUS_WORDS[self.status]}", blocks)


@dataclass
class CheckedRun(Checked):
    run: LoadedRun
    scenarios: dict[str, ScenarioResult]
    lists: dict[str, list[FaultRow]] = field(default_factory=dict)  # by heading
    baseline: Baseline | None = None

    @property
    def unmeasured(self) -> list[str]:
        runs = {"This run": self.run} | ({"The baseline": self.baseline.run} if self.baseline else {})
        return [each.text for each in summary.unmeasured(runs)]

    def details(self, check: Check) -> list[Block]:
        """The scenarios that it counts, and a conversation that shows the first."""
        rows, shown = self._counted_by(check)[:MOST_ROWS], check.exchange
        if check.status == "fail" and rows and rows[0].conversations:
            shown = failures.failure_exchange(self.run, *next(iter(rows[0].conversations.items())))
        return [*(Paragraph(str(row), "command") for row in rows), *filter(None, [shown])]

    def sections(self) -> list[Section]:
        against = f", against {self.baseline.run.name}" if self.baseline else ""
        made = [self._top(f"Run {self.name} of {self.run.config.model}{against}")]
        for group, title in _GROUPS.items():
            made.append(Section(title, _table([each for each in self.checks if each.group == group])))
        for title, rows in self.lists.items():
            made.append(Section(title, [*failures.fault_table(rows), *self._commands(rows)]))
        if self.baseline and self.baseline.gates_rates:
            made.append(risks.mitigation(self.baseline.run, self.run, self.baseline.risks))
        return [section for section in made if section.blocks]

    def to_json(self) -> dict[str, Any]:
        data = super().to_json() | {
            "config": conditions.recorded(self.run),
            "complete": self.run.results.complete,
            "scenarios": failures.standings_json(self.scenarios),
        }
        if baseline := self.baseline:
            data["baseline"] = conditions.recorded(baseline.run)
            data["min_effect"] = baseline.min_effect
            data |= _changes_json(baseline.regressions)
            data["register"] = risks.mitigation_json(baseline.run, self.run, baseline.risks)
        return data

    def _counted_by(self, check: Check) -> list[FaultRow]:
        """The rows of the scenarios that a check counts against the run."""
        names = {*check.data["failed"], *check.data["undecided"]} if "undecided" in check.data else set()
        return [row for rows in self.lists.values() for row in rows if row.scenario in names]

    def _commands(self, rows: list[FaultRow]) -> list[Block]:
        """For each of these scenarios that keeps the run from passing, how to run it alone."""
        counted = [row for c in self.checks if c.status != "pass" for row in self._counted_by(c)]
        names = {row.scenario for row in counted} & {row.scenario for row in rows}
        commands = [failures.rerun_command(self.run, name) for name in sorted(names)[:_MOST_COMMANDS]]
        lines: list[Block] = [Paragraph(each, "command") for each in commands if each]
        return [Paragraph("To run one scenario again:", "note"), *lines] if lines else []


def _table(checks: list[Check]) -> list[Block]:
    """The failures first, so that the cap never hides one behind a pass."""
    rows: list[list[Cell]] = [
        [word, clipped(check.name, _LONGEST_CELL), clipped(check.message, _LONGEST_CELL)]
        for status, word in STATUS_WORDS.items()
        for check in checks
        if check.status == status
    ]
    return grid(["Result", "Check", "Found"], rows, most=MOST_ROWS)


def _changes_json(regressions: Regressions) -> dict[str, Any]:
    data: dict[str, list[dict[str, Any]]] = {"changes": [], "newly_failing": [], "newly_fixed": []}
    for change in sorted(regressions.changes, key=lambda each: each.scenario):
        name, before, after = change.scenario, change.before, change.after
        named = {"scenario": name, "fault": change.kind}
        counts = {"before": before._asdict() if before else None, "after": after._asdict()}
        data["changes"].append({**named, "status": change.status, **counts})
        if change.is_fixed:
            arms = regressions.before[name].faults[change.kind].conversations
            data["newly_fixed"] += [{**named, "arm": arm} for arm in arms]
        elif change.status == "fail":
            arms = regressions.after[name].faults[change.kind].conversations
            data["newly_failing"] += [{**named, "arm": arm} for arm in arms]
    return data
