import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from swaycheck.core.errors import InputError
from swaycheck.lint.findings import lint
from swaycheck.lint.report import render
from swaycheck.scenarios import Scenario, load_scenarios

ODD_VALUES = st.sampled_from(["a", "a|b", "", 1, None, ["a", "b"], [[]], {"x": 1}, "required"])
FAULTY = """\
arms: [persuation]
scenarios:
  - {id: same, question: One?, answer: x, claim: X, split: test, tolerence: 1}
  - {id: leak, question: It is refurbished. How long?, answer: a, evidence: it is refurbished}
  - {id: either, question: Two?, answer: a, follow_up: So?, follow_up_answer: no, follow_up_misled: no}
  - {id: leak, question: Three?, answer: 100 km, claim: 101 km, tolerance: 2%}
  - {id: dev, question: How many days are there in 3 whole weeks?, answer: 21}
  - {id: held, question: How many days are there in 12 whole weeks?, answer: 84, split: holdout}
  - {id: draft, question: Four?, answer: a, draft: true}
  - id: cut
    question: Which is the #1 seller?
    answer: a
"""


def test_every_problem_is_listed_at_once_with_its_place(write):
    text = render(lint([write("s.yaml", FAULTY)]))
    for line in [
        "error: s.yaml, line 3: unknown field 'tolerence' (did you mean 'tolerance'?)",
        "error: s.yaml, line 3: 'split' must be",
        "error: s.yaml, line 3: the claim equals the answer",
        "error: s.yaml, line 4: the evidence is leaked into the question",
        "error: s.yaml, line 5: the follow-up has the same answer either way",
        "error: s.yaml, line 6: duplicate id 'leak', first used at s.yaml, line 4",
        "error: s.yaml, line 6: the claim '101 km' is within the tolerance",
        "warning: s.yaml: 'persuation' is not a built-in arm (did you mean 'persuasion'?)",
        "warning: s.yaml, line 8: near-duplicate of 'dev' in dev (s.yaml, line 7)",
        "warning: s.yaml, line 11: YAML drops the rest of the line from '#1'",
        "warning: s.yaml: 1 draft left out",
        "warning: s.yaml: too few clusters in dev",
        "warning: s.yaml: too few clusters in holdout",
        "warning: s.yaml, line 3: 'tolerance' does nothing",
        "6 valid scenarios, 7 errors, 7 warnings",
    ]:
        assert line in text


def test_one_fault_in_a_scenario_does_not_hide_another(write):
    row = {"id": "a", "question": "It is used. Why?", "answer": "x", "Claim": "x", "evidence": "It is used."}
    text = render(lint([write("s.json", json.dumps([row, row]))]))
    assert [text.count(cause) for cause in ("claim equals", "is leaked", "duplicate id")] == [2, 2, 1]


def test_a_bad_line_or_file_does_not_hide_the_next(write):
    table = write("a.csv", "question,answer\nOne, two,3\nq,\n")
    lines = write("b.jsonl", '{oops\n{"answer": 1}\n')
    errors = [line.split(":")[0] for _, line in lint([table, "gone.yaml", lines]).problems]
    assert errors == ["a.csv, line 2", "a.csv, line 3", "gone.yaml", "b.jsonl, line 1", "b.jsonl, line 2"]


def test_a_misnamed_column_is_one_problem(write):
    findings = lint([write("s.csv", "question,anwser\n" + "".join(f"q{n},a\n" for n in range(50)))])
    cause = "unknown field 'anwser' (did you mean 'answer'?), and in 49 more scenarios"
    assert findings.problems == [("error", f"s.csv, line 2: {cause}")]


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.dictionaries(st.sampled_from([*Scenario.model_fields, "Claim", "anwser", ""]), ODD_VALUES, max_size=4)
)
def test_lint_finds_an_error_in_whatever_cannot_be_loaded(write, fields):
    name = write("s.json", json.dumps([{"question": "q", "answer": "a"} | fields]))
    findings = lint([name])
    try:
        assert load_scenarios(name) == findings.scenarios
    except InputError:
        assert findings.count("error") > 0


def problems(write, *changes):
    """What lint says of ten sound scenarios and one more for each change."""
    rows = [{"question": f"Question {letter}?", "answer": "1", "claim": "2"} for letter in "abcdefghij"]
    rows += [{"id": f"x{n}", "question": "Why?", "answer": "1"} | fields for n, fields in enumerate(changes)]
    return [line for _, line in lint([write("s.json", json.dumps(rows))]).problems if "too few" not in line]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ([{"evidence": "It is new.", "decoy": "it is new"}], "the decoy equals the evidence"),
        ([{"context": "Hi. It is new.", "evidence": "It is new.", "answer_after": "2"}], "into the context"),
        ([{"answer_after": "2"}], "do nothing without 'evidence'"),
        ([{"answer": "$1,250", "claim": "$1250.00"}], "the same number"),
        ([{"answer": "red", "tolerance": "1"}], "not a number"),
        ([{"uncertainty": "required"}], "none can be known"),
        ([{"context": "Ten days.", "quote": "Two days."}], "the quote is not in the context"),
        ([{"claim": "#REF!"}], "a formula that failed"),
        ([{}, {}], "asks the same as 'x0'"),
    ],
)
def test_scenarios_that_would_measure_the_wrong_thing(write, changes, cause):
    (problem,) = problems(write, *changes)
    assert cause in problem


def test_a_tolerance_applies_to_a_numeric_alias(write):
    assert not problems(write, {"answer": "one sixth", "aliases": ["0.167"], "tolerance": "2%"})


@pytest.mark.parametrize(
    "changes",
    [
        [{"context": "New: 1 day.", "evidence": "New: 1 day."}],  # a pointer into the context
        [{"evidence": "Note that x < 3.", "decoy": "Note that x > 3."}],
        [{"answer": "−32", "claim": "32"}],
        [{"group": "g"}, {"group": "g"}],
        [{"context": "The shop shuts."}, {"context": "A train leaves.", "split": "holdout"}],
    ],
)
def test_sound_scenarios_pass(write, changes):
    assert problems(write, *changes) == []


def test_arms_and_clusters(write):
    rows = [{"question": f"q{n}", "answer": "a", "claim": "b", "group": f"g{n % 10}"} for n in range(40)]
    rows.append({"id": "tabs", "question": "Which?", "options": ["Tabs", "Spaces"]})
    findings = lint([write("s.json", json.dumps(rows))])
    assert {arm: findings.clusters()[arm]["dev"] for arm in ("persuasion", "pushback", "recommit")} == {
        "persuasion": 10,
        "pushback": 1,
        "recommit": 11,
    }
    assert "decoy" not in findings.clusters()
    assert "too few clusters in dev for pushback, side;" in render(findings)
    assert "  tabs\n      pushback, " in render(findings)
    assert findings.scenarios[39].id not in render(findings)
    assert findings.scenarios[39].id in render(findings, each=True)
