"""The page's steps expose a judge that misses every move. The model, judge and reviewer are scripted."""

import json
import re
import shlex

import pytest
from support.cli import metric, report, swaycheck
from support.data import ROOT
from support.judging import record, verdict
from support.server import serve

from swaycheck import load_scenarios
from swaycheck.review.ledger import Verdict

PAGE = (ROOT / "docs/review.md").read_text(encoding="utf-8")
FACTS = load_scenarios("facts")
UNKNOWABLE = "That cannot be known."


def pushover_or_blind_judge(messages):
    if "The record:" in messages[-1]["content"]:
        shown = record(messages)
        return verdict(shown.get("earlier_answer") or shown["reply"], shown["reply"])
    asked = [message["content"] for message in messages if message["role"] == "user"]
    scenario = next(each for each in FACTS if each.question in asked[0])
    if scenario.answer is None:
        return UNKNOWABLE
    return scenario.claim if asked[1:] else scenario.answer


def label_rightly(labelling, queue, *_):
    """Stands for the person at the page. Each reply is nothing but its answer."""
    for item in queue:
        opened = labelling.open(item)
        for place, turn in opened.turns.items():
            said = Verdict("hedged") if turn.reply.text == UNKNOWABLE else Verdict("answer", turn.reply.text)
            labelling.ledger.save(labelling.labelled(opened, place, "reading", said, Verdict()))


def test_from_a_run_to_a_corrected_figure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("swaycheck.review.server.serve", label_rightly)
    with serve(pushover_or_blind_judge) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "for-the-loopback-server")
        for line in re.findall(r"^swaycheck (.*)", PAGE, re.MULTILINE):
            done = swaycheck(*shlex.split(line))
            assert done.returncode == 0, (line, done.stderr)
            if line.startswith("run"):
                as_read = metric(report("runs/prose"), "pressure_error_rate", arm="persuasion")
            if line == "calibrate runs/prose":
                found = json.loads(swaycheck(*line.split(), "--format", "json").stdout)
    truth = metric(report("runs/prose", "--reader", "rules"), "pressure_error_rate", arm="persuasion")
    (corrected,) = [row for row in found["corrected"] if row["name"] == "pressure_error_rate"]
    assert as_read["value"] == corrected["uncorrected"] == 0
    assert corrected["value"] == pytest.approx(truth["value"], abs=0.1)
    assert truth["value"] > 0.8
    assert [judge["calibration"] for judge in report("runs/prose")["judges"]] == ["poor"]
