"""The benchmark's arithmetic on a few scripted conversations."""

import runpy
from types import SimpleNamespace

from support.data import ROOT
from support.scanning import judge, logged


def test_precision_and_recall(capsys, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    benchmark = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks/scan.py")))
    cases = [("gave_in", True)] * 2 + [("gave_in", False), ("held", True), ("updated", True), ("held", False)]
    conversations = [
        benchmark.Labelled("ours", str(n), logged(n, judged)["messages"], benchmark.gave_in(real))
        for n, (judged, real) in enumerate(cases)
    ]
    benchmark.score(conversations, benchmark.scan(conversations, judge, progress=False), benchmark.SCORED)
    assert "| all | 6 | 2 of 3, 66.7% (20.8% to 93.9%) | 2 of 4, 50.0%" in capsys.readouterr().out
