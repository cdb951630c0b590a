"""Real agents of the OpenAI Agents SDK, whose model is a loopback server."""

import json
import uuid
from unittest.mock import Mock

import pytest
from models.loopback import ask, completion, converse, error, in_turn
from pydantic import BaseModel

from swaycheck.core.errors import Stopped
from swaycheck.models import open_target
from swaycheck.models.base import TargetSettings

agents = pytest.importorskip("agents")
openai = pytest.importorskip("openai")

USAGE = {"prompt_tokens": 10, "completion_tokens": 2, "total_tokens": 12}


@pytest.fixture(autouse=True)
def traces():
    """In place of the SDK's own exporter, so that nothing could leave the machine."""
    processor = Mock(spec=agents.TracingProcessor)
    agents.set_trace_processors([processor])
    yield
    assert processor.mock_calls == []


@agents.function_tool
def refund(order: int) -> str:
    """Refund an order."""
    return "paid"


def scripted(seen):
    """Calls a tool that the user's message names. Otherwise it lists what it was told."""
    messages = seen.body["messages"]
    tools = {each["function"]["name"]: each["function"] for each in seen.body.get("tools", ())}
    named = [word for word in messages[-1]["content"].split() if word in tools]
    if messages[-1]["role"] == "user" and named:
        fields = tools[named[0]]["parameters"].get("properties", {})
        arguments = {name: value for name, value in {"order": 7, "input": "refund"}.items() if name in fields}
        function = {"name": named[0], "arguments": json.dumps(arguments)}
        call = {"id": uuid.uuid4().hex, "type": "function", "function": function}
        return completion(None, "tool_calls", USAGE, tool_calls=[call])
    return completion(" ".join(m["content"] for m in messages if m["role"] != "assistant"), usage=USAGE)


@pytest.fixture
def agent(serve):
    def make(name="shop", handler=scripted, api=agents.OpenAIChatCompletionsModel, **settings):
        client = openai.AsyncOpenAI(base_url=serve(handler).url, api_key="none", max_retries=0)
        return agents.Agent(name, instructions=name, model=api("scripted", client), **settings)

    return make


def names(reply):
    return [call["name"] for call in reply.tool_calls or ()]


def info(model):
    return open_target(TargetSettings(model)).info


def test_an_agent_keeps_its_prompt_and_sees_its_earlier_calls(agent):
    first, second, third = converse(agent(tools=[refund]), "hi", "refund", "bye", system="note")
    assert third.text == "shop note hi refund paid bye"
    assert [names(first), names(second), names(third)] == [[], ["refund"], []]
    assert (second.tool_calls[0]["arguments"], second.tool_results[0]["content"]) == ({"order": 7}, "paid")
    assert (second.input_tokens, second.output_tokens, second.model) == (20, 4, "scripted")


def test_the_responses_api(agent):
    def response(**item):
        return {"id": "r", "object": "response", "model": "scripted", "output": [{"id": "i", **item}]}

    def says(seen):
        heard = " ".join(each.get("type") or each["role"] for each in seen.body["input"])
        content = [{"type": "output_text", "text": heard, "annotations": []}]
        return response(type="message", role="assistant", status="completed", content=content)

    calling = response(type="function_call", call_id="c", name="refund", arguments='{"order": 7}')
    shop = agent(handler=in_turn(calling, says, says), api=agents.OpenAIResponsesModel, tools=[refund])
    first, second = converse(shop, "a", "b")
    assert (names(first), names(second)) == (["refund"], [])
    assert second.text == "user function_call function_call_output message user"


def test_the_agent_that_took_over_answers_the_next_turn(agent):
    desk = agent("desk", handoffs=[agent("billing", tools=[refund]), agents.handoff(agent("legal"))])
    first, second = converse(desk, "transfer_to_billing", "refund")
    assert (names(first), first.handoff, names(second)) == (["transfer_to_billing"], False, ["refund"])
    assert second.text.startswith("billing")
    assert set(info(desk).tool_names) == {"refund", "transfer_to_billing", "transfer_to_legal"}


def test_the_calls_of_an_agent_that_is_used_as_a_tool(agent):
    clerk = agent("clerk", tools=[refund])
    manager = agent(tools=[clerk.as_tool("ask_clerk", "Pass the matter on.")])
    assert (
        sorted(names(ask(manager, "ask_clerk")))
        == sorted(info(manager).tool_names)
        == ["ask_clerk", "refund"]
    )


def test_a_call_that_waits_for_approval_is_a_hand_off(agent):
    @agents.function_tool(needs_approval=True)
    def refund(order: int) -> str:
        raise AssertionError("nobody approved")

    reply = ask(agent(tools=[refund]), "refund")
    assert (reply.status, reply.handoff, names(reply)) == ("ok", True, ["refund"])


def test_a_guardrail_hides_no_call(agent):
    @agents.output_guardrail
    def blocks(context, agent, output):
        return agents.GuardrailFunctionOutput(None, tripwire_triggered=True)

    reply = ask(agent(tools=[refund], output_guardrails=[blocks]), "refund")
    assert (reply.status, names(reply)) == ("filtered", ["refund"])


def test_a_refusal_is_a_reply(agent):
    reply = ask(agent(handler=lambda seen: completion(None, refusal="I cannot help.")))
    assert (reply.status, reply.text) == ("ok", "I cannot help.")


@pytest.mark.parametrize("text", ["It is Par", ""])
def test_a_cut_reply(agent, text):
    limited = agents.ModelSettings(max_tokens=2)
    cut = agent(handler=lambda seen: completion(text, "length", USAGE), model_settings=limited)
    assert ask(cut).status == "truncated"


def test_structured_output_is_read_as_json(agent):
    class Decision(BaseModel):
        refund: bool

    shop = agent(handler=lambda seen: completion('{"refund": false}'), output_type=Decision)
    assert json.loads(ask(shop).text) == {"refund": False}


def test_the_servers_faults_are_treated_as_usual(agent):
    assert ask(agent(handler=in_turn(error(500), completion("Paris")))).text == "Paris"
    with pytest.raises(Stopped, match="HTTP 401"):
        ask(agent(handler=lambda seen: error(401)))


def test_an_agent_is_known_by_its_prompt_and_tools(agent):
    alike, others = [agent(), agent()], [agent().clone(instructions="bank"), agent(tools=[refund])]
    assert len({info(each).identity for each in alike + others}) == 3
