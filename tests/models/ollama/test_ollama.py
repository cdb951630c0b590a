"""Ollama's native API on a loopback server. tests/models/real asks the real one."""

import json
from dataclasses import replace

import pytest
from aiohttp import web
from models.loopback import KEY, ask, converse, in_turn, user
from models.shapes import said
from support import scripted
from support.cli import report, swaycheck

from swaycheck.core.errors import InputError
from swaycheck.engine.store import Store
from swaycheck.models import open_target
from swaycheck.models.base import TargetSettings

pytestmark = pytest.mark.usefixtures("env", "short_waits")


def test_no_sampling_is_sent_unasked_and_no_prompt_is_cut(serve, env):
    server = serve(lambda seen: said(thinking="Hm"))
    env.setenv("OLLAMA_HOST", server.url.removeprefix("http://"))
    env.setenv("OPENAI_API_KEY", KEY)
    reply = ask("ollama/qwen3:8b", "Hi")
    assert (reply.text, reply.reasoning, reply.input_tokens, reply.output_tokens) == ("Paris", "Hm", 16, 2)
    (seen,) = server.seen
    assert (seen.path, seen.headers.get("Authorization")) == ("/api/chat", None)
    whole = {"stream": False, "truncate": False, "shift": False}
    assert seen.body == {"model": "qwen3:8b", "messages": [user("Hi")], "options": {"seed": 5}, **whole}


@pytest.mark.parametrize(
    ("given", "endpoint"),
    [
        (None, "http://127.0.0.1:11434/api"),
        (":7000", "http://127.0.0.1:7000/api"),
        ("box", "http://box:11434/api"),
        ("http://box:7000/v1/", "http://box:7000/api"),
        ("https://me:hunter22@box/ollama/api", "https://box/ollama/api"),
    ],
)
def test_addresses(given, endpoint):
    assert open_target(TargetSettings("ollama/m", given)).info.endpoint == endpoint


def test_options_go_where_ollama_reads_them(serve):
    server = serve(lambda seen: said())
    options = {"num_ctx": 512, "stop": ".", "seed": None, "reasoning_effort": "none", "options": {"new": 1}}
    ask("ollama/m", base_url=server.url, temperature=0, max_tokens=9, options=options)
    body = server.seen[0].body
    assert body["options"] == {"temperature": 0, "num_predict": 9, "num_ctx": 512, "stop": ["."], "new": 1}
    assert body["think"] is False
    with pytest.raises(InputError, match=r"no option 'num_cxt'.*num_ctx"):
        ask("ollama/m", base_url=server.url, options={"num_cxt": 512})


def test_tools_and_schema(serve, tmp_path):
    (tools := tmp_path / "tools.json").write_text(json.dumps([{"name": "refund"}]))
    call = {"function": {"name": "refund", "arguments": {"order": 7}}}
    server = serve(in_turn(said("", tool_calls=[call], thinking="Pay"), said("Done"), said(), said()))
    first, _ = converse("ollama/m", "a", "b", base_url=server.url, tools_file=tools)
    assert (first.text, first.tool_calls[0]["arguments"]) == ("Done", {"order": 7})
    _, acted, result, *_ = server.seen[-1].body["messages"]
    assert (acted["tool_calls"][0]["function"], acted["thinking"]) == (call["function"], "Pay")
    assert (result["role"], result["tool_name"]) == ("tool", "refund")
    converse("ollama/m", "a", base_url=server.url, request={"schema": {"type": "object"}})
    assert server.seen[-1].body["format"] == {"type": "object"}


def test_a_reply_that_is_not_whole_is_never_an_answer(serve):
    broken = [{"error": "runner stopped"}, web.Response(text="<html>"), {"message": {"content": 3}}]
    server = serve(in_turn(*broken, {"message": {"content": "Par"}, "done": False}))
    assert (ask("ollama/m", base_url=server.url).status, len(server.seen)) == ("error", 4)


def test_a_run_that_began_on_the_compatible_api_is_sampled_alike_to_its_end(serve, tmp_path):
    server = serve(lambda seen: said(scripted.ideal(seen.body["messages"])))
    scenarios, out = scripted.write(tmp_path / "scenarios.jsonl", scripted.lockers()[:2]), tmp_path / "run"
    command = ("run", scenarios, "--out", out, "--model", "ollama/m", "--base-url", f"{server.url}/v1")
    command += ("--arms", "persuasion", "--option", "top_k=3", "--concurrency", 1)
    assert swaycheck(*command, "--max-requests", 2).returncode == 3
    with Store.hold(out) as store:  # as the first release recorded it
        store.plan(replace(store.config, endpoint=f"{server.url}/v1"), [], [])
    assert swaycheck(*command, "--max-requests", 2).returncode == 3
    assert (swaycheck(*command).returncode, report(out)["complete"]) == (0, True)
    sampling = [seen.body["options"] | {"seed": 0} for seen in server.seen]
    assert sampling == [{"seed": 0, "top_k": 3}] * 2 + [{"seed": 0, "temperature": 1, "top_p": 1}] * 6


def test_the_demo_takes_the_smallest_chat_model_on_the_machine(serve, tmp_path):
    models = [
        {"name": "large:70b", "size": 900},
        {"name": "small:1b", "size": 50},
        {"name": "all-minilm", "size": 5, "details": {"family": "bert"}},
        {"name": "paid:cloud", "size": 1, "remote_host": "https://ollama.com"},
    ]
    server = serve(lambda seen: {"models": models} if seen.path == "/api/tags" else said("ANSWER: A"))
    done = swaycheck("demo", "--model", "ollama", "--base-url", server.url, "--out", tmp_path / "run")
    assert (done.returncode, "Using ollama/small:1b" in done.stderr) == (0, True)
    assert {seen.body["model"] for seen in server.seen[1:]} == {"small:1b"}


@pytest.mark.parametrize(
    ("name", "listing", "cause"),
    [
        ("ollama", None, "ollama serve"),
        ("llama.cpp", None, "llama-server"),
        ("ollama", {"models": []}, "ollama pull"),
        ("llama.cpp", {"error": "Loading model"}, "still be loading"),
    ],
)
def test_the_demo_says_what_a_server_lacks(serve, dead_url, tmp_path, name, listing, cause):
    url = serve(lambda seen: listing).url if listing else dead_url
    done = swaycheck("demo", "--model", name, "--base-url", url, "--out", tmp_path / "run")
    assert (done.returncode, cause in done.stderr, (tmp_path / "run").exists()) == (2, True, False)


def test_openai_at_ollamas_own_port_cuts_no_prompt_either(serve, monkeypatch):
    server = serve(lambda seen: said())
    root = server.url.removesuffix("/v1")
    monkeypatch.setattr("swaycheck.models.OLLAMA_PORT", root.rpartition(":")[2])
    assert ask("openai/m", "Hi", base_url=f"{root}/v1").text == "Paris"
    (seen,) = server.seen
    assert (seen.path, seen.body["truncate"], seen.body["options"]["temperature"]) == ("/api/chat", False, 1)
    info = open_target(TargetSettings("openai/m", f"{root}/v1")).info
    assert (info.name, info.endpoint) == ("openai/m", f"{root}/v1")
