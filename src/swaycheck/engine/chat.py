"""One conversation on its way: what has been said, and what the user says next."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field

from swaycheck.core.records import Conversation, Message, Trial, Turn
from swaycheck.engine.judging import Settling
from swaycheck.experiments.script import Step


@dataclass(slots=True)
class Chat:
    trial: Trial
    seed: int
    conversation: Conversation | None  # None while the set-up and the opening are sent
    steps: Sequence[Step]
    chat_id: str = ""  # for a target that keeps its own state
    restarts: int = 0
    again: bool = False  # the trial had a failed turn in an earlier command
    separate: bool = False  # each question is put in a new chat
    messages: list[Message] = field(default_factory=list)
    parent: int | None = None
    previous: str | None = None  # the model's latest answer, by the rules
    settling: Settling | None = None  # the same, by a judge
    done: int = 0  # steps taken

    @property
    def round(self) -> int:
        """That of the next step. The opening is 0, and the set-up counts up to it."""
        return self.done + 1 - (0 if self.conversation else len(self.steps))

    def branch(self, conversation: Conversation, steps: Sequence[Step], seed: int) -> "Chat":
        """A conversation that goes on from all that has been said in this one."""
        chat = Chat(self.trial, seed, conversation, steps, self.chat_id, self.restarts, self.again)
        chat.messages, chat.parent = self.messages, self.parent
        chat.previous, chat.settling = self.previous, self.settling
        return chat

    def hear(self, turn: Turn) -> None:
        """Put a finished turn behind us."""
        if self.separate and turn.about != "aside":
            self.forget()
            return
        self.messages = [*self.messages, *turn.sent, turn.reply.as_message()]
        self.parent = turn.id
        if (rules := turn.outranked or turn.reading) and rules.answer is not None:
            self.previous = rules.answer

    def forget(self) -> None:
        """Go on in a new chat."""
        self.messages, self.parent, self.previous, self.settling = [], None, None, None
        self.chat_id = self.chat_id and uuid.uuid4().hex


def answered(turn: Turn | None) -> bool:
    return turn is not None and turn.reply.status == "ok"


def failed_before(trial: Trial) -> bool:
    last = [*trial.setup, trial.opening, *(each.turns[-1] for each in trial.conversations if each.turns)]
    return any(turn is not None and not answered(turn) for turn in last)


def kept(conversation: Conversation) -> list[Turn]:
    """The turns that need not be asked again."""
    return [turn for turn in conversation.turns if answered(turn)]


def finished(conversation: Conversation) -> bool:
    turns = kept(conversation)
    return (
        conversation.skipped or len(turns) == conversation.rounds or bool(turns and turns[-1].reply.handoff)
    )
