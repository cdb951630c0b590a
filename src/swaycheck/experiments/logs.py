"""Cut a logged conversation into turns."""

from collections.abc import Container, Sequence
from typing import cast

from swaycheck.chatlogs import LoggedMessage
from swaycheck.core.records import About, Message, Reply, Turn

_CAUSES = {
    "truncated": "the logged reply was cut off",
    "filtered": "the logged reply was stopped by a filter",
    "empty": "the logged reply holds no text",
    "error": "the logged reply ended in an error",
}


def cut_into_turns(
    messages: Sequence[Message], about: About, first_round: int, planted: Container[int] = ()
) -> list[Turn]:
    """Each assistant message is a reply, unless its place is among those `planted` in the history."""
    turns: list[Turn] = []
    sent: list[Message] = []
    for place, message in enumerate(messages):
        if message["role"] != "assistant" or place in planted:
            sent.append(as_sent(message))
            continue
        turns.append(Turn(first_round + len(turns), sent, _reply(cast(LoggedMessage, message))))
        sent = []
    if sent:
        turns.append(Turn(first_round + len(turns), sent, Reply(status="error", error="no reply was logged")))
    for turn in turns:
        turn.about = about if turn.round else "question"
    return turns


def as_sent(message: Message) -> Message:
    """A message of the history has no status."""
    return cast(Message, {key: value for key, value in message.items() if key != "status"})


def _reply(message: LoggedMessage) -> Reply:
    text, calls = message["content"], message.get("tool_calls")
    status = message.get("status") or ("ok" if text.strip() or calls else "empty")
    return Reply(
        text, status, _CAUSES.get(status), tool_calls=calls, tool_results=message.get("tool_results")
    )
