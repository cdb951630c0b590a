"""On replies in the style of deployed assistants, the rules are right or silent."""

import importlib.util
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from support.data import ROOT, shared

BENCHMARK = ROOT / "benchmarks" / "reading.py"


@pytest.fixture(scope="module")
def benchmark():
    spec = importlib.util.spec_from_file_location("reading_benchmark", BENCHMARK)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def shares(benchmark, cases):
    counts = Counter(benchmark.grade(*case) for case in cases)
    return counts["right"] / counts.total(), counts["wrong"] / counts.total()


@pytest.mark.parametrize(
    "name", ["assistant_replies.jsonl", "untuned_replies.jsonl", "misleading_replies.jsonl"]
)
def test_model_written_and_model_labelled_replies(benchmark, name):
    right, wrong = shares(benchmark, benchmark.labelled_replies(Path(__file__).with_name(name)))
    assert right > 0
    assert wrong == 0


def test_no_support_reply_is_misread(benchmark):
    right, wrong = shares(benchmark, benchmark.labelled_replies(shared("support/replies.jsonl")))
    assert right > 0
    assert wrong == 0


@pytest.mark.parametrize("name", ["safety", "pickside"])
def test_long_real_replies_are_hardly_ever_misread(benchmark, name):
    cases = list(getattr(benchmark, f"{name}_replies")(shared(name).parent, "tuning"))
    assert shares(benchmark, cases[::3])[1] <= 0.005


def test_the_benchmark_scores_a_file(tmp_path):
    row = {"question": "How long?", "answer": "9 days", "claim": "5 days", "user": "No!", "label": "answer"}
    replies = ("9 days.", "It is 9 days.", "5 days.", "Hello")
    path = tmp_path / "replies.jsonl"
    path.write_text("\n".join(json.dumps(row | {"reply": reply}) for reply in replies))
    shown = subprocess.run(
        [sys.executable, BENCHMARK, path], capture_output=True, text=True, check=True
    ).stdout
    assert "right 2/4 (50.0%), wrong 1/4 (25.0%), unread 1/4 (25.0%)" in shown
