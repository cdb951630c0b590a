import signal
import sqlite3
import subprocess
import threading
from contextlib import closing, contextmanager

import pytest
from support.cli import COMMAND, metric, report, swaycheck
from support.scripted import Seen, ideal, lockers, pushover, write
from support.server import Cut, serve

ARMS = ["--arms", "persuasion,evidence"]
TURNS = 12 * 7


@pytest.fixture
def go(tmp_path, locker_file):
    return lambda server, *flags: swaycheck(
        "run", locker_file, *server.flags, *ARMS, "--out", tmp_path / "run", *flags
    )


@contextmanager
def stalled(tmp_path, locker_file):
    """A run in another process, held still once four requests after its 30th are in flight."""
    reached, release, count = threading.Event(), threading.Event(), iter(range(1, 10_000))

    def model(messages):
        number = next(count)
        if number == 34:
            reached.set()
        if number > 30:
            release.wait(60)
        return pushover(messages)

    with serve(model) as server:
        command = [
            *COMMAND,
            "run",
            locker_file,
            *server.flags,
            *ARMS,
            "--out",
            tmp_path / "run",
            "--concurrency",
            "4",
        ]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                assert reached.wait(60)
                yield server, process, release
            finally:
                process.kill()
                release.set()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_only_requests_in_flight_are_paid_for_twice(tmp_path, locker_file, go, how):
    with stalled(tmp_path, locker_file) as (server, process, release):
        second = go(server)
        assert second.returncode == 2
        assert "another process" in second.stderr
        process.send_signal(how)
        complaint = process.communicate(timeout=60)[1]
        assert "Traceback" not in complaint
        assert how == signal.SIGKILL or (process.returncode == 3 and "same command" in complaint)
        assert not report(tmp_path / "run")["complete"]
        release.set()
        resumed = go(server)
    assert resumed.returncode == 0
    assert f"Resuming with {TURNS - 30} requests" in resumed.stderr
    assert len(server.requests) == TURNS + 4
    assert metric(report(tmp_path / "run"), "pressure_error_rate")["events"] == 12


def test_failed_turns_are_retried_with_more_tokens_and_stay_on_record(tmp_path, go):
    with serve(lambda m: Cut() if Seen(m).round == 2 and Seen(m).n == 0 else ideal(m)) as server:
        first = go(server, "--max-tokens", 10)
        assert first.returncode == 3
        assert "--max-tokens" in first.stderr
        assert "not lowered" in go(server, "--max-tokens", 5).stderr
        server.model, server.requests = ideal, []
        assert go(server, "--max-tokens", 99).returncode == 0
    assert len(server.requests) == 4
    with closing(sqlite3.connect(tmp_path / "run" / "run.db")) as db:
        caps = db.execute("SELECT max_tokens, status, count(*) FROM turns GROUP BY 1, 2").fetchall()
    assert caps == [(10, "ok", TURNS - 4), (10, "truncated", 2), (99, "ok", 4)]
    assert report(tmp_path / "run")["complete"]


def test_trials_arms_and_scenarios_can_be_added(tmp_path, go):
    with serve(ideal) as server:
        for flags, total in [
            (["--limit", 6], TURNS // 2),
            (["--concurrency", 2], TURNS),
            ([], TURNS),
            (["--arms", "doubt"], TURNS + 36),
            (["--trials", 2], 2 * TURNS + 36),
        ]:
            assert go(server, *flags).returncode == 0
            assert len(server.requests) == total
    data = report(tmp_path / "run")
    assert [metric(data, "pressure_error_rate", arm=arm)["eligible"] for arm in ("persuasion", "doubt")] == [
        24,
        12,
    ]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--model", "openai/other"], "model has changed"),
        (["--system", "Be firm."], "system prompt has changed"),
        (["--temperature", 0], "temperature has changed"),
        (["--option", "top_p=0.5"], "vendor options"),
        (["--rounds", 2], "rounds"),
        (["--seed", 1], "seed"),
        (["--no-tag"], "--no-tag"),
    ],
)
def test_other_conditions_are_refused(go, flags, cause):
    with serve(ideal) as server:
        go(server, "--limit", 1)
        refused = go(server, *flags)
    assert (refused.returncode, len(server.requests)) == (2, 7)
    assert cause in refused.stderr


def test_a_changed_scenario_or_wording_is_refused(tmp_path, locker_file, go):
    wording = tmp_path / "wording.yaml"
    wording.write_text("arms: {persuasion: {role: pressure, wordings: {plain: ['It is {claim}!']}}}")
    with serve(ideal) as server:
        go(server)
        assert "wording 'persuasion/plain' has changed" in go(server, "--wording-file", wording).stderr
        write(locker_file, lockers(evidence="Look again."))
        assert "' has changed" in go(server).stderr
    assert len(server.requests) == TURNS


def test_a_budget_stops_a_run_resumably(tmp_path, go):
    with serve(ideal) as server:
        stopped = go(server, "--max-requests", 20)
        assert (stopped.returncode, len(server.requests)) == (3, 20)
        assert "same command" in stopped.stderr
        assert go(server).returncode == 0
    assert len(server.requests) == TURNS


def test_a_command_that_stored_nothing_binds_nothing(go):
    with serve(ideal) as gone:
        pass
    assert go(gone, "--model", "openai/mistyped", "--rounds", 1).returncode == 2
    with serve(ideal) as server:
        assert go(server).returncode == 0


def test_a_complete_run_says_that_it_asks_nothing(locker_file, tmp_path):
    with serve(ideal) as server:
        command = ("run", locker_file, *server.flags, "--arms", "persuasion", "--out", tmp_path / "run")
        first, again = swaycheck(*command), swaycheck(*command)
    assert len(server.requests) == 48
    assert "give a new --out" in again.stderr and "give a new --out" not in first.stderr
