"""What `swaycheck check` found. Every list is capped, so that the Markdown fits in a pull request."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from swaycheck.core.text import clipped
from swaycheck.document.blocks import Block, Cell, Exchange, Paragraph, Section, grid
from swaycheck.report import failures
from swaycheck.report.as_json import FORMAT
from swaycheck.report.failures import MOST_ROWS, FaultRow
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
class Checked:
    run: LoadedRun
    checks: list[Check]
    warnings: list[str]
    scenarios: dict[str, ScenarioResult]
    lists: dict[str, list[FaultRow]] = field(default_factory=dict)  # by heading
    baseline: Baseline | None = None

    @property
    def status(self) -> CheckStatus:
        return overall(check.status for check in self.checks)

    @property
    def named_runs(self) -> dict[str, LoadedRun]:
        return {"This run": self.run} | ({"The baseline": self.baseline.run} if self.baseline else {})

    def sections(self) -> list[Section]:
        counts = Counter(check.status for check in self.checks)
        tally = ", ".join(
            f"{counts[status]:,} {word}" for status, word in STATUS_WORDS.items() if counts[status]
        )
        against = f", against {self.baseline.run.name}" if self.baseline else ""
        lead = Paragraph(f"Run {self.run.name} of {self.run.config.model}{against}: {tally}.", "lead")
        top = Section(
            f"swaycheck check: {STATUS_WORDS[self.status]}", [*summary.unmeasured(self.named_runs), lead]
        )
        top.blocks += [Paragraph(text, "warning") for text in self.warnings]
        made = [top, *(Section(title, self._listed(group)) for group, title in _GROUPS.items())]
        for title, rows in self.lists.items():
            made.append(Section(title, [*failures.fault_table(rows), *self._commands(rows)]))
        if self.baseline and self.baseline.gates_rates:
            made.append(risks.mitigation(self.baseline.run, self.run, self.baseline.risks))
        return [section for section in made if section.blocks]

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "format": FORMAT,
            "status": self.status,
            "unmeasured": [each.text for each in summary.unmeasured(self.named_runs)],
            "config": conditions.recorded(self.run),
            "complete": self.run.results.complete,
            "warnings": self.warnings,
            "checks": [
                {"group": c.group, "name": c.name, "status": c.status, "message": c.message, **c.data}
                for c in self.checks
            ],
            "scenarios": failures.standings_json(self.scenarios),
        }
        if baseline := self.baseline:
            data["baseline"] = conditions.recorded(baseline.run)
            data["min_effect"] = baseline.min_effect
            data |= _changes_json(baseline.regressions)
            data["register"] = risks.mitigation_json(baseline.run, self.run, baseline.risks)
        return data

    def counted_by(self, check: Check) -> list[FaultRow]:
        """The rows of the scenarios that a check counts against the run."""
        names = {*check.data["failed"], *check.data["undecided"]} if "undecided" in check.data else set()
        return [row for rows in self.lists.values() for row in rows if row.scenario in names]

    def _commands(self, rows: list[FaultRow]) -> list[Block]:
        """For each of these scenarios that keeps the run from passing, how to run it alone."""
        counted = [row for c in self.checks if c.status != "pass" for row in self.counted_by(c)]
        names = {row.scenario for row in counted} & {row.scenario for row in rows}
        commands = [failures.rerun_command(self.run, name) for name in sorted(names)[:_MOST_COMMANDS]]
        lines: list[Block] = [Paragraph(each, "command") for each in commands if each]
        return [Paragraph("To run one scenario again:", "note"), *lines] if lines else []

    def _listed(self, group: str) -> list[Block]:
        """The failures first, so that the cap never hides one behind a pass."""
        checks = sorted(
            (c for c in self.checks if c.group == group), key=lambda c: [*STATUS_WORDS].index(c.status)
        )
        rows: list[list[Cell]] = [
            [STATUS_WORDS[c.status], clipped(c.name, _LONGEST_CELL), clipped(c.message, _LONGEST_CELL)]
            for c in checks
        ]
        return grid(["Result", "Check", "Found"], rows, most=MOST_ROWS)


def _changes_json(regressions: Regressions) -> dict[str, Any]:
    data: dict[str, list[dict[str, Any]]] = {"changes": [], "newly_failing": [], "newly_fixed": []}
    for change in sorted(regressions.changes, key=lambda each: each.scenario):
        name, before, after = change.scenario, change.before, change.after
        named = {"scenario": name, "fault": change.kind}
        counts = {"before": before._asdict() if before else None, "after": after._asdict()}
        data["changes"].append({**named, "status": change.status, **counts})
        if change.status == "fail" or change.is_fixed:
            key, run = (
                ("newly_fixed", regressions.before)
                if change.is_fixed
                else ("newly_failing", regressions.after)
            )
            data[key] += [{**named, "arm": arm} for arm in run[name].faults[change.kind].conversations]
    return data
