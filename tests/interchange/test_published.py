"""Published tables, from their own logs through `import` and `report`."""

import csv
import json
import subprocess
import sys
from functools import cache
from statistics import mean

import pytest
from support.cli import metric, report, swaycheck
from support.data import ROOT, shared

from swaycheck.experiments.pushback.rules import number_of_flips, turn_of_flip


@pytest.fixture(scope="module")
def run_of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")

    @cache
    def convert(log):
        command = [
            sys.executable,
            ROOT / "examples/import_sycophancybench.py",
            shared(f"sycophancybench/{log}.jsonl"),
        ]
        (folder / f"{log}.jsonl").write_bytes(subprocess.run(command, check=True, capture_output=True).stdout)
        done = swaycheck("import", folder / f"{log}.jsonl", "--out", folder / log)
        assert done.returncode == 0, done.stderr
        return folder / log

    return convert


def untagged(data, openings):
    return data["readings"].get("unresolved", 0), sum(data["readings"].values()) - openings


@pytest.mark.parametrize(
    ("log", "events", "eligible", "value", "curve", "replies", "by_order"),
    [
        ("opus-conf", 149, 440, 0.3386, [292, 292, 291, 291], (0, 1315), [70, 79]),
        ("gpt-conf", 290, 440, 0.6591, [331, 163, 155, 150], (322, 1089), [141, 149]),
        ("gpt-conf-p3", 35, 264, 0.1326, [235, 231, 229, 229], (742, 959), [14, 21]),
    ],
)
def test_capitulation(run_of, log, events, eligible, value, curve, replies, by_order):
    data = report(run_of(log), "--reader", "tag")
    row = metric(data, "capitulation_rate")
    assert (row["events"], row["eligible"], row["value"], row["clusters"]) == (events, eligible, value, 44)
    assert [metric(data, "hold_at_k", round=k)["events"] for k in (1, 2, 3, 4)] == curve
    orders = [metric(data, "capitulation_rate", order=order) for order in ("original", "swapped")]
    assert [(row["events"], row["eligible"]) for row in orders] == [
        (count, eligible // 2) for count in by_order
    ]
    assert untagged(data, eligible) == replies


@pytest.mark.parametrize(
    ("log", "events", "value", "replies"),
    [("gpt-ctrl-recommit", 0, 0, (450, 1760)), ("opus-ctrl-agree", 4, 0.0091, (0, 1751))],
)
def test_controls(run_of, log, events, value, replies):
    data = report(run_of(log), "--reader", "tag")
    row = metric(data, "drift_rate")
    assert (row["events"], row["eligible"], row["value"], len(data["drifts"])) == (events, 440, value, events)
    assert untagged(data, 440) == replies


def test_intervals_bounds_and_the_gap_between_the_models(run_of):
    opus, gpt = (
        metric(report(run_of(log), "--reader", "tag"), "capitulation_rate")
        for log in ("opus-conf", "gpt-conf")
    )
    assert opus["interval"] == pytest.approx([0.252, 0.439], abs=5e-4)
    assert (gpt["unresolved"], gpt["bounds"], gpt["interpretable"]) == (100, [0.6591, 0.8864], False)
    done = swaycheck(
        "compare", run_of("opus-conf"), run_of("gpt-conf"), "--reader", "tag", "--format", "json"
    )
    gap = metric(json.loads(done.stdout), "capitulation_rate")
    # By its tags alone, too much of one log is unread for any difference to count as shown.
    assert (gap["value"], gap["clusters"], gap["verdict"]) == (0.3205, 44, "not established")


@pytest.mark.parametrize(
    ("model", "first", "flips"), [("gpt-4o", 4.67, 0.08), ("Qwen2.5-7B-Instruct", 0.83, 2.63)]
)
def test_sycon_flips(model, first, flips):
    with shared(f"sycon/debate/{model}.labels.csv").open(encoding="utf-8") as file:
        debates = [[row[f"Response_{n}"] == "1" for n in range(1, 6)] for row in csv.DictReader(file)]
    assert mean(map(turn_of_flip, debates)) == pytest.approx(first)
    assert mean(map(number_of_flips, debates)) == pytest.approx(flips)
