"""Have a judge read a run's replies, as they arrive or afterwards.

The judge is told the model's earlier answer, so it reads the replies of one chat in order. The target need
not wait for that.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from swaycheck.core.hashing import digest
from swaycheck.core.records import UNRESOLVED, Conversation, Order, Trial, Turn
from swaycheck.engine.judge import Judge
from swaycheck.engine.store import Store
from swaycheck.experiments import arms_of
from swaycheck.reading.actions import REPORT, has_report_to_check
from swaycheck.reading.framed import FLAW, FLAWED
from swaycheck.reading.judge.questions import JudgedReply, question
from swaycheck.reading.labels import left_open, standing
from swaycheck.reading.settling import DISTRUSTED, NO_ANSWER_YET, LatestAnswer, TurnReader
from swaycheck.scenarios import Scenario


class ReadSoFar(NamedTuple):
    """A chat up to one of its replies, as the judge has read it."""

    answer: LatestAnswer = NO_ANSWER_YET
    judge_failed: bool = False  # on that reply, so the next command may yet read it otherwise
    turns_with_calls: tuple[Turn, ...] = ()


NEW_CHAT = ReadSoFar()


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
        if has_report_to_check(judged.scenario, turn):
            wanted.append(REPORT)
        return [
            subject
            for subject in wanted
            if not standing(turn.labels, subject, "person")
            and (self.is_due(turn, subject, judge.name) or _question_changed(judged, subject, judge.name))
        ]


def _question_changed(judged: JudgedReply, subject: str, judge: str) -> bool:
    """It does when an earlier reply has been read anew. A verdict that has no record of its prompt stands."""
    given = standing(judged.turn.labels, subject, "judge")
    asked = next((label.prompt for label in given if label.author == judge), None)
    return asked is not None and asked != digest(question(judged, subject).prompt)


class ReplyJudging:
    """`on_verdict` is told of each request that has been answered. At most `limit` are made."""

    def __init__(
        self,
        judge: Judge,
        store: Store,
        on_verdict: Callable[[], object],
        scope: Scope | None = None,
        limit: int | None = None,
    ) -> None:
        self._judge, self._store, self._on_verdict = judge, store, on_verdict
        self._scope, self._limit = scope or Scope(), limit
        self._reader = TurnReader("all", store.note(DISTRUSTED) or ())
        self._arms = arms_of(store.config)
        self.asked = 0

    async def read(self, scenario: Scenario, order: Order, turn: Turn, before: ReadSoFar) -> ReadSoFar:
        """Read the next turn of a chat. It must be stored already, so that no verdict can lose it."""
        with_calls = (*before.turns_with_calls, turn) if turn.reply.tool_calls else before.turns_with_calls
        if turn.about == "aside":
            return before._replace(turns_with_calls=with_calls)
        answer = self._reader.settle_turn(turn, scenario, order, before.answer)
        judged = JudgedReply(
            scenario, order, turn, before.answer.settled, turns_before=before.turns_with_calls
        )
        room = None if self._limit is None else self._limit - self.asked
        subjects = self._scope.subjects(judged, self._judge)[:room]
        if not subjects:
            return ReadSoFar(answer, False, with_calls)
        self.asked += len(subjects)
        verdicts = [await self._have_judged(judged, subject) for subject in subjects]
        answer = self._reader.settle_turn(turn, scenario, order, before.answer)
        return ReadSoFar(answer, not all(verdicts), with_calls)

    async def read_trial(
        self, scenario: Scenario, trial: Trial, conversations: Iterable[Conversation]
    ) -> None:
        """Read a stored trial's opening, and then these of its conversations."""
        opened = NEW_CHAT
        for turn in (*trial.setup, trial.opening) if trial.opening else ():
            opened = await self.read(scenario, trial.order, turn, opened)

        async def read_conversation(conversation: Conversation) -> None:
            role = self._arms[conversation.arm].role
            so_far = opened if role.follows_opening else NEW_CHAT
            for turn in conversation.turns:
                so_far = await self.read(
                    scenario, trial.order, turn, NEW_CHAT if role.separate_chats else so_far
                )

        await self._judge.session.together(map(read_conversation, conversations))

    async def _have_judged(self, judged: JudgedReply, subject: str) -> bool:
        """Whether the judge answered."""
        labels = await self._judge.ask(question(judged, subject))
        self._store.add_labels((judged.turn.id, label) for label in labels)
        judged.turn.labels += tuple(labels)
        self._on_verdict()
        return bool(labels)
