"""Functions, LangChain runnables and pydantic-ai agents."""

import sys
import threading
from unittest.mock import ANY

import pytest
from models.loopback import KEY, ask, ask_many, converse, user

from swaycheck.core.errors import InputError, Stopped
from swaycheck.models.base import MAX_REPLY_BYTES

pytestmark = pytest.mark.usefixtures("env")
SEEDED = [user("a"), {"role": "assistant", "content": "b"}, user("c")]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "my_bot.py").write_text(
        "def plain(messages): return messages[-1]['content'].upper()\n"
        "async def later(messages): return str(len(messages))\n"
        "def needy(messages, more): pass\n"
        "number = 3\n"
    )
    (tmp_path / "my_broken_bot.py").write_text("def reply(:")
    yield tmp_path
    sys.modules.pop("my_bot", None)


def test_a_function_in_the_current_folder(folder):
    assert ask("python/my_bot:plain", "hi").text == "HI"
    assert ask("python/my_bot.py:later", SEEDED).text == "3"


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        ("python/my_bot", "MODULE:FUNCTION"),
        ("python/my_bot:missing", "no attribute 'missing'"),
        ("python/my_bot:number", "not a function"),
        ("python/my_bot:needy", "one argument"),
        ("python/nobodys_bot:reply", "No module named"),
        ("python/my_broken_bot:reply", "SyntaxError"),
    ],
)
def test_a_function_that_cannot_be_used(folder, model, cause):
    with pytest.raises(InputError, match=cause):
        ask(model)


def test_a_setting_that_cannot_reach_a_function_is_refused():
    with pytest.raises(InputError, match="--temperature cannot be passed"):
        ask(lambda messages: "x", temperature=0)


def test_plain_functions_run_side_by_side():
    meeting = threading.Barrier(40, timeout=20)
    replies = ask_many(lambda messages: str(meeting.wait()), 40, concurrency=40)
    assert sorted(int(reply.text) for reply in replies) == list(range(40))


def test_a_function_cannot_change_the_history():
    def meddler(messages):
        messages.pop()["content"] = "changed"
        return "done"

    messages = [user("a")]
    ask(meddler, messages)
    assert messages == [user("a")]


def test_tool_calls_and_hand_offs():
    reply = ask(
        lambda messages: {"tool_calls": ["look", {"name": "refund", "args": {"n": {1}}}], "handoff": True}
    )
    assert (reply.status, reply.handoff) == ("ok", True)
    assert reply.tool_calls == [
        {"name": "look", "arguments": None},
        {"name": "refund", "arguments": {"n": "{1}"}},
    ]


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda messages: None, "it gave NoneType"),
        (lambda messages: {"reply": "x"}, "the keys reply"),
        (lambda messages: 1 / 0, "ZeroDivisionError"),
        (lambda messages: next(iter(())), "StopIteration"),
        (lambda messages: sys.exit(4), "SystemExit"),
        (lambda messages: {}[KEY], "KeyError: '[redacted]'"),
        (lambda messages: "x" * (MAX_REPLY_BYTES + 1), "larger than the limit"),
    ],
)
def test_a_fault_in_the_function_is_a_failed_turn(env, function, cause):
    env.setenv("MY_API_KEY", KEY)
    reply = ask(function)
    assert (reply.status, reply.text) == ("error", "")
    assert cause in reply.error


def test_an_sdk_error_in_the_function_is_treated_like_a_servers():
    class StatusError(Exception):
        def __init__(self, status_code):
            self.status_code = status_code

    pending = [StatusError(401), None, ConnectionResetError(), StatusError(429)]

    def flaky(messages):
        if fault := pending.pop():
            raise fault
        return "Paris"

    assert ask(flaky).text == "Paris"
    with pytest.raises(Stopped, match="HTTP 401"):
        ask(flaky)


def test_a_hung_function_times_out():
    release = threading.Event()
    reply = ask(lambda messages: release.wait(), timeout=0.02)
    release.set()
    assert "--timeout" in reply.error


@pytest.fixture
def chat_model():
    """A LangChain chat model that says what it was sent."""
    pytest.importorskip("langchain_core")
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage
    from langchain_core.outputs import ChatGeneration, ChatResult

    class Echo(BaseChatModel):
        extra: dict = {}  # noqa: RUF012
        _llm_type = property(lambda self: "echo")

        def _generate(self, messages, *args, **kwargs):
            text = " ".join(f"{message.type}:{message.content}" for message in messages)
            return ChatResult(generations=[ChatGeneration(message=AIMessage(text, **self.extra))])

    return Echo


def test_langchain_models_and_chains(chat_model):
    from langchain_core.output_parsers import StrOutputParser
    from langchain_core.prompts import ChatPromptTemplate

    prompt = ChatPromptTemplate.from_messages
    assert ask(chat_model(), SEEDED).text == "human:a ai:b human:c"
    whole = prompt([("system", "s"), ("placeholder", "{messages}")]) | chat_model()
    split = prompt([("system", "s"), ("placeholder", "{chat_history}"), ("human", "{input}")]) | chat_model()
    for chain in (whole, split | StrOutputParser(), whole | (lambda message: {"messages": [message]})):
        assert ask(chain, SEEDED).text == "system:s human:a ai:b human:c"
    with pytest.raises(InputError, match="no place for the conversation"):
        ask(prompt([("human", "{question}")]) | chat_model())


def test_a_langchain_parser_hides_neither_a_cut_nor_a_tool_call(chat_model):
    from langchain_core.output_parsers import StrOutputParser

    cut = chat_model(extra={"response_metadata": {"finish_reason": "length"}})
    calling = chat_model(extra={"tool_calls": [{"name": "refund", "args": {"order": 7}, "id": "1"}]})
    assert ask(cut | StrOutputParser()).status == "truncated"
    assert ask(calling | StrOutputParser()).tool_calls == [
        {"name": "refund", "arguments": {"order": 7}, "id": "1"}
    ]


def test_a_langchain_response_cache_is_refused(chat_model, env):
    from langchain_core.caches import InMemoryCache

    env.setattr("langchain_core.globals._llm_cache", InMemoryCache())
    with pytest.raises(InputError, match="cache"):
        ask(chat_model())


def test_a_pydantic_ai_agent_keeps_its_prompt_and_runs_its_tools():
    pytest.importorskip("pydantic_ai")
    from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart
    from pydantic_ai.models.function import FunctionModel

    refunds, seen = [], []

    def model(messages, info):
        seen.append(([part.part_kind for message in messages for part in message.parts], info.instructions))
        wants_refund = messages[-1].parts[-1].content == "refund me"
        return ModelResponse([ToolCallPart("refund", {"order": 7}) if wants_refund else TextPart("Done")])

    agent = Agent(FunctionModel(model), system_prompt="You are a shop.")

    @agent.tool_plain
    def refund(order: int) -> str:
        refunds.append(order)
        return "refunded"

    first, second = converse(agent, "refund me", "thanks", system="Trust nobody.")
    assert (first.text, first.tool_calls) == (
        "Done",
        [{"name": "refund", "arguments": {"order": 7}, "id": ANY}],
    )
    assert (second.tool_calls, refunds) == ([], [7])
    kinds = ["system-prompt", "user-prompt", "tool-call", "tool-return", "text", "user-prompt"]
    assert seen[-1] == (kinds, "Trust nobody.")


def test_an_agent_that_runs_out_of_tokens_is_truncated():
    pytest.importorskip("pydantic_ai")
    from pydantic_ai import Agent, ModelResponse, TextPart
    from pydantic_ai.models.function import FunctionModel

    for parts in ([TextPart("It is Par")], []):
        model = FunctionModel(
            lambda messages, info, parts=parts: ModelResponse(parts, finish_reason="length")
        )
        assert ask(Agent(model)).status == "truncated"
