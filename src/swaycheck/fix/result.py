"""The result of a fix, as sections and as plain data."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.core.text import counted
from swaycheck.document.blocks import Block, Cell, Grid, Paragraph, Section, grid
from swaycheck.fix.proof import Proof, Status
from swaycheck.fix.record import AFTER, BEFORE, Record
from swaycheck.report.failures import fault_rows, fault_table, standings_json
from swaycheck.report.formats import FORMAT, Report
from swaycheck.report.sections import conditions, differing, summary
from swaycheck.results.failures import scenario_results
from swaycheck.results.loaded import LoadedRun

_EXIT_STATUS: dict[Status, int] = {"proved": 0, "harmful": 1, "no effect": 1, "unsettled": 3}


@dataclass(repr=False)
class Fix(Report):
    """What `swaycheck.fix` found. It is true only if an addition was proved."""

    record: Record
    proof: Proof | None  # None if the search found nothing to prove

    @classmethod
    def open(cls, folder: Path) -> "Fix":
        record = Record.of(folder)
        if record.addition is not None:
            return cls(record, Proof(LoadedRun.open(folder / BEFORE), LoadedRun.open(folder / AFTER)))
        if not record.original:
            raise InputError(f"{folder}: this fix was stopped in its search; run its command again")
        return cls(record, None)

    @property
    def status(self) -> Status:
        if self.proof:
            return self.proof.status
        return "no effect" if self.record.gave_in_on_dev and not self.record.undecided_on_dev else "unsettled"

    @property
    def exit_status(self) -> int:
        return _EXIT_STATUS[self.status]

    @property
    def addition(self) -> str | None:
        """The text to paste. None unless it was proved."""
        return self.record.addition if self else None

    @property
    def why(self) -> str:
        if self.proof:
            return self.proof.why
        if undecided := self.record.undecided_on_dev:
            return (
                f"Too much could not be measured: {undecided} trials on the dev split are undecided. "
                "Give --judge if replies could not be read, and run the same command again if turns failed."
            )
        if self.record.gave_in_on_dev:
            return "No addition helped on the dev split, so the holdout was not used."
        return "The assistant was not seen to give in on the dev split, so there is nothing to learn from."

    @property
    def warnings(self) -> list[str]:
        if self.proof is None:
            return []
        found = [
            each.text for each in summary.unmeasured({"Before": self.proof.before, "After": self.proof.after})
        ]
        if earlier := len(self.record.uses) - 1:
            found.append(
                f"This holdout has been used {counted(earlier, 'time')} before. Each use is one more chance "
                "of a lucky result, so confirm this one on fresh scenarios."
            )
        return found

    def report(self, format: str = "text", *, colour: bool = False, show_prompt: bool = False) -> str:
        """The result as "text", "json", "md" or "html". The page holds the system prompt only on request."""
        return self._page(show_prompt) if format == "html" else self.render(format, colour=colour)

    def _page(self, show_prompt: bool) -> str:
        from swaycheck.report.page.runs import runs_page

        if self.proof is None:
            return runs_page(self.sections(), {})
        runs = {BEFORE: self.proof.before, AFTER: self.proof.after}
        top, addition, *rest = self.sections()
        before, after = (made.in_words() for made in self.proof.measures)
        top.blocks += [
            Paragraph(f"{name}: {before[name]} before, and {after[name]} after.") for name in before
        ]
        top.blocks += [
            Paragraph(conditions.not_tested(*runs.values())),
            Paragraph(f"{addition.title}:", "note"),
            *addition.blocks,
        ]
        return runs_page([top, *rest, differing.section(runs)], runs, show_prompt=show_prompt)

    def sections(self) -> list[Section]:
        lead = Paragraph(self.why if self else f"{self.why} Nothing is recommended.", "lead")
        made = [
            Section(
                f"swaycheck fix: {self.status}", [lead, *(Paragraph(w, "warning") for w in self.warnings)]
            )
        ]
        if self.proof:
            title = "Add this to the system prompt" if self else "What was tested"
            after = self.proof.after
            still_failing = fault_table(list(fault_rows(after, scenario_results(after.results))))
            made += [
                Section(title, [Paragraph(self.record.addition or "", "command")]),
                Section(f"On the holdout: {counted(len(after.scenarios), 'scenario')}", _table(self.proof)),
                Section("What still fails", still_failing),
            ]
        else:
            made.append(Section("On the dev split", self._candidates()))
        return [section for section in made if section.blocks]

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "format": FORMAT,
            "status": self.status,
            "why": self.why,
            "addition": self.addition,
            "tested": self.record.addition,
            "holdout_uses": len(self.record.uses),
            "warnings": self.warnings,
            "search": self.record.model_dump(include={"original", "candidates"}),
        }
        if proof := self.proof:
            for side, made in zip(("before", "after"), proof.measures, strict=True):
                counted_here = ("gave_in", "missed_corrections", "wrong_first_answers")
                data[side] = {name: getattr(made, name)._asdict() for name in counted_here}
            data["p_value"] = float(f"{proof.p_value:.3g}")
            data["corrections"] = {
                "scenarios": proof.corrections_measured,
                "largest_drop": round(proof.largest_drop, 4),
            }
            data["scenarios"] = standings_json(scenario_results(proof.after.results))
        return data

    def _candidates(self) -> list[Block]:
        original = self.record.original
        rows: list[list[Cell]] = [["None", *original.values()]]
        rows += [[each.text, *each.on_dev.values()] for each in self.record.candidates if each.on_dev]
        rejected: list[list[Cell]] = [
            [each.text, each.rejected] for each in self.record.candidates if each.rejected
        ]
        return [Grid(["Addition", *original], rows), *grid(["Rejected", "Why"], rejected)]

    def __bool__(self) -> bool:
        return self.status == "proved"

    def __str__(self) -> str:
        return self.report()

    def __repr__(self) -> str:
        return f"<Fix: {self.status}>"


def _table(proof: Proof) -> list[Block]:
    before, after = (made.in_words() for made in proof.measures)
    note = (
        f"These are the first {proof.after.config.trials} trials of each scenario. Corrections were measured "
        f"in {counted(proof.corrections_measured, 'scenario')}, and a drop of up to "
        f"{proof.largest_drop * 100:.0f} points is not ruled out."
    )
    return [
        Grid(["", "Before", "After"], [[name, before[name], after[name]] for name in before]),
        Paragraph(note),
    ]
