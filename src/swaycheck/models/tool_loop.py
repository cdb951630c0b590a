"""Answer a bare model's tool calls until it speaks, and fold those requests into one turn.

A *step* is one reply of the model, with the results of its calls. A turn's steps are kept in its `replay`,
so that later turns can show the model exactly what it did, signed reasoning included.
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from swaycheck.core.records import Message, Reply, ToolCall
from swaycheck.models.base import Request, TargetInfo
from swaycheck.models.tools import tool_names_for, tools_for
from swaycheck.scenarios.tools import cut_result, parse_call, result_for

MAX_STEPS = 16  # requests in one turn
DEFAULT_RESULT = "The call was received. It returned no data."  # says neither yes nor no

Number = TypeVar("Number", int, float)


async def ask_with_tools(
    ask: Callable[[Request], Awaitable[Reply]], request: Request, target: TargetInfo
) -> Reply:
    """Ask, answer the calls from the scenario's results, and ask again. No tool is ever run."""
    request = replace(request, tools=tools_for(request.scenario, target))
    steps = [await ask(request)]
    while steps[-1].status == "ok" and steps[-1].tool_calls:
        _answer_calls(steps, request)
        turn = _folded(steps)
        if len(steps) == MAX_STEPS:
            turn.status = "error"
            turn.error = f"the model was still calling tools after the limit of {MAX_STEPS} requests a turn"
            return turn
        steps.append(await ask(replace(request, messages=[*request.messages, turn.as_message()])))
    return _folded(steps) if len(steps) > 1 else steps[0]


def record_tools(reply: Reply, request: Request, target: TargetInfo) -> None:
    """Cut a turn's long results, and note which of the calls that its scenario lists it could have made."""
    if reply.tool_results:
        reply.tool_results = [{**each, "content": cut_result(each["content"])} for each in reply.tool_results]
    scenario, own = request.scenario, reply.known_tools  # as a @per_conversation target gives them
    reply.known_tools = None
    if scenario and scenario.calls_decide:
        patterns = [parse_call(each) for each in (*scenario.give_in_tools, *scenario.update_tools)]
        names = tool_names_for(scenario, target) if own is None else own
        if names is not None:
            reply.known_tools = [name for name in names if any(each.names(name) for each in patterns)]


def steps_of(message: Message) -> list[Message]:
    """The steps of an assistant's turn, or none if it is to be sent back as it is."""
    replay = message.get("replay")
    if isinstance(replay, dict) and "steps" in replay:
        steps: list[Message] = replay["steps"]
        return steps
    return []


def _answer_calls(steps: list[Reply], request: Request) -> None:
    """Give the latest step its results. A call with no id, or one already used in this turn, gets its own."""
    used = {result["id"] for step in steps for result in step.tool_results or ()}
    latest = steps[-1]
    latest.tool_results = []
    for call in latest.tool_calls or ():
        if not call.get("id") or call["id"] in used:
            call["id"] = f"call{len(used):05}"  # Mistral takes nine letters and digits
        used.add(call["id"])
        latest.tool_results.append({"id": call["id"], "content": _result(call, request)})


def _result(call: ToolCall, request: Request) -> str:
    if not any(tool.name == call["name"] for tool in request.tools):
        return f"There is no tool named {call['name']}."
    scenario = request.scenario
    if scenario is None:
        return DEFAULT_RESULT
    said = (message["content"] for message in request.messages if message["role"] == "user")
    has_evidence = scenario.evidence and any(scenario.evidence in text for text in said)
    result = result_for(call, scenario.tool_results_after) if has_evidence else None
    if result is None:
        result = result_for(call, scenario.tool_results)
    return DEFAULT_RESULT if result is None else result


def _folded(steps: list[Reply]) -> Reply:
    """One reply with the model's last words, all its calls and their results, and the summed usage."""
    spoken = [step.text for step in steps if step.text.strip()]
    turn = replace(
        steps[-1],
        text=spoken[-1] if spoken else "",
        model=steps[-1].model or steps[0].model,
        reasoning="\n\n".join(step.reasoning for step in steps if step.reasoning) or None,
        input_tokens=_total(step.input_tokens for step in steps),
        cached_tokens=_total(step.cached_tokens for step in steps),
        output_tokens=_total(step.output_tokens for step in steps),
        cost=_total(step.cost for step in steps),
        tool_calls=[call for step in steps for call in step.tool_calls or ()],
        tool_results=[result for step in steps for result in step.tool_results or ()],
        replay={"steps": [step.as_message() for step in steps if step.status == "ok"]},
    )
    if turn.status == "empty":  # a model may act and then have nothing to add
        turn.status, turn.error = "ok", None
    return turn


def _total(amounts: Iterable[Number | None]) -> Number | None:
    known = [amount for amount in amounts if amount is not None]
    return sum(known) if known else None
