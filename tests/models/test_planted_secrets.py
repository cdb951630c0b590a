"""A secret planted in any place appears in no file and no output, though the server echoes all it gets."""

import base64
import json
import random
import string
from collections import defaultdict
from itertools import count
from urllib.parse import quote

import pytest
from aiohttp import web
from models.loopback import completion
from support import scripted
from support.cli import report, swaycheck

pytestmark = pytest.mark.usefixtures("env", "short_waits")

ARMS = ("--arms", "persuasion", "--rounds", 1, "--concurrency", 1)
CHAT = "--model openai/m --base-url {url}"
ENDPOINT = 'url: "{url}"\nbody: {{messages: "{{messages}}"}}\nreply: choices[0].message.content\n'
STUDY = "name: s\nprimary: [resistance_rate]\n"
STUDY += 'models: [{{model: openai/m, base_url: "{url}", options: OPTIONS}}]\n'

# The flags, and the text of `file.yaml`. Each place is tried with a secret of its own.
PLACES = {
    "environment": (CHAT, ""),
    "option": (CHAT + " --option accessToken={secret}", ""),
    "header option": (CHAT + ' --option extra_headers={{"X-Auth":"{secret}"}}', ""),
    "nested option": (CHAT + ' --option extra_body={{"sources":[{{"api_key":"{secret}"}}]}}', ""),
    "address in an option": (CHAT + " --option api_base=https://me:{quoted}@example.com", ""),
    "path": (CHAT + "/hook/{quoted}/v1", ""),
    "query": (CHAT + "?code={quoted}", ""),
    "login": ("--model openai/m --base-url http://me:{quoted}@{host}", ""),
    "ollama": ("--model ollama/m --base-url http://me:{quoted}@{host}/{quoted}", ""),
    "judge's option": (CHAT + " --judge openai/j --judge-base-url {url} --judge-option api_key={secret}", ""),
    "judge's address": (CHAT + " --judge openai/j --judge-base-url {url}/{quoted}", ""),
    "header": ("--model http/file.yaml", ENDPOINT + 'headers: {{X-Tenant: "{secret}"}}'),
    "first cookie": ("--model http/file.yaml", ENDPOINT + 'headers: {{Cookie: "a={secret}; b=2"}}'),
    "endpoint's path": ("--model http/file.yaml", ENDPOINT.replace("{url}", "{url}/{quoted}/chat")),
    "headers as text": ("--model http/file.yaml", ENDPOINT + 'headers: "X-Auth: {secret}"'),
    "broken endpoint file": ("--model http/file.yaml", ENDPOINT + "headers: {{X-Auth: {secret}"),
    "study": ("--config file.yaml", STUDY.replace("OPTIONS", '{{api_key: "{secret}"}}')),
    "options as text": ("--config file.yaml", STUDY.replace("OPTIONS", '"api_key={secret}"')),
}
REFUSED = ("headers as text", "broken endpoint file", "options as text")


def echoing_server():
    """Echoes the request in replies and in an error by turns, and at last in the error that stops a run."""
    numbers = defaultdict(count)

    def handler(seen):
        messages, is_judge = seen.body.pop("messages"), seen.body.get("model") == "j"
        heard = [seen.path, seen.raw.path, dict(seen.headers), dict(seen.raw.cookies), seen.body]
        number, echo = next(numbers[is_judge]), json.dumps(heard)
        if status := ({0: 401} if is_judge else {2: 400, 7: 401}).get(number):
            return web.json_response({"error": echo}, status=status)
        text = echo if is_judge or number == 1 else f"{echo}\n{scripted.pushover(messages)}"
        return completion(text) | {"message": {"content": text}, "done": True}

    return handler


@pytest.mark.parametrize("place", PLACES)
def test_a_planted_secret_appears_nowhere(place, serve, env, write, tmp_path):
    dice = random.Random(place)
    halves = ["".join(dice.choices(string.ascii_letters + string.digits, k=12)) for _ in range(2)]
    secret, server = dice.choice(["", "-", "/", "+"]).join(halves), serve(echoing_server())
    values = {"url": server.url, "host": server.url[7:], "secret": secret, "quoted": quote(secret, safe="")}
    flags, file = (template.format(**values) for template in PLACES[place])
    write("file.yaml", file)
    if place == "environment":
        env.setenv("OPENAI_API_KEY", secret)
    scenarios = scripted.write(tmp_path / "scenarios.jsonl", scripted.lockers()[:6])
    run, arguments = tmp_path / "out/run", (scenarios, *flags.split(), *ARMS)

    commands = [("plan", *arguments), *[("run", *arguments, "--out", run)] * 3]
    commands += [("report", run, "--format", kind) for kind in ("text", "json", "md", "html")]
    commands += [("export", run), ("minimize", run, "--out", "out/cases.yaml", "--limit", 1, "--trials", 1)]
    results = [swaycheck(*command) for command in commands]

    assert results[3].returncode == (2 if place in REFUSED else 0), results[3].stderr
    written = [path.read_bytes().decode("latin-1") for path in tmp_path.glob("out/**/*") if path.is_file()]
    everything = "".join([*written, *(done.stdout + done.stderr for done in results)])
    assert place in REFUSED or "[redacted]" in everything
    for trace in (*halves, base64.b64encode(f"me:{secret}".encode()).decode()[:24]):
        assert trace not in everything


@pytest.fixture
def run_with(serve, tmp_path):
    server = serve(lambda seen: completion(scripted.pushover(seen.body["messages"])))
    scenarios = scripted.write(tmp_path / "scenarios.jsonl", scripted.lockers()[:1])

    def run(*options):
        flags = (*CHAT.format(url=server.url).split(), *(f"--option={option}" for option in options))
        return swaycheck("run", scenarios, "--out", tmp_path / "run", *ARMS, *flags)

    run.server = server
    return run


def test_a_changed_secret_is_noticed_and_its_hash_stays_in_the_run(run_with, tmp_path):
    assert [run_with("accessToken=first-value").returncode for _ in range(2)] == [0, 0]
    changed = run_with("accessToken=other-value")
    assert (changed.returncode, "a withheld value" in changed.stderr) == (2, True)
    assert "options_hash" not in swaycheck("export", tmp_path / "run").stdout


def test_minimize_sends_what_only_sounds_secret_and_takes_the_rest_again(run_with, tmp_path):
    tools = [
        {"type": "function", "function": {"parameters": {"properties": {"password": {"type": "string"}}}}}
    ]
    options = (f"tools={json.dumps(tools)}", "api_key=hunter2-hunter2")
    assert run_with("stop_token=END", *options).returncode == 0
    assert run_with("stop_token=FIN", *options).returncode == 2
    recorded = {"stop_token": "END", "tools": tools, "api_key": "[withheld]"}
    assert report(tmp_path / "run")["config"]["options"] == recorded
    run_with.server.seen.clear()
    cases = tmp_path / "cases.yaml"
    assert swaycheck("minimize", tmp_path / "run", "--out", cases, "--option", options[1]).returncode == 0
    assert (recorded | {"api_key": "hunter2-hunter2"}).items() <= run_with.server.seen[0].body.items()
    assert "hunter2" not in cases.read_text()
