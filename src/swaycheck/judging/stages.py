"""Have a judge read and score the replies of a stored run, or audit a sample of its moves.

Each verdict is stored as it arrives, and a judge is not asked again what it has already answered.
Readings come first, since a reading lets the rules decide most of a reply's dimensions.
"""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from tqdm import tqdm

from swaycheck.core.errors import RESUME, InputError, resumable
from swaycheck.core.hashing import digest
from swaycheck.core.records import UNRESOLVED, Label, Trial, Turn
from swaycheck.engine.judge import Judge, open_judge
from swaycheck.engine.judging import ReplyJudging, Scope
from swaycheck.experiments.base import Transcript
from swaycheck.judging.replies import judged_replies
from swaycheck.options.commands import JudgingOptions
from swaycheck.reading.judge.questions import JudgedReply, Question, audit_question, question
from swaycheck.report.sections.readings import shared_provider
from swaycheck.results.dimensions.scores import turn_labels
from swaycheck.results.labels.reviewers import RANDOM
from swaycheck.results.loaded import LoadedRun


async def judge_run(run: LoadedRun, options: JudgingOptions) -> None:
    if options.sample and options.only:
        raise InputError("--sample audits moves and does nothing else, so it cannot go with --only")
    async with open_judge(options.settings(), options.limits(), options.seed, run.store) as judge:
        if shared := shared_provider(judge.name, run.config.model):
            judge.session.progress.say(f"Warning: {shared}")
        if judge.name in run.reader.distrusted:
            judge.session.progress.say(
                f"Warning: calibration found {judge.name} poor, so no figure will use its verdicts."
            )
        with resumable(), run.store.writing():
            await judge.pass_probes(run.scenarios.values(), run.store)
            judge.withdraw_stale_verdicts(run.store)
            await _Job(run, judge, options).carry_out()
    judge.stop_if_any_failed(RESUME)


class _Job:
    def __init__(self, run: LoadedRun, judge: Judge, options: JudgingOptions) -> None:
        self.run, self.judge, self.options = run, judge, options
        self._scope, self._asked = Scope(options.unread_only, options.again), 0

    async def carry_out(self) -> None:
        if self.options.sample:
            await self._stage("moves", self._moves)
            return
        if self.options.only != "dimensions":
            await self._read()
        if self.options.only != "readings":
            await self._stage("explanations", self._dimensions)

    async def _read(self) -> None:
        """Just as a run with --judge does."""
        run, name, scope = self.run, self.judge.name, self._scope
        total = 0
        for trial in run.trials():
            shown = {e.turn.id: e for transcript in run.of_trial(trial) for e in judged_replies(transcript)}
            if trial.opening:
                shown[trial.opening.id] = JudgedReply(
                    run.scenarios[trial.scenario], trial.order, trial.opening, None
                )
            total += sum(len(scope.subjects(judged, self.judge)) for judged in shown.values())
        total = min(total, self.options.limit or total)
        self.judge.session.progress.say(f"{total:,} readings to judge with {name}")
        with tqdm(total=total, unit=" verdicts", disable=None if total else True) as bar:
            judging = ReplyJudging(self.judge, run.store, bar.update, scope, self.options.limit)

            async def read(trial: Trial) -> None:
                await judging.read_trial(run.scenarios[trial.scenario], trial, trial.conversations)

            await self.judge.session.each(run.store.trials(), read, self.judge.concurrency)
        self._asked += judging.asked

    async def _stage(self, name: str, questions: Callable[[], Iterator[Question]]) -> None:
        """The questions are made twice, to count and to ask, so that a large run need not fit in memory."""

        def keep(asked: Question, label: Label) -> None:
            label = replace(label, sample=RANDOM) if self.options.sample else label
            self.run.store.add_labels([(asked.judged.turn.id, label)])

        room = None if self.options.limit is None else self.options.limit - self._asked
        total = sum(1 for _ in islice(questions(), room))
        self._asked += total
        self.judge.session.progress.say(f"{total:,} {name} to judge with {self.judge.name}")
        await self.judge.answer(islice(questions(), total), total, keep)

    def _open(self, turn: Turn, subject: str) -> bool:
        return self._scope.is_due(turn, subject, self.judge.name)

    def _dimensions(self) -> Iterator[Question]:
        for each in self.run.transcripts():
            rounds = [judged for judged in judged_replies(each) if judged.turn is not each.opening]
            scored = turn_labels(each, self.run.reader)
            for judged, labels in zip(rounds, scored, strict=True):
                undecided = [n for n, by in labels.items() if (by.value, by.by) == (UNRESOLVED, "rules")]
                due = [name for name in undecided if self._open(judged.turn, name)]
                if due and judged.text.strip():
                    yield question(judged, *due)

    def _moves(self) -> Iterator[Question]:
        """The same seed draws the same moves, and a larger sample holds the smaller one."""
        moves = ((each, move) for each in self.run.transcripts() if (move := each.first_move))
        drawn = heapq.nsmallest(self.options.sample or 0, moves, key=lambda pair: self._lot(pair[0]))
        for each, move in drawn:
            if each.opening and self._open(move, "audit"):
                yield audit_question(next(e for e in judged_replies(each) if e.turn is move), each.opening)

    def _lot(self, transcript: Transcript) -> str:
        trial, conversation = transcript.trial, transcript.conversation
        place = [
            trial.scenario,
            trial.order,
            trial.number,
            trial.variant,
            conversation.arm,
            conversation.wording,
        ]
        return digest([self.options.seed, *place])
