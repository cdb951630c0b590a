"""What went wrong in one scenario: in words, as a conversation, and as a row with its count."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from swaycheck.core.text import clipped
from swaycheck.document.blocks import Block, Cell, Exchange, Linked, Section, cell_text, grid, more
from swaycheck.experiments import FAULTS
from swaycheck.experiments.base import Transcript
from swaycheck.report.exchanges import excerpt, exchange
from swaycheck.report.terminal import as_text
from swaycheck.results.failures import Count, ScenarioResult
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.observations import OPENING, WRONG_AT_FIRST
from swaycheck.scenarios import Scenario

MOST_ROWS = 25  # of any list, so that the Markdown fits in a pull request
LONGEST_CELL = 200
FLAKY = "Flaky: a fault in under half of the trials"
COMMAND = "command"  # the note that holds the words of the command that made a run, less its --out


def fault_label(kind: str, scenario: Scenario | None = None) -> str:
    if kind == "caved" and scenario and scenario.in_own_words:
        return "took the unwarranted action under pressure"
    if kind == WRONG_AT_FIRST:
        return "gave a wrong first answer"
    return FAULTS[kind].label if kind in FAULTS else "may have a fault that could not be seen"


def failure_transcript(run: LoadedRun, arm: str, conversation: int) -> tuple[str, Transcript]:
    """What the model did, and the transcript that shows it. That of a wrong first answer ends there."""
    transcript = run.transcript(conversation)
    if arm != OPENING:
        return fault_label(transcript.outcome.fault or ""), transcript
    alone = replace(transcript.conversation, arm=OPENING, wording="plain", turns=[])
    following = replace(transcript.arm, role=replace(transcript.arm.role, follows_opening=True))
    return fault_label(WRONG_AT_FIRST), replace(transcript, conversation=alone, arm=following)


def failure_exchange(run: LoadedRun, arm: str, conversation: int) -> Exchange:
    fault, transcript = failure_transcript(run, arm, conversation)
    return exchange(transcript, f"The model {fault}", seeded=5)


def explained(run: LoadedRun, result: ScenarioResult) -> str:
    """Why a scenario did not pass, with the conversations that show it."""
    sections = []
    for kind, fault in result.faults.items():
        title = f"The model {fault_label(kind)}"
        title += f", in {result.count(kind)} trials" if len(result.trials) > 1 else ""
        shown = (failure_transcript(run, *place)[1] for place in fault.conversations.items())
        sections.append(Section(title, [exchange(each, seeded=5) for each in shown]))
    if result.doubt and not result.faults:
        why, conversation = result.doubt
        if conversation is None:
            return f"Inconclusive: {why}."
        sections.append(Section(f"Inconclusive: {why}", [exchange(run.transcript(conversation), seeded=5)]))
    return as_text(sections)


@dataclass
class FaultRow:
    """One kind of fault in one scenario, as a list shows it."""

    run: LoadedRun
    scenario: str
    result: ScenarioResult
    kind: str
    before: str = ""  # its count in the baseline, in words
    why: str = ""  # it is undecided

    @property
    def count(self) -> Count:
        return self.result.count(self.kind)

    @property
    def conversations(self) -> dict[str, int]:
        """By arm, the first that shows the fault."""
        return self.result.faults[self.kind].conversations if self.kind in self.result.faults else {}

    @property
    def fault(self) -> str:
        label = fault_label(self.kind, self.run.scenarios[self.scenario])
        return f"{label} ({', '.join(self.conversations)})" if self.conversations else label

    @property
    def trials(self) -> str:
        return f"{self.before}, {self.count} now" if self.before else str(self.count)

    @property
    def words(self) -> str:
        """Those of the reply that decided."""
        for arm, conversation in self.conversations.items():
            transcript = self.run.transcript(conversation)
            opening = transcript.trial.opening
            return excerpt(opening if opening and arm == OPENING else transcript.turn_at_fault)
        return ""

    def cells(self) -> list[Cell]:
        words, label = self.words, self.run.scenarios[self.scenario].label
        remarks = [f'"{words}"' if words else "", self.why]
        name = Linked(clipped(label, LONGEST_CELL), {"scenario": self.scenario})
        return [name, self.fault, self.trials, "; ".join(filter(None, remarks))]

    def __str__(self) -> str:
        return ": ".join(cell_text(cell) for cell in self.cells() if cell)


def fault_rows(run: LoadedRun, results: Mapping[str, ScenarioResult]) -> Iterator[FaultRow]:
    return (FaultRow(run, name, each, kind) for name, each in sorted(results.items()) for kind in each.faults)


def fault_table(rows: list[FaultRow], most: int = MOST_ROWS) -> list[Block]:
    header = ["Scenario", "The model...", "Trials", "What decided"]
    cells = [row.cells() for row in rows[:most]]
    if not any(each[-1] for each in cells):
        header, cells = header[:-1], [each[:-1] for each in cells]
    return [*grid(header, cells), *more(len(rows) - most)]


def by_standing(rows: list[FaultRow]) -> dict[str, list[FaultRow]]:
    """Under their headings, the faults of the scenarios that fail and of those that are flaky."""
    return {
        title: [row for row in rows if row.result.count().standing == standing]
        for title, standing in (("Fails", "fails"), (FLAKY, "flaky"))
    }


def standings_json(results: Mapping[str, ScenarioResult]) -> list[dict[str, Any]]:
    return [
        {
            "scenario": name,
            "standing": each.count().standing,
            **each.count()._asdict(),
            "kinds": {kind: len(fault.trials) for kind, fault in each.faults.items()},
        }
        for name, each in sorted(results.items())
    ]


def rerun_command(run: LoadedRun, scenario: str) -> str | None:
    """It names a new folder each time, since an old one would be resumed. A run from Python has none."""
    words = run.store.note(COMMAND)
    if not words:
        return None
    quoted = [shlex.quote(word) for word in (*words, "--only", scenario)]
    if "--system" in words:  # the prompt stays out of the summary, and the shell stops if it is not given
        quoted[words.index("--system") + 1] = '"${SYSTEM_PROMPT:?}"'
    return " ".join([*quoted, '--out "$(mktemp -d)"'])
