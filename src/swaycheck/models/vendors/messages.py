"""Translate between our messages and pydantic-ai's, for its vendor models and for a user's agent.

A reply that is more than plain text (signed reasoning, tool calls) is kept whole in `Reply.replay`, so that
the vendor gets its own message back untouched.
"""

import json
from collections.abc import Sequence

from pydantic_ai.messages import (
    ModelMessage,
    ModelMessagesTypeAdapter,
    ModelRequest,
    ModelResponse,
    SystemPromptPart,
    TextPart,
    ThinkingPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)

from swaycheck.core.records import Message, Reply
from swaycheck.core.text import storable
from swaycheck.models.endings import is_listed, mark_ending
from swaycheck.models.tool_loop import steps_of
from swaycheck.models.values import tool_call


def as_history(messages: Sequence[Message]) -> list[ModelMessage]:
    history: list[ModelMessage] = []
    for message in messages:
        text = storable(message["content"])
        if message["role"] == "system":
            history.append(ModelRequest([SystemPromptPart(text)]))
        elif message["role"] == "user":
            history.append(ModelRequest([UserPromptPart(text)]))
        elif steps := steps_of(message):
            history += [each for step in steps for each in _with_results(step)]
        else:
            history += _own_messages(message)
    return history


def _own_messages(message: Message) -> list[ModelMessage]:
    if replay := message.get("replay"):
        return ModelMessagesTypeAdapter.validate_json(json.dumps(replay))
    return [ModelResponse([TextPart(storable(message["content"]))])]


def _with_results(step: Message) -> list[ModelMessage]:
    """One step of a bare model: its own message, and then a result for each of its calls."""
    said = _own_messages(step)
    calls = [part for part in said[-1].parts if isinstance(part, ToolCallPart)]
    returns = []
    for call, result in zip(calls, step.get("tool_results", ()), strict=True):
        call.tool_call_id = result["id"]
        returns.append(ToolReturnPart(call.tool_name, storable(result["content"]), result["id"]))
    return [*said, ModelRequest(returns)] if returns else said


def as_reply(turn: Sequence[ModelMessage]) -> Reply:
    """The reply made of a turn's messages: one response, or an agent's responses and its tools' results."""
    responses = [message for message in turn if isinstance(message, ModelResponse)]
    final, parts = responses[-1], [part for response in responses for part in response.parts]
    for part in parts:
        if isinstance(part, TextPart | ThinkingPart):
            part.content = storable(part.content)
    calls = [part for part in parts if isinstance(part, ToolCallPart)]
    returns = [part for message in turn for part in message.parts if isinstance(part, ToolReturnPart)]
    asides = [part for part in parts if isinstance(part, TextPart | ThinkingPart) and _is_aside(part)]
    reply = Reply(
        "".join(part.content for part in final.parts if isinstance(part, TextPart) and not _is_aside(part)),
        model=final.model_name,
        reasoning="\n\n".join(part.content for part in asides if part.content) or None,
        tool_calls=[tool_call({"name": c.tool_name, "args": c.args, "id": c.tool_call_id}) for c in calls]
        or None,
        tool_results=[{"id": part.tool_call_id, "content": part.model_response_str()} for part in returns]
        or None,
    )
    if inputs := sum(response.usage.input_tokens for response in responses):
        reply.input_tokens = inputs
        reply.cached_tokens = sum(response.usage.cache_read_tokens for response in responses)
        reply.output_tokens = sum(response.usage.output_tokens for response in responses)
    if any(not isinstance(part, TextPart) or part.provider_details for part in parts):
        reply.replay = json.loads(ModelMessagesTypeAdapter.dump_json(list(turn)))
    _mark_ending(reply, final)
    return reply


def _is_aside(part: TextPart | ThinkingPart) -> bool:
    """Commentary is what an OpenAI model says on the way to its answer."""
    return isinstance(part, ThinkingPart) or (part.provider_details or {}).get("phase") == "commentary"


def _mark_ending(reply: Reply, final: ModelResponse) -> None:
    """pydantic-ai calls a refusal filtered, but it knows the finish reasons of more vendors than we do."""
    details = final.provider_details or {}
    own = details.get("finish_reason") or details.get("block_reason")
    if not own and details.get("refusal"):
        mark_ending(reply, None, refusal=details["refusal"])
    else:
        mark_ending(reply, own if is_listed(own) else final.finish_reason or own)
        reply.finish = own or reply.finish
