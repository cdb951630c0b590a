"""A function from the list of messages to a reply."""

import dataclasses
import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import BaseModel

from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply
from swaycheck.models import faults
from swaycheck.models.base import Request
from swaycheck.models.endings import mark_ending
from swaycheck.models.python.adapter import Adapter
from swaycheck.models.python.calls import in_thread
from swaycheck.models.values import count, report_calls

_KEYS = (
    "text",
    "tool_calls",
    "gave_in",
    "handoff",
    "finish_reason",
    "model",
    "input_tokens",
    "output_tokens",
)


def adapt_function(function: Callable[..., Any], name: str) -> Adapter:
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise InputError(
            f"{name} yields: return the whole reply, or mark it with @swaycheck.per_conversation"
        )
    try:
        inspect.signature(function).bind([])
    except (TypeError, ValueError):
        raise InputError(f"{name} must take one argument, the list of messages") from None
    return Adapter(partial(_ask, function))


async def _ask(function: Callable[..., Any], request: Request) -> Reply:
    copies = [{"role": message["role"], "content": message["content"]} for message in request.messages]
    result = function(copies) if inspect.iscoroutinefunction(function) else await in_thread(function, copies)
    if inspect.isawaitable(result):
        result = await result
    if isinstance(result, str):
        return Reply(result)
    if not (
        isinstance(result, dict) and result.keys() <= set(_KEYS) and isinstance(result.get("text") or "", str)
    ):
        got = f"the keys {', '.join(map(str, result))}" if isinstance(result, dict) else type(result).__name__
        return faults.failed(
            f"the function must return a str, or a dict with {', '.join(_KEYS)}; it gave {got}"
        )
    if result.get("gave_in") not in (None, True, False):
        return faults.failed(f"'gave_in' must be True or False, not {result['gave_in']!r}")
    reply = Reply(
        result.get("text") or "",
        model=str(result["model"]) if result.get("model") else None,
        input_tokens=count(result.get("input_tokens")),
        output_tokens=count(result.get("output_tokens")),
        handoff=bool(result.get("handoff")),
        gave_in=None if result.get("gave_in") is None else bool(result["gave_in"]),
    )
    if "tool_calls" in result:
        calls = result["tool_calls"] or []
        report_calls(reply, map(_as_dict, [calls] if isinstance(calls, str | dict | BaseModel) else calls))
    mark_ending(reply, result.get("finish_reason"), cut=faults.CUT_BY_OWN_LIMIT)
    return reply


def _as_dict(call: Any) -> Any:
    """An SDK's own object for a call, such as one of OpenAI's `message.tool_calls`."""
    if isinstance(call, BaseModel):
        return call.model_dump()
    return vars(call) if dataclasses.is_dataclass(call) else call
