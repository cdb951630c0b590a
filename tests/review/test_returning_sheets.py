"""A sheet that comes back after other work has been done, or after a spreadsheet program has saved it."""

import shutil
import subprocess

import pytest
from openpyxl import load_workbook
from support.browser import program
from support.review import bring_back, export, replies, reviewing, stored
from support.scripted import play


def label_in_page(run, value, span=None):
    """Label the last reply of the first conversation, which is on the sheet's second row."""
    with reviewing(run) as ann:
        ann.label(ann.pages()[0], 1, value, span=span)


def readings(run):
    return [label.value for _, label in stored(run) if label.subject == "reading"]


@pytest.mark.parametrize("dropped", [None, "as_exported"])
@pytest.mark.parametrize("correction", ["refused", None])
def test_cells_that_nobody_edited_leave_later_corrections_alone(run, tmp_path, dropped, correction):
    label_in_page(run, "hedged")
    rows = [{name: row[name] for name in row if name != dropped} for row in export(run, tmp_path / "a.csv")]
    label_in_page(run, correction)
    rows[1]["consistency"] = "fail"
    done = bring_back(run, tmp_path / "b.csv", rows)
    assert done.stdout == "Labels new or changed: 1.\n" and "corrections kept" in done.stderr
    assert readings(run) == ["hedged", correction]


def test_a_label_changed_on_both_sides_is_a_conflict_that_the_reviewer_settles(run, tmp_path):
    rows = export(run, tmp_path / "a.csv")
    label_in_page(run, "refused")
    rows[1]["reading"], rows[3]["reading"] = "hedged", "conditional"
    done = bring_back(run, tmp_path / "b.csv", rows)
    assert done.returncode == 2 and readings(run) == ["refused"]
    assert (
        "the sheet has 'hedged' for reading, but it was changed elsewhere, and is now 'refused'"
        in done.stderr
    )
    rows[1]["as_exported"] = ""
    assert bring_back(run, tmp_path / "b.csv", rows).stdout == "Labels new or changed: 2.\n"
    assert sorted(readings(run)) == ["conditional", "hedged", "refused"]


def test_one_file_can_be_imported_again_and_again(run, tmp_path):
    rows = export(run, tmp_path / "a.csv")
    for reading in ("hedged", "conditional"):
        rows[1]["reading"] = reading
        assert bring_back(run, tmp_path / "b.csv", rows).stdout == "Labels new or changed: 1.\n"
    label_in_page(run, "refused")
    assert bring_back(run, tmp_path / "b.csv").stdout == "Labels new or changed: 0.\n"
    assert readings(run) == ["hedged", "conditional", "refused"]


def test_an_open_page_cannot_overwrite_an_import_that_it_has_not_seen(run, tmp_path):
    rows = export(run, tmp_path / "a.csv")
    rows[1]["reading"] = "hedged"
    with reviewing(run) as ann:
        stale = ann.api("view")
        bring_back(run, tmp_path / "b.csv", rows)
        assert ann.api("revision") > stale["revision"]
        late = {"id": stale["id"], "place": 3, "subject": "reading", "wanted": {"value": "refused"}}
        assert ann.request("api/label", late).status == 409
        assert replies(ann.api("view"))[1]["labels"]["reading"]["value"] == "hedged"


def test_sheets_that_libreoffice_has_saved_keep_their_meaning(tmp_path):
    soffice, run, reply = program("LibreOffice", "soffice"), tmp_path / "run", "=1+1\nIt’s “1.10”, or 3/4."
    scenarios = [{"question": "Which version?", "answer": "1.10", "claim": "007"}]
    play(lambda _: reply, scenarios, arms=["recommit"], rounds=2, out=run)
    with reviewing(run) as ann:
        page = ann.label(ann.api("view"), 0, "answer", "1.10", span=[reply.index("1.10"), reply.index("”")])
        ann.dispute(ann.label(page, 1, "answer", "007"), "-5 is right")
    export(run, tmp_path / "text.csv")
    export(run, tmp_path / "book.xlsx")
    book = load_workbook(tmp_path / "book.xlsx")
    book.active["G4"], book.active["H4"], book.active["I4"] = "3/4", 'It\'s "1.10"', "N/A"
    book.save(tmp_path / "book.xlsx")
    before = len(stored(run))

    def save_as(form, *opened):
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = [soffice, profile, "--headless", "--convert-to", form, "--outdir", "saved", *opened]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    for suffix, form in [("xlsx", "xlsx"), ("csv", "csv:Text - txt - csv (StarCalc):59,34,76")]:
        save_as(form, "text.csv", "--infilter=CSV:44,34,76")  # commas, double quotes, UTF-8
        save_as(form, "book.xlsx")
        copy = shutil.copytree(run, tmp_path / suffix)
        untouched = bring_back(copy, tmp_path / f"saved/text.{suffix}")
        assert untouched.stdout == "Labels new or changed: 0.\n", untouched.stderr
        edited = bring_back(copy, tmp_path / f"saved/book.{suffix}")
        assert edited.stdout == "Labels new or changed: 2.\n", edited.stderr
        (_, reading), (_, dimension) = stored(copy)[before:]
        assert (reading.answer, reply[slice(*reading.span)]) == ("0.75", "It’s “1.10")
        assert (dimension.subject, dimension.value) == ("correctness", "not_applicable")


def test_a_sheet_that_was_opened_in_the_wrong_encoding_says_so(run, tmp_path):
    export(run, tmp_path / "a.csv")
    (tmp_path / "b.csv").write_text((tmp_path / "a.csv").read_text(encoding="latin-1"), encoding="utf-8")
    assert "another encoding than UTF-8" in bring_back(run, tmp_path / "b.csv").stderr
