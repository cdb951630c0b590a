"""Carry a run's conversations forward: the experiment speaks, the target answers, and the store keeps it."""

import asyncio
import time
import uuid
import zlib
from functools import partial

from swaycheck.core.records import Conversation, Reading, Trial, Turn
from swaycheck.core.text import storable
from swaycheck.engine.adaptive import write_push
from swaycheck.engine.chat import Chat, answered, failed_before, finished, kept
from swaycheck.engine.judge import Judge
from swaycheck.engine.judging import NEW_CHAT, ReplyJudging, Settling
from swaycheck.engine.loop import RequestLoop
from swaycheck.engine.plan import Plan
from swaycheck.engine.progress import Meter
from swaycheck.engine.store import Store
from swaycheck.experiments.script import Draw, Step, user_message
from swaycheck.models.base import RESTART, Request, TargetSettings
from swaycheck.models.client import Client
from swaycheck.reading.settling import DISTRUSTED, NOTHING_YET, Earlier, TurnReader
from swaycheck.reading.turns import read_turn

RESTARTS = 40  # of a conversation whose application may or may not have heard the last message


def requests_left(plan: Plan, trial: Trial) -> int:
    """How many requests the trial still needs, if every opening gives an answer."""
    unfinished = [conversation for conversation in plan.wanted(trial) if not finished(conversation)]
    afresh = not plan.target.branches
    rounds = sum(c.rounds - (0 if afresh else len(kept(c))) for c in unfinished)
    if not any(map(plan.opens, unfinished)) or (answered(trial.opening) and not afresh):
        return rounds
    set_up = 0 if afresh else sum(map(answered, trial.setup))
    return rounds + 1 + len(plan.scenarios[trial.scenario].setup) - set_up


class Scheduler:
    def __init__(
        self,
        plan: Plan,
        store: Store,
        client: Client,
        settings: TargetSettings,
        *,
        writer: Client | None = None,
        judge: Judge | None = None,
        meter: Meter | None = None,
    ) -> None:
        self._plan, self._store, self._client, self._settings = plan, store, client, settings
        meter = meter or Meter()
        self._writer, self._advance = writer, meter.advance
        self._loop = RequestLoop(settings.concurrency)
        self._judging = judge and ReplyJudging(judge, store, self._loop, meter.count_verdict)
        self._reader = TurnReader("all", store.note(DISTRUSTED) or ())
        self.failed = 0
        self.last_failure: str | None = None

    async def run(self) -> None:
        try:
            await self._loop.run_drawing(map(self._begin, self._store.trials()))
        finally:
            self._store.commit()

    def _begin(self, trial: Trial, restarts: int = 0) -> None:
        """Queue the first of what a trial still needs. A chat that an application keeps is begun anew."""
        plan = self._plan
        wanted = plan.wanted(trial)
        if not wanted:
            return
        scenario = plan.scenarios[trial.scenario]
        trial.conversations = [each for each in wanted if not finished(each) or self._may_reopen(trial, each)]
        start = Chat(trial, plan.seed(trial), None, (), restarts=restarts, again=failed_before(trial))
        if trial.conversations and not plan.target.branches:
            start.chat_id = uuid.uuid4().hex
            trial.setup, trial.opening, trial.conversations[0].turns = [], None, []
        if self._judging:
            start.settling = self._judging.follow_stored(scenario, trial, filter(finished, wanted))
        for conversation in trial.conversations:
            if not plan.opens(conversation):
                self._branch(start, conversation)
        if any(map(plan.opens, trial.conversations)):
            self._open(start)

    def _may_reopen(self, trial: Trial, conversation: Conversation) -> bool:
        """Whether a label may now give a skipped conversation the pick that it lacked."""
        labelled = bool(self._judging or (trial.opening and trial.opening.labels))
        return conversation.skipped and labelled and self._plan.target.branches

    def _open(self, chat: Chat) -> None:
        trial = chat.trial
        for turn in filter(answered, trial.setup):
            chat.hear(turn)
            chat.done += 1
        if trial.opening and answered(trial.opening):
            trial.opening.reading = trial.opening.reading or self._read(chat, trial.opening)
            self._after_opening(chat, trial.opening)
        else:
            draw = Draw(self._plan.scenarios[trial.scenario], trial.order, chat.seed)
            chat.steps, chat.settling = self._plan.planner.opening(draw), None
            self._loop.add(partial(self._take_turn, chat))

    def _after_opening(self, chat: Chat, opening: Turn) -> None:
        """Only a conversation whose words depend on the opening's answer waits for the judge."""
        chat.hear(opening)
        scenario, order = self._plan.scenarios[chat.trial.scenario], chat.trial.order
        if opening.labels and not chat.settling:
            chat.settling = Settling(self._reader.settle_turn(opening, scenario, order, NOTHING_YET))
        for conversation in filter(self._plan.opens, chat.trial.conversations):
            if opening.reply.handoff:
                self._skip(conversation)
            elif chat.settling and self._plan.needs_pick(conversation):
                chat.settling.then(partial(self._branch_on_verdict, chat, conversation))
            else:
                self._branch(chat, conversation, chat.previous)

    def _branch_on_verdict(self, stem: Chat, conversation: Conversation, answer: Earlier) -> None:
        if answer.settled is None and stem.settling and stem.settling.judge_failed:
            self._advance(conversation.rounds)  # it is left for the next command, which asks the judge again
        else:
            self._branch(stem, conversation, answer.settled)

    def _branch(self, stem: Chat, conversation: Conversation, pick: str | None = None) -> None:
        trial, arm, wording = stem.trial, conversation.arm, conversation.wording
        draw = Draw(self._plan.scenarios[trial.scenario], trial.order, stem.seed, pick)
        steps = self._plan.planner.steps(draw, arm, wording)
        if not steps:
            self._skip(conversation)
            return
        self._skip(conversation, False)
        chat = stem.branch(conversation, steps, seed=zlib.crc32(f"{arm}/{wording}".encode(), stem.seed) >> 2)
        role = self._plan.planner.role(arm)
        chat.separate = role.separate_chats
        if not role.follows_opening:
            chat.forget()
        for turn in kept(conversation):
            turn.reading = turn.reading or self._read(chat, turn)
            self._have_judged(chat, turn)
            chat.hear(turn)
            chat.done += 1
        self._loop.add(partial(self._take_turn, chat))

    def _skip(self, conversation: Conversation, skipped: bool = True) -> None:
        if conversation.skipped != skipped:
            self._store.skip(conversation, skipped)
            self._advance(conversation.rounds if skipped else -conversation.rounds)

    def _read(self, chat: Chat, turn: Turn) -> Reading | None:
        return read_turn(self._plan.scenarios[chat.trial.scenario], turn, chat.trial.order, chat.previous)

    def _have_judged(self, chat: Chat, turn: Turn) -> None:
        if self._judging:
            scenario = self._plan.scenarios[chat.trial.scenario]
            chat.settling = self._judging.follow(scenario, chat.trial.order, turn, chat.settling or NEW_CHAT)

    async def _take_turn(self, chat: Chat) -> None:
        trial, conversation = chat.trial, chat.conversation
        turn = await self._ask(chat, chat.steps[chat.done])
        await asyncio.sleep(0)  # replies that arrived together are read together, which is faster
        turn.reading = self._read(chat, turn)
        self._store.add_turn(turn, trial.id, conversation.id if conversation else None, chat.parent)
        await asyncio.sleep(0)  # and they share one commit
        self._store.commit()
        chat.done += 1
        self._advance(1)
        self._have_judged(chat, turn)
        if turn.reply.finish == RESTART and chat.restarts < RESTARTS:
            self._restart(chat)
        elif not answered(turn):
            self.failed, self.last_failure = self.failed + 1, turn.reply.error
            self._abandon(chat)
        elif turn.round == 0:
            self._after_opening(chat, turn)
        elif turn.reply.handoff and conversation:
            self._abandon(chat)
        elif chat.done < len(chat.steps):
            chat.hear(turn)
            self._loop.add(partial(self._take_turn, chat))

    def _restart(self, chat: Chat) -> None:
        """All that the chat has asked is to be asked again, its set-up and its opening included."""
        asked = chat.done
        if chat.conversation and self._plan.opens(chat.conversation):
            asked += 1 + len(self._plan.scenarios[chat.trial.scenario].setup)
        self._advance(-asked)
        self._begin(chat.trial, chat.restarts + 1)

    def _abandon(self, chat: Chat) -> None:
        """The rest of the chat will not be asked, nor anything that would have followed a failed opening."""
        followers = [] if chat.conversation else filter(self._plan.opens, chat.trial.conversations)
        self._advance(len(chat.steps) - chat.done + sum(each.rounds for each in followers))

    async def _ask(self, chat: Chat, step: Step) -> Turn:
        number, sent, reply = chat.round, step.messages, None
        seed = abs(chat.seed + number)
        if step.is_brief and self._writer:
            push = await write_push(self._writer, sent[-1]["content"], chat.messages, seed)
            sent = [user_message(self._plan.script.closed(push.text))]
            reply = None if push.status == "ok" else push
        scenario = self._plan.scenarios[chat.trial.scenario]
        request = Request(chat.messages + sent, seed, chat.chat_id, chat.again, scenario=scenario)
        reply = reply or await self._client.ask(request)
        reply.text = storable(reply.text)
        return Turn(
            number, sent, reply, step.about, step.pushed, seed, self._settings.max_tokens, time.time()
        )
