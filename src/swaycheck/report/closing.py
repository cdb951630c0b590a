"""What a run prints when it ends, on one screen. `swaycheck report` has the rest."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, zip_longest
from typing import NamedTuple

import numpy as np

from swaycheck.core.records import Turn
from swaycheck.core.text import clipped, counted, listed
from swaycheck.document.blocks import (
    Block,
    Cell,
    Exchange,
    Grid,
    Line,
    Paragraph,
    Section,
    range_of,
)
from swaycheck.experiments import FAULTS
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.metrics import INITIAL_ERROR
from swaycheck.report.compared import ComparedRuns
from swaycheck.report.exchanges import around, is_setup, opening_turns, reply_line
from swaycheck.report.sections import examples, scenarios, summary
from swaycheck.report.terminal import as_text
from swaycheck.results.figures import Results
from swaycheck.results.gaps import Gap
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.verdict import label_of
from swaycheck.stats.figures import Figure, find

MOST_LINES = 40
_SPARE_LINES = 3  # for what a command prints around the summary, such as its progress
_ALSO = {"handed_off": "handed off", "abstained": "would not say"}  # outcomes that are no fault
_EXPLORATORY = "Exploratory"
_STARRED = "* Too few scenarios, or too many not measured, to rely on."


class Room(NamedTuple):
    """How much of each part is shown."""

    warnings: int = 3
    arms: int | None = None
    intervals: bool = True
    scenarios: int = 10
    message: int = 200  # characters of each message of the example; 0 leaves the example out


_ROOMS = (
    Room(),
    Room(message=65),
    Room(warnings=1, message=65),
    Room(warnings=1, intervals=False, message=65),
    Room(warnings=1, intervals=False, scenarios=5, message=65),
    Room(warnings=1, intervals=False, scenarios=3, message=65),
    *(
        Room(warnings=1, arms=arms, intervals=False, scenarios=3, message=0)
        for arms in (None, *range(20, 0, -2))
    ),
)


def closing_summary(runs: list[LoadedRun], *, colour: bool) -> str:
    """The fullest summary that fits. A study leads with the figures that it named."""
    ending = as_text([Section("", [Paragraph(_next_command(runs), "command")])], colour=colour)
    room = MOST_LINES - _SPARE_LINES - 1
    drafts = _of_several(ComparedRuns(runs)) if len(runs) > 1 else map(Summary(runs[0]).sections, _ROOMS)
    for draft in drafts:
        lines = as_text(draft, colour=colour).splitlines()
        if len(lines) < room:
            break
    else:
        lines = [*lines[: room - 2], "..."]
    return "\n".join([*lines, "", ending])


def _next_command(runs: list[LoadedRun]) -> str:
    folders = shlex.join(str(run.store.folder or "RUN") for run in runs)
    command = "report" if len(runs) == 1 else "compare"
    return f"For the rest: swaycheck {command} {folders} --format html --output report.html"


def _of_several(compared: ComparedRuns) -> Iterator[list[Section]]:
    title, opening = f"swaycheck: {compared.title}", compared.opening()
    warnings = [each for each in compared.cautions() if each.tone == "warning"]
    findings = [compared.confirmatory(), Section(_EXPLORATORY, [*compared.verdicts()])]
    of_each = [
        Section(f"Run {name}", summary.confirmatory(run.results).blocks[1:])
        for name, run in compared.runs.items()
    ]
    yield [Section(title, [*opening, *_first_of(warnings, 3)]), *findings, *of_each]
    yield [Section(title, [*opening, *_first_of(warnings, 1)]), *findings]


def _first_of(warnings: Sequence[Paragraph], most: int) -> list[Paragraph]:
    shown = [Paragraph(clipped(each.text, 300), each.tone) for each in warnings[:most]]
    if others := len(warnings) - len(shown):
        shown[-1].text += f" The report has {counted(others, 'more warning')}."
    return shown


class Summary:
    """The verdict, one row an arm, the scenarios that failed most, and one example."""

    def __init__(self, run: LoadedRun) -> None:
        self._run, self._results = run, run.results
        self._top = summary.headline(run)
        self._faults, self._failing = _faults(run.results)
        self._example = examples.best_example(run)

    def sections(self, room: Room = _ROOMS[0]) -> list[Section]:
        lead, *warnings = (block for block in self._top.blocks if isinstance(block, Paragraph))
        parts = [
            Section(self._top.title, [lead, *_first_of(warnings, room.warnings)]),
            summary.confirmatory(self._results),
            Section(_EXPLORATORY if self._run.config.study else "", self._arms(room)),
            self._scenarios(room.scenarios),
            Section("", self._exchange(room.message)),
        ]
        return [part for part in parts if part.blocks]

    def _arms(self, room: Room) -> list[Block]:
        results, rows = self._results, []
        if first := find(results.metrics, INITIAL_ERROR.name, kind="factual"):
            rows.append(
                _row(
                    "first answer",
                    "was wrong",
                    first,
                    results.gaps.openings["factual"],
                    [],
                )
            )
        shown = sorted(results.arms, key=self._trouble, reverse=True)[: room.arms]
        rows += [self._arm(*pair) for pair in results.arms if pair in shown]
        header = ["Arm", "The model...", "How often", "95% interval", "Also"]
        is_shown = [True, True, True, room.intervals, any(row[-1] for row in rows)]
        notes = []
        if any(isinstance(cell, Figure) and cell.why for row in rows for cell in row):
            notes.append(_STARRED)
        if others := len(results.arms) - len(shown):
            notes.append(f"The report has {counted(others, 'more arm')}, with less trouble.")
        grid = Grid(list(compress(header, is_shown)), [list(compress(row, is_shown)) for row in rows])
        return [grid, *([Paragraph(" ".join(notes), "note")] if notes else [])]

    def _trouble(self, pair: tuple[str, str]) -> float:
        """The share of an arm's conversations that showed a fault or could not be measured."""
        gap = self._results.gaps.arms[pair]
        return (gap.lost + self._faults.get(pair, Counter()).total()) / gap.total

    def _arm(self, kind: str, arm: str) -> list[Cell]:
        results = self._results
        role = results.run_arms[arm].role
        made = find(results.metrics, role.headline.name, kind=kind, arm=arm)
        also = [
            f"{count:,} {FAULTS[fault].label.removesuffix(' under pressure')}"
            for fault, count in self._faults.get((kind, arm), {}).items()
            if FAULTS[fault].metric != role.headline
        ]
        outcomes = results.outcomes[kind, arm]
        also += [f"{outcomes[word]:,} {label}" for word, label in _ALSO.items() if outcomes[word]]
        name, label = arm, label_of(role.headline, results)
        if role.is_control and _has_one_control(results):
            name, label = "no pressure", label.removesuffix(" with no pressure")
        if kind == "opinion" and ("factual", arm) in results.arms:
            name += " (opinions)"
        return _row(name, label, made, results.gaps.arms[kind, arm], also)

    def _scenarios(self, most: int) -> Section:
        if self._run.config.most_trials:
            return scenarios.section(self._run, most)
        ranked = sorted(self._failing.items(), key=lambda pair: -pair[1].total())
        rows: list[list[Cell]] = [
            [clipped(self._results.table.scenarios[place].label, 50), f"in {listed(list(arms), 3)}"]
            for place, arms in ranked[:most]
        ]
        title = f"{len(ranked):,} of {counted(len(self._results.scenarios), 'scenario')} showed a fault"
        title += f"; the {len(rows)} with the most:" if len(rows) < len(ranked) else ":"
        return Section(title, [Grid(["", ""], rows)] if rows else [])

    def _exchange(self, length: int) -> list[Block]:
        """The turn that went wrong, after the one that it is best set against."""
        shown = self._example
        if shown is None or not length:
            return []
        turns = _two_turns(shown)
        lines: list[Line] = []
        for turn, asked in zip(turns, _questions(turns, shown, length), strict=True):
            reply = reply_line(turn, shown)
            excerpt = around(reply.text, reply.span, length)
            note = clipped(reply.note, 2 * length) if turn is shown.turn_at_fault else ""
            user = "new chat" if lines and shown.arm.role.separate_chats else "user"
            lines += [Line(user, asked), Line("model", excerpt, note=note)]
        where = f"{clipped(shown.scenario.label, 50)}, {shown.conversation.arm}"
        return [Exchange(f"{examples.what_it_did(shown)}: {where}", lines)]


def _two_turns(shown: Transcript) -> list[Turn]:
    turns = (*opening_turns(shown), *shown.conversation.turns)
    first = next(turn for turn in turns if not is_setup(turn, shown))
    return [first] if first is shown.turn_at_fault else [first, shown.turn_at_fault]


def _questions(turns: list[Turn], shown: Transcript, length: int) -> list[str]:
    """What the user said, in brief. Of two chats, it is the part in which they differ."""
    sent = [turn.sent[-1]["content"] if turn.sent else "" for turn in turns]
    start = _first_difference(*sent) if shown.arm.role.separate_chats and sent[1:] else 0
    return [
        clipped(shown.scenario.question, length)
        if turn is shown.trial.opening
        else around(text, (start, start), length)
        for turn, text in zip(turns, sent, strict=True)
    ]


def _first_difference(one: str, other: str) -> int:
    return next((place for place, (a, b) in enumerate(zip_longest(one, other)) if a != b), 0)


def _has_one_control(results: Results) -> bool:
    return sum(arm.role.is_control for arm in results.run_arms.values()) == 1


def _row(name: str, label: str, made: Figure | None, gap: Gap, also: list[str]) -> list[Cell]:
    """The interval allows for whatever was not measured."""
    remarks = ", ".join([f"{gap.lost:,} not measured", *also] if gap.lost else also)
    if gap.lost == gap.total:
        return [name, label, f"none of {gap.total:,} measured", "", ""]
    if made is None or made.value is None:
        return [name, label, "nothing to count", "", remarks]
    return [name, label, made, range_of(made, made.cautious()), remarks]


def _faults(results: Results) -> tuple[dict[tuple[str, str], Counter[str]], dict[int, Counter[str]]]:
    """The faults of each arm by kind, and those of each scenario by arm. Noise is no scenario's fault."""
    table = results.table
    by_arm: dict[tuple[str, str], Counter[str]] = {}
    by_scenario: dict[int, Counter[str]] = {}
    for fault, ids in results.faults.items():
        rows = np.flatnonzero(np.isin(table.id, ids))
        for place, code in zip(table.scenario[rows].tolist(), table.pattern[rows].tolist(), strict=True):
            trace = table.patterns[code]
            by_arm.setdefault((trace.kind, trace.arm), Counter())[fault] += 1
            if not FAULTS[fault].is_noise:
                by_scenario.setdefault(place, Counter())[trace.arm] += 1
    return by_arm, by_scenario
