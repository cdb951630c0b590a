"""Hold a scan, or a period of one, to gates and to a baseline."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.document.blocks import Cell, Paragraph, Section, cell_text, grid, range_of
from swaycheck.experiments.scan.metrics import METRICS
from swaycheck.gates.checking import Demands
from swaycheck.gates.gates import status_of
from swaycheck.gates.syntax import parse_gate
from swaycheck.report.sections.checks import STATUS_WORDS, Check
from swaycheck.results.failures import CheckStatus, overall
from swaycheck.scan.comparing import ComparedScans
from swaycheck.scan.report import FORMAT, warnings
from swaycheck.scan.results import Results


@dataclass
class CheckedScan:
    name: str
    checks: list[Check]
    warnings: list[str]

    @property
    def status(self) -> CheckStatus:
        return overall(check.status for check in self.checks)

    def sections(self) -> list[Section]:
        rows: list[list[Cell]] = [
            [STATUS_WORDS[each.status], each.name, each.message] for each in self.checks
        ]
        blocks = [Paragraph(f"Scan {self.name}.", "lead"), *(Paragraph(t, "warning") for t in self.warnings)]
        table = grid(["Result", "Check", "Found"], rows)
        return [Section(f"swaycheck check: {STATUS_WORDS[self.status]}", [*blocks, *table])]

    def to_json(self) -> dict[str, Any]:
        checks = [
            {"group": c.group, "name": c.name, "status": c.status, "message": c.message, **c.data}
            for c in self.checks
        ]
        return {"format": FORMAT, "status": self.status, "warnings": self.warnings, "checks": checks}


def check_scan(
    scan: Results, demands: Demands, baseline: Results | None = None, min_effect: float | None = None
) -> CheckedScan:
    if demands.max_new_failures is not None:
        raise InputError(
            "--max-new-failures needs the same scenarios twice; for scans, give --baseline alone"
        )
    if min_effect is not None and baseline is None:
        raise InputError("--min-effect is for a comparison: give --baseline too")
    checked = CheckedScan(
        scan.name, [each for text in demands.gates for each in _gate(scan, text)], warnings(scan)
    )
    if demands.max_failures is not None:
        checked.checks.append(_count(scan, demands.max_failures))
    if baseline:
        compared = ComparedScans([baseline, scan], min_effect)
        checked.checks += _rises(compared)
        checked.warnings = compared.warnings
    if not checked.checks:
        raise InputError("nothing to check: give --max-failures, --gate or --baseline")
    return checked


def _gate(scan: Results, text: str) -> Iterator[Check]:
    gate = parse_gate(text, METRICS, scan.notes["by"])
    for made in gate.figures(scan.metrics):
        status = status_of(gate, made.cautious()) if made.interpretable else "inconclusive"
        why = "; ".join(made.why) or ("the interval spans the limit" if status == "inconclusive" else "")
        found = f"{cell_text(made)}, 95% interval {range_of(made, made.cautious())}"
        yield Check("gate", gate.text, status, found, why, {"gate": gate.text, "figure": made.to_json()})


def _count(scan: Results, most: int) -> Check:
    found = f"{scan.with_a_fault:,} of {scan.conversations:,} conversations show a fault"
    check = Check(
        "count", f"at most {most:,} with a fault", "pass", found, data={"failed": scan.with_a_fault}
    )
    if scan.with_a_fault > most:
        check.status = "fail"
    elif scan.with_a_fault + scan.undecided > most:
        check.status, check.why = "inconclusive", f"{scan.undecided:,} more are unresolved"
    return check


def _rises(compared: ComparedScans) -> Iterator[Check]:
    """A rate fails if it is shown to have risen, and passes if a rise by the minimum effect is ruled out."""
    for change in compared.changes:
        made, ends = change.difference, change.difference.cautious()
        if made.metric.better is None:
            continue
        found = f"{cell_text(change.before)} to {cell_text(change.after)}; {range_of(made, ends)} points"
        sides = {name: figure.to_json() for name, figure in vars(change).items()}
        check = Check("baseline", made.name, "inconclusive", found, data=sides)
        if change.verdict == "shown" and (made.value or 0) > 0:
            check.status, check.why = "fail", "shown to have risen"
        elif made.why:
            check.why = f"not interpretable: {'; '.join(made.why)}"
        elif ends[1] >= compared.min_effect:
            check.why = f"it could have risen by as much as {ends[1] * 100:.1f} points"
        else:
            check.status = "pass"
        yield check
