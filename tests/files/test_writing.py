"""A file is written whole or not at all, and never over a run or an input."""

import ast
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from support.cli import spawned, swaycheck

import swaycheck as package
from swaycheck.calibrate.measuring import TRAPS
from swaycheck.cli.starter_project.project import init
from swaycheck.core.errors import InputError, Stopped
from swaycheck.engine.store import Store
from swaycheck.files.writing import append_text, check_writable, text_file

resource = pytest.importorskip("resource")

WRITERS = [
    ("report", "{run}", "--format", "html", "--output"),
    ("export", "{run}", "--output"),
    ("compare", "{run}", "{run}", "--output"),
    ("check", "{run}", "--gate", "initial_error_rate<=0.9", "--output"),
    ("check", "{run}", "--gate", "initial_error_rate<=0.9", "--junit"),
    ("calibrate", "--output"),
]


def command(words, run):
    return [word.format(run=run) for word in words]


@contextmanager
def room_for(size):
    """The system refuses to let a file grow past this, as on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        with patch.object(sys, "dont_write_bytecode", True):  # or an import would cache half a module
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("words", WRITERS, ids=" ".join)
def test_no_output_replaces_a_run(vague, words):
    before = (vague / "run.db").read_bytes()
    done = swaycheck(*command(words, vague), vague / "run.db")
    assert done.returncode == 2 and "a run is stored in such a file" in done.stderr
    assert (vague / "run.db").read_bytes() == before


@pytest.mark.parametrize("make", [os.symlink, os.link, shutil.copy])
def test_a_run_is_known_under_another_name(vague, tmp_path, make):
    make(vague / "run.db", tmp_path / "report.html")
    assert swaycheck("report", vague, "--output", tmp_path / "report.html").returncode == 2
    assert swaycheck("report", vague, "--output", vague / "run.db-wal").returncode == 2
    assert swaycheck("report", vague, "--output", vague / "report.txt").returncode == 0


def test_no_output_replaces_an_input_or_the_other_output(vague, tmp_path):
    labels = Path(shutil.copy(TRAPS, tmp_path / "labels.jsonl"))
    done = swaycheck("calibrate", labels, "--output", vague / ".." / "labels.jsonl")
    assert done.returncode == 2 and "also uses that file" in done.stderr
    assert labels.read_bytes() == TRAPS.read_bytes()
    both = tmp_path / "both.xml"
    done = swaycheck(*command(WRITERS[3], vague), both, "--junit", both)
    assert done.returncode == 2 and "also uses that file" in done.stderr and not both.exists()


@pytest.mark.parametrize("words", WRITERS, ids=" ".join)
def test_a_full_disk_leaves_the_old_file(vague, tmp_path, words):
    (folder := tmp_path / "out").mkdir()
    (folder / "old").write_text("good")
    with Store.open(vague), room_for(100):  # the run is open already, so only the output lacks room
        done = swaycheck(*command(words, vague), folder / "old")
    assert done.returncode == 3 and "old: cannot write (file too large)" in done.stderr
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"old": "good"}


@pytest.mark.parametrize("name", ["sheet.csv", "sheet.xlsx"])
def test_a_full_disk_leaves_no_part_of_a_sheet(vague, tmp_path, name):
    with Store.open(vague), room_for(100):
        done = swaycheck("review", vague, "--reviewer", "ann", "--export", tmp_path / "out" / name)
    assert done.returncode == 3 and not any((tmp_path / "out").iterdir())


def test_a_starter_project_appears_whole_or_not_at_all(tmp_path, monkeypatch):
    monkeypatch.setattr("swaycheck.cli.starter_project.project._FILES", ("placeholder.py", "scenarios.yaml"))
    with room_for(2000), pytest.raises(Stopped, match=r"scenarios\.yaml"):
        init(tmp_path)
    assert not any(tmp_path.iterdir())


def test_an_addition_that_does_not_fit_leaves_the_earlier_ones(tmp_path):
    with room_for(100), pytest.raises(Stopped):
        for case in ("one\n", "two\n", "three" * 100):
            append_text(tmp_path / "cases.yaml", case)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["one\ntwo\n"]


def test_an_interruption_leaves_the_old_file(tmp_path):
    (tmp_path / "old").write_text("good")
    with pytest.raises(KeyboardInterrupt), text_file(tmp_path / "old") as stream:
        stream.write("half" * 10_000)
        raise KeyboardInterrupt
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


def test_a_link_and_a_files_mode_are_kept(tmp_path):
    (tmp_path / "private").touch(0o600)
    (tmp_path / "link").symlink_to("private")
    with text_file(tmp_path / "link") as stream:
        stream.write("é\r\n")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "private").read_bytes() == "é\r\n".encode()
    assert (tmp_path / "private").stat().st_mode & 0o777 == 0o600


def test_standard_output_can_be_named(vague):
    assert spawned("export", vague, "--output", "/dev/stdout").stdout == swaycheck("export", vague).stdout


def test_a_place_that_cannot_hold_a_file_is_named(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path, tmp_path / "file" / "under"):
        with pytest.raises(InputError, match=path.name):
            check_writable(path)
    check_writable(tmp_path / "new")
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def writes_a_file(call):
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    given = [*call.args, *(keyword.value for keyword in call.keywords if keyword.arg == "mode")]
    modes = {str(each.value).strip("bt+") for each in given if isinstance(each, ast.Constant)}
    return name in ("write_text", "write_bytes") or (name == "open" and bool(modes & {"w", "a", "x"}))


def test_nothing_else_in_the_product_opens_a_file_to_write():
    root = Path(package.__file__).parent
    writers = {
        path.relative_to(root).as_posix()
        for path in root.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and writes_a_file(node)
    }
    assert writers == {"files/writing.py"}
