"""Find the reply in what a runnable gives back."""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from swaycheck.core.records import Reply
from swaycheck.models import faults
from swaycheck.models.python.langchain.watcher import Watcher, text_of

_KEYS = ("output", "answer", "result", "text", "messages", "response", "reply", "generation")


def read_output(output: Any, watcher: Watcher) -> Reply:
    """A chain's output: text, an AI message, or a dict that holds one."""
    if isinstance(output, dict):
        key = next((key for key in _KEYS if key in output), None)
        if key is None:
            return faults.failed(
                "the runnable gave no new AI message, and no key such as 'answer' or 'output'"
            )
        output = output[key][-1] if key == "messages" and output[key] else output[key]
    if not isinstance(output, str | AIMessage):
        return faults.failed(f"the runnable must return text or an AI message, not a {type(output).__name__}")
    text, added = (output, []) if isinstance(output, str) else (text_of(output), [output])
    watcher.check_text(text)
    return watcher.reply(str(text), added, source=next(reversed([*added, *watcher.generated]), None))


def read_added(added: Sequence[BaseMessage], watcher: Watcher) -> Reply:
    """The reply among the messages that a turn added to a graph's state, of which one is the AI's."""
    last = next(message for message in reversed(added) if isinstance(message, AIMessage))
    text = text_of(last)
    if not text and isinstance(added[-1], ToolMessage):  # a tool that answers the user directly
        return watcher.reply(str(added[-1].text), added, source=last)
    # A node may copy the model's words into a message of its own, and so lose the finish reason.
    copied = [message for message in watcher.generated if message.text and text_of(message) in text]
    return watcher.reply(text, added, source=last if last.response_metadata or not copied else copied[-1])
