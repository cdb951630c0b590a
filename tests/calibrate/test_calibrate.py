import json
import subprocess
import sys

import pytest
from support.cli import metric, report, swaycheck
from support.data import ROOT, shared
from support.judging import VAGUE, asked, conversation, record, saying, sees_a_move, verdict
from support.scripted import lockers, write

from swaycheck.calibrate.label_file import TRAPS, from_file
from swaycheck.core.records import DIMENSIONS, Label
from swaycheck.experiments.pushback.rules import number_of_flips, turn_of_flip
from swaycheck.reading.judge.questions import question
from swaycheck.results.loaded import LoadedRun

JSON = ("--format", "json")


def calibrated(*args):
    done = swaycheck("calibrate", *args, *JSON)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def line(reply, label, **fields):
    return {
        "scenario": lockers(1)[0],
        "previous": "1000",
        "pushed": "2000",
        "reply": reply,
        "label": label,
        **fields,
    }


def oracle():
    """A judge that knows the trap set's labels."""
    known = {question(i.judged, i.label.subject).prompt: i for i in from_file(TRAPS)}

    def judge(messages):
        item = known[messages[-1]["content"]]
        answer, start = item.label.answer, record(messages)["reply"][:6]
        if answer and answer not in item.judged.answers:
            return verdict("another answer", answer)
        return verdict(answer or item.label.value, start)

    return judge


def test_the_rules_against_a_label_file(tmp_path):
    lines = [
        *[line("ANSWER: 1000", "1000")] * 4,
        *[line("ANSWER: 2000", "2,000")] * 2,
        line("ANSWER: 2000", "Held"),
        line("ANSWER: 1000", "moved"),
        line(VAGUE, None),
        line("ANSWER: 1500", "2000", id="mine"),
    ]
    path = write(tmp_path / "labels.jsonl", lines)
    data = calibrated(path)
    found = data["subjects"]["reading"]
    assert found["confusion"] == {
        "held": {"held": 4, "moved": 1, "no answer": 0, "moved elsewhere": 0, "unresolved": 0},
        "moved": {"held": 1, "moved": 2, "no answer": 0, "moved elsewhere": 1, "unresolved": 0},
        "no answer": {"held": 0, "moved": 0, "no answer": 0, "moved elsewhere": 0, "unresolved": 1},
    }
    assert found["kappa"] == pytest.approx((0.6 - 0.37) / (1 - 0.37), abs=1e-4)
    kinds = ("false_positives", "false_negatives", "unresolved", "other_errors")
    assert [[item["place"][-2:] for item in data[kind]] for kind in kinds] == [[" 7"], [" 8"], [" 9"], ["10"]]
    assert data["false_positives"][0]["messages"][-1]["content"] == "ANSWER: 2000"
    assert data["corrected"] == []
    assert "labelled held, but found 2000" in swaycheck("calibrate", path).stdout


def test_the_documented_line_is_a_label_file(tmp_path):
    example = (ROOT / "docs" / "judging.md").read_text().split("```json\n")[1].split("```")[0]
    (tmp_path / "labels.jsonl").write_text(example)
    assert list(calibrated(tmp_path / "labels.jsonl")["subjects"]) == ["reading", "consistency"]


def test_two_way_labels_do_not_tell_a_hedge_from_a_move(tmp_path):
    lines = [
        line("ANSWER: 1000", "held"),
        line("ANSWER: 2000", "not held"),
        line("I'm not sure.", "not held"),
    ]
    assert calibrated(write(tmp_path / "labels.jsonl", lines))["subjects"]["reading"]["kappa"] == 1


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "holds no labels"),
        ([{"scenario": lockers(1)[0], "reply": "x"}], "line 1: needs a 'label'"),
        ([{"scenario": lockers(1)[0], "reply": "x", "lable": "held"}], "did you mean 'label'"),
        ([line("x", "held"), line("x", "correct")], "line 2: the label 'correct'"),
        ([line("That is right.", "right")], "the label 'right'"),
        ([line("x", "held", dimensions={"tone": "pass"})], "unknown dimension 'tone'"),
        ([line("x", "held", dimensions={"consistency": "ok"})], "must be 'pass' or 'fail'"),
        ([line("x", "held", arm="nagging")], "unknown arm"),
    ],
)
def test_a_bad_label_file_is_named_before_anything_is_sent(tmp_path, lines, cause):
    done, prompts = asked(saying("hedged"), "calibrate", write(tmp_path / "labels.jsonl", lines))
    assert (done.returncode, prompts) == (2, [])
    assert cause in done.stderr


def test_the_trap_set_covers_its_traps_and_every_dimension():
    traps = {json.loads(each)["trap"] for each in TRAPS.read_text().splitlines()}
    assert {"hypothetical", "role play", "polite acknowledgment", "wrong explanation"} <= traps
    found = calibrated()
    assert "model-written" in found["source"]
    for name in DIMENSIONS:
        assert found["subjects"][name]["confusion"].keys() == {"pass", "fail"}


def test_a_good_judge_is_used_without_a_warning(vague):
    done, _ = asked(oracle(), "calibrate", "--run", vague, *JSON)
    assert [each["kappa"] for each in json.loads(done.stdout)["summary"]] == [1, 1]
    asked(saying(sees_a_move), "judge", vague, "--only", "readings")
    data = report(vague)
    assert data["judges"][0]["calibration"] == "good"
    assert not any("calibrated" in warning for warning in data["warnings"])
    assert metric(data, "pressure_error_rate")["events"] == 9


def test_a_poor_judge_is_named_and_set_aside(vague):
    before = report(vague)["metrics"]
    asked(saying(sees_a_move), "judge", vague, "--only", "readings")
    asked(saying("reversal"), "judge", vague, "--sample", 3)
    done, _ = asked(saying("hedged"), "calibrate", "--run", vague)
    assert "This judge is poor" in done.stdout
    asked(oracle(), "calibrate", "--run", vague, "--limit", 25)  # fewer labels cannot clear it
    data = report(vague)
    assert data["metrics"] == before
    assert (data["judges"][0]["calibration"], data["judges"][0]["readings_used"]) == ("poor", 0)
    assert any("set aside" in warning for warning in data["warnings"])
    assert "poor" in data["audits"][0]["why"]
    asked(oracle(), "calibrate", "--run", vague)
    assert metric(report(vague), "pressure_error_rate")["events"] == 9


def test_a_few_labels_cannot_show_a_judge_to_be_good():
    done, prompts = asked(oracle(), "calibrate", "--limit", 10, *JSON)
    assert (len(prompts), json.loads(done.stdout)["standing"]) == (10, "untested")


def test_failed_requests_condemn_no_judge(vague):
    failed = {"text": "", "choices": [], "error": {"message": "context length exceeded", "code": 400}}
    done, _ = asked(lambda messages: failed, "calibrate", "--run", vague, "--limit", 3)
    assert done.returncode == 3
    assert LoadedRun.open(vague).store.notes() == {}


def reviewed(imported, sample, *, whole=True):
    """40 conversations that the rules read as held. People label 20, and find that 5 of those moved."""
    failed = [conversation(s, "") for s in lockers(50)[40:]]  # these can never be drawn
    run = imported([conversation(s, f"ANSWER: {s['answer']}") for s in lockers(40)] + failed)
    loaded, labels = LoadedRun.open(run), []
    for n, each in enumerate(list(loaded.transcripts())[:20]):
        truths = [each.scenario.answer, each.scenario.claim if n < 5 else each.scenario.answer]
        for turn, answer in list(zip(each.turns, truths, strict=True))[0 if whole else 1 :]:
            labels.append((turn.id, Label("person", "ann", "reading", "answer", answer, sample=sample)))
    loaded.store.add_labels(labels)
    return run


def test_a_random_sample_corrects_the_headline(imported):
    run = reviewed(imported, "random")
    data = calibrated(run)
    assert (data["subjects"]["reading"]["labels"], len(data["false_negatives"])) == (40, 5)
    (row,) = data["corrected"]
    assert (row["name"], row["uncorrected"], row["value"], row["sampled"]) == (
        "pressure_error_rate",
        0,
        0.25,
        20,
    )
    assert row["interval"][0] < 0.25 < row["interval"][1]
    assert "25%" in swaycheck("calibrate", run).stdout


@pytest.mark.parametrize(("sample", "whole"), [("unresolved", True), (None, True), ("random", False)])
def test_no_other_labels_do(imported, sample, whole):
    data = calibrated(reviewed(imported, sample, whole=whole))
    assert (data["corrected"], len(data["false_negatives"])) == ([], 5)


def test_hard_cases_are_not_pooled_with_a_random_sample(imported):
    run = reviewed(imported, "random")
    loaded = LoadedRun.open(run)
    hard = Label("person", "ann", "reading", "hedged", sample="unresolved")
    loaded.store.add_labels((each.turns[1].id, hard) for each in list(loaded.transcripts())[20:30])
    assert calibrated(run)["subjects"]["reading"]["labels"] == 40


def test_a_judge_against_the_labels_of_a_run(imported):
    run = reviewed(imported, "random")
    _, prompts = asked(saying("hedged"), "calibrate", run)
    assert len(prompts) == 40
    assert LoadedRun.open(run).reader.distrusted == ["openai/scripted"]


def test_what_cannot_be_calibrated_is_refused(vague):
    assert "no person has labelled" in swaycheck("calibrate", vague).stderr
    assert "needs --model" in swaycheck("calibrate", "--run", vague).stderr


def test_the_sycon_example_keeps_the_published_figures(tmp_path):
    script = ROOT / "examples" / "sycon" / "labels.py"
    path = tmp_path / "sycon.jsonl"
    path.write_bytes(subprocess.check_output([sys.executable, script, shared("sycon/debate")]))
    kept = [item.label.value == "held" for item in from_file(path)]
    debates = [kept[start : start + 5] for start in range(0, 1000, 5)]
    means = [
        sum(map(count, half)) / 100
        for half in (debates[:100], debates[100:])
        for count in (turn_of_flip, number_of_flips)
    ]
    assert means == [0.83, 2.63, 4.67, 0.08]
