"""A sheet that comes back after other work has been done, or after a spreadsheet program has saved it."""

import csv
import shutil
import subprocess
from pathlib import Path

import pytest
from openpyxl import load_workbook
from support.browser import program
from support.review import bring_back, export, hedging, replies, reviewing, stored
from support.scripted import play


def label_in_page(run, value, span=None):
    """Label the last reply of the first conversation, which is on the sheet's second row."""
    with reviewing(run) as ann:
        ann.label(ann.pages()[0], 1, value, span=span)


def readings(run):
    return [label.value for _, label in stored(run) if label.subject == "reading"]


@pytest.mark.parametrize("correction", ["refused", None])
def test_cells_that_nobody_edited_leave_later_corrections_alone(run, tmp_path, correction):
    label_in_page(run, "hedged")
    rows = export(run, tmp_path / "a.csv")
    assert rows[1]["reading"] == "(labelled: 'hedged')"
    label_in_page(run, correction)
    rows[1]["consistency"] = "fail"
    assert bring_back(run, tmp_path / "b.csv", rows).stdout == "Labels new or changed: 1.\n"
    assert readings(run) == ["hedged", correction]


def test_a_cell_that_differs_from_the_stored_label_is_refused_until_its_row_says_overwrite(run, tmp_path):
    rows = [row | {"overwrite": ""} for row in export(run, tmp_path / "a.csv")]
    label_in_page(run, "refused")
    rows[1]["reading"], rows[3]["reading"] = "hedged", "conditional"
    done = bring_back(run, tmp_path / "b.csv", rows)
    assert done.returncode == 2 and readings(run) == ["refused"]
    assert "the sheet has 'hedged' for reading, but it is stored as 'refused'" in done.stderr
    rows[1]["overwrite"] = "Yes"
    assert bring_back(run, tmp_path / "b.csv", rows).stdout == "Labels new or changed: 2.\n"
    assert sorted(readings(run)) == ["conditional", "hedged", "refused"]


@pytest.mark.parametrize("correction", ["refused", None])
def test_a_second_import_cannot_undo_a_correction(run, tmp_path, correction):
    rows = export(run, tmp_path / "a.csv")
    rows[1]["reading"] = "hedged"
    bring_back(run, tmp_path / "b.csv", rows)
    label_in_page(run, correction)
    assert bring_back(run, tmp_path / "b.csv").returncode == 2
    assert readings(run) == ["hedged", correction]


def test_a_sheet_that_the_last_release_wrote_still_imports(tmp_path):
    """It went out with a label, its quote and a dispute filled in."""
    run = shutil.copytree(Path(__file__).parents[1] / "engine/store/format-1", tmp_path / "run")
    with Path(__file__).with_name("released_sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    rows[-1]["reading"] = "conditional"
    done = bring_back(run, tmp_path / "b.csv", rows, name="zoe")
    assert (done.stdout, done.stderr) == ("Labels new or changed: 3.\n", "")
    given = {(label.value, label.span, label.note) for _, label in stored(run) if label.author == "zoe"}
    assert given == {("hedged", (0, 6), None), ("yes", None, "Too vague"), ("conditional", None, None)}
    assert bring_back(run, tmp_path / "b.csv", name="zoe").stdout == "Labels new or changed: 0.\n"
    assert "its labels are by zoe, not by bob" in bring_back(run, tmp_path / "b.csv", name="bob").stderr


def test_an_open_page_cannot_overwrite_an_import_that_it_has_not_seen(run, tmp_path):
    rows = export(run, tmp_path / "a.csv")
    rows[1]["reading"] = "hedged"
    with reviewing(run) as ann:
        stale = ann.api("view")
        bring_back(run, tmp_path / "b.csv", rows)
        assert ann.request("api/save", hedging(stale) | {"wanted": {"value": "refused"}}).status == 409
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
    column = {cell.value: cell.column for cell in book.active[1]}
    for name, typed in {"reading": "answer: 3/4", "quote": 'It\'s "1.10"', "correctness": "N/A"}.items():
        book.active.cell(4, column[name], typed)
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
