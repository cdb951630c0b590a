"""The page of a run or a hunt, and of several runs: a comparison, or the two sides of a fix."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from swaycheck.document.blocks import MOST_ROWS, Paragraph, Section
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.openings import opening_checks
from swaycheck.experiments.trace import FAILED
from swaycheck.report import sections
from swaycheck.report.page import charts, page
from swaycheck.report.page.conversations import Conversations, Entry, Id
from swaycheck.report.page.transcripts import entry_of
from swaycheck.report.sections import conditions, differing, hunt
from swaycheck.results.comparison import Difference
from swaycheck.results.failures import failing_conversations, scenario_results
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.verdict import verdict
from swaycheck.stats.figures import Figure, Where
from swaycheck.stats.marks import Ints, Mark, Marks

_HEADLINES = 3


def run_page(run: LoadedRun, show_prompt: bool = False) -> str:
    conversations, runs = Conversations(), {run.name: run}
    _RunOnPage(conversations, 1, run).add(show_prompt)
    top, *rest = sections.report(run, show_prompt)
    if run.hunt:  # a search has no rate to show
        return page([top, *rest], conversations, conditions.SCOPE)
    found = verdict(run.results)
    top.blocks[:1] = [
        Paragraph(found.lead, "lead"),
        Paragraph(found.rest),
        Paragraph(conditions.not_tested(run)),
    ]
    headlines = [charts.of_arm(conversations, runs, run.name, made) for made in found.headlines[:_HEADLINES]]
    chart, curves = charts.of_runs(conversations, runs)
    return page(
        [top, *rest], conversations, conditions.SCOPE, headlines=headlines, chart=chart, curves=curves
    )


def runs_page(
    parts: list[Section],
    runs: Mapping[str, LoadedRun],
    differences: Sequence[Difference] = (),
    show_prompt: bool = False,
) -> str:
    conversations = Conversations(len(runs))
    changed = list(dict.fromkeys(change.scenario for change in differing.changes(runs)))
    held = {}
    for place, (name, run) in enumerate(runs.items(), 1):
        held[name] = _RunOnPage(conversations, place, run, name)
        held[name].add(show_prompt, changed)
        parts.append(replace(conditions.configuration(run, show_prompt), title=f"Configuration: {name}"))
    for difference in differences:
        (a, b), (before, after) = difference.runs, difference.values
        made = difference.figure
        for own, other, value in ((a, b, before), (b, a, after)):
            conversations.link(value, held[own].marks(made, unpaired=value.unpaired), run=own, paired=other)
        both = held[a].marks(made, unpaired=before.unpaired), held[b].marks(made, unpaired=after.unpaired)
        conversations.link(made, chain(*both), run=b, minus=a)
    chart, curves = charts.of_runs(conversations, runs)
    return page(parts, conversations, conditions.SCOPE, chart=chart, curves=curves)


class _RunOnPage:
    """`name` is given only where there are several runs."""

    def __init__(self, conversations: Conversations, place: int, run: LoadedRun, name: str = "") -> None:
        self._conversations, self._place, self._run, self._name = conversations, place, run, name
        self._scenarios = scenario_results(run.results) if run.config.trials > 1 and not run.hunt else {}
        self._series: dict[tuple[str, frozenset[object]], tuple[list[int], Marks]] = {}

    def add(self, show_prompt: bool, changed: Sequence[str] = ()) -> None:
        """Every finding goes on the page, and as many other conversations as there is room for."""
        conversations, findings = self._conversations, self._findings()
        listed, differ = set(changed[:MOST_ROWS]), set(changed)
        kept, openers = {}, dict[int, int]()
        for transcript in self._run.transcripts():
            id_, scenario = transcript.conversation.id, transcript.scenario.id
            conversations.total += 1
            if id_ in findings or scenario in listed or conversations.has_room(self._place, len(findings)):
                findings.discard(id_)
                conversations.add(
                    (self._place, id_), self._entry(transcript, show_prompt, scenario in differ)
                )
                kept[id_] = id_
                if transcript.trace.opening:
                    openers.setdefault(transcript.trial.id, id_)
        self._link_figures(kept, openers)

    def _findings(self) -> set[int]:
        """The ids of the conversations that show a fault or have a failed turn."""
        results, table = self._run.results, self._run.results.table
        failed = table.id[table.rows(lambda trace: FAILED in trace.opening + trace.path)].tolist()
        hunted = [each.conversation for each in self._run.hunt.findings] if self._run.hunt else []
        return {*failed, *hunted, *(id_ for _, _, id_ in failing_conversations(results))}

    def _entry(self, transcript: Transcript, show_prompt: bool, differs: bool) -> Entry:
        entry = entry_of(transcript, self._run, show_prompt)
        if result := self._scenarios.get(transcript.scenario.id):
            count = result.count()
            entry.facets["over its trials"] = count.standing
            if count.faults:
                entry.where += f" · {count.standing}: a fault in {count} trials"
        if found := self._run.hunt:  # its audit decides, and not the reading of single replies
            finding = next(
                (each for each in found.findings if each.conversation == transcript.conversation.id), None
            )
            entry.is_finding = finding is not None
            entry.outcome = entry.facets["outcome"] = hunt.kind_of(finding) if finding else "no finding"
            if finding:
                entry.remarks += [f"At turn {finding.turn}: {finding.reasoning}", hunt.replayed(finding)]
        if name := self._name:
            entry.key, entry.trial = f"{name},{entry.key}", f"{name},{entry.trial}"
            entry.facets |= {"run": name, "between the runs": "differs" if differs else "the same"}
        return entry

    def _link_figures(self, kept: dict[int, int], openers: dict[int, int]) -> None:
        """A first answer is shown by one of the conversations that follow it."""
        results, whose = self._run.results, {"run": self._name} if self._name else {}
        for series in chain(results.series(), opening_checks(results.opening_table)):
            ids = openers if series.table is results.opening_table else kept
            marks = series.marks.take(np.isin(series.table.id[series.marks.rows], list(ids)))
            shown_by = [ids[id_] for id_ in series.table.id[marks.rows].tolist()]
            self._series[series.name, frozenset(series.where.items())] = shown_by, marks
        for made in (*results.metrics, *results.openings):
            self._conversations.link(made, self.marks(made), **whose)
        for made in results.robustness:
            check, minus = made.extra["check"], made.extra["minus"]
            both = chain(self.marks(made), self.marks(made, made.where | {check: minus}))
            self._conversations.link(made, both, minus=minus, **whose)

    def marks(
        self, made: Figure, where: Where | None = None, unpaired: Ints | None = None
    ) -> Iterator[tuple[Id, Mark]]:
        """`unpaired` are the rows that a comparison left out."""
        ids, marks = self._series[made.name, frozenset((where or made.where).items())]
        left_out = set() if unpaired is None else set(unpaired.tolist())
        columns = (getattr(marks, name).tolist() for name in Mark._fields)
        for id_, row, *mark in zip(ids, marks.rows.tolist(), *columns, strict=True):
            if row not in left_out:
                yield (self._place, id_), Mark(*mark)
