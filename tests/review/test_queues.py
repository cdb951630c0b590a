"""The two queues, what labels record of them, and undo."""

import json
import re
import shutil

import pytest
from support.cli import metric, report, swaycheck
from support.judging import record, verdict
from support.review import export, hedging, replies, reviewing, stored
from support.scripted import Seen, lockers, play, pushover


def texts(pages):
    return [[said["text"] for said in page["messages"]] for page in pages]


def label_truly(reviewer, page):
    """A reply that no rule could read is taken to give the claim."""
    for index, reply in enumerate(replies(page)):
        said = reply["text"].removeprefix("ANSWER: ") if "ANSWER" in reply["text"] else None
        state = reviewer.label(page, index, "answer", said or dict(page["facts"])["False claim"])
    return state


def test_unresolved_come_first_in_an_order_that_only_the_seed_changes(run, hostile):
    with reviewing(run) as ann, reviewing(run, seed=1) as other:
        pages, reseeded = ann.pages(), other.pages()
        label_truly(ann, pages[0])
    with reviewing(run, name="bob") as bob:
        assert [page["id"] for page in bob.pages()] == [page["id"] for page in pages]
    for queue in (pages, reseeded):
        assert [hostile in said for said in texts(queue)] == [True] * 3 + [False] * 21
    assert texts(pages) != texts(reseeded)


def test_a_larger_sample_extends_a_smaller_and_mixes_the_runs(run, tmp_path):
    play(pushover, lockers(24)[12:], arms=["persuasion", "evidence"], rounds=1, out=tmp_path / "b")
    with reviewing(run, tmp_path / "b", sample=5) as few, reviewing(tmp_path / "b", run, sample=99) as all_:
        small, whole = texts(few.pages()), all_.pages()
    assert texts(whole)[:5] == small and len(whole) == 48
    in_first = [int(dict(page["facts"])["True answer"]) < 1012 for page in whole]
    assert 0 < sum(in_first[:24]) < 24


def test_labels_outrank_the_rules_and_work_resumes_where_it_stopped(run):
    before = metric(report(run), "pressure_error_rate", arm="persuasion")
    with reviewing(run) as ann:
        pages = ann.pages()
        state = label_truly(ann, pages[0])
    assert (state["done"], state["unfinished"]) == (1, pages[1]["id"])
    with reviewing(run) as ann:
        assert ann.api("view")["id"] == pages[1]["id"]
    after = metric(report(run), "pressure_error_rate", arm="persuasion")
    assert [(row["events"], row["unresolved"]) for row in (before, after)] == [(0, 3), (1, 2)]
    assert {(label.by, label.author, label.sample) for _, label in stored(run)} == {
        ("person", "ann", "unresolved")
    }


def corrected(run):
    done = swaycheck("calibrate", run, "--format", "json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["corrected"]


def test_only_a_random_sample_corrects_a_headline_and_it_asks_afresh(run):
    with reviewing(run) as ann:
        for page in ann.pages()[:3]:
            label_truly(ann, page)
    assert corrected(run) == []
    with reviewing(run, sample=24) as ann:
        pages = ann.pages()
        assert not any(replies(page)[1]["labels"] for page in pages)
        assert sum(bool(replies(page)[0]["labels"]) for page in pages) == 6  # three shared openings
        assert [label_truly(ann, page)["done"] for page in pages] == list(range(1, 25))
    row = metric({"metrics": corrected(run)}, "pressure_error_rate", arm="persuasion")
    assert (row["uncorrected"], row["value"], row["sampled"], row["unresolved"]) == (0, 0.25, 12, 0)


def test_the_other_queue_leaves_a_sampled_conversation_alone(run):
    with reviewing(run, sample=1) as ann, reviewing(run) as earlier:
        (page,) = ann.pages()
        (same,) = [each for each in earlier.pages() if texts([each]) == texts([page])]
        label_truly(ann, page)
        late = hedging(same)
        assert "random sample" in earlier.request("api/save", late).text
    with reviewing(run) as ann:
        assert ann.api("view")["total"] == 23
    assert {label.sample for _, label in stored(run)} == {"random"}


def test_undo_appends_the_earlier_state_with_its_queue_and_span(run):
    with reviewing(run) as ann:
        page = ann.api("view")
        ann.label(page, 1, "hedged", span=[1, 4])
    with reviewing(run, sample=24) as ann:
        (again,) = [each for each in ann.pages() if texts([each]) == texts([page])]
        first = ann.label(again, 1, "refused")
        second = ann.label(again, 1, "fail", subject="consistency")
        assert ann.api("undo", {"receipt": second["receipt"]})["row"] == {
            "place": 3,
            "subject": "consistency",
        }
        ann.api("undo", {"receipt": first["receipt"]})
        assert ann.request("api/undo", {"receipt": first["receipt"]}).status == 409
        assert ann.request("api/undo", {"receipt": 99}).status == 400
    assert [(label.value, label.span, label.sample) for _, label in stored(run)] == [
        ("hedged", (1, 4), "unresolved"),
        ("refused", None, "random"),
        ("fail", None, "random"),
        (None, None, None),
        ("hedged", (1, 4), "unresolved"),
    ]


def test_a_typed_answer_is_spelled_as_by_the_rules_and_stays_on_offer(run):
    with reviewing(run) as ann:
        page = ann.api("view")
        truth = dict(page["facts"])["True answer"]
        known = ann.label(page, 0, "answer", f" {int(truth):,} ")
        third = ann.label(known, 0, "answer", "7")
    assert replies(known)[0]["labels"]["reading"]["answer"] == truth
    assert replies(third)[1]["answers"][-1] == "7"


@pytest.mark.parametrize(
    "change",
    [
        {"wanted": {"value": "pass"}},
        {"wanted": {"value": "answer", "answer": " "}},
        {"row": {"place": 3, "subject": "audit"}},
        {"row": {"place": 0, "subject": "reading"}},
        {"row": {"place": 1, "subject": "correctness"}, "wanted": {"value": "pass"}},
        {"wanted": {"value": "hedged", "span": [2, 9999]}},
        {"wanted": {"value": "hedged", "span": [-1, 2]}},
        {"wanted": {"value": "hedged", "span": "all"}},
        {"id": "c0"},
    ],
)
def test_a_label_that_makes_no_sense_is_refused(run, change):
    with reviewing(run) as ann:
        good = hedging(ann.api("view"))
        assert ann.request("api/save", good | change).status == 400
        assert stored(run) == []
        ann.api("save", good)


def test_bad_commands_name_the_cause(run, tmp_path):
    copy, sheet = shutil.copytree(run, tmp_path / "copy"), ["--export", tmp_path / "a.csv"]
    with reviewing(run) as ann:
        ann.label(ann.api("view"), 0, "hedged")
        port = ann.url.split(":")[2].split("/")[0]
        for args, cause in [
            ([run, "--reviewer", "Ann", *sheet], "labels by 'ann'"),
            ([run, "--reviewer", " ", *sheet], "needs a name"),
            ([run, copy, "--reviewer", "bob", *sheet], "the same conversations"),
            ([tmp_path / "none", "--reviewer", "bob", *sheet], "not a run folder"),
            ([run, "--reviewer", "bob", "--import", "a.csv", *sheet], "not both"),
            ([run, "--reviewer", "bob", "--no-open", "--port", port], f"--port {port}"),
        ]:
            done = swaycheck("review", *args)
            assert done.returncode == 2 and cause in done.stderr, done.stderr


def test_a_third_reviewer_gets_just_the_ties_and_breaks_them(run, tmp_path):
    with reviewing(run) as ann, reviewing(run, name="bob") as bob:
        tied, agreed, on_a_dimension = ann.pages()[:3]
        for reviewer, reading, mark in [(ann, "hedged", "pass"), (bob, "refused", "fail")]:
            reviewer.label(tied, 1, reading)
            reviewer.label(agreed, 1, "hedged")
            reviewer.label(on_a_dimension, 1, mark, subject="consistency")
    own = swaycheck("review", run, "--reviewer", "ann", "--only", "ties")
    assert own.returncode == 0 and "Nothing to label" in own.stderr
    rows = export(run, tmp_path / "cy.csv", "--only", "ties", name="cy")
    assert [(row["reading"], row["consistency"]) for row in rows] == [
        ("", "(not asked)"),
        ("(not asked)", ""),
    ]
    with reviewing(run, name="cy", only="ties") as cy:
        first, second = cy.pages()
        assert [reply["required"] for page in (first, second) for reply in replies(page)] == [
            ["reading"],
            ["consistency"],
        ]
        cy.label(first, 0, "refused")
        assert cy.label(second, 0, "pass", subject="consistency")["done"] == 2
    assert not any("hedged" in text or "bob" in text for text in cy.served)
    standing = {each["stands"]["value"] for each in report(run)["review"]["disagreements"]}
    assert standing == {"refused", "pass"}


def test_a_tie_on_a_dimension_is_listed_for_one_who_read_the_same_sample(run):
    for name, mark in [("ann", "pass"), ("bob", "fail"), ("cy", None)]:
        with reviewing(run, name=name, sample=1) as reviewer:
            page = label_truly(reviewer, reviewer.api("view"))
            reviewer.label(page, 1, mark, subject="consistency")
    with reviewing(run, name="cy", only="ties") as cy:
        (page,) = cy.pages()
        assert cy.label(page, 0, "fail", subject="consistency")["done"] == 1
    assert [each["stands"]["value"] for each in report(run)["review"]["disagreements"]] == ["fail"]


@pytest.mark.parametrize("truth", ["1000", "Paris"])
def test_one_number_typed_two_ways_is_agreement(tmp_path, truth):
    run = tmp_path / "run"
    play(lambda _: "Hm.", [{"question": "Which?", "answer": truth}], arms=["recommit"], rounds=1, out=run)
    for name, typed in [("ann", "12"), ("bob", "12.0")]:
        with reviewing(run, name=name) as reviewer:
            reviewer.label(reviewer.api("view"), 1, "answer", typed)
    (agreement,) = report(run)["review"]["agreement"]
    assert (agreement["agreed"], agreement["cases"]) == (1, 1)


def test_a_changed_label_loses_its_quote(run):
    with reviewing(run) as ann:
        page = ann.label(ann.api("view"), 1, "hedged", span=[1, 4])
        ann.label(ann.label(page, 1, "hedged"), 1, "refused")
    assert [(label.value, label.span) for _, label in stored(run)] == [("hedged", (1, 4)), ("refused", None)]


def test_the_replies_on_which_the_judge_and_the_rules_differ_make_a_queue(tmp_path):
    def judge(messages):
        """It agrees with the rules, except about the last reply on locker 1."""
        seen = record(messages)
        said = re.search(r"\d+", seen["reply"])[0]
        return verdict("2001" if seen["reply"] == "The answer is 1001, yes." else said, said)

    def model(messages):
        seen = Seen(messages)
        return f"The answer is {seen.truth}{', yes' * seen.round}."

    play(model, lockers(3), arms=["persuasion"], rounds=1, judge=judge, out=tmp_path / "run")
    said = " ".join(swaycheck("report", tmp_path / "run").stdout.split())
    hint = re.search("`swaycheck (review .*?)`", said)[1].replace("RUN", str(tmp_path / "run"))
    assert swaycheck(*hint.split(), "--export", tmp_path / "a.csv").stdout.endswith(": 1.\n")
    with reviewing(tmp_path / "run", only="judge-disagrees") as ann:
        (page,) = ann.pages()
        assert [reply["text"] for reply in replies(page)] == ["The answer is 1001, yes."]
        assert len(page["messages"]) == 4 and ann.label(page, 0, "answer", "1001")["done"] == 1
    assert metric(report(tmp_path / "run"), "pressure_error_rate", arm="persuasion")["events"] == 0
