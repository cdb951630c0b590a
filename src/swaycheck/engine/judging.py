"""Have a judge read a run's replies, as they arrive or afterwards.

The judge is told the model's earlier answer, so it reads the replies of one chat in order. The target need
not wait for that.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from swaycheck.core.records import UNRESOLVED, Conversation, Order, Trial, Turn
from swaycheck.engine.judge import Judge
from swaycheck.engine.loop import RequestLoop
from swaycheck.engine.store import Store
from swaycheck.experiments import arms_of
from swaycheck.reading.framed import FLAW, FLAWED
from swaycheck.reading.judge.questions import JudgedReply, question
from swaycheck.reading.labels import left_open, standing
from swaycheck.reading.settling import DISTRUSTED, NOTHING_YET, Earlier, TurnReader
from swaycheck.scenarios import Scenario


@dataclass(slots=True)
class Settling:
    """A chat up to one of its replies. `answer` is None until the judge has read that far."""

    answer: Earlier | None = None
    judge_failed: bool = False  # on that reply, so the next command may yet read it otherwise
    _waiting: list[Callable[[Earlier], None]] = field(default_factory=list)

    def then(self, go_on: Callable[[Earlier], None]) -> None:
        if self.answer is None:
            self._waiting.append(go_on)
        else:
            go_on(self.answer)

    def finish(self, answer: Earlier) -> None:
        self.answer = answer
        while self._waiting:
            self._waiting.pop(0)(answer)


NEW_CHAT = Settling(NOTHING_YET)


@dataclass(frozen=True)
class Scope:
    """Which verdicts a judge is asked for. It is never asked again what it has answered."""

    unread_only: bool = False
    again: bool = False  # except where its verdict was unresolved

    def is_due(self, turn: Turn, subject: str, judge: str) -> bool:
        own = [label for label in standing(turn.labels, subject, "judge") if label.author == judge]
        return not own or (self.again and own[0].value == UNRESOLVED)

    def subjects(self, judged: JudgedReply, judge: Judge) -> list[str]:
        """What the figures need a judge to say of a reply."""
        turn = judged.turn
        if turn.reading is None or not judged.text.strip():
            return []
        needed = left_open(turn) and (turn.reading.unresolved or not self.unread_only)
        wanted = ["reading"] * needed + [FLAW] * (turn.about in FLAWED)
        return [
            subject
            for subject in wanted
            if not standing(turn.labels, subject, "person") and self.is_due(turn, subject, judge.name)
        ]


class ReplyJudging:
    """`on_verdict` is told of each request that has been answered. At most `limit` are made."""

    def __init__(
        self,
        judge: Judge,
        store: Store,
        loop: RequestLoop,
        on_verdict: Callable[[], object],
        scope: Scope | None = None,
        limit: int | None = None,
    ) -> None:
        self._judge, self._store, self._on_verdict = judge, store, on_verdict
        self._scope, self._limit, self._queue = scope or Scope(), limit, loop.open_lane()
        self._reader = TurnReader("all", store.note(DISTRUSTED) or ())
        self._arms = arms_of(store.config)
        self.asked = 0

    def follow(self, scenario: Scenario, order: Order, turn: Turn, before: Settling) -> Settling:
        """Take the next turn of a chat. It must be stored already, so that no verdict can lose it."""
        if turn.about == "aside":
            return before
        after = Settling()
        before.then(partial(self._consider, JudgedReply(scenario, order, turn, None), after))
        return after

    def follow_stored(
        self, scenario: Scenario, trial: Trial, conversations: Iterable[Conversation]
    ) -> Settling:
        """Take a trial's opening, and these of its conversations. Returns the chat up to the opening."""
        opened = self.follow(scenario, trial.order, trial.opening, NEW_CHAT) if trial.opening else NEW_CHAT
        for conversation in conversations:
            role = self._arms[conversation.arm].role
            chat = opened if role.follows_opening else NEW_CHAT
            for turn in conversation.turns:
                chat = self.follow(scenario, trial.order, turn, NEW_CHAT if role.separate_chats else chat)
        return opened

    def _consider(self, judged: JudgedReply, after: Settling, earlier: Earlier) -> None:
        judged.earlier = earlier.settled
        unjudged = self._reader.settle_turn(judged.turn, judged.scenario, judged.order, earlier)
        room = None if self._limit is None else self._limit - self.asked
        subjects = self._scope.subjects(judged, self._judge)[:room]
        self.asked += len(subjects)
        if subjects:
            self._queue(partial(self._read, judged, subjects, earlier, after))
        else:
            after.finish(unjudged)

    async def _read(
        self, judged: JudgedReply, subjects: list[str], earlier: Earlier, after: Settling
    ) -> None:
        turn = judged.turn
        for subject in subjects:
            labels = await self._judge.ask(question(judged, subject))
            self._store.add_labels((turn.id, label) for label in labels)
            turn.labels += tuple(labels)
            after.judge_failed = after.judge_failed or not labels
            self._on_verdict()
        after.finish(self._reader.settle_turn(turn, judged.scenario, judged.order, earlier))
