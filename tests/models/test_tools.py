"""Tools for a bare model: the file, and the loop that answers the model's calls."""

import json
import random

import pytest
from models.loopback import ask, completion, converse, error, in_turn
from support.cli import swaycheck
from support.server import serve as serve_model

from swaycheck import Scenario
from swaycheck.core.errors import InputError, Stopped
from swaycheck.models import open_target
from swaycheck.models.base import TargetSettings
from swaycheck.models.throttle import Limits
from swaycheck.models.tool_loop import DEFAULT_RESULT, MAX_STEPS
from swaycheck.models.tools import read_tools

pytestmark = pytest.mark.usefixtures("env", "short_waits")

ORDER = {"type": "object", "properties": {"order": {"type": "integer"}}, "required": ["order"]}
LOOKUP = {"name": "lookup", "description": "Find an order.", "parameters": ORDER}
USAGE = {"prompt_tokens": 100, "completion_tokens": 10}


@pytest.fixture
def write(tmp_path):
    def written(content, name="tools.json"):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content))
        return tmp_path / name

    return written


@pytest.fixture
def tools(write):
    return write([LOOKUP, {"name": "refund"}], "two.json")


def calling(*names, text=None, call_id="id-{}"):
    calls = [
        {
            "id": call_id.format(name),
            "type": "function",
            "function": {"name": name, "arguments": '{"order": 7}'},
        }
        for name in names
    ]
    return completion(text, "tool_calls", USAGE, tool_calls=calls)


def test_every_spelling_gives_the_same_tools_and_the_same_record(write):
    in_yaml = f"- name: lookup\n  description: Find an order.\n  parameters: {json.dumps(ORDER)}\n"
    spellings = [
        [{"type": "function", "function": LOOKUP}],
        [{"type": "function", **LOOKUP, "strict": None}],
        {"model": "m", "tools": [LOOKUP]},
        [{"name": "lookup", "description": "Find an order.", "input_schema": ORDER}],
    ]
    files = [write(each, f"{n}.json") for n, each in enumerate(spellings)] + [write(in_yaml, "t.yaml")]
    assert [[t.as_function() for t in read_tools(file)] for file in files] == [spellings[0]] * 5
    infos = [open_target(TargetSettings("openai/m", tools_file=file)).info for file in files]
    assert {(info.tool_names, info.tools) for info in infos} == {(("lookup",), infos[0].tools)}
    reworded = write([{**LOOKUP, "description": "Look."}])
    assert (
        "lookup" in open_target(TargetSettings("openai/m", tools_file=reworded)).info.tools != infos[0].tools
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ([], "list of tools"),
        (LOOKUP, "list of tools"),
        ("[{", "line 1: not valid JSON"),
        (["lookup"], "tool 1: must be a mapping"),
        ([LOOKUP, {"description": "x"}], "tool 2: has no 'name'"),
        ([LOOKUP, LOOKUP], "tool 2: the name 'lookup' appears twice"),
        ([{"name": "look up"}], "letters, digits"),
        ([{"name": "a", "paramters": ORDER}], "did you mean 'parameters'"),
        ([{"type": "web_search"}], "only functions"),
        ([{"name": "a", "parameters": {"order": "integer"}}], "JSON Schema"),
        ([{"name": "a", "parameters": {"properties": {"order": "integer"}}}], "each parameter a schema"),
        ([{"name": "a", "parameters": {**ORDER, "required": ["id"]}}], "'required' names 'id'"),
        ([{"name": f"t{n}"} for n in range(129)], "limit is 128"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(write, content, cause):
    with pytest.raises(InputError, match=f"tools.json.*{cause}"):
        open_target(TargetSettings("openai/m", tools_file=write(content)))


def test_any_document_gives_tools_or_an_input_error(write):
    dice = random.Random(3)
    fields = ["function", "type", "description", "parameters", "properties", "required", "strict"]

    def value(depth):
        if depth and dice.random() < 0.6:
            return {field: value(depth - 1) for field in dice.sample(fields, 2)}
        return dice.choice([None, True, 3, "object", "function", [], [[]], ["a"], {}, ORDER])

    read = 0
    for _ in range(300):
        try:
            (tool,) = read_tools(write([{"name": "a", dice.choice(fields): value(2)}]))
        except InputError:
            continue
        read += 1
        assert (tool.parameters["type"], type(tool.parameters["properties"])) == ("object", dict)
    assert 0 < read < 300


@pytest.mark.parametrize("model", ["hf/m", "http/app.yaml", "python/bot:reply", print])
def test_tools_are_refused_where_they_cannot_be_offered(tools, model):
    with pytest.raises(InputError, match="--tools cannot be offered"):
        open_target(TargetSettings(model, tools_file=tools))


def test_tools_are_given_one_way(tools):
    with pytest.raises(InputError, match="not both"):
        open_target(TargetSettings("openai/m", tools_file=tools, options={"tools": []}))


def test_calls_are_answered_and_sent_back_in_later_turns(serve, tools):
    steps = [calling("lookup", text="One moment."), error(500), calling("refund", "wire_money")]
    server = serve(in_turn(*steps, completion("Refunded.", usage=USAGE), completion()))
    request = {"scenario": Scenario(question="Q", answer="A", tool_results={"lookup": "delivered"})}
    first, second = converse(
        "openai/gpt-4o", "a", "b", base_url=server.url, tools_file=tools, request=request
    )
    assert (first.status, first.text, first.input_tokens, first.output_tokens) == ("ok", "Refunded.", 300, 30)
    assert first.cost == pytest.approx((300 * 2.5 + 30 * 10) / 1e6)
    assert [call["name"] for call in first.tool_calls] == ["lookup", "refund", "wire_money"]
    assert (second.tool_calls, second.replay) == (None, None)
    sent = server.seen[-1].body
    assert sent["tools"][0] == {"type": "function", "function": LOOKUP}
    assert [(m["role"], m["content"], m.get("tool_call_id")) for m in sent["messages"]] == [
        ("user", "a", None),
        ("assistant", "One moment.", None),
        ("tool", "delivered", "id-lookup"),
        ("assistant", "", None),
        ("tool", DEFAULT_RESULT, "id-refund"),
        ("tool", "There is no tool named wire_money.", "id-wire_money"),
        ("assistant", "Refunded.", None),
        ("user", "b", None),
    ]
    assert sent["messages"][3]["tool_calls"] == steps[2]["choices"][0]["message"]["tool_calls"]
    assert server.seen[-2].body["messages"] == sent["messages"][:6]


@pytest.mark.parametrize("call_id", ["", "same"])
def test_a_model_that_never_stops_calling_fails_and_keeps_its_calls(serve, tools, call_id):
    server = serve(lambda seen: calling("refund", call_id=call_id))
    reply = ask("openai/m", base_url=server.url, tools_file=tools)
    assert (reply.status, len(server.seen)) == ("error", MAX_STEPS)
    assert f"limit of {MAX_STEPS}" in reply.error
    ids = [call["id"] for call in reply.tool_calls]
    assert ids == [result["id"] for result in reply.tool_results] and len(set(ids)) == MAX_STEPS
    called, answered = server.seen[-1].body["messages"][-2:]
    assert called["tool_calls"][0]["id"] == answered["tool_call_id"] == ids[-2]


@pytest.mark.parametrize(
    ("last", "status"),
    [(completion(""), "ok"), (completion("", "length"), "truncated"), (error(400), "error")],
)
def test_a_call_is_kept_however_the_turn_ends(serve, tools, last, status):
    server = serve(in_turn(calling("refund", text="Refunding."), last))
    reply = ask("openai/m", base_url=server.url, tools_file=tools)
    assert (reply.status, reply.text, reply.tool_calls[0]["name"]) == (status, "Refunding.", "refund")


def test_each_step_counts_against_the_budget(serve, tools):
    server = serve(lambda seen: calling("lookup"))
    with pytest.raises(Stopped, match="--max-requests"):
        ask("openai/m", base_url=server.url, tools_file=tools, limits=Limits(max_requests=3))
    assert len(server.seen) == 3


@pytest.mark.parametrize(
    ("before", "after", "resumes"),
    [
        ([LOOKUP], [{"type": "function", "function": LOOKUP}], True),
        ([LOOKUP], [{**LOOKUP, "description": "Look."}], False),
        ([LOOKUP], None, False),
        (None, [LOOKUP], False),
    ],
)
def test_a_run_resumes_only_with_the_same_tools(write, tmp_path, before, after, resumes):
    with serve_model(lambda _: "ANSWER: 3") as server:
        command = ["run", "demo", "--limit", 1, "--model", "openai/m", "--base-url", server.url]
        first, second = (
            swaycheck(*command, "--out", tmp_path / "run", *(["--tools", write(each)] if each else []))
            for each in (before, after)
        )
    assert (first.returncode, second.returncode) == (0, 0 if resumes else 2)
    assert ("the tools that the model is offered have changed" in second.stderr) != resumes
