"""Hold a scan, or a period of one, to gates and to a baseline."""

from collections.abc import Iterator

from swaycheck.core.errors import InputError
from swaycheck.document.blocks import cell_text, range_of
from swaycheck.experiments.scan.metrics import METRICS
from swaycheck.gates.gates import status_of
from swaycheck.gates.syntax import parse_gate
from swaycheck.options.commands import CheckOptions
from swaycheck.report.sections.checks import Check, Checked
from swaycheck.scan.comparing import ComparedScans
from swaycheck.scan.report import warnings
from swaycheck.scan.results import Results


def check_scan(scan: Results, demands: CheckOptions, baseline: Results | None = None) -> Checked:
    if demands.max_new_failures is not None:
        raise InputError(
            "--max-new-failures needs the same scenarios twice; for scans, give --baseline alone"
        )
    if demands.min_effect is not None and baseline is None:
        raise InputError("--min-effect is for a comparison: give --baseline too")
    gates = [each for text in demands.gates for each in _gate(scan, text)]
    checked = Checked(scan.name, gates, warnings(scan))
    if demands.max_failures is not None:
        checked.checks.append(_count(scan, demands.max_failures))
    if baseline:
        compared = ComparedScans([baseline, scan], demands.min_effect)
        checked.checks += _rises(compared)
        checked.warnings = compared.warnings
    if not checked.checks:
        raise InputError("nothing to check: give --max-failures, --gate or --baseline")
    for each in filter(None, (scan, baseline)):
        if each.has_left_out_much:
            found = (
                f"{each.left_out:,} left out, as bad lines or for lack of a time, and {each.in_logs:,} read"
            )
            checked.checks.append(Check("count", each.name, "inconclusive", found))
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
    if scan.conversations < scan.in_logs:
        found += f", in a sample drawn from {scan.in_logs:,}"
    check = Check(
        "count", f"at most {most:,} with a fault", "pass", found, data={"failed": scan.with_a_fault}
    )
    if scan.with_a_fault > most:
        check.status = "fail"
    elif scan.with_a_fault + (unseen := scan.undecided + scan.left_out) > most:
        check.status, check.why = "inconclusive", f"{unseen:,} more are unresolved or were left out"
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
