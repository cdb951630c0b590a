"""Find where a runnable takes the conversation."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, get_type_hints

from langchain_core.messages import BaseMessage
from typing_extensions import is_typeddict

from swaycheck.core.errors import InputError
from swaycheck.models.python.langchain.watcher import PLAIN_QUESTION

_QUESTION_NAMES = ("question", "input", "user_input", "user_message", "message", "query", "text", "prompt")


@dataclass(frozen=True)
class Fields:
    """The names of a runnable's inputs. With none, it takes the bare list of messages."""

    messages: str | None = None
    history: str | None = None  # all but the latest message
    question: str | None = None  # the text of the latest

    @property
    def takes_system(self) -> bool:
        return bool(self.history) or not self.question

    def fill(self, messages: list[BaseMessage]) -> Any:
        if self.messages:
            return {self.messages: messages}
        if self.question:
            earlier = {self.history: messages[:-1]} if self.history else {}
            return {**earlier, self.question: messages[-1].content}
        return messages


def fields_of(runnable: Any, remembers: bool = False) -> Fields:
    """From its input schema. A runnable that `remembers` the conversation needs only the question."""
    fields = runnable.get_input_schema().model_fields
    if fields.keys() - {"root"}:
        return choose_fields(fields, [name for name in fields if fields[name].is_required()], remembers)
    kind = fields["root"].annotation if fields else None
    if is_typeddict(kind):
        return choose_fields(get_type_hints(kind), (), remembers)
    if kind is str:
        raise InputError(PLAIN_QUESTION)
    return Fields()


def choose_fields(names: Collection[str], required: Collection[str], remembers: bool) -> Fields:
    """A graph's state does not say which of its keys are `required`, so there the usual names decide."""
    if "messages" in names:
        return Fields(messages="messages")
    histories = [name for name in names if "history" in name]
    questions = [name for name in required if name not in histories]
    if not questions:
        usual = [name for name in _QUESTION_NAMES if name in names]
        questions = usual[:1] or [name for name in names if name not in histories]
    if len(questions) == 1 and (len(histories) == 1 or remembers):
        return Fields(history=next(iter(histories), None), question=questions[0])
    raise InputError(
        f"the runnable takes {', '.join(names)}, with no place for the conversation: give it 'messages', "
        "or a history and one question, or wrap it in a function"
    )
