"""Reading a run needs no free space."""

import gc
import json
import shutil
import subprocess

import pytest
from support.cli import COMMAND, spawned, swaycheck
from support.scanning import logged, scanned
from support.scripted import write

from swaycheck.engine.store import Store

resource = pytest.importorskip("resource")


def no_room():
    """The system refuses to let any file grow, as on a full disk."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


def with_no_room(*args):
    return spawned(*args, preexec_fn=no_room, env={"PYTHONDONTWRITEBYTECODE": "1"})


@pytest.fixture
def finished(vague, tmp_path):
    """A copy that nothing in this process has open."""
    (folder := tmp_path / "finished").mkdir()
    with Store.open(vague) as store:
        store.copy_to(folder / "run.db")
    return folder


def test_a_finished_run_is_reported_and_left_as_it_was(finished):
    before = (finished / "run.db").read_bytes()
    done = with_no_room("report", finished, "--format", "json")
    assert (done.returncode, done.stderr) == (0, "")
    assert (finished / "run.db").read_bytes() == before
    assert done.stdout == swaycheck("report", finished, "--format", "json").stdout


def test_a_scan_is_read_with_no_room(tmp_path):
    scanned(write(tmp_path / "log.jsonl", [logged(0, "gave_in")]), "--out", tmp_path / "scan")
    gc.collect()  # closes the scan, so that its log and index are gone
    done = with_no_room("report", tmp_path / "scan", "--format", "json")
    assert done.returncode == 0 and json.loads(done.stdout)["gave_in"] == 1, done.stderr


def test_what_a_stopped_run_left_in_its_log_is_read_too(finished, tmp_path):
    with Store.open(finished) as store:
        store.set_note("config", store.note("config") | {"model": "only-in-the-log"})
        stopped = shutil.copytree(finished, tmp_path / "stopped")
    (stopped / "run.db-shm").unlink()
    done = with_no_room("report", stopped)
    assert done.returncode == 0 and "only-in-the-log" in done.stdout


def test_on_a_disk_that_is_really_full(finished, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = f"mount -t tmpfs -o size=1m none '{disk}'"
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "sh", "-c", mount]).returncode:
        pytest.skip("no small disk can be mounted here")
    fill = f"{mount} && cd '{disk}' && cp -r '{finished}' run && ! cat /dev/zero > filler"
    script = f'{fill} && TMPDIR=. exec "$@" compare run run/ --format json'
    done = subprocess.run(
        ["unshare", "-rm", "sh", "-c", script, "sh", *COMMAND], capture_output=True, text=True
    )
    assert done.returncode == 0 and '"metrics"' in done.stdout, done.stderr
