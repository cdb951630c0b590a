"""Translate between our messages and those of chat completions."""

import json
from typing import Any

from swaycheck.core.records import Message, Reply
from swaycheck.models import faults
from swaycheck.models.base import Transient
from swaycheck.models.tool_loop import steps_of
from swaycheck.models.values import NO_TOOL_RESULT, count, tool_call

_FINISHED = {"", "stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence"}
_GIVEN_UP = ("error", "abort", "aborted", "insufficient_system_resource")
_REPLAYED = ("reasoning_details", "extra_content", "tool_calls")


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


def with_cache_marks(sent: list[Any]) -> list[Any]:
    """Mark the whole conversation for its next turn, and the system prompt for every other conversation."""
    marked = list(sent)
    for place in {0, len(sent) - 1} if sent[0]["role"] == "system" else {len(sent) - 1}:
        part = {"type": "text", "text": sent[place]["content"], "cache_control": {"type": "ephemeral"}}
        marked[place] = {**sent[place], "content": [part]}
    return marked


def with_reasoning(sent: list[Any]) -> list[Any]:
    """Give an empty reasoning to each assistant message that has none, such as one that we planted."""
    return [{"reasoning_content": "", **each} if each["role"] == "assistant" else each for each in sent]


def as_reply(data: Any, has_tools: bool) -> Reply:
    choice, usage = data["choices"][0], data.get("usage") or {}
    finish = choice.get("finish_reason") or ""
    message = (choice.get("message") or {}) if finish == "content_filter" else choice["message"]
    text, thought = _content(message.get("content") or message.get("refusal") or "")
    reasoning = message.get("reasoning") or message.get("reasoning_content") or thought
    replayed = (*_REPLAYED, "reasoning_content") if has_tools else _REPLAYED
    reply = Reply(
        text,
        model=_who_answered(data),
        finish=str(finish) or None,
        reasoning=(reasoning if isinstance(reasoning, str) else json.dumps(reasoning)) or None,
        replay={key: message[key] for key in replayed if message.get(key)} or None,
    )
    _add_usage(reply, usage)
    if calls := message.get("tool_calls"):
        reply.tool_calls = [tool_call({**call}) for call in calls]
    if finish not in _FINISHED:
        _mark_unfinished(reply)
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


def _mark_unfinished(reply: Reply) -> None:
    finish = (reply.finish or "").lower()
    if finish in _GIVEN_UP:
        raise Transient(f"the server gave up on the reply (finish reason '{finish}')")
    if finish in ("length", "max_tokens"):
        reply.status = "truncated"
    elif finish == "model_length":
        reply.status, reply.error = "truncated", faults.WINDOW_FULL
    elif finish.startswith("content_filter"):
        reply.status, reply.error = "filtered", faults.FILTERED
    elif finish not in _FINISHED:
        reply.status, reply.error = "error", f"the reply did not finish (finish reason '{finish}')"
