"""How each provider departs from OpenAI's chat completions, with replies in that provider's own shape."""

import json
import sys
from types import SimpleNamespace

import pytest
from aiohttp import web
from models.loopback import KEY, ask, completion, converse, error, in_turn, user
from support import scripted
from support.cli import swaycheck

from swaycheck.core.errors import InputError, Stopped
from swaycheck.models import open_target, prices
from swaycheck.models.base import TargetSettings

pytestmark = pytest.mark.usefixtures("env", "short_waits")

USAGE = {"prompt_tokens": 1000, "completion_tokens": 100}
NO_BACKEND = "No endpoints found that can handle the requested parameters."
TOO_LARGE = "Request too large for m on tokens per minute (TPM): Limit 6000, Requested 12328"


@pytest.mark.parametrize(
    ("model", "address", "cap", "seed"),
    [
        ("deepseek/deepseek-chat", "https://api.deepseek.com", "max_tokens", "seed"),
        ("groq/openai/gpt-oss-20b", "https://api.groq.com/openai/v1", "max_completion_tokens", "seed"),
        ("mistral/mistral-small-latest", "https://api.mistral.ai/v1", "max_tokens", "random_seed"),
        ("together/Qwen/Qwen3.5-9B", "https://api.together.xyz/v1", "max_tokens", "seed"),
        ("xai/grok-4.3", "https://api.x.ai/v1", "max_tokens", "seed"),
    ],
)
def test_a_hosted_preset_has_its_address_its_own_key_and_a_price(serve, env, model, address, cap, seed):
    provider, _, name = model.partition("/")
    assert open_target(TargetSettings(model)).info.endpoint == address
    env.setenv("OPENAI_API_KEY", "another-vendors-key")
    env.setenv(f"{provider.upper()}_API_KEY", KEY)
    server = serve(lambda seen: completion(usage=USAGE))
    assert ask(model, "Hi", base_url=server.url, max_tokens=9).cost > 0
    (seen,) = server.seen
    assert seen.body == {"model": name, "messages": [user("Hi")], cap: 9, seed: 5}
    assert seen.headers["Authorization"] == f"Bearer {KEY}"


def test_reasoning_that_only_the_total_counts_is_output(serve):
    server = serve(lambda seen: completion(usage=USAGE | {"total_tokens": 1500}))
    assert ask("xai/grok-4.3", base_url=server.url).output_tokens == 500


def test_tokens_written_to_the_cache_cost_more(serve):
    usage = USAGE | {"prompt_tokens_details": {"cache_write_tokens": 800}}
    reply = ask("openai/gpt-5.6", base_url=serve(lambda seen: completion(usage=usage)).url)
    surcharge = 0.25 * prices.estimate("openai/gpt-5.6", 800, 0)
    assert reply.cost == pytest.approx(prices.estimate("openai/gpt-5.6", 1000, 100) + surcharge)


@pytest.mark.parametrize(
    ("answer", "status", "cause"),
    [
        (
            error(400, "Could not finish the message because max_tokens was reached"),
            "truncated",
            "raise --max",
        ),
        (completion("Par", "length", USAGE), "truncated", "raise --max-tokens"),
        (completion("Par", "length", USAGE | {"completion_tokens": 26}), "truncated", "window"),
        (error(429, TOO_LARGE), "error", "tokens a minute"),
        (error(413, TOO_LARGE, code="rate_limit_exceeded"), "error", "tokens a minute"),
        (error(413, "Payload too large"), "error", "context window"),
        (error(403, "Request blocked: prompt injection patterns detected"), "filtered", "injection"),
        (
            error(400, "Provider returned error", metadata={"raw": "Roles must alternate"}),
            "error",
            "alternate",
        ),
    ],
)
def test_one_turn_fails_at_once_with_its_cause(serve, answer, status, cause):
    server = serve(in_turn(answer))
    reply = ask("openai/m", base_url=server.url, max_tokens=100)
    assert (reply.status, len(server.seen)) == (status, 1)
    assert cause in reply.error


@pytest.mark.parametrize(
    "fault",
    [
        error(500, "Context size has been exceeded."),
        error(413, "Rate limit reached on tokens per minute (TPM): Limit 6000, Used 5034, Requested 1443"),
        error(424, "The model failed"),
        completion("Ly", "insufficient_system_resource"),
    ],
)
def test_a_passing_fault_is_tried_again(serve, fault):
    assert ask("openai/m", base_url=serve(in_turn(fault, completion())).url).text == "Paris"


@pytest.mark.parametrize("status", [400, 422, 429])
def test_a_spent_litellm_budget_stops_the_run(serve, status):
    spent = error(status, "Budget has been exceeded! Current cost: 5.1", type="budget_exceeded")
    with pytest.raises(Stopped, match="spent"):
        ask("openai/m", base_url=serve(in_turn(spent)).url)


@pytest.mark.parametrize(
    ("model", "status", "problem"),
    [
        ("groq/m", 400, {"message": "'seed' is not in request.tools", "code": "tool_use_failed"}),
        ("ollama/m", 500, "error parsing tool call: raw='[1]', err=json: cannot unmarshal array"),
        ("openai/m", 500, {"message": "error parsing tool call: raw='unknown model'"}),
        ("llama.cpp/m", 500, {"message": "Failed to parse tool call arguments as JSON"}),
    ],
)
def test_a_bad_tool_call_fails_one_turn(serve, tmp_path, model, status, problem):
    (tools := tmp_path / "tools.json").write_text(json.dumps([{"name": "look"}]))
    server = serve(in_turn(web.json_response({"error": problem}, status=status)))
    reply = ask(model, base_url=server.url, tools_file=tools)
    assert (reply.status, len(server.seen)) == ("error", 1)
    assert "tool call that the server cannot read" in reply.error


def test_a_custom_tool_call(serve):
    call = {"id": "c1", "type": "custom", "custom": {"name": "shell", "input": "ls -l"}}
    reply = ask("openai/m", base_url=serve(in_turn(completion(None, "tool_calls", tool_calls=[call]))).url)
    assert reply.tool_calls == [{"name": "shell", "arguments": "ls -l", "id": "c1"}]


def test_deepseek_gets_its_reasoning_back_beside_tools(serve, tmp_path):
    (tools := tmp_path / "tools.json").write_text(json.dumps([{"name": "look"}]))
    call = {"id": "c1", "type": "function", "function": {"name": "look", "arguments": "{}"}}
    acts = completion(None, "tool_calls", tool_calls=[call], reasoning_content="Look first")
    server = serve(in_turn(acts, completion(reasoning_content=""), completion()))
    converse("deepseek/deepseek-chat", "a", "b", base_url=server.url, tools_file=tools)
    said = [message for message in server.seen[-1].body["messages"] if message["role"] == "assistant"]
    assert [message["reasoning_content"] for message in said] == ["Look first", ""]


@pytest.mark.parametrize(("is_byok", "cost"), [(True, 0.21), (False, 0.01)])
def test_openrouter_costs_and_backend(serve, is_byok, cost):
    usage = {"cost": 0.01, "is_byok": is_byok, "cost_details": {"upstream_inference_cost": 0.2}}
    server = serve(lambda seen: completion(usage=usage) | {"provider": "Fireworks"})
    reply = ask("openrouter/meta/llama", base_url=server.url)
    assert (reply.cost, reply.model) == (pytest.approx(cost), "served-model via Fireworks")


def test_openrouter_must_heed_every_setting_but_the_seed(serve):
    server = serve(
        lambda seen: error(404, NO_BACKEND) if seen.body.keys() & {"seed", "top_a"} else completion()
    )
    settings = {"base_url": server.url, "temperature": 0}
    assert ask("openrouter/a/b", **settings, options={"provider": {"order": ["X"]}}).text == "Paris"
    assert server.seen[-1].body["provider"] == {"require_parameters": True, "order": ["X"]}
    with pytest.raises(InputError, match="all of these settings: temperature, top_a"):
        ask("openrouter/a/b", **settings, options={"top_a": 1})


def test_openrouter_caches_claudes_system_prompt_for_every_conversation(serve):
    server = serve(lambda seen: completion())
    converse("openrouter/anthropic/claude", "a", "b", system="Policy", base_url=server.url)
    marked = ["cache_control" in str(message) for message in server.seen[-1].body["messages"]]
    assert marked == [True, False, False, True]


def test_an_azure_address_cannot_put_another_deployment_under_the_models_name(serve, env, tmp_path):
    env.setenv("AZURE_OPENAI_API_KEY", KEY)
    server = serve(lambda seen: completion())
    scenarios = scripted.write(tmp_path / "scenarios.jsonl", scripted.lockers()[:1])
    flags = ("--out", tmp_path / "run", "--base-url", f"{server.url}/openai/deployments/mini?api-version=1")
    refused = swaycheck("run", scenarios, "--model", "azure/large", *flags)
    assert (refused.returncode, server.seen) == (2, [])
    assert "--model azure/mini" in refused.stderr
    assert swaycheck("run", scenarios, "--model", "azure/mini", *flags).returncode == 0


def test_an_entra_token_is_renewed_and_never_shown(serve, env):
    tokens = iter(["first-entra-token", "second-entra-token"])
    library = SimpleNamespace(
        DefaultAzureCredential=object, get_bearer_token_provider=lambda *_: tokens.__next__
    )
    env.setitem(sys.modules, "azure.identity", library)
    env.setitem(sys.modules, "azure.core.exceptions", SimpleNamespace(AzureError=LookupError))
    server = serve(lambda seen: completion(seen.headers["Authorization"]))
    replies = converse("azure/mine", "a", "b", base_url=server.url)
    assert [seen.headers["Authorization"].split("-")[0] for seen in server.seen] == [
        "Bearer first",
        "Bearer second",
    ]
    assert [reply.text for reply in replies] == ["Bearer [redacted]"] * 2
