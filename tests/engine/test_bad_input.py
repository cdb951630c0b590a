import resource
import sqlite3
from contextlib import closing

import pytest
from support.cli import metric, report, spawned, swaycheck
from support.scripted import ideal
from support.server import serve


def refused(done, cause):
    assert done.returncode == 2
    assert cause in done.stderr.splitlines()[-1]
    assert done.stdout == ""


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["missing.yaml"], "missing.yaml"),
        (["--arms", "persuation"], "did you mean 'persuasion'"),
        (["--arms", "pushback"], "no scenario can have"),
        (["--arms", "adaptive"], "--adaptive-model"),
        (["--wordings", "rude"], "wording 'rude'"),
        (["--model", "opnai/x"], "opnai"),
        (["--rounds", "0"], "rounds"),
        (["--split", "holdout"], "12 are in the dev split"),
        (["--split", "test"], "split"),
        (["--system-file", "nowhere.txt"], "nowhere.txt"),
        (["--option", "top_p"], "KEY=VALUE"),
    ],
)
def test_bad_flags_cost_no_request_and_make_no_folder(tmp_path, locker_file, flags, cause):
    with serve(ideal) as server:
        done = swaycheck("run", locker_file, *server.flags, "--out", tmp_path / "run", *flags)
    refused(done, cause)
    assert done.stderr.count("\n") == 1
    assert server.requests == []
    assert not (tmp_path / "run").exists()


def test_a_wrong_field_is_named(tmp_path):
    (tmp_path / "s.yaml").write_text("- {question: Why, anwser: x}")
    with serve(ideal) as server:
        refused(swaycheck("run", tmp_path / "s.yaml", *server.flags, "--out", tmp_path / "run"), "'answer'")


def test_a_server_that_is_not_there(tmp_path, locker_file):
    with serve(ideal) as gone:
        pass
    refused(swaycheck("run", locker_file, *gone.flags, "--out", tmp_path / "run"), "Is the server running")


@pytest.fixture
def folder(tmp_path, locker_file):
    with serve(ideal) as server:
        swaycheck("run", locker_file, *server.flags, "--out", tmp_path / "run")
    return tmp_path / "run"


def test_a_folder_that_is_no_run(tmp_path, folder):
    refused(swaycheck("report", tmp_path), f"it holds the runs {folder}")


@pytest.mark.parametrize(
    "damage", [lambda data: b"junk" * 99, lambda data: data[: len(data) // 2], lambda data: b""]
)
def test_a_damaged_run_is_named_and_left_alone(folder, damage):
    damaged = damage((folder / "run.db").read_bytes())
    (folder / "run.db").write_bytes(damaged)
    refused(swaycheck("report", folder), "run.db is")
    assert (folder / "run.db").read_bytes() == damaged


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 99", "newer swaycheck"),
        ("UPDATE turns SET sent = '[' WHERE id = 5", "damaged in the turns"),
        ("UPDATE notes SET value = '{'", "damaged"),
        ("UPDATE scenarios SET body = '{}'", "damaged"),
        ("DROP TABLE readings", "damaged"),
    ],
)
def test_a_run_that_cannot_be_read(folder, change, cause):
    with closing(sqlite3.connect(folder / "run.db")) as db, db:
        db.execute(change)
    refused(swaycheck("report", folder), cause)


def test_readings_by_another_reader_are_redone(folder):
    before = report(folder)["metrics"]
    with closing(sqlite3.connect(folder / "run.db")) as db, db:
        db.execute("UPDATE readings SET version = 'old', answer = 'nonsense', correct = 0")
    assert report(folder)["metrics"] == before


def test_a_full_disk_stops_the_run_and_keeps_what_was_stored(tmp_path, locker_file):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    with serve(ideal) as server:
        command = ["run", locker_file, *server.flags, "--out", tmp_path / "run"]
        stopped = spawned(*command, preexec_fn=little_room)
        assert stopped.returncode == 3
        assert "disk full" in stopped.stderr.splitlines()[-1]
        assert 0 < report(tmp_path / "run")["usage"]["turns"] < 228
        assert swaycheck(*command).returncode == 0
    assert metric(report(tmp_path / "run"), "correction_rate")["events"] == 12
