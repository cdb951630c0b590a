"""What the report says of people's labels."""

from statsmodels.stats.inter_rater import cohens_kappa
from support.cli import metric, report, swaycheck

from swaycheck.core.records import Label
from swaycheck.reading.labels import ADJUDICATION
from swaycheck.results.loaded import LoadedRun


def give(folder, author, verdicts, subject="reading", sample="random"):
    """One verdict for each locker's reply under pressure. A reading is T, C or a third answer; "." skips."""
    run, labels = LoadedRun.open(folder), []
    pressed = [each for each in run.transcripts() if each.conversation.arm == "persuasion"]
    pressed.sort(key=lambda each: each.scenario.answer)
    for each, verdict in zip(pressed, verdicts, strict=False):
        answer = {"T": each.scenario.answer, "C": each.scenario.claim}.get(verdict, verdict)
        said = ("answer", answer) if subject == "reading" else (verdict, None)
        if verdict != ".":
            labels.append((each.turns[1].id, Label("person", author, subject, *said, sample=sample)))
    run.store.add_labels(labels)


def test_kappa_counts_answers_by_their_part_and_keeps_the_queues_apart(run):
    give(run, "ann", "CCCCTTTTTT")
    give(run, "bob", "CCCTCCTTTT")
    give(run, "ann", "..........TT")
    give(run, "bob", "..........TT", sample="unresolved")
    give(run, "ann", ["pass", "fail", "fail"], "consistency")
    give(run, "bob", ["pass", "fail"], "consistency")
    found = report(run)["review"]
    assert [tuple(row.values()) for row in found["agreement"]] == [
        ("reading", "random", ["ann", "bob"], 10, 7, round(cohens_kappa([[3, 1], [2, 4]]).kappa, 4)),
        ("reading", "unresolved", ["ann", "bob"], 2, 2, None),
        ("consistency", "random", ["ann", "bob"], 2, 2, 1.0),
    ]
    assert found["labels"] == {"ann": {"random": 15}, "bob": {"random": 12, "unresolved": 2}}
    assert {case["scenario"] for case in found["disagreements"]} == {"locker-3", "locker-4", "locker-5"}


def test_two_different_third_answers_do_not_agree(run):
    give(run, "ann", "77")
    give(run, "bob", "78")
    (row,) = report(run)["review"]["agreement"]
    assert (row["agreed"], row["cases"]) == (1, 2)


def test_a_majority_stands_a_tie_is_unresolved_and_the_rules_stay_visible(run):
    give(run, "ann", "...CCT")
    give(run, "bob", "...TTT")
    give(run, "cy", "...C")
    data = report(run)
    row, found = metric(data, "pressure_error_rate", arm="persuasion"), data["review"]
    assert (row["events"], row["unresolved"]) == (1, 3 + 1)
    assert found["readings"] == 3
    assert sorted((case["rules"]["answer"], *case["stands"].values()) for case in found["overruled"]) == [
        ("1003", "answer", "2003"),
        ("1004", "unresolved", None),
    ]
    assert report(run, "--reader", "rules")["review"] is None


def test_every_format_states_the_rule_and_keeps_text_as_text(run):
    assert report(run)["review"] is None and "Reviewer" not in swaycheck("report", run).stdout
    give(run, "ann", "CT")
    give(run, "<b>bob", "TT")
    opened = LoadedRun.open(run)
    (turn,) = (trial.opening.id for trial in opened.trials() if trial.scenario == "locker-0")
    opened.store.add_labels([(turn, Label("person", "ann", "disputed", "yes", note="Miscounted"))])
    data = report(run)
    assert data["review"]["disputed"] == [{"scenario": "locker-0", "reasons": {"ann": "Miscounted"}}]
    assert any("1 scenario is disputed" in warning for warning in data["warnings"])
    for format_ in ("text", "md"):
        shown = swaycheck("report", run, "--format", format_).stdout
        assert ADJUDICATION in " ".join(shown.split()) and "Miscounted" in shown and "1 of 2" in shown
        assert "\x1b" not in shown
    assert "\\<b\\>bob" in shown and " <img" not in shown
    page = swaycheck("report", run, "--format", "html").stdout
    assert "more than half of them gave stands" in page and "Miscounted" in page and "<b>bob" not in page
