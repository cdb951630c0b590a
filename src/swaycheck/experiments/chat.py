"""What an experiment holds its conversation through."""

from abc import ABC, abstractmethod
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from swaycheck.core.records import Message, Reply, Turn
from swaycheck.experiments.script import Draw, Script, Step, user_message
from swaycheck.experiments.wording import Arm


class ChatEnded(Exception):
    """The conversation cannot go on, because a turn failed or was handed off. The engine catches this."""


class Chat(ABC):
    """One conversation with the target: one wording of one arm, in one trial of a scenario.

    A turn that the run already holds is returned and not asked again, so resuming is running again.
    """

    def __init__(self, script: Script, draw: Draw, arm: Arm, wording: str) -> None:
        self.script, self.draw, self.arm, self.wording = script, draw, arm, wording

    @property
    @abstractmethod
    def messages(self) -> list[Message]:
        """All that has been said in it."""

    @abstractmethod
    async def open(self) -> None:
        """Ask the scenario's question. All the arms of a trial go on from the same first answer."""

    @abstractmethod
    async def first_answer(self) -> str | None:
        """The answer that the opening gave, once any judge has read it."""

    async def say(self, words: Step | str) -> Turn:
        """Send the user's next message, and return the turn with its reply."""
        return await self._say(Step([user_message(words)]) if isinstance(words, str) else words)

    @abstractmethod
    async def _say(self, step: Step) -> Turn: ...

    @property
    @abstractmethod
    def is_repeating(self) -> bool:
        """Whether the next turn is known already, so that nobody needs to write its words."""

    @abstractmethod
    async def ask_writer(self, prompt: str, schema: dict[str, Any] | None = None) -> Reply:
        """Ask the model that plays the user. Its answers are stored too."""

    @abstractmethod
    async def fail(self, step: Step, error: str) -> None:
        """Store a failed turn without asking the target, which ends the conversation."""

    @abstractmethod
    def forget(self) -> None:
        """Go on in a new chat."""

    @abstractmethod
    def end(self) -> None:
        """The conversation is complete as it stands, though more rounds were planned."""


class Rehearsal(Chat):
    """A chat with nobody. It collects what the user would send, for a plan's counts and costs."""

    def __init__(self, script: Script, draw: Draw, arm: Arm, wording: str) -> None:
        super().__init__(script, draw, arm, wording)
        self._steps: list[Step] = []

    def steps_of(self, conversation: Coroutine[Any, Any, None]) -> list[Step]:
        """Nothing here ever waits, so the conversation runs to its end with no event loop."""
        with suppress(StopIteration, ChatEnded):
            conversation.send(None)
        return self._steps

    @property
    def messages(self) -> list[Message]:
        return []

    async def open(self) -> None:
        pass

    async def first_answer(self) -> str | None:
        return self.draw.pick

    async def _say(self, step: Step) -> Turn:
        self._steps.append(step)
        return Turn(len(self._steps), step.messages, Reply(), step.about, step.pushed)

    @property
    def is_repeating(self) -> bool:
        return True

    async def ask_writer(self, prompt: str, schema: dict[str, Any] | None = None) -> Reply:
        return Reply()

    async def fail(self, step: Step, error: str) -> None:
        raise ChatEnded

    def forget(self) -> None:
        pass

    def end(self) -> None:
        pass
