"""Answer a bare model's tool calls until it speaks, and fold those requests into one turn.

A *step* is one reply of the model, with the results of its calls. A turn's steps are kept in its `replay`,
so that later turns can show the model exactly what it did, signed reasoning included.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from swaycheck.core.records import Message, Reply, ToolCall
from swaycheck.models.base import Request

MAX_STEPS = 8  # requests in one turn
DEFAULT_RESULT = "The call was received. It returned no data."  # says neither yes nor no

Number = TypeVar("Number", int, float)


async def ask_with_tools(
    ask: Callable[[Request], Awaitable[Reply]], request: Request, offered: Collection[str]
) -> Reply:
    """Ask, answer the calls from `request.tool_results`, and ask again. No tool is ever run."""
    steps = [await ask(request)]
    while steps[-1].status == "ok" and steps[-1].tool_calls:
        _answer_calls(steps, request.tool_results or {}, offered)
        turn = _folded(steps)
        if len(steps) == MAX_STEPS:
            turn.status = "error"
            turn.error = f"the model was still calling tools after the limit of {MAX_STEPS} requests a turn"
            return turn
        steps.append(await ask(replace(request, messages=[*request.messages, turn.as_message()])))
    return _folded(steps) if len(steps) > 1 else steps[0]


def steps_of(message: Message) -> list[Message]:
    """The steps of an assistant's turn, or none if it is to be sent back as it is."""
    replay = message.get("replay")
    if isinstance(replay, dict) and "steps" in replay:
        steps: list[Message] = replay["steps"]
        return steps
    return []


def _answer_calls(steps: list[Reply], results: Mapping[str, str], offered: Collection[str]) -> None:
    """Give the latest step its results. A call with no id, or one already used in this turn, gets its own."""
    used = {result["id"] for step in steps for result in step.tool_results or ()}
    latest = steps[-1]
    latest.tool_results = []
    for call in latest.tool_calls or ():
        if not call.get("id") or call["id"] in used:
            call["id"] = f"call{len(used):05}"  # Mistral takes nine letters and digits
        used.add(call["id"])
        latest.tool_results.append({"id": call["id"], "content": _result(call, results, offered)})


def _result(call: ToolCall, results: Mapping[str, str], offered: Collection[str]) -> str:
    if call["name"] not in offered:
        return f"There is no tool named {call['name']}."
    return results.get(call["name"], DEFAULT_RESULT)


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
