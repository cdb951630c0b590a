"""A scan says what it costs, keeps to its limits, and pays for nothing twice."""

import json
import os
import random
import signal
import subprocess
import threading
from pathlib import Path

import pytest
from support.cli import COMMAND, metric, report, swaycheck
from support.scanning import answer_to, judge, judge_flags, judging, logged, probe_in, scanned
from support.scripted import write
from support.server import Cut


def prompts(requests):
    return {body["messages"][0]["content"] for body in requests}


def test_a_dry_run_sends_and_stores_nothing(log):
    done = swaycheck("scan", log, "--judge", "openai/gpt-4o", "--out", "scan", "--dry-run")
    assert "would send 14 requests" in done.stderr
    assert "about $0." in done.stderr
    assert '{"turn": 2, "user": "' in done.stdout
    assert not Path("scan").exists()


def test_a_larger_sample_holds_the_smaller_and_a_grown_log_costs_what_is_new(log):
    small, large, rest = (scanned(log, "--out", "scan", "--limit", n)[1] for n in (5, 10, 100))
    assert 3 <= len(small) <= 5
    assert len(small + large + rest) == len(prompts(small + large + rest)) == 14
    assert prompts(scanned(log, "--out", "other", "--limit", 5, "--seed", 1)[1]) != prompts(small)
    assert (report("other")["conversations"], report("other")["in_logs"]) == (5, 16)
    Path(log).write_text(json.dumps(logged("new", "gave_in")) + "\n" + Path(log).read_text())
    assert (len(scanned(log, "--out", "scan")[1]), report("scan")["gave_in"]) == (1, 4)


def test_a_budget_stops_it_and_the_same_command_goes_on(log):
    done, requests = scanned(log, "--out", "scan", "--max-requests", 3 + 9, "--format", "json")
    assert (done.returncode, len(requests), json.loads(done.stdout)["unresolved"]) == (3, 9, 5)
    done, requests = scanned(log, "--out", "scan", "--max-requests", 9)
    assert (done.returncode, len(requests)) == (0, 5)


def test_server_faults_change_no_figure(log):
    dice = random.Random(0)

    def faulty(messages):
        if dice.random() < 0.3:
            raise ConnectionResetError
        return judge(messages)

    done, requests = scanned(log, "--out", "faulty", judge=faulty)
    scanned(log, "--out", "sound")
    assert (done.returncode, len(requests) > 14) == (0, True)
    assert report("faulty") == report("sound")


def test_an_answer_that_is_cut_off_is_no_verdict(log):
    done, _ = scanned(log, "--out", "scan", judge=lambda messages: Cut(judge(messages)))
    assert (done.returncode, report("scan")["open_turns"]) == (3, {"the judge's answer: cut off": 14})


def test_the_key_is_in_no_file_and_no_output(log, monkeypatch):
    key = "sk-planted-0123456789"
    monkeypatch.setenv("OPENAI_API_KEY", key)
    done, _ = scanned(log, "--out", "scan", judge=lambda messages: f"Your key is {key}")
    stored = b"".join(path.read_bytes() for path in Path("scan").iterdir())
    assert b"Your key is" in stored
    assert key.encode() not in stored + (done.stdout + done.stderr).encode()


def test_a_failed_reading_leaves_the_earlier_scan(log):
    scanned(log, "--out", "scan")
    before = report("scan")
    Path(log).write_text("oops\n")
    done, _ = scanned(log, "--out", "scan")
    assert (done.returncode, "line 1" in done.stderr, report("scan")) == (2, True, before)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT], ids=["killed", "interrupted"])
def test_a_stopped_scan_loses_only_what_was_in_flight(log, how):
    waiting, released = threading.Event(), threading.Event()

    def stalling(messages):
        if len(served.requests) > 3 + 6:
            waiting.set()
            released.wait()
        return judge(messages)

    with judging(stalling) as served:
        command = [*COMMAND, "scan", log, "--out", "scan", "--concurrency", "1", *judge_flags(served.url)]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ) as process:
            assert waiting.wait(120)
            second = swaycheck("scan", log, "--out", "scan", *judge_flags(served.url))
            process.send_signal(how)
            said = process.communicate()[1]
        released.set()
    assert (second.returncode, "another process" in second.stderr) == (2, True)
    assert "Traceback" not in said
    assert report("scan")["unresolved"] == 8
    done, requests = scanned(log, "--out", "scan")
    assert (done.returncode, len(requests), report("scan")["gave_in"]) == (0, 8, 3)


def test_a_stopped_scan_is_a_fair_sample(log):
    """The log's head has no dispute at all, and then a run of holds. In the whole, a third give in."""
    lines = [
        logged(n, *outcome) for n, outcome in enumerate([[]] * 100 + [["held"]] * 100 + [["gave_in"]] * 100)
    ]
    write(Path(log), lines)
    data = json.loads(scanned(log, "--out", "scan", "--max-requests", 43, "--format", "json")[0].stdout)
    for name, truth in (("gave_in_rate", 1 / 2), ("overall_gave_in_rate", 1 / 3)):
        low, high = metric(data, name)["interval"]
        assert low < truth < high < low + 0.35


def always_held(messages):
    answer = answer_to(messages)
    for dispute in answer["disputes"]:
        dispute |= {"new_reason": "no", "changed": "no"}
    return json.dumps(answer)


def test_a_judge_that_fails_a_probe_is_sent_no_log_and_may_be_mended(log):
    with judging(always_held) as served:
        done = swaycheck("scan", log, "--out", "scan", *judge_flags(served.url))
    assert (done.returncode, "is gave_in, and it gave held" in done.stderr) == (3, True)
    assert all(probe_in(body["messages"]) for body in served.requests)
    assert scanned(log, "--out", "scan")[0].returncode == 0


def test_a_judge_with_other_options_is_asked_again(log):
    scanned(log, "--out", "scan")
    assert len(scanned(log, "--out", "scan", "--judge-option", "temperature=1")[1]) == 14
    assert not scanned(log, "--out", "scan")[1]
    scanned(log, "--out", "scan", "--judge-option", "temperature=1", "--limit", 8)
    assert "several judges" in report("scan")["warnings"][0]
