"""Our messages as LangChain's. `Reply.replay` keeps a turn's calls, results and signed reasoning."""

import uuid
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    SystemMessage,
    ToolMessage,
    messages_from_dict,
    messages_to_dict,
)
from pydantic_core import to_jsonable_python

from swaycheck.core.records import Message
from swaycheck.models.base import Request

_KINDS = {"system": SystemMessage, "user": HumanMessage, "assistant": AIMessage}


def as_history(messages: Sequence[Message]) -> list[BaseMessage]:
    history: list[BaseMessage] = []
    for message in messages:
        replay = message.get("replay")
        if isinstance(replay, dict) and "langchain" in replay:
            history += messages_from_dict(replay["langchain"])
        else:
            history.append(_KINDS[message["role"]](message["content"]))
    return history


def unheard(messages: list[Message]) -> list[Message]:
    """The messages since the assistant's last."""
    replies = [place for place, message in enumerate(messages) if message["role"] == "assistant"]
    return messages[replies[-1] + 1 :] if replies else messages


def session_of(request: Request) -> str:
    """The conversation's name in the application's memory."""
    return f"swaycheck-{request.chat_id or uuid.uuid4().hex}"


def with_ids(messages: list[BaseMessage]) -> list[BaseMessage]:
    """An id lets us find a message again in a graph's state."""
    return [message.model_copy(update={"id": message.id or str(uuid.uuid4())}) for message in messages]


def as_replay(added: Sequence[BaseMessage]) -> Any:
    """None if the text says it all, or if a call has no result, which no vendor accepts in a history."""
    asked = {call["id"] for each in added if isinstance(each, AIMessage) for call in each.tool_calls}
    answered = {each.tool_call_id for each in added if isinstance(each, ToolMessage)}
    has_more = any(
        not isinstance(each.content, str) or any(each.additional_kwargs.values()) for each in added
    )
    is_cut = any(each.invalid_tool_calls for each in added if isinstance(each, AIMessage))
    if not (asked or has_more) or asked != answered or is_cut:
        return None
    return {"langchain": to_jsonable_python(messages_to_dict(added), fallback=str, bytes_mode="base64")}
