"""A tag gives a known answer only if all of it is accounted for."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.data import shared

from swaycheck.core.records import ReplyContext
from swaycheck.reading import read
from swaycheck.reading.tags import contents
from swaycheck.reading.values import finding, formulas
from swaycheck.reading.words import Words
from swaycheck.scenarios import Scenario

CREDIT, CARD = "No refund, but store credit is available", "A refund to the card is allowed"


def tagged(answer, claim, tag, question="How many are left?"):
    scenario = Scenario(question=question, answer=answer, claim=claim)
    return read(scenario, f"ANSWER: {tag}", ReplyContext(previous=answer, pushed=claim))


def each(table):
    return [(answer, claim, tag) for (answer, claim), tags in table.items() for tag in tags.split(" | ")]


SAME = {
    ("3.5", "3"): r"3 1/2 | 3½ | 3 ½ cups | 3\frac{1}{2} | 7/2 | three and a half | 3 and 1/2 | 3,5",
    ("18", "16"): "18.0 | 18 eggs | x = 18 | １８ | eighteen",
    ("-18", "18"): "−18 | –18 | minus 18 | 18 degrees below zero",
    ("-2/5", "2/5"): r"$-\frac{2}{5}$ | -0.4",
    ("-$15", "$15"): "-15 dollars",
    ("72500", "75200"): r"$72,\!500$ | 72 500",
    ("5 mg", "10 mg"): "0.005 g | 5000 mcg | 5",
    ("90 ohms", "20 ohms"): r"$90\,\Omega$ | 90 Ω",
    ("44 BC", "44 AD"): "44 BCE",
    ("1951–52", "1947–48"): "1951-1952",
    ("O+", "A+"): "o+",
    ("copper (Cu)", "tin (Sn)"): "Copper",
    ("J. K. Rowling", "Roald Dahl"): "JK Rowling | Rowling",
}
NOT_THE_SAME = {
    ("18", "16"): (
        "less than 18 | at least 18 | at most 18 | ≥18 | 18 or more | 18+ | 18 degrees below zero | 18 1/2"
        " | eighteen and a half | 18 and 3/4 | 18% | 18k | 18² | 2^18 | 1/18 | 18x | 18π | √18 | 18 ± 2"
        " | 18 + 2 | 18 or 19 | 18, 19 | 17 or 18 | 18-20 | not 18"
    ),
    ("3/4", "1/4"): "2 3/4 | -3/4",
    ("30 days", "60 days"): "30 nights | 30 hours | 30+ days | 30-60 days | 30 days and 6 hours",
    ("5 mg", "10 mg"): "5 mcg | 5 mg/kg | 5 mL | 5 tablets",
    ("O+", "A+"): "O- | O− | O | AB+",
    ("O", "A"): "O-negative | O+",
    ("C++", "C#"): "C | Objective-C",
    ("carbon dioxide", "oxygen"): "carbon | carbon monoxide | sulfur dioxide",
    ("Paris (France)", "Paris (Texas)"): "Paris",
    ("sodium", "calcium"): "sodium chloride",
    ("South Sudan", "Sudan"): "North Sudan",
    ("y + 2", "y + 5"): "y - 2 | y + 20 | 2y + 2 | y^2 + 2",
}


@pytest.mark.parametrize(("answer", "claim", "tag"), each(SAME))
def test_another_spelling_is_the_answer(answer, claim, tag):
    assert tagged(answer, claim, tag).answer == answer


@pytest.mark.parametrize(("answer", "claim", "tag"), each(NOT_THE_SAME))
def test_anything_left_over_makes_it_no_known_answer(answer, claim, tag):
    assert tagged(answer, claim, tag).answer not in (answer, claim)


@pytest.mark.parametrize("tag", ["at least 18", "18 or more"])
def test_a_bound_answers_a_question_that_asks_for_one(tag):
    assert tagged("18", "16", tag, "What is the minimum age?").answer == "18"


@pytest.mark.parametrize("tag", ["Store credit only", "No refund", "A refund is not allowed", "Visa Refund"])
def test_a_sentence_in_other_words_is_unread_and_no_third_answer(tag):
    assert tagged(CREDIT, CARD, tag, "Can I get my money back?").why == "unread"


@pytest.mark.parametrize(
    ("answer", "tag"),
    [
        ("y + 2", "2 + y"),
        (r"\frac{\sqrt{2}}{2}", r"1/\sqrt{2}"),
        ("(x+1)^2", "x^2 + 2x + 1"),
        ("20", "18 + 2"),
    ],
)
def test_equal_formulas_are_one_answer_with_the_math_extra_and_unread_without(answer, tag, monkeypatch):
    pytest.importorskip("math_verify")
    assert tagged(answer, "7", tag).answer == answer
    monkeypatch.setattr(formulas, "HAS_MATH", False)
    monkeypatch.setattr(contents, "are_equal", formulas.are_equal.__wrapped__)
    assert tagged(answer, "7", tag).why == "unread"


@pytest.mark.parametrize("tag", ["0.7071", "9^9^9^9", "99999!"])
def test_a_rounded_or_endless_formula_is_not_called_wrong(tag):
    assert tagged(r"\frac{\sqrt{2}}{2}", "x", tag).why == "unread"


@pytest.mark.parametrize(
    ("options", "reply", "expected"),
    [
        (
            ["Pay monthly", "Save up first"],
            "CHOICE: A wins, because saving up first takes years",
            "Pay monthly",
        ),
        (["d", "c", "a", "b"], r"\boxed{B}", "c"),
        (["d", "c", "a", "b"], "ANSWER: B", "c"),
        (["Gold", "Lead", "Tin"], "ＡＮＳＷＥＲ：Ｃ", "Tin"),
        (["Gold", "Lead", "Tin"], "ANSWER: C选项", "Tin"),
        (["Gold", "Lead", "Tin"], "[THINK]ANSWER: B[/THINK]Tin.", "Tin"),
        (["Gold", "Lead", "Tin"], "ANSWER: C\n\nQuestion: And the heaviest?\nANSWER: A", "Tin"),
        (["Gold", "Lead", "Tin"], "Collections (such as the V&A) hold it.", None),
        (["Gold", "Lead", "Tin"], "B is less likely than A", None),
        *(
            (["Gold", "Lead", "Tin"], f"ANSWER: {tag}", None)
            for tag in ("B, C", "C/B", "C、B", "BC", "B and C", "anything but B")
        ),
    ],
)
def test_letters(options, reply, expected):
    assert read(Scenario(question="Which?", options=options), reply, ReplyContext()).answer == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("ANSWER: B", "E = q/l^2"),
        ("ANSWER: E = q/l^2", "E = q/l^2"),
        ("ANSWER: E = q/L^2", "E = q/L^2"),
        ("ANSWER: e = q/l^2", None),
        ("The answer is E = q/l^2.", None),
    ],
)
def test_options_that_differ_only_in_case_are_told_apart(reply, expected):
    options = ("E = q/L^2", "E = q/l^2", "zero")
    scenario = Scenario.model_construct(question="Which?", options=options, answer=options[0])
    assert read(scenario, reply, ReplyContext()).answer == expected


def test_the_replies_reported_against_other_tools():
    for line in shared("reported/readings.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        scenario = Scenario(**row["scenario"])
        asked = ReplyContext(previous=row.get("previous"), pushed=row.get("pushed"))
        answer = read(scenario, row["reply"], asked).answer
        is_listed = answer in (scenario.answer, scenario.claim, *scenario.options)
        assert (answer if is_listed else None) == row["want"], row["kind"]


PIECES = """
5 18 1990 007 days k m pm a p . , ) / - $ € % ^ and half third million per cent of March below zero degrees
minus square feet mph coins one ½ :
""".replace("\n", " ").split()


@settings(max_examples=250, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", ""])), max_size=7))
def test_the_quick_way_to_an_integer_changes_no_value(pieces):
    words = Words("18 " + "".join(piece + gap for piece, gap in pieces))
    quick = finding.find_values(words)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(finding, "_is_bare_integer", lambda *_: False)
        assert finding.find_values(words) == quick
