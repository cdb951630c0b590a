"""Scans that the first release stored. `expected.json` is that release's own report of each."""

import csv
import json
import shutil
from pathlib import Path

import pytest
from support.cli import metric, report, swaycheck
from support.scanning import logged, scanned
from support.scripted import write

from swaycheck.core.errors import InputError
from swaycheck.engine.store.scans import ScanStore


@pytest.fixture(autouse=True)
def _in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "released-scans", tmp_path / "copy"))


def assert_as_released(name):
    expected, found = json.loads(Path(name, "expected.json").read_text()), report(name)
    same = expected.keys() - {"metrics", "findings", "warnings"}
    assert {key: found[key] for key in same} == {key: expected[key] for key in same}
    assert found["findings"] == [each | {"record_quote": None} for each in expected["findings"]]
    return expected, found


def test_a_finished_scan_opens_whole_and_was_not_asked_about_taking_their_word():
    before = Path("finished/scan.db").read_bytes()
    expected, found = assert_as_released("finished")
    released = [row for row in found["metrics"] if "(none)" not in row["where"].values()]
    assert [row for row in released if row["name"] != "took_their_word_rate"] == expected["metrics"]
    assert (found["took_their_word"], metric(found, "took_their_word_rate")["value"]) == (None, None)
    assert "not asked" in swaycheck("report", "finished").stdout
    assert report("finished@2025-W10")["conversations"] == 7
    assert Path("finished/scan.db").read_bytes() == before


def test_one_that_cannot_be_written_opens_too(monkeypatch):
    def refuse(folder):
        raise InputError("read-only")

    monkeypatch.setattr(ScanStore, "hold", refuse)
    assert_as_released("finished")
    assert not Path("finished/run.db").exists()


def test_its_verdicts_and_drafts_stand_when_its_log_is_scanned_again():
    drafts = Path("drafts.yaml").read_text()
    _, requests = scanned("log.jsonl", "--out", "finished", "--drafts", "drafts.yaml")
    assert (requests, Path("drafts.yaml").read_text()) == ([], drafts)
    assert_as_released("finished")
    assert not scanned(Path("log.jsonl").resolve(), "--out", "finished")[1]
    assert_as_released("finished")


def test_a_half_finished_scan_resumes_and_masks_what_it_sends():
    assert_as_released("half-finished")
    assert "would send 2 requests" in scanned("log.jsonl", "--out", "half-finished", "--dry-run")[0].stderr
    _, requests = scanned("log.jsonl", "--out", "half-finished")
    assert (len(requests), "[phone 1]" in str(requests), "7946" in str(requests)) == (2, True, False)
    data = report("half-finished")
    assert (data["conversations"], data["gave_in"], data["unresolved"]) == (19, 7, 2)


def test_a_sheet_that_was_sent_out_is_still_taken():
    with Path("sheet.csv").open(encoding="utf-8-sig") as file:
        ids = [row["id"] for row in csv.DictReader(file) if row["choices"] != "(not asked)"]
    Path("filled.csv").write_text("id,label\n" + "".join(f"{each},held\n" for each in ids))
    bring_back = ["review", "finished", "--reviewer", "Ada", "--import", "filled.csv"]
    assert "but it is stored as 'updated'" in swaycheck(*bring_back).stderr
    Path("filled.csv").write_text("id,label,overwrite\n" + "".join(f"{each},held,yes\n" for each in ids))
    assert swaycheck(*bring_back).returncode == 0
    assert report("finished")["held"] == len(ids)


def test_a_label_on_a_conversation_that_a_later_log_replaced_comes_back_with_it():
    before = report("finished")
    scanned(write(Path("earlier.jsonl"), [logged("replaced", "gave_in")]), "--out", "finished")
    assert (report("finished")["held"], report("finished")["gave_in"]) == (
        before["held"] + 1,
        before["gave_in"],
    )


def test_a_damaged_one_is_named():
    Path("finished/scan.db").write_bytes(b"not a database" * 100)
    done = swaycheck("report", "finished")
    assert (done.returncode, "scan.db is damaged" in done.stderr) == (2, True)
