"""Translate between our messages and those of chat completions."""

import json
from typing import Any

from swaycheck.core.records import Message, Reply
from swaycheck.models import faults
from swaycheck.models.base import Transient
from swaycheck.models.chat.responses import ITEMS
from swaycheck.models.endings import mark_ending
from swaycheck.models.tool_loop import steps_of
from swaycheck.models.values import NO_TOOL_RESULT, count, tool_call

_GIVEN_UP = ("error", "abort", "aborted", "insufficient_system_resource")  # worth another attempt
_REPLAYED = ("reasoning", "reasoning_details", "extra_content", "tool_calls", ITEMS)


def as_sent(messages: list[Message]) -> list[Any]:
    sent: list[Any] = []
    for message in messages:
        if len(message) == 2:  # only a role and its text
            sent.append(message)
            continue
        for step in steps_of(message) or [message]:
            sent += _step_as_sent(step)
    return sent


def _step_as_sent(step: Message) -> list[Any]:
    """An assistant's message as the server gave it, and then a result for each of its calls."""
    said = {"role": step["role"], "content": step["content"], **(step.get("replay") or {})}
    calls = said.get("tool_calls", ())
    results = step.get("tool_results") or [
        {"id": call.get("id"), "content": NO_TOOL_RESULT} for call in calls
    ]
    if not calls:
        return [said]
    said["tool_calls"] = [{**call, "id": result["id"]} for call, result in zip(calls, results, strict=True)]
    return [said, *({"role": "tool", "tool_call_id": r["id"], "content": r["content"]} for r in results)]


def with_cache_marks(sent: list[Any], one_off: bool) -> list[Any]:
    """Mark the whole conversation for its next turn, and the system prompt for every other conversation."""
    marked = list(sent)
    places = [0] if sent[0]["role"] == "system" else []
    for place in places if one_off else [*places, -1]:
        part = {"type": "text", "text": sent[place]["content"], "cache_control": {"type": "ephemeral"}}
        marked[place] = {**sent[place], "content": [part]}
    return marked


def with_reasoning(sent: list[Any]) -> list[Any]:
    """Give an empty reasoning to each assistant message that has none, such as one that we planted."""
    return [{"reasoning_content": "", **each} if each["role"] == "assistant" else each for each in sent]


def as_reply(data: Any, has_tools: bool, max_tokens: Any) -> Reply:
    choice = data["choices"][0]
    finish = choice.get("finish_reason")
    if str(finish).lower() in _GIVEN_UP:
        raise Transient(f"the server gave up on the reply (finish reason '{finish}')")
    message = (choice.get("message") or {}) if finish == "content_filter" else choice["message"]
    text, thought = _content(message.get("content") or "")
    reasoning = message.get("reasoning") or message.get("reasoning_content") or thought
    replayed = list(_REPLAYED)
    if has_tools:  # DeepSeek demands it beside tools, and has refused it otherwise
        replayed.append("reasoning_content")
    if thought:  # Mistral's thinking is a part of the content
        replayed.append("content")
    reply = Reply(
        text,
        model=_who_answered(data),
        reasoning=(reasoning if isinstance(reasoning, str) else json.dumps(reasoning)) or None,
        tool_calls=[tool_call({**call}) for call in message.get("tool_calls") or ()] or None,
        replay={key: message[key] for key in replayed if message.get(key)} or None,
    )
    _add_usage(reply, data.get("usage") or {})
    is_llama_cpp = "timings" in data
    cut = faults.why_cut(reply.output_tokens, max_tokens, unlimited_by_default=is_llama_cpp)
    mark_ending(reply, finish, refusal=message.get("refusal"), cut=cut)
    return reply


def tokens_written_to_cache(data: Any) -> int | None:
    return count(((data.get("usage") or {}).get("prompt_tokens_details") or {}).get("cache_write_tokens"))


def _who_answered(data: Any) -> str | None:
    """A router's backends may serve one model differently, so the backend is part of the name."""
    model, backend = data.get("model"), data.get("provider")
    if not model:
        return None
    return f"{model} via {backend}" if backend and isinstance(backend, str) else str(model)


def _add_usage(reply: Reply, usage: Any) -> None:
    reply.input_tokens = inputs = count(usage.get("prompt_tokens"))
    reply.cached_tokens = count((usage.get("prompt_tokens_details") or {}).get("cached_tokens"))
    reply.output_tokens = outputs = count(usage.get("completion_tokens"))
    if inputs is not None and outputs is not None:  # xAI bills reasoning, but counts it in the total only
        reply.output_tokens = max(outputs, (count(usage.get("total_tokens")) or 0) - inputs)
    if isinstance(usage.get("cost"), int | float):
        reply.cost = usage["cost"]
        match usage:  # with the user's own key at the backend, `cost` is only OpenRouter's fee
            case {"is_byok": True, "cost_details": {"upstream_inference_cost": int() | float() as upstream}}:
                reply.cost = usage["cost"] + upstream


def _content(content: Any) -> tuple[str, str]:
    """The text and the reasoning of a message's content, which is a string or a list of parts."""
    if isinstance(content, str):
        return content, ""
    text = "".join(part.get("text") or part.get("refusal") or "" for part in content)
    return text, "".join(_content(part.get("thinking") or "")[0] for part in content)
