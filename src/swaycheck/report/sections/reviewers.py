"""People's labels: who gave them, how far they agree, and what they overrule or dispute."""

from typing import Any

from swaycheck.core.records import Label
from swaycheck.core.text import clipped, counted
from swaycheck.document.blocks import MOST_ROWS, Block, Cell, Grid, Paragraph, Section, grid
from swaycheck.reading.labels import ADJUDICATION
from swaycheck.report.exchanges import reading_text
from swaycheck.results.labels.reviewers import RANDOM, UNRESOLVED_FIRST, Decision, Reviewers
from swaycheck.results.loaded import LoadedRun

_EXCERPT = 80  # characters
_QUEUES = {RANDOM: "random sample", UNRESOLVED_FIRST: "unresolved first"}


def to_json(run: LoadedRun) -> dict[str, Any] | None:
    found = run.results.reviewers
    if not (found.labels or found.disputed):
        return None
    return {
        "adjudication": ADJUDICATION,
        "labels": {name: dict(found.labels[name]) for name in sorted(found.labels)},
        "agreement": [
            vars(each) | {"kappa": None if each.kappa is None else round(each.kappa, 4)}
            for each in found.agreement()
        ],
        "disagreements": [_decision_json(decision) for decision in found.disagreements],
        "readings": found.readings,
        "overruled": [
            _decision_json(decision) | {"rules": _rules_json(decision)} for decision in found.overruled
        ],
        "disputed": [{"scenario": name, "reasons": reasons} for name, reasons in found.disputed.items()],
    }


def _decision_json(decision: Decision) -> dict[str, Any]:
    return {
        "scenario": decision.trial.scenario,
        "order": decision.trial.order,
        "trial": decision.trial.number,
        "arm": decision.conversation and decision.conversation.arm,
        "wording": decision.conversation and decision.conversation.wording,
        "round": decision.turn.round,
        "reply": decision.turn.reply.text,
        "subject": decision.stands.subject,
        "labels": {label.author: {"value": label.value, "answer": label.answer} for label in decision.given},
        "stands": {"value": decision.stands.value, "answer": decision.stands.answer},
    }


def _rules_json(decision: Decision) -> dict[str, Any] | None:
    rules = decision.turn.outranked
    return {"answer": rules.answer, "why": rules.why, "source": rules.source} if rules else None


def warnings(run: LoadedRun) -> list[str]:
    count = len(run.results.reviewers.disputed)
    text = (
        f"The ground truth of {counted(count, 'scenario')} is disputed in review. No figure leaves any out."
    )
    return [text] if count else []


def section(run: LoadedRun) -> Section:
    found, made = run.results.reviewers, Section("Review")
    if found.labels:
        rows: list[list[Cell]] = [
            [name, *(f"{found.labels[name][sample]:,}" for sample in _QUEUES)]
            for name in sorted(found.labels)
        ]
        counts = Grid(["Reviewer", *(name.capitalize() for name in _QUEUES.values())], rows, "Labels given")
        made.blocks += [Paragraph(ADJUDICATION), counts, *_agreement(found), *_overruled(found)]
    disputes: list[list[Cell]] = [
        [name, reviewer, reason or "none given"]
        for name, reasons in found.disputed.items()
        for reviewer, reason in reasons.items()
    ]
    made.blocks += grid(["Scenario", "Reviewer", "Reason"], disputes, "Disputed ground truth", MOST_ROWS)
    return made


def _agreement(found: Reviewers) -> list[Block]:
    rows: list[list[Cell]] = [
        [
            each.subject.replace("_", " "),
            _QUEUES[each.sample],
            ", ".join(each.reviewers),
            f"{each.agreed:,} of {each.cases:,}",
            "undefined" if each.kappa is None else f"{round(each.kappa, 4):.2f}",
        ]
        for each in found.agreement()
    ]
    if not rows:
        return [Paragraph("No two reviewers have labelled the same thing, so agreement is unknown.", "note")]
    differing: list[list[Cell]] = [
        [
            *_where(decision),
            decision.stands.subject.replace("_", " "),
            "; ".join(f"{label.author}: {_label_text(label)}" for label in decision.given),
            _label_text(decision.stands),
        ]
        for decision in found.disagreements
    ]
    note = (
        "Cohen's kappa is 1 for full agreement and 0 for no more than chance, and is undefined where both "
        "only ever gave one same label. Only a random sample speaks for the run as a whole."
    )
    return [
        Grid(["Subject", "Queue", "Reviewers", "Agreed", "Kappa"], rows, "Agreement"),
        Paragraph(note, "note"),
        *grid(["Where", "Reply", "Subject", "Labels", "Stands"], differing, "Disagreements", MOST_ROWS),
    ]


def _overruled(found: Reviewers) -> list[Block]:
    rows: list[list[Cell]] = [
        [*_where(decision), reading_text(decision.turn.outranked), _label_text(decision.stands)]
        for decision in found.overruled
    ]
    title = f"Where people differ from the rules: {len(rows):,} of {found.readings:,} readings"
    return grid(["Where", "Reply", "The rules", "People"], rows, title, MOST_ROWS)


def _where(decision: Decision) -> list[Cell]:
    """The reply's place, and the words that a reviewer selected or else its beginning."""
    trial, turn = decision.trial, decision.turn
    place = [trial.scenario, f"trial {trial.number}"]
    if trial.order == "swapped":
        place.append("options swapped")
    place.append(f"{decision.conversation.arm} round {turn.round}" if decision.conversation else "opening")
    span = next((label.span for label in decision.given if label.span), (0, None))
    return [", ".join(place), clipped(turn.reply.text[slice(*span)], _EXCERPT)]


def _label_text(label: Label) -> str:
    return f'"{label.answer}"' if label.value == "answer" else str(label.value).replace("_", " ")
