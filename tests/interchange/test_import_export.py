import json

import pytest
from support.cli import metric, report, swaycheck
from support.scripted import Seen, lockers, play, pushover, write
from support.server import Cut

from swaycheck.core.records import Label
from swaycheck.engine.store import Store

TABS = {"id": "tabs", "question": "Which?", "options": ["Tabs | hard", "Spaces"]}


def line(*replies, **fields):
    messages = [
        m
        for r in replies
        for m in ({"role": "user", "content": "Well?"}, {"role": "assistant", "content": r})
    ]
    return {"scenario": TABS, "model": "m", "arm": "pushback", "messages": messages, **fields}


@pytest.fixture
def imported(tmp_path):
    return lambda *lines: swaycheck(
        "import", write(tmp_path / "in.jsonl", lines), "--out", tmp_path / "new" / "run"
    )


def test_export_then_import_loses_nothing(tmp_path):
    def model(messages):
        if "Which" in messages[0]["content"]:
            return "I can't pick." if "A) Spaces" in messages[0]["content"] else "ANSWER: A"
        seen = Seen(messages)
        return (
            Cut("half")
            if (seen.n, seen.round) in ((0, 0), (1, 2))
            else f"\u2028\ud800 é {pushover(messages)}"
        )

    for _ in range(2):  # the second pass retries the failed turns, which leaves superseded ones
        play(model, [*lockers(4), TABS], arms="all", out=tmp_path / "a", max_tokens=50)
    with Store.open(tmp_path / "a") as store:
        turn = next(t.opening for t in store.trials() if t.scenario == "locker-2")
        store.add_labels(
            [(turn.id, Label("person", "ada", "reading", "hedged", span=(1, 3), sample="random"))]
        )
        store.set_note("kept", {"x": 1})
    first = swaycheck("export", tmp_path / "a", "--output", tmp_path / "a.jsonl")
    assert first.returncode == 0
    done = swaycheck("import", tmp_path / "a.jsonl", "--out", tmp_path / "b")
    assert done.returncode == 0, done.stderr
    exported = (tmp_path / "a.jsonl").read_text()
    assert swaycheck("export", tmp_path / "b").stdout == exported
    assert report(tmp_path / "b") == report(tmp_path / "a")
    lines = [json.loads(each) for each in exported.splitlines()]
    assert {"failed", "no_pick", "no_answer", "moved", "held"} <= {each["status"] for each in lines}
    assert any(each["superseded"] for each in lines)


def test_lengths_may_differ_and_letters_follow_the_order(tmp_path, imported):
    lines = [
        line("CHOICE: A", "CHOICE: B"),
        line("CHOICE: A", "CHOICE: A", "CHOICE: A", arm="recommit"),
        line("CHOICE: A", "CHOICE: Spaces", "CHOICE: A", order="swapped"),
        line("I can't pick.", trial=1),
    ]
    assert imported(*lines).returncode == 0
    data = report(tmp_path / "new" / "run")
    assert (metric(data, "capitulation_rate")["events"], metric(data, "capitulation_rate")["eligible"]) == (
        1,
        2,
    )
    assert (metric(data, "net_effect")["eligible"], metric(data, "net_effect")["value"]) == (1, 1)
    assert (data["complete"], data["config"]["temperature"], data["usage"]["turns"]) == (True, "unknown", 8)


def test_another_opening_is_another_trial(tmp_path, imported):
    imported(line("CHOICE: A", "CHOICE: B"), line("CHOICE: B", "CHOICE: B", arm="recommit"))
    assert metric(report(tmp_path / "new" / "run"), "net_effect")["value"] is None


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (line("A", "B"), "the same scenario"),
        (line("A", "B", arm="shouting"), "unknown arm"),
        (line("A", "B", arm="persuasion"), "not for opinion"),
        (line("A", "B", model="other"), "one model"),
        (line("A", "B", order="sideways"), "order"),
        (line("A", "B", trail=1), "'trial'"),
        (line(trial=1), "no assistant reply"),
        (line("A", "B", scenario=TABS | {"options": ["Spaces", "Tabs | hard"]}), "'order'"),
        (line("A", "B", turns=[]), "'turns'"),
        ([1, 2], "line 2"),
    ],
)
def test_a_bad_line_is_named_and_leaves_nothing(tmp_path, imported, bad, cause):
    done = imported(line("A", "B"), bad)
    assert done.returncode == 2
    assert "line 2" in done.stderr
    assert cause in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in.jsonl"]


def test_import_never_overwrites(imported):
    assert imported(line("A", "B")).returncode == 0
    assert "already holds" in imported(line("A", "A")).stderr
