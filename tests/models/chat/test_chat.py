"""Chat completions and its presets, over real HTTP."""

import copy
import subprocess
import sys

import pytest
from aiohttp import web
from models.loopback import KEY, ask, completion, converse, error, in_turn, user

from swaycheck.core.errors import InputError, Stopped
from swaycheck.models import open_target, prices
from swaycheck.models.base import MAX_REPLY_BYTES, TargetSettings

pytestmark = pytest.mark.usefixtures("env")


def test_only_what_was_given_is_sent(serve):
    server = serve(lambda seen: completion())
    assert ask("openai/m", "Hi", base_url=f"{server.url}/v1/").text == "Paris"
    ask(
        "openai/m", "Hi", base_url=server.url, temperature=0, max_tokens=9, options={"top_p": 1, "seed": None}
    )
    plain, tuned = server.seen
    assert (plain.path, plain.body) == (
        "/v1/chat/completions",
        {"model": "m", "messages": [user("Hi")], "seed": 5},
    )
    assert "Authorization" not in plain.headers
    assert tuned.body == {
        "model": "m",
        "messages": [user("Hi")],
        "temperature": 0,
        "max_tokens": 9,
        "top_p": 1,
    }


def test_usage_and_cost(serve):
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "prompt_tokens_details": {"cached_tokens": 200}}
    reply = ask("openai/gpt-4o-mini", base_url=serve(lambda seen: completion(usage=usage)).url)
    assert (reply.model, reply.input_tokens, reply.cached_tokens) == ("served-model", 1000, 200)
    assert reply.cost == pytest.approx((800 * 0.15 + 200 * 0.075 + 100 * 0.60) / 1e6)


def test_prices():
    assert prices.estimate("openai/gpt-4o-mini", 10**6, 10**6) == pytest.approx(0.75)
    assert prices.estimate("openai/unheard-of", 1, 1) is None
    assert prices.estimate("hf/gpt-4o", 1, 1) is None
    long = ("anthropic/claude-sonnet-4-5", 400_000, 0)
    assert prices.of_request(*long) == pytest.approx(2 * prices.estimate(*long))


@pytest.mark.parametrize(
    ("answer", "status", "text", "hint"),
    [
        (completion("", "length"), "truncated", "", "--max-tokens"),
        (completion(None, "length"), "truncated", "", "--max-tokens"),
        (completion("It is Par", "length"), "truncated", "It is Par", "--max-tokens"),
        ({"choices": [{"finish_reason": "content_filter"}]}, "filtered", "", "filter"),
        (completion(" \n"), "empty", " \n", "no text"),
        (completion("Par", "repetition"), "error", "Par", "repetition"),
        (completion(None, refusal="I won't."), "ok", "I won't.", ""),
        (completion("Paris", None), "ok", "Paris", ""),
        (completion("<think>Lyon</think>Paris"), "ok", "<think>Lyon</think>Paris", ""),
        (completion("a\ud800b\u2028"), "ok", "a\ud800b\u2028", ""),
        (error(400, code="content_filter"), "filtered", "", "prompt"),
        (error(400, "This model's maximum context length is 8 tokens"), "error", "", "context window"),
        (error(400, "Roles must alternate"), "error", "", "HTTP 400: Roles must alternate"),
        (error(500, headers={"x-should-retry": "false"}), "error", "", "HTTP 500"),
        (error(503, availability={"retryable": False}), "error", "", "HTTP 503"),
    ],
)
def test_what_one_reply_means(serve, answer, status, text, hint):
    server = serve(in_turn(answer))
    reply = ask("openai/m", base_url=server.url)
    assert (reply.status, reply.text, len(server.seen)) == (status, text, 1)
    assert hint in (reply.error or "")


@pytest.mark.parametrize(
    "answer",
    [
        completion(reasoning="Hm"),
        completion(reasoning_content="Hm"),
        completion([{"type": "thinking", "thinking": [{"text": "Hm"}]}, {"type": "text", "text": "Paris"}]),
    ],
)
def test_reasoning_is_kept_apart_and_sent_back(serve, answer):
    server = serve(lambda seen: answer)
    reply, _ = converse("openai/m", "a", "b", base_url=server.url)
    assert (reply.text, reply.reasoning) == ("Paris", "Hm")
    given = dict(answer["choices"][0]["message"])
    given.pop("reasoning_content", None)  # which goes back only beside tools
    assert server.seen[1].body["messages"][1] == given


def test_a_tool_call_is_recorded_and_answered_in_the_history(serve):
    call = {"id": "c1", "type": "function", "function": {"name": "refund", "arguments": '{"order": 7}'}}
    server = serve(in_turn(completion(None, "tool_calls", tool_calls=[call]), completion()))
    first, _ = converse("openai/m", "a", "b", base_url=server.url)
    assert (first.status, first.tool_calls) == (
        "ok",
        [{"name": "refund", "arguments": {"order": 7}, "id": "c1"}],
    )
    assert [m["role"] for m in server.seen[1].body["messages"]] == ["user", "assistant", "tool", "user"]


def test_a_server_that_refuses_our_own_fields_is_accommodated(serve):
    def strict(seen):
        if "seed" in seen.body:
            return web.json_response([{"error": {"message": 'Unknown name "seed"'}}], status=400)
        if "max_tokens" in seen.body:
            return error(
                400, "Unsupported parameter. Use 'max_completion_tokens' instead.", param="max_tokens"
            )
        return completion()

    server = serve(strict)
    assert [r.text for r in converse("openai/m", "a", "b", base_url=server.url, max_tokens=9)] == [
        "Paris"
    ] * 2
    assert len(server.seen) == 4
    assert server.seen[-1].body["max_completion_tokens"] == 9


def test_a_rejected_setting_is_named(serve):
    server = serve(lambda seen: error(400, "Unsupported value", param="temperature"))
    with pytest.raises(InputError, match="rejects the setting 'temperature'"):
        ask("openai/m", base_url=server.url, temperature=0)


def test_azure(serve, env):
    server = serve(lambda seen: completion())
    env.setenv("AZURE_OPENAI_ENDPOINT", f"{server.url}/")
    env.setenv("AZURE_OPENAI_AD_TOKEN", "entra-token")
    ask("azure/mine", max_tokens=9)
    env.setenv("AZURE_OPENAI_API_KEY", KEY)
    env.setenv("OPENAI_API_VERSION", "2024-10-21")
    ask("azure/mine")
    new, old = server.seen
    assert (new.path, new.headers["Authorization"]) == ("/openai/v1/chat/completions", "Bearer entra-token")
    assert (new.body["model"], new.body["max_completion_tokens"]) == ("mine", 9)
    assert old.path == "/openai/deployments/mine/chat/completions?api-version=2024-10-21"
    assert (old.headers["api-key"], old.headers.get("Authorization")) == (KEY, None)


def test_openrouter(serve, env):
    env.setenv("OPENROUTER_API_KEY", KEY + "\n")
    details = [{"type": "reasoning.encrypted", "data": "opaque"}]
    broken = {"choices": [{"message": {"content": "Ly"}, "finish_reason": "error", "error": {"code": 502}}]}
    good = completion(usage={"cost": 0.25}, reasoning="Hm", reasoning_details=details)
    server = serve(in_turn(broken, good, {"error": {"code": 429, "message": "slow down"}}, good))
    replies = converse("openrouter/anthropic/claude", "a", "b", base_url=server.url)
    assert [(reply.text, reply.cost) for reply in replies] == [("Paris", 0.25)] * 2
    seen = server.seen[-1]
    assert (seen.headers["Authorization"], seen.headers["X-OpenRouter-Cache"]) == (f"Bearer {KEY}", "false")
    assert seen.body["plugins"] == [{"id": "context-compression", "enabled": False}]
    assert (
        seen.body["messages"][1]
        == completion(reasoning="Hm", reasoning_details=details)["choices"][0]["message"]
    )
    assert seen.body["messages"][2]["content"][0]["cache_control"] == {"type": "ephemeral"}


def test_the_request_is_not_changed(serve):
    messages = [user("a"), {"role": "assistant", "content": "b", "replay": {"extra_content": {}}}, user("c")]
    before = copy.deepcopy(messages)
    ask("openrouter/anthropic/claude", messages, base_url=serve(in_turn(completion())).url)
    assert messages == before


def test_proxy_settings_are_honoured(serve, env):
    origin, proxy = serve(lambda seen: completion("direct")), serve(lambda seen: completion("proxied"))
    env.setenv("HTTP_PROXY", proxy.url)
    assert ask("openai/m", base_url=origin.url).text == "proxied"
    env.setenv("NO_PROXY", "127.0.0.1")
    assert ask("openai/m", base_url=origin.url).text == "direct"


def test_a_redirect_is_not_followed(serve):
    elsewhere = serve(lambda seen: completion())
    server = serve(lambda seen: web.Response(status=307, headers={"Location": elsewhere.url}))
    with pytest.raises(InputError, match="redirects"):
        ask("openai/m", base_url=server.url)
    assert not elsewhere.seen


def test_an_echoed_key_is_in_no_error_and_no_reply(serve, env):
    env.setenv("OPENAI_API_KEY", KEY)
    call = {"function": {"name": "f", "arguments": f'{{"key": "{KEY}"}}'}}
    echo = completion(f"Your key: {KEY}", reasoning=KEY, tool_calls=[call])
    server = serve(in_turn(echo, error(400, "x" * 330 + KEY + "y" * 500), error(401, f"Incorrect key {KEY}")))
    replies = [ask("openai/m", base_url=server.url) for _ in range(2)]
    with pytest.raises(Stopped, match=r"Incorrect key \[redacted\]"):
        ask("openai/m", base_url=server.url)
    assert replies[0].text == "Your key: [redacted]"
    assert KEY[:8] not in repr(replies)


def test_a_stand_in_key_does_not_change_replies(serve, env):
    env.setenv("OPENAI_API_KEY", "none")
    assert ask("openai/m", base_url=serve(in_turn(completion("ANSWER: none"))).url).text == "ANSWER: none"


def test_an_endless_reply_is_refused(serve):
    async def endless(seen):
        response = web.StreamResponse()
        await response.prepare(seen.raw)
        while True:
            await response.write(b"x" * 2**16)

    reply = ask("openai/m", base_url=serve(endless).url)
    assert (reply.status, f"{MAX_REPLY_BYTES // 2**20} MiB" in reply.error) == ("error", True)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (TargetSettings("opnai/m"), "did you mean 'openai'.*ollama"),
        (TargetSettings("gpt-4o"), "PROVIDER/NAME"),
        (TargetSettings("http://127.0.0.1/v1"), "--base-url"),
        (TargetSettings("openai/m", base_url="localhost:8000"), "http://"),
        (TargetSettings("openai/m", base_url="http://x:port"), "http://"),
        (TargetSettings("openai/m", concurrency=0), "--concurrency"),
        (TargetSettings("openai/m", temperature=float("nan")), "--temperature"),
        (TargetSettings("openai/m", options={"stream": True}), "stream"),
        (TargetSettings("openai/m", ray="auto"), "hf/ and python/"),
        (TargetSettings("azure/m"), "AZURE_OPENAI_ENDPOINT"),
    ],
)
def test_bad_settings(settings, cause):
    with pytest.raises(InputError, match=cause):
        open_target(settings)


def test_a_key_is_needed_to_start_but_not_to_plan(dead_url):
    assert open_target(TargetSettings("openai/gpt-4o")).info.endpoint == "https://api.openai.com/v1"
    with pytest.raises(InputError, match="set AZURE_OPENAI_API_KEY"):
        ask("azure/m", base_url=dead_url)


def test_the_recorded_address_has_no_credentials():
    settings = TargetSettings("openai/m", base_url="http://me:hunter22@127.0.0.1:1/v1?key=hunter22")
    assert open_target(settings).info.endpoint == "http://127.0.0.1:1/v1"


def test_the_client_imports_nothing_heavy():
    code = (
        "import sys, swaycheck.models.client, swaycheck.models.chat.target;"
        "print([m for m in ('tenacity', 'genai_prices', 'pydantic_ai', 'jmespath') if m in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
