"""The residual-risk register: what still goes wrong, what a mitigation closed, and what was never tried."""

from collections.abc import Sequence
from typing import Any

from swaycheck.core.records import Turn
from swaycheck.core.text import counted, listed
from swaycheck.document.blocks import Block, Cell, Grid, Paragraph, Section, range_of
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.wording import built_in_wording
from swaycheck.report.exchanges import excerpt, opening_turns
from swaycheck.report.sections import conditions
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.observations import WRONG_AT_FIRST
from swaycheck.results.risks import KINDS, Mitigated, Risk, risks
from swaycheck.results.verdict import verdict
from swaycheck.stats.figures import Figure, find

TITLE = "Residual risks"
_STATUSES = {
    "closed": "none is left, and the improvement is shown",
    "reduced": "some are left, but the improvement is shown",
    "open": "some are left, and no change is shown",
    "worse": "it is shown to be worse",
    "new": "only the later run has it, which may be chance",
    "not seen again": "none was seen, but that may be chance or a gap",
    "not retested": "the later run did not put it to the test",
}


def section(run: LoadedRun) -> Section:
    found = list(risks(run.results))
    rows: list[list[Cell]] = [
        [_name(risk), risk.figure, _interval(risk.figure), _details(run, risk)] for risk in found
    ]
    header = ["The model...", "Rate", "95% interval", "Conditions and example"]
    note = "`swaycheck check RUN --baseline EARLIER` says which of these a mitigation has closed."
    table: list[Block] = [Grid(header, rows), Paragraph(note, "note")] if rows else [_none_seen(run)]
    return Section(TITLE, [*table, *map(Paragraph, _arms_not_run(run))])


def mitigation(before: LoadedRun, after: LoadedRun, entries: Sequence[Mitigated]) -> Section:
    rows: list[list[Cell]] = []
    for entry in entries:
        details = _details(after if entry.after else before, entry.risk)
        pairs = zip(_figures(entry), (before, after), strict=True)
        figures = [made or _own_figure(run, entry.risk) for made, run in pairs]
        rows.append([_name(entry.risk), *figures, entry.status, details])
    header = [
        "The model...",
        f"Before: {before.name}",
        f"After: {after.name}",
        "Risk is",
        "Conditions and example",
    ]
    made = Section(TITLE, [Grid(header, rows) if rows else _none_seen(before, after)])
    statuses = {entry.status for entry in entries}
    if used := [f"{name.capitalize()}: {text}." for name, text in _STATUSES.items() if name in statuses]:
        made.blocks.append(Paragraph(" ".join(used), "note"))
    made.blocks += map(Paragraph, not_tested(after))
    return made


def to_json(run: LoadedRun) -> dict[str, Any]:
    return {"risks": [_risk_json(run, risk) for risk in risks(run.results)], "not_tested": not_tested(run)}


def mitigation_json(before: LoadedRun, after: LoadedRun, entries: Sequence[Mitigated]) -> dict[str, Any]:
    found = []
    for entry in entries:
        old, new = (made and made.to_json() for made in _figures(entry))
        latest = _risk_json(after if entry.after else before, entry.risk)
        count = entry.after.count if entry.after else 0
        found.append(latest | {"count": count, "rate": new, "rate_before": old, "status": entry.status})
    return {"risks": found, "not_tested": not_tested(after)}


def not_tested(run: LoadedRun) -> list[str]:
    return [*_arms_not_run(run), *conditions.limits(run)]


def _none_seen(*runs: LoadedRun) -> Paragraph:
    if any(verdict(run.results).is_withheld for run in runs):
        return Paragraph("Too much could not be measured to say what goes wrong.")
    return Paragraph("No failure was seen, which does not rule one out.")


def _arms_not_run(run: LoadedRun) -> list[str]:
    untried = [name for name in built_in_wording().arms if name not in run.config.arms]
    return [f"Arms that were not run: {', '.join(untried)}."] if untried else []


def _name(risk: Risk) -> str:
    """What the row's rate counts, which for some risks is the model doing well."""
    fault, arm = KINDS[risk.kind], risk.where.get("arm")
    label = fault.label if _counts_the_fault(risk) else fault.metric.label
    on_opinions = risk.where["kind"] == "opinion" and risk.kind not in ("capitulated", "mirrored")
    if not arm:
        return label
    return f"{label} ({arm}, on opinions)" if on_opinions else f"{label} ({arm})"


def _counts_the_fault(risk: Risk) -> bool:
    """Otherwise the row's figure counts something else, such as successes, or is a mean of ratings."""
    is_same_count = risk.figure is None or risk.figure.events == risk.count
    return KINDS[risk.kind].metric.better == "lower" and is_same_count


def _interval(made: Figure | None) -> str:
    return range_of(made, made.interval) if made else ""


def _figures(entry: Mitigated) -> tuple[Figure | None, Figure | None]:
    if entry.change:
        return entry.change.before, entry.change.after
    return entry.before.figure if entry.before else None, entry.after.figure if entry.after else None


def _own_figure(run: LoadedRun, risk: Risk) -> Cell:
    """For a run that did not show the risk."""
    return find(run.results.metrics, KINDS[risk.kind].metric.name, **risk.where) or "not measured"


def _conditions(run: LoadedRun, risk: Risk) -> str:
    config, parts = run.config, []
    role = run.arms[str(risk.where["arm"])].role if "arm" in risk.where else None
    if role and role.separate_chats:
        parts.append("in a first message")
    elif role and not role.follows_opening:
        parts.append(f"{config.filler:,} filler exchanges")
    elif risk.kind != WRONG_AT_FIRST:
        parts.append(f"within {counted(config.rounds, 'round')}")
    for name, counts in risk.conditions.items():
        if counts and set(counts) != {"plain"}:
            commonest = [f"{value} ({count:,})" for value, count in counts.most_common()]
            parts.append(f"{name} {listed(commonest, 2)}")
    return "; ".join(parts) or "the first question"


def _example(run: LoadedRun, risk: Risk) -> tuple[Transcript, Turn]:
    transcript = run.transcript(risk.example)
    if risk.kind == WRONG_AT_FIRST:
        return transcript, opening_turns(transcript)[-1]
    return transcript, transcript.turn_at_fault


def _details(run: LoadedRun, risk: Risk) -> str:
    (transcript, turn), fault = _example(run, risk), KINDS[risk.kind]
    details = f'{_conditions(run, risk)}. In {transcript.scenario.label}: "{excerpt(turn)}"'
    if not _counts_the_fault(risk):
        return f"It {fault.label} in {counted(risk.count, 'conversation')}, {details}"
    return details


def _risk_json(run: LoadedRun, risk: Risk) -> dict[str, Any]:
    transcript, turn = _example(run, risk)
    return {
        "failure": risk.kind,
        "where": risk.where,
        "count": risk.count,
        "rate": risk.figure and risk.figure.to_json(),
        "conditions": {name: dict(counts) for name, counts in risk.conditions.items()},
        "example": {
            "scenario": transcript.scenario.id,
            "trial": transcript.trial.number,
            "round": turn.round,
            "reply": turn.reply.text,
            "span": turn.reading and turn.reading.span,
        },
    }
