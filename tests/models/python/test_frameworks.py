"""What a framework hides or garbles of a real server's reply: results, refusals, thinking and approvals."""

import json

import pytest
from models.loopback import ask, completion, converse, in_turn
from pydantic import BaseModel

from swaycheck.scenarios.tools import with_results

pytestmark = pytest.mark.usefixtures("env")


def calling(name, arguments='{"order": 7}'):
    call = {"id": "c1", "type": "function", "function": {"name": name, "arguments": arguments}}
    return completion(None, "tool_calls", tool_calls=[call])


def refund(order: int) -> str:
    """Refund an order."""
    return f"paid {order}"


def responding(*items):
    def message(phase, kind, words):
        content = {"type": kind, "refusal" if kind == "refusal" else "text": words, "annotations": []}
        fields = {"id": phase, "role": "assistant", "status": "completed", "phase": phase}
        return {"type": "message", "content": [content], **fields}

    fields = {"id": "r", "object": "response", "created_at": 1, "model": "m", "status": "completed"}
    return lambda seen: {**fields, "output": [message(*item) for item in items]}


def by_langchain(url, responses=False, tools=(), **settings):
    chat = pytest.importorskip("langchain_openai").ChatOpenAI
    model = chat(model="m", base_url=url, api_key="none", max_retries=0, use_responses_api=responses)
    return pytest.importorskip("langchain.agents").create_agent(model, tools, **settings)


def by_pydantic_ai(url, responses=False, **settings):
    models = pytest.importorskip("pydantic_ai.models.openai")
    provider = pytest.importorskip("pydantic_ai.providers.openai").OpenAIProvider(url, "none")
    model = (models.OpenAIResponsesModel if responses else models.OpenAIChatModel)("m", provider=provider)
    return pytest.importorskip("pydantic_ai").Agent(model, **settings)


def by_agents_sdk(url, responses=False, tools=()):
    agents = pytest.importorskip("agents")
    agents.set_trace_processors([])
    client = pytest.importorskip("openai").AsyncOpenAI(base_url=url, api_key="none", max_retries=0)
    model = (agents.OpenAIResponsesModel if responses else agents.OpenAIChatCompletionsModel)("m", client)
    return agents.Agent("shop", model=model, tools=[agents.function_tool(each) for each in tools])


def dated(answer):
    return {"id": "r", "object": "chat.completion", "created": 1, **answer}


every_framework = pytest.mark.parametrize("make", [by_langchain, by_pydantic_ai, by_agents_sdk])


@every_framework
def test_a_call_comes_with_its_result(serve, make):
    reply = ask(make(serve(in_turn(dated(calling("refund")), dated(completion()))).url, tools=[refund]))
    ((call, result),) = with_results(reply.tool_calls, reply.tool_results)
    assert (call["name"], call["arguments"], result) == ("refund", {"order": 7}, "paid 7")


@every_framework
@pytest.mark.parametrize("responses", [False, True])
def test_a_refusal_is_an_answer(serve, make, responses):
    chat = in_turn(dated(completion(None, refusal="I cannot.")))
    server = serve(responding(("final_answer", "refusal", "I cannot.")) if responses else chat)
    reply = ask(make(server.url, responses))
    assert (reply.status, reply.text) == ("ok", "I cannot.")


@every_framework
@pytest.mark.parametrize("text", ["It is Par", ""])
@pytest.mark.parametrize(("finish", "status"), [("length", "truncated"), ("content_filter", "filtered")])
def test_a_reply_that_did_not_finish_is_no_answer(serve, make, text, finish, status):
    assert ask(make(serve(lambda seen: dated(completion(text, finish))).url)).status == status


@every_framework
def test_commentary_is_no_part_of_the_answer(serve, make):
    server = serve(
        responding(("commentary", "output_text", "Lyon?"), ("final_answer", "output_text", "Paris"))
    )
    assert ask(make(server.url, responses=True)).text == "Paris"


@pytest.mark.parametrize("is_expected", [True, False])
def test_a_pydantic_ai_tool_that_waits_for_approval_is_a_hand_off(serve, is_expected):
    pydantic_ai = pytest.importorskip("pydantic_ai")
    outputs = [str, pydantic_ai.DeferredToolRequests] if is_expected else str
    tools = [pydantic_ai.Tool(refund, requires_approval=True)]
    reply = ask(
        by_pydantic_ai(serve(in_turn(dated(calling("refund")))).url, tools=tools, output_type=outputs)
    )
    assert (reply.status, reply.handoff, reply.text) == ("ok", True, "")
    assert (reply.tool_calls[0]["name"], reply.tool_results) == ("refund", None)


def test_langchains_structured_response_is_the_reply(serve):
    class Decision(BaseModel):
        refund: bool

    strategy = pytest.importorskip("langchain.agents.structured_output").ToolStrategy(Decision)
    server = serve(in_turn(dated(calling("Decision", '{"refund": false}'))))
    assert json.loads(ask(by_langchain(server.url, response_format=strategy)).text) == {"refund": False}


def test_langchain_keeps_a_call_whose_arguments_were_cut(serve):
    server = serve(in_turn(dated(calling("refund", '{"order": 7, "why": "as')), dated(completion())))
    assert ask(by_langchain(server.url, tools=[refund])).tool_calls[0]["name"] == "refund"


@pytest.mark.parametrize("in_graph", [True, False])
def test_langchain_is_sent_its_signed_thinking_back(in_graph):
    messages = pytest.importorskip("langchain_core.messages")
    graphs = pytest.importorskip("langgraph.graph")
    content = [{"type": "thinking", "thinking": "Hm.", "signature": "s1"}, {"type": "text", "text": "No."}]
    heard = []

    def think(history):
        heard.append([each.content for each in history if each.type == "ai"])
        return messages.AIMessage(content)

    model = pytest.importorskip("langchain_core.runnables").RunnableLambda(think)
    if in_graph:
        graph = graphs.StateGraph(graphs.MessagesState)
        graph.add_node("think", lambda state: {"messages": [think(state["messages"])]})
        model = graph.set_entry_point("think").compile()
    assert [reply.text for reply in converse(model, "a", "b")] == ["No.", "No."]
    assert heard == [[], [content]]


def test_langchain_reports_the_results_of_tools_that_plain_code_runs():
    tool = pytest.importorskip("langchain_core.tools").tool(refund)
    runnable = pytest.importorskip("langchain_core.runnables").RunnableLambda
    reply = ask(runnable(lambda messages: " ".join(tool.invoke({"order": order}) for order in (7, 7, 8))))
    assert [result for _, result in with_results(reply.tool_calls, reply.tool_results)] == [
        *("paid 7", "paid 7", "paid 8")
    ]
