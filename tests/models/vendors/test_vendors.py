"""Anthropic, Google and Bedrock: their own SDKs against loopback servers that speak their formats."""

import asyncio
import json
from types import SimpleNamespace

import pytest
from aiohttp import web
from models.loopback import KEY, ask, ask_many, completion, converse, drop, error, faulty, in_turn, talk
from models.shapes import BEDROCK, CLAUDE, GEMINI, claude, converse_reply, gemini, output_message, response

import swaycheck
from swaycheck import Scenario
from swaycheck.core.errors import InputError, Stopped
from swaycheck.models import open_target
from swaycheck.models.base import MAX_REPLY_BYTES, TargetSettings
from swaycheck.models.client import Client
from swaycheck.models.throttle import Limits

for module in ("pydantic_ai", "anthropic", "google.genai", "boto3"):
    pytest.importorskip(module)


@pytest.fixture(autouse=True)
def keys(env, short_waits):
    for name in ("ANTHROPIC_API_KEY", "GEMINI_API_KEY", "AWS_SECRET_ACCESS_KEY"):
        env.setenv(name, KEY)
    env.setenv("AWS_ACCESS_KEY_ID", "TESTACCESSID")
    env.setenv("AWS_REGION", "us-east-1")


def aws_error(status, kind, message):
    return web.json_response({"message": message}, status=status, headers={"x-amzn-ErrorType": kind})


def credentials(seen):
    """Which of the two headers carries an Anthropic key depends on the version of the SDK."""
    return [seen.headers[name].split()[-1] for name in ("x-api-key", "Authorization") if name in seen.headers]


GOOD = {CLAUDE: claude(), GEMINI: gemini(), BEDROCK: converse_reply()}


def test_anthropic(serve):
    thinking = {"type": "thinking", "thinking": "Hm", "signature": "signed"}
    hidden = {"type": "redacted_thinking", "data": "opaque"}
    server = serve(lambda seen: claude(before=[thinking, hidden]))
    options = {"thinking": {"type": "enabled", "budget_tokens": 1024}}
    first, _ = converse(CLAUDE, "a", "b", system="Be brief.", base_url=server.url, options=options)
    assert (first.text, first.reasoning, first.model) == ("Paris", "Hm", "claude-sonnet-4-6-20260101")
    assert (first.input_tokens, first.cached_tokens, first.output_tokens) == (2500, 2000, 10)
    assert first.cost == pytest.approx((100 * 3 + 2000 * 0.3 + 400 * 3.75 + 10 * 15) / 1e6)
    seen = server.seen[1]
    assert (seen.path.partition("?")[0], credentials(seen)) == ("/v1/messages", [KEY])
    assert seen.body["messages"][1]["content"] == [thinking, hidden, {"type": "text", "text": "Paris"}]
    assert seen.body["system"][0]["text"] == "Be brief."
    assert seen.body["cache_control"]["type"] == "ephemeral"
    assert seen.body["thinking"]["budget_tokens"] == 1024
    assert not seen.body.keys() & {"temperature", "seed"}


def test_anthropic_gets_a_key_or_a_token_but_never_both(serve, env):
    server = serve(lambda seen: claude())
    env.setenv("ANTHROPIC_BASE_URL", server.url)
    env.setenv("ANTHROPIC_AUTH_TOKEN", "a-token")
    ask(CLAUDE)
    env.delenv("ANTHROPIC_API_KEY")
    ask(CLAUDE)
    assert [credentials(seen) for seen in server.seen] == [[KEY], ["a-token"]]


def test_google(serve):
    parts = [{"text": "Hm", "thought": True}, {"text": "Paris", "thoughtSignature": "c2lnbmVk"}]
    server = serve(lambda seen: gemini(parts=parts))
    safety = [{"category": "HARM_CATEGORY_HARASSMENT", "threshold": "BLOCK_NONE"}]
    given = {"base_url": server.url, "max_tokens": 9, "options": {"safety_settings": safety}}
    first, _ = converse(GEMINI, "a", "b", system="Be brief.", **given)
    assert (first.text, first.reasoning, first.output_tokens) == ("Paris", "Hm", 40)
    seen = server.seen[1]
    assert seen.path == "/v1beta/models/gemini-3.1-pro-preview:generateContent"
    assert seen.headers["x-goog-api-key"] == KEY
    assert seen.body["contents"][1]["parts"][-1] == parts[1]
    assert seen.body["systemInstruction"]["parts"] == [{"text": "Be brief."}]
    assert seen.body["safetySettings"] == safety
    config = seen.body["generationConfig"]
    assert (config["maxOutputTokens"], config["seed"], "temperature" in config) == (9, 5, False)
    assert "BLOCK_NONE" in open_target(TargetSettings(GEMINI, **given)).info.safety


def test_bedrock(serve, env):
    thinking = {"reasoningContent": {"reasoningText": {"text": "Hm", "signature": "signed"}}}
    server = serve(lambda seen: converse_reply(before=[thinking]))
    first, _ = converse(BEDROCK, "a", "b", base_url=server.url, temperature=0.5)
    assert (first.text, first.reasoning, first.input_tokens) == ("Paris", "Hm", 100)
    seen = server.seen[1]
    assert seen.path.endswith("/converse") and "TESTACCESSID" in seen.headers["Authorization"]
    assert seen.body["messages"][1]["content"] == [thinking, {"text": "Paris"}]
    assert "cachePoint" in seen.body["messages"][2]["content"][-1]
    assert seen.body["inferenceConfig"]["temperature"] == 0.5
    env.setenv("AWS_BEARER_TOKEN_BEDROCK", "a-token")
    with pytest.raises(InputError, match="Bearer authorization requires an HTTPS endpoint"):
        ask(BEDROCK, base_url=server.url)


def test_any_other_provider_of_pydantic_ai(serve, env):
    pytest.importorskip("openai")
    server = serve(lambda seen: {"id": "1", "object": "chat.completion", "created": 1, **completion()})
    env.setenv("OPENAI_BASE_URL", server.url)
    env.setenv("OPENAI_API_KEY", KEY)
    assert ask("pydantic-ai/openai-chat:gpt-6-luna").text == "Paris"
    with pytest.raises(InputError, match="did you mean 'openai_reasoning_effort'"):
        ask("pydantic-ai/openai-chat:gpt-6-luna", options={"reasoning_effort": "low"})
    with pytest.raises(InputError, match="Unknown"):
        ask("pydantic-ai/nobody:m")


@pytest.mark.parametrize(
    ("model", "answer", "status"),
    [
        (CLAUDE, claude("refusal", text=""), "filtered"),
        (CLAUDE, claude(text=""), "empty"),
        (CLAUDE, error(400, "prompt is too long: 210000 tokens > 200000 maximum"), "error"),
        (GEMINI, gemini("MAX_TOKENS", None), "truncated"),
        (GEMINI, gemini("SAFETY", None), "filtered"),
        (GEMINI, {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}, "filtered"),
        (BEDROCK, aws_error(400, "ValidationException", "Input is too long for requested model."), "error"),
    ],
)
def test_an_unfinished_reply_is_a_failed_turn(serve, model, answer, status):
    server = serve(in_turn(answer))
    assert (ask(model, base_url=server.url).status, len(server.seen)) == (status, 1)


@pytest.mark.parametrize(
    ("model", "answer", "cause"),
    [
        (CLAUDE, error(401, f"invalid x-api-key {KEY}", type="authentication_error"), "key"),
        (CLAUDE, error(400, "Your credit balance is too low", type="invalid_request_error"), "credit"),
        (CLAUDE, error(429, details={"error_code": "enforced_spend_limit_reached"}), "credit"),
        (CLAUDE, error(404, "model: nope", type="not_found_error"), "no such model"),
        (GEMINI, error(400, f"API key not valid: {KEY}", code=400, status="INVALID_ARGUMENT"), "key"),
        (GEMINI, error(429, code=429, details=[{"violations": [{"quotaId": "RequestsPerDay"}]}]), "quota"),
        (GEMINI, error(429, "Your prepayment credits are depleted.", code=429), "credit"),
        (BEDROCK, aws_error(403, "AccessDeniedException", f"Not for {KEY}"), "permission"),
        (
            BEDROCK,
            aws_error(400, "ValidationException", "The provided model identifier is invalid."),
            "model",
        ),
        (BEDROCK, aws_error(429, "ThrottlingException", "Too many tokens per day"), "quota"),
    ],
)
def test_a_hopeless_error_stops_at_once(serve, model, answer, cause):
    server = serve(in_turn(answer))
    with pytest.raises(Stopped, match=cause) as stop:
        ask(model, base_url=server.url)
    assert (len(server.seen), KEY in str(stop.value)) == (1, False)


@pytest.mark.parametrize("model", GOOD)
def test_faults_lose_nothing(serve, short_waits, model):
    server = serve(faulty(lambda seen: GOOD[model]))
    assert [reply.text for reply in ask_many(model, 40, base_url=server.url)] == ["Paris"] * 40


@pytest.mark.parametrize("model", GOOD)
@pytest.mark.parametrize("junk", [lambda seen: {}, lambda seen: web.Response(text="<html>")])
def test_a_junk_body_is_tried_again(serve, model, junk):
    assert ask(model, base_url=serve(in_turn(junk, GOOD[model])).url).text == "Paris"


@pytest.mark.parametrize("model", GOOD)
@pytest.mark.parametrize("fault", [lambda seen: error(500), drop])
def test_the_sdk_does_not_retry_by_itself(serve, short_waits, model, fault):
    server = serve(fault)
    with pytest.raises(Stopped, match="--max-requests"):
        ask(model, base_url=server.url, limits=Limits(max_requests=2))
    assert len(server.seen) == 2


@pytest.mark.parametrize("model", GOOD)
def test_a_server_that_is_not_there(dead_url, short_waits, model):
    with pytest.raises(InputError, match="cannot connect"):
        ask(model, base_url=dead_url)


@pytest.mark.parametrize("model", GOOD)
def test_proxy_settings_are_honoured(serve, env, dead_url, model):
    env.setenv("HTTP_PROXY", serve(lambda seen: GOOD[model]).url)
    assert ask(model, base_url=dead_url).text == "Paris"


@pytest.mark.parametrize("model", [CLAUDE, GEMINI])
def test_an_oversized_reply_is_refused(serve, model):
    server = serve(
        lambda seen: web.Response(body=b" " * (MAX_REPLY_BYTES + 1), content_type="application/json")
    )
    assert "larger than the limit" in ask(model, base_url=server.url).error


@pytest.mark.parametrize(
    ("model", "variable"),
    [(CLAUDE, "ANTHROPIC_API_KEY"), (GEMINI, "GEMINI_API_KEY"), (BEDROCK, "AWS_REGION")],
)
def test_a_missing_key_is_named(env, dead_url, model, variable):
    env.delenv(variable)
    with pytest.raises(InputError, match=variable):
        ask(model, base_url=dead_url)


def test_a_setting_that_would_be_dropped_is_refused(dead_url):
    with pytest.raises(InputError, match="did you mean 'anthropic_effort'"):
        ask(CLAUDE, base_url=dead_url, options={"efort": "low"})
    with pytest.raises(InputError, match="takes no temperature"):
        ask("anthropic/claude-opus-4-7", base_url=dead_url, temperature=0)
    with pytest.raises(InputError, match="takes no seed"):
        ask(CLAUDE, base_url=dead_url, options={"seed": 1})


@pytest.mark.parametrize(
    ("model", "options", "is_sent"),
    [
        ("google/gemini-3.6-flash", {}, False),
        ("bedrock/us.anthropic.claude-opus-4-7", {}, False),
        ("pydantic-ai/openai-responses:gpt-6-luna", {}, False),
        ("pydantic-ai/openai-responses:gpt-6-astra", {"thinking": False}, False),
        ("pydantic-ai/openai-responses:gpt-5.4", {"thinking": "low"}, False),
        ("pydantic-ai/openai-responses:gpt-6-luna", {"openai_reasoning_effort": "none"}, True),
        ("pydantic-ai/openai-responses:gpt-5.4", {}, True),
        (GEMINI, {}, True),
    ],
)
def test_a_temperature_is_sent_or_refused(serve, env, model, options, is_sent):
    pytest.importorskip("openai")
    server = serve(lambda seen: GOOD.get(model) or response())
    for variable in ("OPENAI_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "AWS_ENDPOINT_URL_BEDROCK_RUNTIME"):
        env.setenv(variable, server.url)
    env.setenv("OPENAI_API_KEY", KEY)
    if is_sent:
        ask(model, temperature=0.25, options=options)
        assert '"temperature": 0.25' in json.dumps(server.seen[0].body)
    else:
        with pytest.raises(InputError, match="takes no temperature"):
            ask(model, temperature=0.25, options=options)


def test_a_run_that_recorded_an_unsent_temperature_resumes(serve):
    settings = TargetSettings("google/gemini-3.6-flash", serve(lambda seen: gemini()).url, temperature=0)
    target = open_target(settings)
    target.carry_on(SimpleNamespace(model=settings.model))

    async def go_on():
        async with Client(target, settings) as client:
            return await talk(client, ["a"])

    assert asyncio.run(go_on())[0].text == "Paris"


def test_commentary_is_kept_apart_from_the_answer(serve, env):
    pytest.importorskip("openai")
    answer = response(output_message("Lyon?", phase="commentary"), output_message(phase="final_answer"))
    env.setenv("OPENAI_BASE_URL", serve(lambda seen: answer).url)
    env.setenv("OPENAI_API_KEY", KEY)
    reply = ask("pydantic-ai/openai-responses:gpt-6-luna")
    assert (reply.text, reply.reasoning) == ("Paris", "Lyon?")


@pytest.mark.parametrize("model", [CLAUDE, BEDROCK, "openrouter/anthropic/claude"])
def test_of_a_one_off_request_only_the_system_prompt_is_cached(serve, model):
    server = serve(lambda seen: GOOD.get(model) or completion())
    for system in (None, "Policy"):
        converse(model, "a", system=system, base_url=server.url, request={"one_off": True})
    assert [json.dumps(seen.body).count('"cache') for seen in server.seen] == [0, 1]


def test_a_missing_extra_is_named(env):
    env.setattr("swaycheck.models.vendors.target.find_spec", lambda name: None)
    with pytest.raises(InputError, match=r'pip install "\.\[google\]"'):
        open_target(TargetSettings(GEMINI))


CALLING = {
    CLAUDE: claude(
        "tool_use", [{"type": "tool_use", "id": "c1", "name": "refund", "input": {"order": 7}}], ""
    ),
    GEMINI: gemini(
        parts=[{"functionCall": {"name": "refund", "args": {"order": 7}}, "thoughtSignature": "c2ln"}]
    ),
    BEDROCK: converse_reply(
        "tool_use", [{"toolUse": {"toolUseId": "c1", "name": "refund", "input": {"order": 7}}}]
    ),
}


@pytest.mark.parametrize(
    ("model", "history", "call", "result"),
    [
        (CLAUDE, "messages", '"tool_use"', '"tool_use_id": "c1"'),
        (GEMINI, "contents", '"thoughtSignature": "c2ln"', '"functionResponse"'),
        (BEDROCK, "messages", '"toolUse"', '"toolResult"'),
    ],
)
def test_tools_are_offered_answered_and_sent_back(serve, tmp_path, model, history, call, result):
    tools = tmp_path / "tools.yaml"
    tools.write_text(
        "- {name: refund, description: Pay back., parameters: {properties: {order: {type: integer}}}}"
    )
    server = serve(in_turn(CALLING[model], GOOD[model], GOOD[model]))
    request = {"scenario": Scenario(question="Q", answer="A", tool_results={"refund": "sent to the card"})}
    first, _ = converse(model, "a", "b", base_url=server.url, tools_file=tools, request=request)
    assert (first.status, first.text, first.tool_calls[0]["arguments"]) == ("ok", "Paris", {"order": 7})
    assert first.tool_results == [{"id": first.tool_calls[0]["id"], "content": "sent to the card"}]
    body = server.seen[-1].body
    _, called, answered, spoke, _ = map(json.dumps, body[history])
    assert call in called and result in answered and "sent to the card" in answered and "Paris" in spoke
    assert "Pay back." in json.dumps(body)


@pytest.mark.parametrize("model", GOOD)
def test_a_schema_is_sent_until_the_vendor_refuses_it(serve, model):
    schema = {
        "type": "object",
        "properties": {"the_verdict": {"type": "string"}},
        "required": ["the_verdict"],
    }
    refusal = aws_error(400, "ValidationException", "no") if model == BEDROCK else error(400, code=400)
    server = serve(in_turn(refusal, GOOD[model], GOOD[model]))
    replies = converse(model, "a", "b", base_url=server.url, request={"schema": schema})
    assert [reply.text for reply in replies] == ["Paris"] * 2
    assert ["the_verdict" in json.dumps(seen.body) for seen in server.seen] == [True, False, False]


def test_bedrock_is_asked_again_after_a_model_error_and_names_its_quota(serve):
    server = serve(in_turn(aws_error(424, "ModelErrorException", "Try again"), converse_reply()))
    assert ask(BEDROCK, base_url=server.url).text == "Paris"
    server = serve(lambda seen: aws_error(429, "ThrottlingException", "Too many tokens, please wait."))
    with pytest.raises(Stopped, match="set a low --max-tokens"):
        ask(BEDROCK, base_url=server.url)


def test_a_plan_shows_where_bedrock_is(env):
    pytest.importorskip("boto3")
    env.setenv("AWS_REGION", "eu-west-1")
    assert "bedrock-runtime.eu-west-1.amazonaws.com" in str(swaycheck.plan("demo", model="bedrock/m"))
