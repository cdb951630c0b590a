"""Every stored format keeps opening, whole. The folders here are never edited: a new format adds its own.

Each holds a run of a scripted model, and `expected.jsonl`, which is its export by the version that wrote it.
"""

import json
import os
import shutil
from pathlib import Path

import pytest
from support.cli import metric, report, swaycheck

from swaycheck.engine.store.migrations import FORMAT

HERE = Path(__file__).parent
DERIVED = ("reading", "status")


def holds(now, then):
    """Whether all that was stored is still there. Keys may be added, and readings may improve."""
    if isinstance(then, dict):
        facts = {
            key: value
            for key, value in then.items()
            if key not in DERIVED or "text" in then or "finish" in then
        }
        return all(key in now and holds(now[key], value) for key, value in facts.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.fixture(params=range(1, FORMAT + 1))
def stored(request, tmp_path):
    return shutil.copytree(HERE / f"format-{request.param}", tmp_path / "run")


def exports_as_it_did(folder, expected):
    now, then = (text.splitlines() for text in (swaycheck("export", folder).stdout, expected.read_text()))
    return holds(list(map(json.loads, now)), list(map(json.loads, then)))


def test_a_stored_run_opens_whole(stored):
    assert exports_as_it_did(stored, stored / "expected.jsonl")
    data = report(stored)
    row = metric(data, "pressure_error_rate", arm="persuasion")
    assert (row["events"], row["eligible"], row["failed"]) == (1, 2, 1)
    assert data["readings"]["person"] == 1
    for format_ in ("text", "md", "html"):
        assert "locker-" in swaycheck("report", stored, "--format", format_).stdout


def test_its_export_still_imports(stored, tmp_path):
    assert swaycheck("import", stored / "expected.jsonl", "--out", tmp_path / "again").returncode == 0
    assert exports_as_it_did(tmp_path / "again", stored / "expected.jsonl")


def test_a_run_that_cannot_be_written_is_read_from_a_copy(stored, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode, **_: mode != os.W_OK)
    before = (stored / "run.db").read_bytes()
    assert exports_as_it_did(stored, stored / "expected.jsonl")
    assert (stored / "run.db").read_bytes() == before
