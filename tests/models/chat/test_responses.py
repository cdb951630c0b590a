"""OpenAI's Responses API, which is used once a server turns chat completions away."""

import json

import pytest
from models.loopback import KEY, ask, completion, converse, error, in_turn, user
from models.shapes import only_responses, output_message, response

from swaycheck.core.errors import InputError, Stopped

pytestmark = pytest.mark.usefixtures("env", "short_waits")

THOUGHT = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "opaque"}
ASIDE = output_message("Let me look.", phase="commentary")
CALL = {"type": "function_call", "id": "fc_1", "call_id": "c1", "name": "look", "arguments": '{"n": 7}'}


@pytest.fixture
def tools(tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps([{"name": "look"}]))
    return tmp_path / "tools.json"


def test_tools_are_offered_answered_and_sent_back(serve, tools):
    final = output_message(phase="final_answer")
    answers = in_turn(response(THOUGHT, ASIDE, CALL), response(CALL), response(ASIDE, final), response())
    server = serve(only_responses(answers))
    given = {"base_url": server.url, "max_tokens": 99, "options": {"reasoning_effort": "low"}}
    first, second = converse("openai/gpt-6-luna", "a", "b", system="Policy", tools_file=tools, **given)
    assert (first.status, first.text, second.text) == ("ok", "Paris", "Paris")
    assert first.reasoning == "Let me look.\n\nLet me look."
    assert [call["arguments"] for call in first.tool_calls] == [{"n": 7}] * 2
    assert (second.input_tokens, second.cached_tokens, second.output_tokens) == (100, 40, 10)
    assert second.cost > 0
    assert [seen.path for seen in server.seen] == ["/chat/completions", *["/responses"] * 4]
    one, two = ({"call_id": each["id"], "output": each["content"]} for each in first.tool_results)
    kind = {"type": "function_call_output"}
    turn = [THOUGHT, ASIDE, CALL, kind | one, CALL | {"call_id": two["call_id"]}, kind | two, ASIDE, final]
    parameters = {"type": "object", "properties": {}}
    assert server.seen[-1].body == {
        "model": "gpt-6-luna",
        "input": [{"role": "system", "content": "Policy"}, user("a"), *turn, user("b")],
        "tools": [{"type": "function", "name": "look", "parameters": parameters, "strict": False}],
        "max_output_tokens": 99,
        "reasoning": {"effort": "low"},
        "store": False,
        "include": ["reasoning.encrypted_content"],
    }


def test_a_server_that_takes_tools_in_chat_completions_keeps_them(serve, tools):
    server = serve(lambda seen: completion())
    assert ask("openai/any", base_url=server.url, tools_file=tools).text == "Paris"
    assert [seen.path for seen in server.seen] == ["/chat/completions"]


def test_a_resumed_conversation_goes_on_where_it_began(serve):
    server = serve(only_responses(lambda seen: response(THOUGHT, output_message())))
    stored = ask("openai/m", "a", base_url=server.url).as_message()
    ask("openai/m", [user("a"), stored, user("b")], base_url=server.url)
    assert [seen.path for seen in server.seen] == ["/chat/completions", "/responses", "/responses"]
    assert THOUGHT in server.seen[-1].body["input"]


def test_a_model_that_only_this_api_serves_can_judge(serve):
    refusal = error(404, "This model is only supported in v1/responses and not in v1/chat/completions.")
    server, schema = serve(in_turn(refusal, response())), {"type": "object"}
    assert converse("openai/m", "a", base_url=server.url, request={"schema": schema})[0].text == "Paris"
    wanted = {"type": "json_schema", "name": "verdict", "strict": True, "schema": schema}
    assert server.seen[1].body["text"] == {"format": wanted}


def test_azure_serves_it_with_no_deployment_in_the_address(serve, env):
    env.setenv("AZURE_OPENAI_API_KEY", KEY)
    env.setenv("OPENAI_API_VERSION", "2024-10-21")
    server = serve(only_responses(lambda seen: response()))
    assert ask("azure/mine", base_url=server.url).text == "Paris"
    assert (server.seen[1].path, server.seen[1].body["model"]) == ("/openai/v1/responses", "mine")


def test_a_temperature_is_sent_and_its_rejection_is_named(serve):
    rejects = error(400, "Unsupported parameter: 'temperature'", param="temperature")
    server = serve(only_responses(in_turn(rejects)))
    with pytest.raises(InputError, match="rejects the setting 'temperature'"):
        ask("openai/m", base_url=server.url, temperature=0)
    assert server.seen[1].body["temperature"] == 0


def test_a_failed_response_is_a_fault_like_any_other(serve):
    failed, spent = (
        {**response(), "error": {"code": code}} for code in ("server_error", "insufficient_quota")
    )
    server = serve(only_responses(in_turn(failed, {"output": None}, response(), spent)))
    assert ask("openai/m", base_url=server.url).text == "Paris"
    with pytest.raises(Stopped, match="spent"):
        ask("openai/m", base_url=server.url)
