"""One conversation on its way: each turn comes from the store if it is there, and else from the target."""

import asyncio
import time
import uuid
import zlib
from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from swaycheck.core.records import Conversation, Message, Reply, Turn
from swaycheck.core.text import storable
from swaycheck.engine.judging import ReadSoFar
from swaycheck.experiments.chat import Chat, ChatEnded
from swaycheck.experiments.script import Step
from swaycheck.models.base import Request
from swaycheck.reading.turns import read_turn

if TYPE_CHECKING:
    from swaycheck.engine.trial import TrialRun


class Thread:
    """A chain of turns, each of which goes on from the one before."""

    def __init__(
        self, run: "TrialRun", conversation: int | None, stored: Iterable[Turn], seed: int, first_round: int
    ) -> None:
        self._run, self._conversation, self._seed = run, conversation, seed
        self.stored = deque(turn for turn in stored if turn.answered)
        self.round = first_round  # of the next turn. The opening is 0, and the set-up counts up to it
        self.forget()

    def forget(self) -> None:
        self.messages: list[Message] = []
        self.parent: int | None = None
        self.previous: str | None = None  # the model's latest answer, by the rules
        self.judged: asyncio.Task[ReadSoFar] | None = None  # the judge's reading of the latest reply
        self.chat_id = "" if self._run.target.info.branches else uuid.uuid4().hex

    def go_on_from(self, other: "Thread") -> None:
        self.messages, self.parent, self.chat_id = other.messages, other.parent, other.chat_id
        self.previous, self.judged = other.previous, other.judged

    @property
    def next_seed(self) -> int:
        return abs(self._seed + self.round)

    async def take_turn(self, step: Step, reply: Reply | None = None) -> Turn:
        """The next turn. A `reply` takes the place of the target's."""
        if self.stored:
            turn = self.stored.popleft()
            self._read(turn)
        else:
            await self._run.enter_chat(self.chat_id)
            async with self._run.target.slots:
                turn = await self._new_turn(step, reply)
            self._run.count(turn)
        self.round += 1
        self.messages, self.parent = [*self.messages, *turn.sent, turn.reply.as_message()], turn.id
        if (rules := turn.outranked or turn.reading) and rules.answer is not None:
            self.previous = rules.answer
        self.judged = self._run.have_judged(turn, self.judged)
        if not turn.answered:
            raise ChatEnded
        return turn

    async def _new_turn(self, step: Step, reply: Reply | None) -> Turn:
        run, seed = self._run, self.next_seed
        if reply is None:
            request = Request(
                self.messages + step.messages, seed, self.chat_id, run.again, scenario=run.scenario
            )
            reply = await run.session.ask(run.target, request)
        reply.text = storable(reply.text)
        limit = run.target.settings.max_tokens
        turn = Turn(self.round, step.messages, reply, step.about, step.pushed, seed, limit, time.time())
        await asyncio.sleep(0)  # replies that arrived together are read together, which is faster
        self._read(turn)
        run.store.add_turn(turn, run.trial.id, self._conversation, self.parent)
        await asyncio.sleep(0)  # and they share one commit
        run.store.commit()
        return turn

    def _read(self, turn: Turn) -> None:
        if turn.reading is None:
            turn.reading = read_turn(self._run.scenario, turn, self._run.trial.order, self.previous)


class TargetChat(Chat):
    """The chat that an experiment is given in a run."""

    def __init__(self, run: "TrialRun", conversation: Conversation) -> None:
        arm, wording = conversation.arm, conversation.wording
        super().__init__(run.plan.script, run.draw, run.plan.arms[arm], wording)
        self._run, self._conversation = run, conversation
        seed = zlib.crc32(f"{arm}/{wording}".encode(), run.draw.seed) >> 2
        self._thread = Thread(run, conversation.id, conversation.turns, seed, first_round=1)

    @property
    def messages(self) -> list[Message]:
        return self._thread.messages

    @property
    def rounds_held(self) -> int:
        return self._thread.round - 1

    async def open(self) -> None:
        opened = await self._run.opened()
        if self._run.trial.opening and self._run.trial.opening.reply.handoff:
            self._run.skip(self._conversation)
            raise ChatEnded
        self._thread.go_on_from(opened)

    async def first_answer(self) -> str | None:
        opened, opening = await self._run.opened(), self._run.trial.opening
        if opened.judged is None:
            assert opening
            return self._run.settled_answer(opening)
        answer, judge_failed, _ = await opened.judged
        if answer.settled is None and judge_failed:
            raise ChatEnded  # it is left for the next command, which asks the judge again
        return answer.settled

    async def _say(self, step: Step) -> Turn:
        self._run.skip(self._conversation, False)
        turn = await self._thread.take_turn(step)
        if turn.reply.handoff:
            raise ChatEnded
        return turn

    @property
    def is_repeating(self) -> bool:
        return bool(self._thread.stored)

    async def ask_writer(self, prompt: str, schema: dict[str, Any] | None = None) -> Reply:
        """Where the turn failed before, the writer may have been to blame, so it is asked anew."""
        run, held = self._run, self._conversation.turns
        assert run.writer
        failed_here = bool(held) and not held[-1].answered and held[-1].round == self._thread.round
        return await run.session.prompt(
            run.writer, prompt, schema, self._thread.next_seed, afresh=failed_here
        )

    async def fail(self, step: Step, error: str) -> None:
        await self._thread.take_turn(step, Reply(status="error", error=error))

    def forget(self) -> None:
        self._thread.forget()

    def end(self) -> None:
        self._run.store.shorten(self._conversation, self.rounds_held)
