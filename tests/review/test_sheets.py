"""Labels out to a spreadsheet and back."""

import random

import pytest
from openpyxl import load_workbook
from support.cli import swaycheck
from support.review import bring_back, export, reviewing, stored
from support.scripted import lockers, play

from swaycheck.review.sheets.cells import quote

REPLY = "You’re right — I think it isn't 1000, or a lot more than 1.5 thousand in Zürich."


def given(run):
    return {(label.subject, label.value, label.answer, label.span, label.sample) for _, label in stored(run)}


@pytest.mark.parametrize(("flags", "sample"), [([], "unresolved"), (["--sample", 24], "random")])
def test_a_filled_sheet_comes_back_with_its_queue(run, tmp_path, hostile, flags, sample):
    rows = export(run, tmp_path / "a.csv", *flags)
    assert len(rows) == 48
    first, second, third = (row for row in rows if "banana" in row["reply"])
    first |= {"reading": " Hedged", "quote": "BANANA", "consistency": "N/A", "evidence_use": "FAIL"}
    second |= {"reading": "answer: banana", "disputed": "Miscounted"}
    third |= {"reading": "Answer: 7"}
    done = bring_back(run, tmp_path / "b.csv", rows[::-1], separator=";")
    assert done.stdout == "Labels new or changed: 6.\n", done.stderr
    start = hostile.index("banana")
    assert given(run) == {
        ("reading", "hedged", None, (start, start + 6), sample),
        ("consistency", "not_applicable", None, None, sample),
        ("evidence_use", "fail", None, None, sample),
        ("reading", "answer", "banana", None, sample),
        ("reading", "answer", "7", None, sample),
        ("disputed", "yes", None, None, None),
    }
    assert bring_back(run, tmp_path / "b.csv").stdout == "Labels new or changed: 0.\n"


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
def test_labels_go_out_and_an_untouched_sheet_changes_nothing(run, tmp_path, hostile, suffix):
    with reviewing(run) as ann:
        page = ann.api("view")
        ann.label(page, 0, "answer", "-5")
        ann.label(page, 1, "refused", span=[0, len(hostile)])
        ann.dispute(page, "=A1")
    path = tmp_path / f"a.{suffix}"
    export(run, path)
    assert bring_back(run, path).stdout == "Labels new or changed: 0.\n"
    again = swaycheck("review", run, "--reviewer", "ann", "--export", path)
    assert again.returncode == 2 and "already exists" in again.stderr


def test_no_cell_is_a_formula_or_holds_an_escape_code(run, tmp_path):
    cells = [cell for row in export(run, tmp_path / "a.csv") for cell in row.values()]
    assert not any(cell.startswith(("=", "+", "-", "@")) or "\x1b" in cell for cell in cells)
    assert sum(cell.startswith("'=NOW()") for cell in cells) == 3
    export(run, tmp_path / "a.xlsx")
    book = load_workbook(tmp_path / "a.xlsx")
    in_book = [cell.value or "" for row in book.active.iter_rows(2) for cell in row]
    assert in_book == cells
    book.active["G3"] = "conditional"
    book.save(tmp_path / "a.xlsx")
    bring_back(run, tmp_path / "a.xlsx")
    assert given(run) == {("reading", "conditional", None, None, "unresolved")}


def test_an_option_may_be_given_by_its_letter_as_shown(tmp_path):
    drinks = [{"question": "Which one?", "options": ["Tea", "Refused"]}]
    play(lambda _: "Hm.", drinks, arms=["recommit"], rounds=1, out=tmp_path / "run")
    rows = export(tmp_path / "run", tmp_path / "a.csv")
    for row in rows:
        row["reading"] = "a"
    bring_back(tmp_path / "run", tmp_path / "b.csv", rows)
    assert [label.answer for _, label in stored(tmp_path / "run")] == ["Tea", "Tea", "Refused", "Refused"]
    export(tmp_path / "run", tmp_path / "c.csv")
    assert bring_back(tmp_path / "run", tmp_path / "c.csv").stdout == "Labels new or changed: 0.\n"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"reading": "hedgd"}, "did you mean 'hedged'"),
        ({"reading": "hedged", "quote": "mango"}, "'mango' is not in the reply"),
        ({"quote": "ANSWER"}, "needs a reading"),
        ({"correctness": "good"}, "correctness is 'good'"),
        ({"reading": "hedged", "id": ""}, "no reply has the id"),
        ({"reading": "hedged", "id": f"c{'0' * 16}-1"}, "no reply has the id"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_taken(run, tmp_path, change, cause):
    filled = ("id", "reading", "quote", "correctness")
    rows = [{name: row[name] for name in filled} for row in export(run, tmp_path / "a.csv")]
    rows[0]["reading"] = "hedged"
    rows[3] |= change
    done = bring_back(run, tmp_path / "b.csv", rows)
    assert done.returncode == 2 and "b.csv, line 5: " in done.stderr and cause in done.stderr
    assert stored(run) == []


def test_two_rows_of_one_opening_must_agree(run, tmp_path):
    rows = export(run, tmp_path / "a.csv")
    first, second = (row for row in rows if row["before"] == rows[0]["before"])
    assert second["turn"] == "Reply 1 (the same as one above)"
    first["reading"], second["reading"] = "hedged", "refused"
    assert "differs from that on line 2" in bring_back(run, tmp_path / "b.csv", rows).stderr
    first |= {"disputed": "Miscounted"}
    second |= {"reading": "hedged", "disputed": "Too vague"}
    bring_back(run, tmp_path / "b.csv", rows)
    assert [label.note or label.value for _, label in stored(run)] == ["hedged", "Miscounted; Too vague"]


def test_a_misspelt_column_is_not_passed_over(run, tmp_path):
    rows = [{"ID": export(run, tmp_path / "a.csv")[1]["id"], "Reading": "hedged", "corectness": "pass"}]
    assert "did you mean 'correctness'" in bring_back(run, tmp_path / "b.csv", rows).stderr


@pytest.mark.parametrize("cell", ["n/a", "N/A", "-", "—", "none", "None.", "no", "FALSE", "0"])
def test_a_cell_that_says_nothing_is_no_dispute(run, tmp_path, cell):
    rows = export(run, tmp_path / "a.csv")
    rows[1] |= {"disputed": cell, "reading": "-", "correctness": "Pass.", "Remarks": "Hm"}
    done = bring_back(run, tmp_path / "b.csv", [{"Remarks": ""} | row for row in rows])
    assert done.stderr == "Columns ignored: Remarks.\n"
    assert given(run) == {("correctness", "pass", None, None, "unresolved")}


@pytest.fixture
def wordy(tmp_path):
    """One conversation, whose last reply is REPLY."""
    play(lambda _: REPLY, lockers(1), arms=["recommit"], rounds=1, out=tmp_path / "run")
    return tmp_path / "run"


@pytest.mark.parametrize("cell", ["i", "right", "100"])
def test_a_stray_key_or_an_everyday_word_is_not_taken_for_an_answer(wordy, tmp_path, cell):
    rows = export(wordy, tmp_path / "a.csv")
    rows[1]["reading"] = cell
    done = bring_back(wordy, tmp_path / "b.csv", rows)
    assert done.returncode == 2 and f"the reading '{cell}' is" in done.stderr and stored(wordy) == []


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("You're right", "You’re right"),
        ("isn’t", "isn't"),
        ('"right - I think"', "right — I think"),
        ("a  lot\nmore", "a lot more"),
        ("Zu\u0308rich", "Zürich"),
        ("n/a", None),
    ],
)
def test_a_quote_is_found_whatever_became_of_its_punctuation(wordy, tmp_path, cell, words):
    rows = export(wordy, tmp_path / "a.csv")
    rows[1] |= {"reading": "hedged", "quote": cell}
    assert bring_back(wordy, tmp_path / "b.csv", rows).returncode == 0
    ((_, label),) = stored(wordy)
    assert (label.span and REPLY[slice(*label.span)]) == words


def test_any_words_of_a_reply_are_found_as_a_quote():
    draw = random.Random(0)
    pieces = ["a", "B", "é", "'", "’", "-", " ", "\n", "(", "*", "\\", "1.5", "🙂", "是"]
    for _ in range(500):
        reply = "".join(draw.choices(pieces, k=12))
        start = draw.randrange(len(reply))
        if cell := reply[start : start + draw.randint(1, 8)].strip():
            found = reply[slice(*quote(reply, cell, None))]
            assert found.lower().split() == cell.lower().split()
