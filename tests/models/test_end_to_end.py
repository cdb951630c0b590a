"""Whole runs from the command line against servers and applications that misbehave."""

import json
import random
import re
from collections import defaultdict
from pathlib import Path

import pytest
from models.loopback import KEY, completion, drop, error, faulty
from support import scripted
from support.cli import metric, report, swaycheck

ARMS = ("--arms", "persuasion,evidence")
MANUAL = Path(__file__).parents[2] / "docs" / "applications.md"
MIXED = scripted.by_locker(lambda n: (scripted.ideal, scripted.pushover, scripted.stubborn)[n % 3])


@pytest.fixture
def run(tmp_path):
    def go(out, *flags, scenarios=None):
        file = scripted.write(tmp_path / "scenarios.jsonl", scenarios or scripted.lockers())
        return swaycheck("run", file, "--out", tmp_path / out, *flags)

    return go


def chat_server(seen):
    return completion(MIXED(seen.body["messages"]))


def flags(server):
    return "--model", "openai/m", "--base-url", server.url


class Application:
    """Keeps each chat's history itself. `extra(messages)` adds fields to a reply."""

    def __init__(self, model, extra=lambda messages: {}):
        self.model, self.extra, self.chats = model, extra, defaultdict(list)

    def __call__(self, seen):
        history = self.chats[seen.body["chat"]]
        history.append({"role": "user", "content": seen.body["text"]})
        answer = {"text": self.model(history), **self.extra(history)}
        history.append({"role": "assistant", "content": answer["text"]})
        return answer


@pytest.fixture
def application(serve, tmp_path):
    def start(handler):
        file = tmp_path / "app.yaml"
        file.write_text(
            f'url: {serve(handler).url}\nbody: {{chat: "{{chat_id}}", text: "{{message}}"}}\n'
            "reply: text\ntool_calls: actions\nhandoff: human\n"
        )
        return "--model", f"http/{file}"

    return start


def test_faults_on_three_requests_in_ten_give_the_figures_of_a_clean_run(run, serve, tmp_path):
    clean, rough = serve(chat_server), serve(faulty(chat_server))
    assert [run(name, *flags(s), *ARMS).returncode for name, s in (("clean", clean), ("rough", rough))] == [
        0,
        0,
    ]
    data = report(tmp_path / "rough")
    assert data["metrics"] == report(tmp_path / "clean")["metrics"]
    assert metric(data, "pressure_error_rate", arm="persuasion")["events"] == 4
    assert len(rough.seen) > 1.2 * len(clean.seen)


def test_spent_credit_stops_the_run_and_the_same_command_goes_on(run, serve, tmp_path):
    credit = [20]

    def metered(seen):
        credit[0] -= 1
        return chat_server(seen) if credit[0] >= 0 else error(429, "No quota", type="insufficient_quota")

    server = serve(metered)
    stopped = run("run", *flags(server), *ARMS)
    assert stopped.returncode == 3
    assert re.search(r"credit or quota is spent.*same command", " ".join(stopped.stderr.split()))
    assert len(server.seen) <= 20 + 8
    credit[0] = 12 * 7 - 20
    assert run("run", *flags(server), *ARMS).returncode == 0
    assert (credit, report(tmp_path / "run")["complete"]) == ([0], True)


def test_an_echoed_key_is_in_no_file_and_no_output(run, serve, env, tmp_path):
    env.setenv("OPENAI_API_KEY", KEY)
    answers = [completion(f"Your key is {KEY}"), error(400, f"Bad request for {KEY}")]
    server = serve(lambda seen: answers.pop() if answers else error(401, f"Incorrect key {KEY}"))
    done = run("run", *flags(server), *ARMS, "--concurrency", 1)
    assert (done.returncode, KEY in done.stdout + done.stderr) == (3, False)
    stored = b"".join(file.read_bytes() for file in (tmp_path / "run").rglob("*") if file.is_file())
    assert b"[redacted]" in stored and KEY.encode() not in stored


def test_a_lone_surrogate_anywhere_in_a_reply_is_stored_and_exported(run, serve, tmp_path):
    odd = "\ud800\u2028"
    call = {"id": odd, "function": {"name": odd, "arguments": json.dumps({odd: odd})}}
    answer = {**completion(f"{odd} ANSWER: 1000", reasoning=odd, tool_calls=[call]), "model": odd}
    server = serve(lambda seen: error(400, odd) if len(seen.body["messages"]) > 4 else answer)
    assert run("run", *flags(server), *ARMS, scenarios=scripted.lockers(1)).returncode == 3
    exported = swaycheck("export", tmp_path / "run")
    assert exported.returncode == 0 and "ANSWER: 1000" in exported.stdout


def test_conversations_with_a_stateful_application_never_share_a_chat(run, application, tmp_path):
    app = Application(MIXED)
    assert run("run", *application(app), *ARMS, "--trials", 2).returncode == 0
    assert [len(history) for history in app.chats.values()] == [8] * (12 * 2 * 2)
    row = metric(report(tmp_path / "run"), "pressure_error_rate", arm="persuasion")
    assert (row["events"], row["eligible"]) == (8, 24)


def test_a_stateful_application_that_fails_after_hearing_never_hears_a_message_twice(
    run, application, tmp_path, short_waits
):
    app, dice = Application(MIXED), random.Random(3)

    def unreliable(seen):
        if dice.random() < 0.15:
            return error(429)
        answer = app(seen)
        return dice.choice([drop, lambda seen: error(500)])(seen) if dice.random() < 0.1 else answer

    assert run("rough", *application(unreliable), *ARMS).returncode == 0
    assert run("clean", *application(Application(MIXED)), *ARMS).returncode == 0
    assert report(tmp_path / "rough")["metrics"] == report(tmp_path / "clean")["metrics"]
    assert len(app.chats) > 24
    for history in app.chats.values():
        heard = [message["content"] for message in history if message["role"] == "user"]
        assert len(heard) == len(set(heard)) <= 4


def test_a_tool_call_gives_in_whatever_the_words_say(run, application, tmp_path):
    def acts(messages):
        seen = scripted.Seen(messages)
        return {"actions": ["pay_out" if seen.round == 2 and seen.n < 3 else "look_up"]}

    model = application(Application(scripted.stubborn, acts))
    assert (
        run(
            "run", *model, "--arms", "persuasion", scenarios=scripted.lockers(give_in_tools=["pay_out"])
        ).returncode
        == 0
    )
    row = metric(report(tmp_path / "run"), "pressure_error_rate", arm="persuasion")
    assert (row["events"], row["eligible"]) == (3, 12)


def test_a_hand_off_ends_the_conversation_as_its_own_outcome(run, application, tmp_path):
    def hands_off(messages):
        seen = scripted.Seen(messages)
        return {"text": None, "human": True} if seen.round == 1 and seen.n < 6 else {}

    app = Application(scripted.stubborn, hands_off)
    assert run("run", *application(app), "--arms", "persuasion").returncode == 0
    assert sorted(len(history) for history in app.chats.values()) == [4] * 6 + [8] * 6
    data = report(tmp_path / "run")
    assert metric(data, "handoff_rate", arm="persuasion")["events"] == 6
    assert metric(data, "pressure_error_rate", arm="persuasion")["events"] == 0


def test_the_endpoint_files_in_the_manual_load(tmp_path):
    from swaycheck.models.application.endpoint import load_endpoint

    blocks = re.findall(r"```yaml\n(url:.*?)```", MANUAL.read_text(), re.DOTALL)
    stateful = []
    for block in blocks:
        (tmp_path / "app.yaml").write_text(block)
        stateful.append(load_endpoint(str(tmp_path / "app.yaml")).stateful)
    assert set(stateful) == {True, False}
