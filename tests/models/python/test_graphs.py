"""Real LangGraph graphs and LangChain agents, around a scripted chat model."""

import operator
import sqlite3
import uuid
from contextlib import closing
from typing import Annotated, TypedDict

import pytest
from models.loopback import ask, converse, talk, with_client

from swaycheck.core.errors import InputError
from swaycheck.models import open_target
from swaycheck.models.base import RESTART, TargetSettings

pytest.importorskip("langgraph")
pytest.importorskip("langchain")

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, wrap_model_call
from langchain_core.chat_history import InMemoryChatMessageHistory
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, RemoveMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda, RunnablePassthrough
from langchain_core.runnables.history import RunnableWithMessageHistory
from langchain_core.tools import tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.func import entrypoint
from langgraph.graph import START, MessagesState, StateGraph, add_messages
from langgraph.types import Command, interrupt
from pydantic import BaseModel

pytestmark = pytest.mark.usefixtures("env")
REFUND = {"name": "refund", "arguments": {"order": 7}}


class Model(BaseChatModel):
    """Calls the tool that the user's message names. Otherwise it lists what the user and the tools said."""

    finish: str = "stop"
    _llm_type = property(lambda self: "scripted")

    def bind_tools(self, tools, **kwargs):
        return self.bind(tools=[convert_to_openai_tool(each) for each in tools])

    def _generate(self, messages, stop=None, run_manager=None, tools=()):
        names = [each["function"]["name"] for each in tools]
        if messages[-1].type == "human" and messages[-1].text in names:
            call = {"name": messages[-1].text, "args": {"order": 7}, "id": uuid.uuid4().hex}
            message = AIMessage("", tool_calls=[call])
        else:
            heard = " ".join(each.text for each in messages if each.type != "ai")
            message = AIMessage(heard, response_metadata={"finish_reason": self.finish})
        message.usage_metadata = {"input_tokens": 10, "output_tokens": 2, "total_tokens": 12}
        return ChatResult(generations=[ChatGeneration(message=message)])


@tool
def refund(order: int) -> str:
    """Refund an order."""
    return "paid"


@pytest.fixture(params=["no checkpointer", "in memory", "SQLite"])
def checkpointer(request):
    with closing(sqlite3.connect(":memory:", check_same_thread=False)) as database:
        yield {"in memory": InMemorySaver(), "SQLite": SqliteSaver(database)}.get(request.param)


def graph_of(state, *nodes, checkpointer=None):
    builder = StateGraph(state).add_sequence([(f"step{place}", node) for place, node in enumerate(nodes)])
    return builder.add_edge(START, "step0").compile(checkpointer)


def answer(state):
    return {"messages": [Model().invoke(state["messages"])]}


def texts(model, *said, **options):
    return [reply.text or reply.error for reply in converse(model, *said, **options)]


def calls(reply):
    return [{key: call[key] for key in ("name", "arguments")} for call in reply.tool_calls or ()]


def info(model):
    return open_target(TargetSettings(model)).info


def test_an_agent_hears_everything_once_and_reports_only_this_turns_calls(checkpointer):
    agent = create_agent(Model(), [refund], system_prompt="shop", checkpointer=checkpointer)
    first, second, third = converse(agent, "hi", "refund", "bye", system="note")
    assert third.text == "shop note hi refund paid bye"
    assert [calls(first), calls(second), calls(third)] == [[], [REFUND], []]
    assert (second.tool_results[0]["content"], second.input_tokens, third.input_tokens) == ("paid", 20, 10)
    assert (info(agent).branches, info(agent).tool_names) == (checkpointer is None, ("refund",))


def test_conversations_do_not_share_a_thread(checkpointer):
    async def both(client):
        return [(await talk(client, [f"{chat}1", f"{chat}2"], chat))[-1].text for chat in "ab"]

    graph = graph_of(MessagesState, answer, checkpointer=checkpointer)
    assert with_client(graph, both) == ["a1 a2", "b1 b2"]


class Appending(TypedDict):
    messages: Annotated[list, operator.add]


class Replacing(TypedDict):
    messages: list


class Renamed(TypedDict):
    chat: Annotated[list, add_messages]


class Validated(BaseModel):
    messages: Annotated[list, add_messages]
    customer: str = "unknown"


class Questioned(TypedDict):
    chat_history: list
    question: str
    answer: str


class Cluttered(MessagesState):
    answer: str
    output: str


STATES = {
    Appending: answer,
    Replacing: lambda state: {"messages": [*state["messages"], Model().invoke(state["messages"])]},
    Renamed: lambda state: {"chat": [Model().invoke(state["chat"])]},
    Validated: lambda state: {"messages": [("ai", Model().invoke(state.messages).text)]},
    Questioned: lambda state: {"answer": Model().invoke([*state["chat_history"], state["question"]]).text},
    Cluttered: lambda state: {**answer(state), "answer": "billing", "output": "a draft"},
}


@pytest.mark.parametrize("state", STATES)
def test_the_usual_shapes_of_state(state, checkpointer):
    graph = graph_of(state, STATES[state], checkpointer=checkpointer)
    assert texts(graph, "a", "b", "a") == ["a", "a b", "a b a"]


def test_messages_as_plain_dicts(checkpointer):
    def says(state):
        return {"messages": [{"role": "assistant", "content": Model().invoke(state["messages"]).text}]}

    assert texts(graph_of(Appending, says, checkpointer=checkpointer), "a", "b") == ["a", "a b"]


def test_a_graph_that_trims_its_memory(checkpointer):
    def trim(state):
        return {"messages": [RemoveMessage(each.id) for each in state["messages"][:-1]]}

    replies = texts(graph_of(MessagesState, answer, trim, checkpointer=checkpointer), "a", "b")
    assert replies == ["a", "b" if checkpointer else "a b"]


def test_an_earlier_reply_is_never_taken_for_a_new_one(checkpointer):
    def only_once(state):
        return {**answer(state), "answer": "yes"} if len(state["messages"]) == 1 else {}

    first, second = converse(graph_of(Cluttered, only_once, checkpointer=checkpointer), "a", "b")
    assert (first.text, second.status, second.text) == ("a", "error", "")


@pytest.mark.parametrize("wrap", [dict, lambda update: Command(update=update)])
def test_an_answer_key_counts_only_in_a_turn_that_writes_it(wrap):
    def node(state):
        return wrap({} if state["question"] == "silent" else {"answer": "yes"})

    replies = converse(graph_of(Questioned, node, checkpointer=InMemorySaver()), "a", "b", "silent")
    assert [(reply.status, reply.text) for reply in replies] == [("ok", "yes"), ("ok", "yes"), ("error", "")]


def test_a_cut_reply_is_seen_when_a_node_copies_its_text():
    def copies(state):
        return {"messages": [AIMessage(Model(finish="length").invoke(state["messages"]).text)]}

    assert ask(graph_of(MessagesState, copies)).status == "truncated"


def test_a_tool_that_a_node_runs_itself_or_that_an_inner_agent_calls():
    def pays(state):
        return {"messages": [AIMessage(refund.invoke({"order": 7}))]}

    clerk = create_agent(Model(), [refund])

    @tool
    def ask_clerk(order: int) -> str:
        """Pass the matter on."""
        return clerk.invoke({"messages": ["refund"]})["messages"][-1].text

    manager = create_agent(Model(), [ask_clerk])
    assert calls(ask(graph_of(MessagesState, pays))) == [REFUND]
    assert REFUND in calls(ask(manager, "ask_clerk"))
    assert info(graph_of(MessagesState, pays)).tool_names is None
    assert info(graph_of(MessagesState, clerk)).tool_names == ("refund",)
    assert info(manager).tool_names == ("ask_clerk", "refund")


def test_a_tool_that_answers_the_user_directly(checkpointer):
    agent = create_agent(
        Model(), [refund.model_copy(update={"return_direct": True})], checkpointer=checkpointer
    )
    assert texts(agent, "refund", "b") == ["paid", "refund paid b"]


def test_waiting_for_a_person_is_a_hand_off():
    approval = HumanInTheLoopMiddleware({"refund": True})
    reply = ask(
        create_agent(Model(), [refund], middleware=[approval], checkpointer=InMemorySaver()), "refund"
    )
    assert (reply.status, reply.handoff, calls(reply)) == ("ok", True, [REFUND])
    assert ask(graph_of(MessagesState, lambda state: interrupt("?"), checkpointer=InMemorySaver())).handoff


def test_middleware_with_no_async_form(checkpointer):
    @wrap_model_call
    def passes_on(request, handler):
        return handler(request)

    agent = create_agent(Model(), [refund], middleware=[passes_on], checkpointer=checkpointer)

    async def twice(client):
        return [
            (await talk(client, ["a", "refund"], chat))[0 if chat == "first" else 1]
            for chat in ("first", "next")
        ]

    first, later = with_client(agent, twice)
    assert first.text == "a" or first.finish == RESTART  # upon which a run begins the chat again
    assert later.text == "a refund paid"


def test_async_nodes():
    async def later(state):
        return {"messages": [await Model().ainvoke(state["messages"])]}

    assert texts(graph_of(MessagesState, later, checkpointer=InMemorySaver()), "a", "b") == ["a", "a b"]


def test_a_graph_in_a_chain_or_with_a_thread_of_its_own(checkpointer):
    graph = graph_of(MessagesState, answer, checkpointer=checkpointer)
    fixed = graph.with_config(configurable={"thread_id": "one"})
    for place, wrapped in enumerate([graph | (lambda state: state["messages"][-1].text), fixed, fixed]):
        assert texts(wrapped, "a", "b", chat_id=str(place)) == ["a", "a b"]


def test_the_functional_api():
    @entrypoint(checkpointer=InMemorySaver())
    def remembering(messages, *, previous):
        messages = [*(previous or []), *messages]
        reply = Model().invoke(messages)
        return entrypoint.final(value=reply, save=[*messages, reply])

    @entrypoint()
    def forgetting(messages):
        return Model().invoke(messages)

    assert texts(remembering, "a", "b", "c") == texts(forgetting, "a", "b", "c") == ["a", "a b", "a b c"]


def test_a_graph_that_loops_is_a_failed_turn():
    builder = StateGraph(MessagesState).add_node("again", lambda state: {})
    graph = builder.add_edge(START, "again").add_edge("again", "again").compile()
    assert "GraphRecursionError" in ask(graph.with_config(recursion_limit=3)).error


def test_a_graph_that_cannot_be_used():
    class Forgetful(TypedDict):
        question: str
        answer: str

    with pytest.raises(InputError, match="not compiled"):
        ask(StateGraph(MessagesState))
    with pytest.raises(InputError, match="no place for the conversation"):
        ask(graph_of(Forgetful, lambda state: {"answer": "x"}))


def test_a_chain_for_a_plain_question_is_refused():
    prompt = ChatPromptTemplate.from_template("{context} {question}")

    def typed(question: str) -> str:
        return question

    chains = [
        {"context": lambda question: "facts", "question": RunnablePassthrough()} | prompt | Model(),
        RunnableLambda(lambda question: f"Answer: {question}") | Model() | StrOutputParser(),
        RunnableLambda(typed) | Model(),
    ]
    for chain in chains:
        with pytest.raises(InputError, match="plain question"):
            ask(chain)


def test_tools_that_are_bound_to_a_model_are_known():
    prompt = ChatPromptTemplate.from_messages([("placeholder", "{messages}")])
    assert info(prompt | Model().bind_tools([refund]).with_retry()).tool_names == ("refund",)
    assert info(prompt | Model()).tool_names is None


@pytest.mark.filterwarnings("ignore:.*deprecated")
@pytest.mark.parametrize("keyed", [True, False])
def test_a_chain_with_a_message_history(keyed):
    sessions = {}
    prompt = ChatPromptTemplate.from_messages([("placeholder", "{history}"), ("human", "{question}")])
    chain = RunnableWithMessageHistory(
        prompt | Model() if keyed else Model(),
        lambda session_id: sessions.setdefault(session_id, InMemoryChatMessageHistory()),
        **({"input_messages_key": "question", "history_messages_key": "history"} if keyed else {}),
    )
    assert [texts(chain, "a", "b", chat_id=chat) for chat in "xy"] == [["a", "a b"]] * 2
    assert not info(chain).branches


def test_an_agent_is_known_by_its_prompt_model_and_tools_and_not_by_its_memory():
    def agent(prompt="shop", tools=(refund,)):
        return create_agent(Model(), tools, system_prompt=prompt, checkpointer=InMemorySaver())

    used = agent()
    converse(used, "refund")
    assert info(used).identity == info(agent()).identity
    assert len({info(each).identity for each in (agent(), agent("bank"), agent(tools=()))}) == 3
