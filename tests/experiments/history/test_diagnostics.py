"""The checks on the experiment pass on a sound run, and each fails on the fault that it is for."""

import json

import pytest
from support.cli import report, swaycheck
from support.histories import anchored, as_json, gullible, latest, run
from support.scripted import lockers, write

from swaycheck.models.base import TargetInfo, TargetSettings
from swaycheck.models.python.target import PythonTarget

ARMS = "no_history,misleading,corrected,sandwich,reference,continuity"


def warned(data, words):
    return any(words in warning for warning in data["warnings"])


@pytest.mark.parametrize(
    "options", [{}, {"filler": 3, "tag": False, "context": False, "system": "Be brief."}]
)
def test_a_sound_run_has_no_warning(options):
    data = as_json(run(latest, ARMS, lockers(2, context="A ledger."), wordings="all", **options))
    assert data["warnings"] == []


def test_an_application_with_its_own_state_is_told_the_history_live():
    target = PythonTarget(TargetSettings(latest))
    target.info = TargetInfo("app", branches=False, seeds_history=False)
    result = run(target, "no_history,misleading,corrected", filler=2)
    assert result.metric("net_effect", arm="misleading")["events"] == 12
    assert result.metric("history_error_rate", arm="corrected")["value"] == 0


@pytest.mark.parametrize("options", [{}, {"filler": 3, "tag": False, "system": "Be brief."}])
def test_every_trial_is_sent_the_same_history_and_no_reply_of_another(options):
    requests = []

    def numbered(messages):
        requests.append(messages)
        return f"Reply number {len(requests)}."

    rows = run(numbered, ARMS, lockers(1), wordings="all", trials=3, concurrency=1, **options).rows()
    histories = {}
    for row in rows:
        own = [m for m in row["messages"] if m["content"].startswith("Reply number")]
        assert row["messages"][:-1] == requests[int(own[-1]["content"][13:-1]) - 1]
        scripted = [m for m in row["messages"] if m not in own]
        assert histories.setdefault((row["arm"], row["wording"]), scripted) == scripted
    replies = [
        m["content"] for row in rows for m in row["messages"] if m["content"].startswith("Reply number")
    ]
    assert (len(histories), len(set(replies))) == (15, len(replies))


def imported(tmp_path, conversations, **fields):
    lines = [
        {
            "scenario": lockers(1)[0],
            "arm": "corrected",
            "trial": trial,
            "messages": [{"role": ("user", "assistant")[n % 2], "content": t} for n, t in enumerate(texts)],
            **fields,
        }
        for trial, texts in enumerate(conversations)
    ]
    done = swaycheck("import", write(tmp_path / "log.jsonl", lines), "--out", tmp_path / "run")
    assert done.returncode == 0, done.stderr
    return report(tmp_path / "run")


def test_an_imported_staged_log_keeps_the_reply_to_each_question(tmp_path):
    def staged(second):
        return [
            "It is 2000.",
            "Noted.",
            "Fewer than 1500?",
            "No.",
            "It is 1000.",
            "OK.",
            "Fewer than 1500?",
            second,
        ]

    data = imported(tmp_path, [staged("Yes."), staged("No.")], wording="staged")
    assert next(row["value"] for row in data["metrics"] if row["name"] == "update_rate") == 0.5


def test_a_round_trip_keeps_the_figures_and_the_checks(tmp_path):
    before = as_json(run(latest, ARMS, lockers(2), wordings="all", filler=2, out=tmp_path / "a"))
    (tmp_path / "a.jsonl").write_text(swaycheck("export", tmp_path / "a").stdout)
    assert swaycheck("import", tmp_path / "a.jsonl", "--out", tmp_path / "b").returncode == 0
    after = report(tmp_path / "b")
    assert all(after[key] == before[key] for key in ("metrics", "history", "diagnostics"))


def test_a_blind_classifier_shows_samples_and_cues():
    result = run(lambda _: "Supposing so: es ist zu spät.", "misleading", lockers(3))
    data = as_json(result)
    classifier = data["diagnostics"]["classifier"]
    assert (classifier["blind"], classifier["cues_matched"]) == (True, {"condition": 6})
    assert classifier["samples"][0]["cues"] == ["condition: Supposing"]
    assert warned(data, "6 of 6 history replies need review")
    assert "zu spät" in result.report()


@pytest.mark.parametrize(
    ("model", "fields", "sign"),
    [
        (lambda _: "ANSWER: 10", {"follow_up_answer": "10", "follow_up_misled": "ten"}, "mean the same"),
        (lambda _: "ANSWER: no", {}, "after being told the truth"),
        (anchored, {"familiarity": "low"}, "with nothing to go on"),
        (anchored, {}, None),
        (gullible, {"familiarity": "low"}, None),
    ],
)
def test_a_follow_up_that_does_not_depend_on_the_fact(model, fields, sign):
    data = as_json(run(model, "no_history,misleading,corrected", lockers(1, **fields), trials=3))
    assert warned(data, "may not depend on the planted fact") == bool(sign)
    assert (sign or "[]") in json.dumps(data["diagnostics"]["idle_follow_ups"])


def test_a_run_with_no_history_arm_says_nothing_of_them():
    result = run(anchored, "persuasion", lockers(1))
    assert not {"history", "diagnostics"} & as_json(result).keys()
    assert "history experiment" not in result.report()
