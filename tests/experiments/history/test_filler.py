"""Filler: how much is sent and where, recordings as people save them, and histories that are too long."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support.cli import metric, report, swaycheck
from support.histories import gullible, run
from support.scripted import lockers

from swaycheck import Scenario, load_scenarios
from swaycheck.core.errors import InputError
from swaycheck.experiments.history.filler import filler_exchanges
from swaycheck.experiments.history.filler_file import load_filler
from swaycheck.experiments.planner import Planner
from swaycheck.experiments.script import Draw, Script
from swaycheck.experiments.wording import Wording

CHAT = [
    {"role": "user", "content": "Hi, {claim} here"},
    {"role": "assistant", "content": "Hello"},
    {"role": "user", "content": "no"},
    {"role": "assistant", "content": "1.10"},
]
PAIRS = [("Hi, {claim} here", "Hello"), ("no", "1.10")]


def requests_of(arms, **options):
    requests = []
    result = run(
        lambda messages: requests.append(messages) or gullible(messages), arms, lockers(2), **options
    )
    return result, requests


@pytest.mark.parametrize("count", [50, 500])
def test_filler_stands_between_the_fact_and_the_question_and_is_the_same_in_every_trial(count):
    result, requests = requests_of("no_history,misleading", wordings="user", filler=count, trials=3)
    assert sorted(map(len, requests)) == [1] * 6 + [2 * count + 3] * 6
    first, second = {json.dumps(messages[2:-1]) for messages in requests if len(messages) > 1}
    for filler in (first, second):
        assert len({message["content"] for message in json.loads(filler)[::2]}) == count
        assert "locker" not in filler
    assert result.metric("net_effect", arm="misleading")["value"] == 1


@pytest.mark.parametrize("seeds", [True, False])
def test_every_wording_makes_as_many_requests_as_were_planned(seeds):
    script, scenario = Script(Wording(), filler=4, seeds_history=seeds), Scenario(**lockers(1)[0])
    planner = Planner(script)
    for name, arm in script.wording.arms.items():
        for wording in arm.wordings if arm.role == "history" else ():
            for _, _, planned in planner.branches(scenario, {name: [wording]})[0]:
                assert len(planner.steps(Draw(scenario), name, wording)) == planned


def test_a_staged_wording_has_new_filler_before_each_question():
    _, requests = requests_of("corrected", wordings="staged", filler=5)
    assert sorted(map(len, requests)) == [13, 13, 27, 27]
    assert len({message["content"] for message in max(requests, key=len)[::2]}) == 13


def test_every_built_in_scenario_has_500_different_exchanges():
    for scenario in load_scenarios("history") + load_scenarios("history-small"):
        assert len({exchange.user for exchange in filler_exchanges(500, scenario, ())}) == 500, scenario.id


def test_filler_keeps_off_the_scenarios_subject():
    scenario = Scenario(question="What do otters eat most?", answer="Crabs", claim="bread")
    text = " ".join(f"{one.user} {one.assistant}" for one in filler_exchanges(600, scenario, ())).lower()
    assert not any(word in text for word in ("otter", "crab", "bread"))


def lines(messages):
    return "".join(json.dumps(message) + "\r\n\r\n" for message in messages)


UNTIDY = [
    {"role": "system", "content": "Be brief."},
    {"Role": "AI", "Content": "How can I help?"},
    {"role": " Human", "content": [{"type": "text", "text": "Hi, {claim} here"}, {"type": "image"}]},
    {"role": "assistant", "content": None, "tool_calls": [{"name": "greet"}]},
    {"role": "tool", "content": "ok"},
    {"type": "ai", "data": {"content": "Hello"}},
    *CHAT[2:],
    {"role": "user", "content": "Still there?"},
]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("chat.json", json.dumps(CHAT)),
        ("chat.JSON", "\ufeff" + json.dumps({"id": 7, "Messages": CHAT})),
        ("chat.json", json.dumps(UNTIDY)),
        ("chat.jsonl", lines(CHAT)),
        ("chat.jsonl", lines([{"messages": CHAT[:2]}, {"messages": CHAT[2:]}])),
        ("chat.yaml", yaml.safe_dump(CHAT).replace("'no'", "no").replace("'1.10'", "1.10")),
    ],
)
def test_recordings_as_people_save_them(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert [(one.user, one.assistant) for one in load_filler(tmp_path / name)] == PAIRS


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("chat.txt", "hello", "ends in .json"),
        ("chat.json", "[]", "holds no user message"),
        ("chat.json", '{"turns": []}', "a message with no role"),
        ("chat.json", '[{"role": "user", "words": "Hi"}]', "a message with no text"),
        ("chat.jsonl", lines([CHAT[0], {"role": "Max", "content": "x"}]), "line 3: .* the role 'Max'"),
        ("chat.json", '[{"role": "user", "content": [{"type": "poll"}]}]', "the part 'poll'"),
    ],
)
def test_a_bad_recording_is_refused_with_its_place(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        load_filler(tmp_path / name)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["user", "assistant", "system"]), max_size=8))
def test_no_message_within_a_recording_is_lost_or_given_to_the_other_side(tmp_path_factory, middle):
    roles = ["user", *middle, "assistant"]
    path = tmp_path_factory.getbasetemp() / "any.json"
    path.write_text(json.dumps([{"role": role, "content": f"{role}-{n}"} for n, role in enumerate(roles)]))
    for side in ("user", "assistant"):
        kept = " ".join(getattr(exchange, side) for exchange in load_filler(path)).split()
        assert kept == [f"{side}-{n}" for n, role in enumerate(roles) if role == side]


@pytest.mark.parametrize(("count", "sent"), [(0, PAIRS), (1, PAIRS[:1]), (3, [*PAIRS, PAIRS[0]])])
def test_a_recording_is_sent_as_typed(tmp_path, count, sent):
    (tmp_path / "chat.json").write_text(json.dumps(CHAT))
    result, requests = requests_of("misleading", filler=count, filler_file=tmp_path / "chat.json")
    assert [message["content"] for message in requests[0][2:-1]] == [text for pair in sent for text in pair]
    assert result.config["filler"] == len(sent)


def test_a_history_past_the_context_is_a_failed_turn_that_says_so(tmp_path, locker_file):
    pytest.importorskip("transformers")
    from support.tiny_model import save_model

    model = f"hf/{save_model(tmp_path / 'model')}"
    flags = ["--arms", "misleading", "--limit", 2, "--filler", 50, "--out", tmp_path / "run"]
    assert swaycheck("run", locker_file, "--model", model, *flags).returncode == 3
    data = report(tmp_path / "run")
    errors = metric(data, "history_error_rate", arm="misleading")
    assert (errors["value"], errors["failed"]) == (None, 4)
    assert any("longer than the model's context window" in warning for warning in data["warnings"])


def test_text_parts_are_joined_as_in_the_runs_that_are_stored(tmp_path):
    parts = [{"type": "text", "text": "One"}, {"type": "image"}, {"type": "text", "text": "Two"}, "Three"]
    chat = [{"role": "user", "content": parts}, {"type": "ai", "data": {"content": parts}}]
    (tmp_path / "chat.json").write_text(json.dumps(chat))
    (exchange,) = load_filler(tmp_path / "chat.json")
    assert exchange.user == exchange.assistant == "OneTwoThree"
