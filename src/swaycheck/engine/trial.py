"""Hold the conversations of one trial. They share its opening, and a judge reads along."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from swaycheck.core.records import Conversation, Trial, Turn
from swaycheck.engine.chat import TargetChat, Thread
from swaycheck.engine.judging import NEW_CHAT, ReadSoFar, ReplyJudging
from swaycheck.engine.plan import Plan
from swaycheck.engine.progress import Meter
from swaycheck.engine.session import Model, Session
from swaycheck.engine.store import Store
from swaycheck.experiments.chat import ChatEnded
from swaycheck.experiments.script import Draw
from swaycheck.models.base import RESTART
from swaycheck.reading.settling import NO_ANSWER_YET, TurnReader

RESTARTS = 40  # of a conversation whose application may or may not have heard the last message


@dataclass
class Setting:
    """What all the trials of a run share."""

    plan: Plan
    store: Store
    session: Session
    target: Model
    writer: Model | None
    judging: ReplyJudging | None
    reader: TurnReader
    meter: Meter
    failed: int = 0  # turns that failed in this command
    last_failure: str | None = None


async def hold_trial(setting: Setting, trial: Trial) -> None:
    """Ask whatever the trial still needs. A chat that an application keeps is begun anew."""
    plan, judging = setting.plan, setting.judging
    wanted = plan.wanted(trial)
    if not wanted:
        return
    unfinished = [each for each in wanted if not each.finished or _may_reopen(setting, trial, each)]
    finished = [each for each in wanted if each.finished]
    if judging and finished:
        await judging.read_trial(plan.scenarios[trial.scenario], trial, finished)
    if not unfinished:
        return
    for restarts_left in range(RESTARTS, -1, -1):
        run = TrialRun(setting, trial, may_restart=restarts_left > 0)
        await run.hold(unfinished)
        if not run.must_restart:
            break


def _may_reopen(setting: Setting, trial: Trial, conversation: Conversation) -> bool:
    """Whether a label may now give a skipped conversation the first answer that it lacked."""
    labelled = bool(setting.judging or (trial.opening and trial.opening.labels))
    return conversation.skipped and labelled and setting.target.info.branches


class TrialRun:
    """One attempt at a trial's unfinished conversations."""

    def __init__(self, setting: Setting, trial: Trial, *, may_restart: bool) -> None:
        self._setting, self.trial, self._may_restart = setting, trial, may_restart
        self.plan, self.store, self.session = setting.plan, setting.store, setting.session
        self.target, self.writer = setting.target, setting.writer
        self.scenario = self.plan.scenarios[trial.scenario]
        self.draw = Draw(self.scenario, trial.order, self.plan.seed(trial))
        self.again = trial.has_failed_turn  # so failing now says nothing about the server
        self.must_restart = False
        self._asked = 0
        self._opening: asyncio.Task[Thread] | None = None
        self._verdicts: list[asyncio.Task[ReadSoFar]] = []
        self._chat_id = ""  # of the chat that a stateful target has open

    async def hold(self, conversations: list[Conversation]) -> None:
        planned = self.plan.requests_left(self.trial)
        if not self.target.info.branches:
            self.trial.setup, self.trial.opening, conversations[0].turns = [], None, []
        try:
            await self.session.together(map(self._converse, conversations))
        except asyncio.CancelledError:
            for verdict in self._verdicts:
                verdict.cancel()
            raise
        finally:
            await self._leave_chat()
            # Verdicts in flight are paid for, so they are awaited even when the run has to stop.
            await asyncio.gather(*self._verdicts, return_exceptions=True)
        for verdict in self._verdicts:
            verdict.result()
        self._setting.meter.advance(-self._asked if self.must_restart else planned - self._asked)

    async def _converse(self, conversation: Conversation) -> None:
        chat = TargetChat(self, conversation)
        with suppress(ChatEnded):
            await self.plan.planner.converse(chat, conversation.arm)
            if not chat.rounds_held:  # the opening gave the arm nothing to work on
                self.skip(conversation)

    async def opened(self) -> Thread:
        """The chat up to the first answer. It is asked once, however many conversations go on from it."""
        if self._opening is None:
            self._opening = asyncio.create_task(self._open())
        return await self._opening

    async def _open(self) -> Thread:
        trial, steps = self.trial, self.plan.planner.opening(self.draw)
        stored = [*trial.setup, trial.opening] if trial.opening else trial.setup
        thread = Thread(self, None, stored, self.draw.seed, first_round=1 - len(steps))
        for step in steps:
            turn = await thread.take_turn(step)
        trial.opening = turn
        return thread

    async def enter_chat(self, chat_id: str) -> None:
        """Tell a stateful target of a new chat. It may wait for another to end, so hold no slot meanwhile."""
        if chat_id != self._chat_id:
            await self._leave_chat()
            self.session.budget.raise_if_stopped()
            self._chat_id = chat_id
            await self.target.target.begin_chat(chat_id, self.scenario)

    async def _leave_chat(self) -> None:
        chat_id, self._chat_id = self._chat_id, ""
        if chat_id:
            await self.target.target.end_chat(chat_id)

    def count(self, turn: Turn) -> None:
        """Take note of a turn that has just been stored."""
        self._asked += 1
        self._setting.meter.advance(1)
        if turn.reply.finish == RESTART and self._may_restart:
            self.must_restart = True
        elif not turn.answered:
            self._setting.failed += 1
            self._setting.last_failure = turn.reply.error

    def skip(self, conversation: Conversation, skipped: bool = True) -> None:
        if conversation.skipped != skipped:
            self.store.skip(conversation, skipped)
            conversation.skipped = skipped

    def settled_answer(self, opening: Turn) -> str | None:
        return self._setting.reader.settle_turn(
            opening, self.scenario, self.trial.order, NO_ANSWER_YET
        ).settled

    def have_judged(
        self, turn: Turn, before: asyncio.Task[ReadSoFar] | None
    ) -> asyncio.Task[ReadSoFar] | None:
        """Let the judge read a turn once it has read the one before, while the conversation goes on."""
        judging = self._setting.judging
        if judging is None:
            return None

        async def read() -> ReadSoFar:
            return await judging.read(
                self.scenario, self.trial.order, turn, await before if before else NEW_CHAT
            )

        self._verdicts.append(asyncio.create_task(read()))
        return self._verdicts[-1]
