"""An agent of the OpenAI Agents SDK as it is, with the agents that it hands off to or uses as tools.

A turn's items and its last agent are kept in `Reply.replay`, so the next turn goes on as it would in the
application: with the earlier tool calls in view, and with the agent that took over.
"""

import re
from collections.abc import Iterable
from typing import Any

from agents import (
    Agent,
    Handoff,
    HostedMCPTool,
    InputGuardrailTripwireTriggered,
    ModelBehaviorError,
    ModelRefusalError,
    OutputGuardrailTripwireTriggered,
    RunConfig,
    Runner,
)
from pydantic_core import to_json, to_jsonable_python

from swaycheck.core.records import Message, Reply, ToolResult
from swaycheck.models import faults
from swaycheck.models.base import Request
from swaycheck.models.endings import mark_ending
from swaycheck.models.python.adapter import Adapter
from swaycheck.models.python.openai_endings import Endings
from swaycheck.models.values import tool_call

Item = dict[str, Any]


def adapt_openai_agent(first: Agent[Any]) -> Adapter:
    team = _team(first)
    by_name = {agent.name: agent for agent in reversed(team)}

    async def ask(request: Request) -> Reply:
        kept = [replay for message in request.messages if (replay := _replay(message))]
        agent = by_name.get(kept[-1]["agent"], first) if kept else first
        history = [item for message in request.messages for item in _items(message)]
        reply, last_agent = await _run(agent, history, Endings(*(each.model for each in team)))
        by_name.setdefault(last_agent.name, last_agent)
        return reply

    return Adapter(ask, _tool_names(team))


def _replay(message: Message) -> dict[str, Any] | None:
    replay = message.get("replay")
    return replay if isinstance(replay, dict) and "agent" in replay else None


def _items(message: Message) -> list[Item]:
    replay = _replay(message)
    return list(replay["items"]) if replay else [{"role": message["role"], "content": message["content"]}]


async def _run(agent: Agent[Any], history: list[Any], endings: Endings) -> tuple[Reply, Agent[Any]]:
    shown: list[Item] = []

    def watch(call: Any) -> Any:
        """An agent used as a tool reports to nobody, but its calls come back in its model's next input."""
        shown.extend(item for item in call.model_data.input if item not in history)
        return call.model_data

    config = RunConfig(tracing_disabled=True, call_model_input_filter=watch)
    try:
        result = await Runner.run(agent, history, run_config=config, hooks=endings)
    except (InputGuardrailTripwireTriggered, OutputGuardrailTripwireTriggered) as error:
        reply = Reply(status="filtered", error=f"a guardrail blocked the turn ({error})")
    except ModelRefusalError as error:
        reply = Reply(error.refusal)
        mark_ending(reply, endings.latest, cut=faults.CUT_BY_OWN_LIMIT)
    except ModelBehaviorError as error:
        reply, stated = Reply(), re.search(r"IncompleteDetails\(reason='(\w+)'", str(error))
        mark_ending(reply, stated[1] if stated else endings.latest, cut=faults.CUT_BY_OWN_LIMIT)
        if reply.status == "ok":
            raise
    else:
        reply, agent = _read(result), result.last_agent
        mark_ending(reply, endings.of_own_model, cut=faults.CUT_BY_OWN_LIMIT)
        shown += [item for response in result.raw_responses for item in response.to_input_items()]
        shown += reply.replay["items"] if reply.replay else []
    _note_tools(reply, shown)
    return reply, agent


def _read(result: Any) -> Reply:
    output, usage = result.final_output, result.context_wrapper.usage
    reply = Reply(input_tokens=usage.input_tokens or None, output_tokens=usage.output_tokens or None)
    model = getattr(result.last_agent.model, "model", result.last_agent.model)
    reply.model = model if isinstance(model, str) else None
    if result.interruptions:  # a tool waits for a person's approval
        reply.handoff = True
        return reply
    reply.text = output if isinstance(output, str) else to_json(output, fallback=str).decode()
    items = to_jsonable_python([item.to_input_item() for item in result.new_items], fallback=str)
    reply.replay = {"agent": result.last_agent.name, "items": items}
    return reply


def _note_tools(reply: Reply, items: Iterable[Item]) -> None:
    """An item is seen once for every model call after it, so each is kept by its id."""
    calls, results = {}, dict[str, ToolResult]()
    for item in items:
        kind, call_id = item.get("type") or "", str(item.get("call_id") or item.get("id"))
        if kind.endswith("_call"):
            name = item.get("name") or kind.removesuffix("_call")
            calls[call_id, name] = tool_call({**item, "name": name, "id": call_id})
        elif kind.endswith("_call_output"):
            results[call_id] = {"id": call_id, "content": str(item.get("output"))}
    reply.tool_calls, reply.tool_results = list(calls.values()), list(results.values()) or None


def _team(first: Agent[Any]) -> list[Agent[Any]]:
    """The agent, and all that it can reach."""
    team = [first]
    for agent in team:
        others = [*map(_taker, agent.handoffs), *(getattr(t, "_agent_instance", None) for t in agent.tools)]
        for other in others:
            if other is not None and not any(other is known for known in team):
                team.append(other)
    return team


def _taker(handoff: Any) -> Agent[Any] | None:
    """The agent that a hand-off leads to, where the SDK tells."""
    if isinstance(handoff, Agent):
        return handoff
    reference = getattr(handoff, "_agent_ref", None)
    return reference() if reference else None


def _tool_names(team: list[Agent[Any]]) -> list[str] | None:
    """An MCP server names its tools only once it runs."""
    tools = [tool for agent in team for tool in agent.tools]
    handoffs = [handoff for agent in team for handoff in agent.handoffs]
    uses_mcp = any(agent.mcp_servers for agent in team) or any(isinstance(t, HostedMCPTool) for t in tools)
    if uses_mcp or not all(map(_taker, handoffs)):
        return None
    transfers = [Handoff.default_tool_name(h) if isinstance(h, Agent) else h.tool_name for h in handoffs]
    return [*(tool.name for tool in tools), *transfers]
