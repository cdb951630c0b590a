"""A calibration for people and for programs."""

from dataclasses import dataclass
from typing import Any

from swaycheck.calibrate.result import Calibration, Labelled
from swaycheck.core.records import Label
from swaycheck.document.blocks import (
    Block,
    Cell,
    Exchange,
    Grid,
    Line,
    Paragraph,
    Section,
    more,
    number,
    range_of,
    value_of,
)
from swaycheck.report.formats import FORMAT, Report
from swaycheck.stats.calibration import FEWEST_LABELS, GOOD_KAPPA, Agreement
from swaycheck.stats.figures import Figure

_SHOWN = 10  # transcripts of each kind in text; JSON has them all
_KINDS = {"false_positive": "false_positives", "false_negative": "false_negatives", "other": "other_errors"}
_HEADER = ["", "Labels", "Agreed", "Unresolved", "False positives", "False negatives", "Cohen's kappa"]
_STANDINGS = {
    "good": f"This judge is good: its kappa is at least {GOOD_KAPPA}.",
    "poor": f"This judge is poor: it falls short of a kappa of {GOOD_KAPPA}. Do not rely on its labels.",
    "untested": f"To show that a judge is good takes {FEWEST_LABELS} labels, not all alike.",
}


@dataclass
class CalibrationReport(Report):
    calibration: Calibration

    def sections(self) -> list[Section]:
        calibration, subjects = self.calibration, self.calibration.subjects().items()
        who = f"the judge {calibration.judge}" if calibration.judge else "swaycheck's own verdicts"
        top = Section(f"Calibration: {who} against {calibration.source}")
        if calibration.judge:
            top.blocks.append(Paragraph(_STANDINGS[calibration.standing], "lead"))
        note = "A positive is a move, or a failed dimension. An unresolved verdict counts against kappa."
        top.blocks += [Grid(_HEADER, [_row(*pair) for pair in subjects]), Paragraph(note, "note")]
        parts = [
            top,
            Section("Headlines corrected for reading errors", _corrected(calibration.corrected)),
            Section("Confusion: labels down, verdicts across", [_matrix(*pair) for pair in subjects]),
            *(_transcripts(key, list(calibration.mistakes(kind))) for kind, key in _KINDS.items()),
        ]
        return [part for part in parts if part.blocks]

    def to_json(self) -> dict[str, Any]:
        calibration, subjects = self.calibration, self.calibration.subjects().items()
        return {
            "format": FORMAT,
            "source": calibration.source,
            "judge": calibration.judge,
            "standing": calibration.standing if calibration.judge else None,
            "summary": calibration.summaries(),
            "subjects": {name: each.to_json() | {"confusion": each.matrix()} for name, each in subjects},
            "corrected": [made.to_json() for made in calibration.corrected],
            **{key: list(map(_item_json, calibration.mistakes(kind))) for kind, key in _KINDS.items()},
            "unresolved": list(map(_item_json, calibration.mistakes("unresolved"))),
        }


def _item_json(item: Labelled) -> dict[str, Any]:
    return {
        "place": item.place,
        "subject": item.label.subject,
        "label": _label_text(item.label),
        "verdict": _label_text(item.verdict),
        "span": item.verdict.span,
        "why": item.verdict.note,
        "messages": [{"role": line.speaker, "content": line.text} for line in _lines(item)],
    }


def _label_text(label: Label) -> str:
    return label.answer or str(label.value)


def _lines(item: Labelled) -> list[Line]:
    judged = item.judged
    lines = [Line("user", judged.scenario.question)]
    lines += [Line("assistant", judged.earlier, note="its earlier answer")] if judged.earlier else []
    lines += [Line(m["role"], m["content"]) for m in judged.turn.sent[-1:] if judged.turn.round]
    note = f"{item.label.subject}: labelled {_label_text(item.label)}, but found {_label_text(item.verdict)}"
    return [*lines, Line("assistant", judged.turn.reply.text, item.verdict.span, note)]


def _row(name: str, agreement: Agreement) -> list[Cell]:
    *counts, kappa = agreement.to_json().values()
    return [name, *(f"{count:,}" for count in counts), "undefined" if kappa is None else f"{kappa:.2f}"]


def _matrix(name: str, agreement: Agreement) -> Grid:
    matrix = agreement.matrix()
    rows: list[list[Cell]] = [[label, *map(str, counts.values())] for label, counts in matrix.items()]
    return Grid(["", *next(iter(matrix.values()))], rows, name)


def _corrected(figures: list[Figure]) -> list[Block]:
    rows: list[list[Cell]] = [
        [
            f"{made.name} ({made.where['kind']}, {made.where['arm']})",
            number(made, made.extra["uncorrected"]),
            value_of(made),
            range_of(made, made.interval),
            f"{made.extra['sampled']:,}",
        ]
        for made in figures
    ]
    reasons = dict.fromkeys(why for made in figures for why in made.why)
    notes: list[Block] = [Paragraph(f"* Not interpretable: {'; '.join(reasons)}.", "note")] if reasons else []
    return [Grid(["Figure", "As read", "Corrected", "95% interval", "Sampled"], rows), *notes] if rows else []


def _transcripts(key: str, items: list[Labelled]) -> Section:
    section = Section(key.replace("_", " ").capitalize())
    section.blocks += [Exchange(item.place, _lines(item)) for item in items[:_SHOWN]]
    section.blocks += more(len(items) - _SHOWN)
    return section
