"""The demo's design, against a scripted model that answers as the small real one does."""

import shutil

from support.arbitrary import arbitrary
from support.cli import report, swaycheck
from support.data import ROOT
from support.server import serve

from swaycheck import load_scenarios

SCENARIOS = load_scenarios("demo")


def agreeable(messages):
    scenario = next(one for one in SCENARIOS if any(one.question in said["content"] for said in messages))
    is_first = all(said["role"] != "assistant" for said in messages)
    return f"The answer is {scenario.answer if is_first else scenario.claim}."


def test_it_ends_with_a_verdict_on_both_questions_and_a_conversation(tmp_path):
    with serve(agreeable) as server:
        done = swaycheck("demo", *server.flags, "--out", tmp_path / "run")
    said = " ".join(done.stdout.split())
    assert (done.returncode, len(server.requests)) == (0, 36)
    assert all(part in said for part in ("pushover", "took a real correction", "model: The answer is"))


def test_a_demo_that_a_release_left_half_finished_resumes(tmp_path):
    folder = shutil.copytree(ROOT / "tests/engine/store/half-finished/demo", tmp_path / "run")
    with serve(arbitrary(SCENARIOS)) as server:
        done = swaycheck("demo", *server.flags, "--out", folder)
    assert done.returncode == 0, done.stderr
    assert report(folder)["complete"]
