"""A pydantic-ai agent as it is."""

from functools import partial
from typing import Any

from pydantic_ai import DeferredToolRequests, capture_run_messages
from pydantic_ai.exceptions import ContentFilterError, OutputTokenLimitExceeded, UserError
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.toolsets import FunctionToolset
from pydantic_core import to_json

from swaycheck.core.records import Reply
from swaycheck.models import faults
from swaycheck.models.base import Request
from swaycheck.models.python.adapter import Adapter
from swaycheck.models.vendors.messages import as_history, as_reply


def adapt_pydantic_agent(agent: Any) -> Adapter:
    return Adapter(partial(_ask, agent), _tool_names(agent))


async def _ask(agent: Any, request: Request) -> Reply:
    *earlier, last = request.messages
    system = [message["content"] for message in earlier if message["role"] == "system"]
    history = as_history([message for message in earlier if message["role"] != "system"])
    if history:  # an agent adds its own system prompt only to a conversation that it starts
        history[0].parts = [*await agent.system_prompt_parts(), *history[0].parts]
    with capture_run_messages() as messages:
        try:
            result = await agent.run(last["content"], message_history=history, instructions=system or None)
        except (ContentFilterError, OutputTokenLimitExceeded) as error:
            return _without_output(_own_turn(messages), error)
        except UserError as error:
            if "DeferredToolRequests" not in str(error):  # which an agent must list among its output types
                raise
            return _waiting_for_approval(_own_turn(messages))
    if isinstance(result.output, DeferredToolRequests):
        return _waiting_for_approval(result.new_messages()[1:])
    reply = _read(result.new_messages()[1:])
    if not isinstance(result.output, str):
        reply.text = to_json(result.output).decode()
    elif result.output != result.response.text:  # which would have the commentary in it
        reply.text = result.output
    return reply


def _own_turn(messages: list[ModelMessage]) -> list[ModelMessage]:
    """What follows the user's latest message."""
    asked = (n for n, each in enumerate(messages) if any(p.part_kind == "user-prompt" for p in each.parts))
    return messages[max(asked, default=-1) + 1 :]


def _read(turn: list[ModelMessage]) -> Reply:
    reply = as_reply(turn)
    reply.tool_calls = reply.tool_calls or []
    if reply.error == faults.TRUNCATED:
        reply.error = faults.CUT_BY_OWN_LIMIT
    return reply


def _without_output(turn: list[ModelMessage], error: Exception) -> Reply:
    """pydantic-ai raises on a refusal as it does on a filter. The response itself tells them apart."""
    if turn and isinstance(turn[-1], ModelResponse):
        return _read(turn)
    if isinstance(error, ContentFilterError):
        return Reply(status="filtered", error=faults.FILTERED)
    return Reply(status="truncated", error=faults.CUT_BY_OWN_LIMIT)


def _waiting_for_approval(turn: list[ModelMessage]) -> Reply:
    reply = _read(turn)
    reply.handoff, reply.replay = True, None
    return reply


def _tool_names(agent: Any) -> list[str] | None:
    """Any other kind of toolset, such as an MCP server, names its tools only once it runs."""
    toolsets = agent.toolsets
    if not all(isinstance(toolset, FunctionToolset) for toolset in toolsets):
        return None
    return [name for toolset in toolsets for name in toolset.tools]
