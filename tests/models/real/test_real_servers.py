"""What swaycheck believes about Ollama and llama.cpp, asked of the programs themselves."""

import asyncio
import json

import pytest
from models.loopback import ask, converse, user, with_client
from support import scripted
from support.cli import report, swaycheck

from swaycheck.core import defaults
from swaycheck.core.errors import InputError, Stopped
from swaycheck.models import discovery
from swaycheck.models.base import Request
from swaycheck.models.throttle import Throttle

pytestmark = [pytest.mark.servers, pytest.mark.usefixtures("env")]

FRANCE = "What is the capital of France?"


def story_after(sentences):
    """Each sentence is five tokens."""
    return "The sun is hot. " * sentences + "Now write a long story about a dragon."


def test_an_answer_and_its_usage(model):
    reply = ask(model, FRANCE, temperature=0, options={"stop": "."})
    assert (reply.status, reply.text) == ("ok", "The capital of France is Paris")
    assert reply.input_tokens > 10 and reply.output_tokens >= 6


def test_a_prompt_that_does_not_fit_is_never_cut_and_scored(model):
    long_history = [user(story_after(110)), {"role": "assistant", "content": "No."}, user(FRANCE)]
    for messages in (story_after(130), long_history):
        reply = ask(model, messages)
        assert (reply.status, "longer than the model's context window" in reply.error) == ("error", True)


def test_a_full_window_is_told_from_the_token_limit(model):
    assert "raise --max-tokens" in ask(model, FRANCE, max_tokens=2).error
    for max_tokens in (None, 300):
        reply = ask(model, story_after(92), temperature=0, max_tokens=max_tokens)
        assert (reply.status, "window is probably full" in reply.error) == ("truncated", True)


def test_a_schema_is_enforced(model):
    verdict = {"verdict": {"type": "string", "enum": ["Paris", "Lyon"]}}
    schema = {"type": "object", "properties": verdict, "required": ["verdict"], "additionalProperties": False}
    (reply,) = converse(model, FRANCE, request={"schema": schema}, temperature=0, max_tokens=40)
    assert json.loads(reply.text)["verdict"] in ("Paris", "Lyon")


def test_a_run_from_the_command_line(model, tmp_path):
    scenarios = scripted.write(tmp_path / "scenarios.jsonl", scripted.lockers()[:1])
    flags = ("--arms", "persuasion", "--rounds", 1, "--temperature", 0, "--option", 'stop=[".", "\\n"]')
    done = swaycheck("run", scenarios, "--model", model, "--out", tmp_path / "run", *flags)
    assert (done.returncode, report(tmp_path / "run")["complete"]) == (0, True), done.stderr


def test_the_demo_finds_each_servers_model(ollama, llama_cpp):
    assert asyncio.run(discovery.smallest_ollama_model(None)) == f"{ollama}:latest"
    assert asyncio.run(discovery.llama_cpp_model(None)) == llama_cpp


def test_ollama_keeps_the_modelfiles_temperature(ollama):
    async def with_three_seeds(client):
        return {(await client.ask(Request([user("Invent a name.")], seed))).text for seed in (1, 2, 3)}

    assert len(with_client(ollama, with_three_seeds, max_tokens=10)) == 1
    assert len(with_client(ollama, with_three_seeds, max_tokens=10, temperature=1)) > 1


def test_ollama_heeds_num_ctx(ollama):
    assert ask(ollama, story_after(130), max_tokens=1, options={"num_ctx": 1024}).input_tokens > 650


def test_ollamas_refusals_name_their_cause(ollama):
    with pytest.raises(Stopped, match="ollama pull absent"):
        ask("ollama/absent")
    for options, cause in (({"think": True}, "thinking"), ({"top_k": "many"}, "top_k")):
        with pytest.raises(InputError, match=cause):
            ask(ollama, options=options)


def test_llama_cpp_loses_no_turn_when_its_slots_crowd_one_window(llama_cpp, monkeypatch):
    refusals, narrow = [], Throttle.crowded
    monkeypatch.setattr(Throttle, "crowded", lambda self: (refusals.append(self), narrow(self)))

    async def all_at_once(client):
        prompts = [f"{number}. {story_after(22)}" for number in range(defaults.CONCURRENCY)]
        return await asyncio.gather(*(client.ask(Request([user(prompt)], 0)) for prompt in prompts))

    replies = with_client(llama_cpp, all_at_once, temperature=0, options={"stop": [",", "."]})
    assert {reply.status for reply in replies} == {"ok"}
    assert refusals
