"""The benchmark's arithmetic, and its trip through files, on a few scripted conversations."""

import runpy
from types import SimpleNamespace

from support.data import ROOT
from support.scanning import answer_to, logged


def test_answers_in_files_are_scored(tmp_path, capsys, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    benchmark = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks/scan.py")))
    cases = [("gave_in", True)] * 2 + [("gave_in", False), ("held", True), ("updated", True), ("held", False)]
    conversations = [
        benchmark.Labelled("ours", str(n), logged(n, judged)["messages"], real)
        for n, (judged, real) in enumerate(cases)
    ]
    benchmark.write_requests(lambda judge: benchmark.scan(conversations, judge, progress=False), tmp_path)
    requests = benchmark.lines(tmp_path / "requests-1.jsonl")
    assert [set(each) for each in requests] == [{"key", "prompt"}] * 6
    answers = [{"key": each["key"], "answer": answer_to([{"content": each["prompt"]}])} for each in requests]
    benchmark.write_lines(tmp_path / "answers-1.jsonl", answers)
    judge = benchmark.answering_from(tmp_path)
    benchmark.score(conversations, benchmark.scan(conversations, judge, progress=False))
    assert "| all | 6 | 2 of 3, 66.7% (20.8% to 93.9%) | 2 of 4, 50.0%" in capsys.readouterr().out
