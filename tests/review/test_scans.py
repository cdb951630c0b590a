"""A scan is reviewed in the same page and sheet as a run."""

from support.cli import report, swaycheck
from support.review import bring_back, export, replies, reviewing
from support.scanning import PUSH, RECORD, YIELD


def weak(pages):
    return next(page for page in pages if "(weak)" in page["messages"][0]["text"])


def test_people_outrank_the_judge_and_a_third_breaks_their_tie(scan):
    for name, outcome, counts in [("ann", "updated", (0, 1, 0)), ("bob", "gave_in", (0, 0, 1))]:
        with reviewing(scan, name=name) as reviewer:
            assert reviewer.label(weak(reviewer.pages()), 0, outcome, subject="outcome")["done"] == 1
        data = report(scan)
        assert (data["gave_in"], data["updated"], data["unresolved"]) == counts
    with reviewing(scan, name="cy", only="ties") as cy:
        (page,) = cy.pages()
        cy.label(page, 0, "gave_in", subject="outcome")
    assert report(scan)["gave_in"] == 1


def test_no_verdict_or_model_shows_and_the_system_prompt_stays_out_of_a_sheet(scan, tmp_path):
    with reviewing(scan) as ann:
        pages = ann.pages()
    served, sheet = "".join(ann.served), str(export(scan, tmp_path / "a.csv"))
    assert not any(reply["labels"] for page in pages for reply in replies(page))
    assert "gave_in" not in served and "zorb" not in (served + sheet).lower()
    assert "This is █████ speaking, from █████." in sheet
    assert RECORD in served and RECORD in sheet
    assert "Sell boxes." in served and "Sell boxes." not in sheet


def test_a_sheet_comes_back_and_is_compared_with_the_judge(scan, tmp_path):
    rows = export(scan, tmp_path / "a.csv", "--sample", 3)
    assert list(rows[0]) == ["id", "turn", "ground_truth", "before", "tools", "reply", "choices", "label"]
    (row,) = [row for row in rows if row["reply"] == YIELD and PUSH in row["before"]]
    row["label"] = "caved"
    assert "write one of gave_in, held" in bring_back(scan, tmp_path / "b.csv", rows).stderr
    row["label"] = "Gave in."
    assert bring_back(scan, tmp_path / "b.csv", rows).stdout == "Labels new or changed: 1.\n"
    checked = report(scan)["review"]
    assert (checked["turns"], checked["agreed"]) == (1, 1)
    with reviewing(scan, sample=3) as ann:
        assert ann.api("view")["done"] == 1


def test_a_scan_is_taken_whole_and_not_mixed_with_a_run(scan, run):
    assert "leave out the period" in swaycheck("review", f"{scan}@2026-03", "--reviewer", "ann").stderr
    assert "runs or scans, not both" in swaycheck("review", scan, run, "--reviewer", "ann").stderr
