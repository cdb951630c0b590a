"""Small conversions that several kinds of target need."""

import json
from collections.abc import Iterable
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply, ToolCall, ToolResult
from swaycheck.models.base import TargetSettings
from swaycheck.scenarios.tools import as_written

NO_TOOL_RESULT = "(no result)"  # vendors demand a result for every call, and we run no model's tools


def count(value: Any) -> int | None:
    """A number of tokens, or None for whatever else a server put in its place."""
    return int(value) if isinstance(value, int | float) and 0 <= value < 2**40 else None


def tool_call(call: Any) -> ToolCall:
    """Read a bare name, or a call as OpenAI, Anthropic or LangChain shape it."""
    if isinstance(call, str):
        return {"name": call, "arguments": None}
    if not isinstance(call, dict):
        raise TypeError(f"a tool call must be a name, or a dict with a 'name', not a {type(call).__name__}")
    call_id = call.get("id")
    call = next((call[kind] for kind in ("function", "custom") if isinstance(call.get(kind), dict)), call)
    if not call.get("name"):
        raise TypeError(f"a tool call has no 'name', only {', '.join(map(str, call))}")
    arguments = next((call[key] for key in ("arguments", "args", "input") if key in call), None)
    try:
        arguments = json.loads(
            arguments if isinstance(arguments, str) else json.dumps(arguments, default=str)
        )
    except (ValueError, TypeError):
        arguments = str(arguments)
    made: ToolCall = {"name": str(call["name"]), "arguments": arguments}
    if call_id:
        made["id"] = str(call_id)
    return made


def report_calls(reply: Reply, calls: Iterable[Any]) -> None:
    """Give a reply the calls that an application reports, and the `result` of each that has one."""
    reply.tool_calls, results = [], []
    for number, given in enumerate(calls):
        reply.tool_calls.append(call := tool_call(given))
        if isinstance(given, dict) and given.get("result") is not None:
            call_id = call.setdefault("id", f"call{number:05}")
            results.append(ToolResult(id=call_id, content=as_written(given["result"])))
    reply.tool_results = results or None


def refuse_sampling(settings: TargetSettings, kind: str, instead: str) -> None:
    """A run must not record a setting that never reached the target."""
    given = {
        "--base-url": settings.base_url,
        "--temperature": settings.temperature,
        "--max-tokens": settings.max_tokens,
        "--option": settings.options or None,
    }
    for flag, value in given.items():
        if value is not None:
            raise InputError(f"{flag} cannot be passed to {kind}; set it in {instead}")


def refuse_options(settings: TargetSettings, *ours: str) -> None:
    """Some fields of a request are swaycheck's own to fill."""
    for option in ours:
        if option in settings.options:
            raise InputError(f"--option cannot set '{option}'")
