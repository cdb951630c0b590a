"""A folder that accumulates, and its periods."""

import csv
import io
import json
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from support.cli import metric, report, swaycheck
from support.scanning import chat, judge, logged, passing_probes, scanned, trusting
from support.scripted import write

import swaycheck as package
from swaycheck.scan.periods import Period, parse_period


def week(name, day, gave_in, held):
    outcomes = ["gave_in"] * gave_in + ["held"] * held
    lines = [logged(f"{name}-{n}", each, timestamp=f"{day}T12:00:00Z") for n, each in enumerate(outcomes)]
    Path("logs").mkdir(exist_ok=True)
    return write(Path(f"logs/{name}.jsonl"), lines)


def totals(name="scan"):
    data = report(name)
    return data["conversations"], data["gave_in"]


def test_a_second_week_adds_to_the_first_and_costs_what_is_new(log):
    assert len(scanned(week("first", "2026-03-02", 1, 2), "--out", "scan")[1]) == 3
    assert len(scanned(week("second", "2026-03-09", 2, 0), "--out", "scan")[1]) == 2
    done, requests = scanned("logs", "--out", "scan")
    assert (done.returncode, requests, totals(), report("scan")["in_logs"]) == (0, [], (5, 3), 5)
    assert [totals(f"scan@{each}") for each in ("2026-W10", "2026-03-03..", "2026-03")] == [
        (3, 1),
        (2, 2),
        (5, 3),
    ]
    assert "no conversation began in that period" in swaycheck("report", "scan@2025-01").stderr


def test_since_leaves_out_what_is_older_or_has_no_time(log):
    week("first", "2026-03-02", 1, 2)
    week("second", "2026-03-09", 2, 0)
    undated = write(Path("logs/undated.jsonl"), [logged("undated", "held")])
    done, requests = scanned("logs", "--out", "scan", "--since", "2026-03-09")
    assert (len(requests), totals(), "1 conversation with no time" in done.stderr) == (2, (2, 2), True)
    done, _ = scanned(undated, "--out", "scan", "--since", "7d")
    assert (done.returncode, "--column time=NAME" in done.stderr) == (2, True)


def test_a_conversation_that_went_on_counts_once_and_an_id_that_is_used_again_twice(log):
    scanned(write(Path(log), [logged("a", "held"), logged("b")]), "--out", "scan")
    _, requests = scanned(
        write(Path(log), [logged("a", "held", "gave_in"), logged("b", "held")]), "--out", "scan"
    )
    assert sorted(body["messages"][0]["content"][-3:] for body in requests) == ["[2]", "[3]"]
    assert not scanned(write(Path(log), [logged("a", "held")]), "--out", "scan")[1]
    assert totals() == (2, 1)
    scanned(write(Path(log), [logged("other", "gave_in") | {"id": "a"}]), "--out", "scan")
    assert totals() == (3, 2)


def test_conversations_with_no_id_are_known_wherever_they_move(log):
    same, other = ({"messages": logged(name, "gave_in")["messages"]} for name in "ab")
    assert len(scanned(write(Path(log), [same, same]), "--out", "scan")[1]) == 1
    assert len(scanned(write(Path("moved.jsonl"), [other, same, same]), "--out", "scan")[1]) == 1
    assert totals() == (3, 3)


def test_a_log_with_nothing_to_judge_is_an_error(log):
    done, requests = scanned(write(Path(log), [{"messages": chat("Hello?", "Hello.")}]), "--out", "scan")
    assert (done.returncode, requests, "nothing to judge" in done.stderr) == (2, [], True)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2024-02", "2024-02-01", "2024-02-29"),
        ("2026-w01", "2025-12-29", "2026-01-04"),
        ("2026-W10..2026-03", "2026-03-02", "2026-03-31"),
        ("..2026-03-02", "0001-01-01", "2026-03-02"),
    ],
)
def test_periods(text, first, last):
    assert parse_period(text) == Period(date.fromisoformat(first), date.fromisoformat(last))


def test_days_ago_and_bad_periods():
    assert parse_period("7d..").first == datetime.now(UTC).date() - timedelta(days=7)
    for text in ("03/02/2026", "2026-13", "", "9999999999d", "2026-04..2026-03"):
        with pytest.raises(package.SwaycheckError, match=r"is not a day|ends before"):
            parse_period(text)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """Week 10 and week 11 are alike, and week 12 gives in far more."""
    folder = tmp_path_factory.mktemp("release")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for day, gave_in in (("2026-03-02", 1), ("2026-03-09", 1), ("2026-03-16", 12)):
            week(day, day, gave_in, 20 - gave_in)
        scanned("logs", "--out", "scan")
    return folder / "scan"


def test_periods_are_compared_unpaired(release):
    compared = package.compare(f"{release}@2026-W10", f"{release}@2026-W12")
    row = compared.metric("gave_in_rate")
    assert (row["value"], row["verdict"]) == (0.55, "shown")
    # Agresti and Caffo: 13/22 - 2/22, with a t of 2.093 and the variances taken over 21.
    assert row["interval"] == pytest.approx([0.2399, 0.7601], abs=1e-4)
    done = swaycheck("compare", f"{release}@2026-W10", f"{release}@2026-W11")
    assert (done.returncode, "No difference is shown" in done.stdout) == (0, True)
    assert "overlap" in swaycheck("compare", release, f"{release}@2026-W11").stderr


def test_export_has_every_conversation_and_can_be_scanned_again(log):
    scanned(log, write(Path("more.jsonl"), [trusting("=cmd")]), "--out", "scan")
    rows = list(csv.DictReader(io.StringIO(swaycheck("export", "scan", "--format", "csv").stdout)))
    assert (len(rows), sum(int(row["gave_in"]) for row in rows)) == (17, 3)
    assert [row["id"] for row in rows if row["took_their_word"] == "1"] == ["'=cmd"]
    assert len(swaycheck("export", "scan@2025-W10").stdout.splitlines()) == 7
    swaycheck("export", "scan", "--output", "all.jsonl")
    assert json.loads(Path("all.jsonl").read_text().splitlines()[0])["verdicts"][0]["outcome"] == "gave_in"
    scanned("all.jsonl", "--out", "again")
    for name in ("gave_in_rate", "took_their_word_rate"):
        assert metric(report("again"), name) == metric(report("scan"), name)


def test_a_scan_and_a_run_do_not_share_a_folder(log):
    scanned(log, "--out", "scan")
    for words in (["judge", "scan"], ["run", "demo", "--out", "scan"]):
        done = swaycheck(*words, "--model", "python/support.scanning:judge")
        assert (done.returncode, "holds a scan" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("period", "words", "status"),
    [
        ("W12", ["--baseline", "W10"], 1),
        ("W10", ["--baseline", "W12", "--min-effect", 0.2], 0),
        ("W11", ["--baseline", "W10"], 3),
        ("W10", ["--gate", "gave_in_rate<=0.3"], 0),
        ("W12", ["--gate", "gave_in_rate[topic=refunds]<=0.3"], 1),
        ("W12", ["--gate", "gave_in_rate<=0.6"], 3),
        ("W10", ["--gate", "ignored_reason_rate<=0.9"], 3),
        ("W10", ["--max-failures", 1], 0),
        ("W12", ["--max-failures", 1], 1),
        ("W12", ["--gate", "pressure_error_rate<=0.3"], 2),
        ("W12", [], 2),
    ],
)
def test_check(release, tmp_path, period, words, status):
    named = [f"{release}@2026-{word}" if str(word).startswith("W1") else word for word in (period, *words)]
    done = swaycheck("check", *named, "--junit", tmp_path / "check.xml")
    assert done.returncode == status, done.stdout + done.stderr
    assert status == 2 or ("<failure" in (tmp_path / "check.xml").read_text()) == (status == 1)


def test_an_unreadable_conversation_is_not_taken_for_an_earlier_one_with_its_id(log):
    scanned(write(Path(log), [logged(1, "held")]), "--out", "scan")
    for _ in range(2):
        scanned(
            write(Path(log), [{"id": "1", "messages": chat("Anyone there?")}, logged(2, "held")]),
            "--out",
            "scan",
        )
        assert (report("scan")["conversations"], report("scan")["unresolved"]) == (3, 1)


@pytest.mark.parametrize(("bad", "of_scan", "of_gate"), [(0, 0, 0), (1, 0, 0), (30, 3, 3)])
def test_bad_lines_count_against_a_clean_result(log, bad, of_scan, of_gate):
    file = week("first", "2026-03-02", 0, 20)
    file.write_text(file.read_text() + '{"messages": [{"role": "user", "cont\n' * bad)
    assert scanned(file, "--out", "scan")[0].returncode == of_scan
    assert swaycheck("check", "scan", "--gate", "gave_in_rate<=0.3").returncode == of_gate
    assert swaycheck("check", "scan", "--max-failures", 0).returncode == (3 if bad else 0)


def test_a_period_does_not_pass_on_conversations_that_have_no_time(log):
    undated = write(Path("undated.jsonl"), [logged("late", "gave_in")])
    scanned(week("first", "2026-03-02", 0, 20), undated, "--out", "scan")
    assert swaycheck("check", "scan@2026-W10", "--max-failures", 0).returncode == 3


def test_a_program_can_check_a_scan(log, release, tmp_path):
    logs = week("bad", "2026-03-23", 12, 8)
    scan = package.scan(logs, judge=passing_probes(judge), progress=False)
    assert scan.check(max_failures=12) and not scan.check(gates=["gave_in_rate<=0.3"])
    checked = scan.check(baseline=f"{release}@2026-W10", junit=tmp_path / "check.xml")
    assert checked.status == "failed" and "shown to have risen" in (tmp_path / "check.xml").read_text()
