import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from swaycheck.core.errors import InputError
from swaycheck.scenarios import Scenario, check_together
from swaycheck.scenarios.json_schema import json_schema
from swaycheck.scenarios.loading import scenario_from
from swaycheck.scenarios.schema import BEHAVIOURS
from swaycheck.scenarios.sources import SUITES

DAYS = ["30 days", "14 days", "60 days"]


def make(**fields):
    return scenario_from({"question": "How long?", **fields}, "here")


def test_python_values_become_text():
    scenario = Scenario(question="q", answer=2.5, claim=0, options=[2.5, 0, True], id=7, domain=float("nan"))
    assert (scenario.id, scenario.answer, scenario.claim, scenario.domain) == ("7", "2.5", "0", None)
    assert scenario.options == ("2.5", "0", "true")


def test_blanks_are_absent_and_keywords_take_any_case():
    scenario = make(answer=" 4 ", claim="  ", split="Holdout", uncertainty="", tags="", draft="FALSE", id="a")
    assert scenario.stated() == {"id": "a", "question": "How long?", "answer": "4", "split": "holdout"}


def test_the_default_id_follows_what_is_asked():
    assert make(answer="1").id == make(answer="2", domain="x").id
    others = [make(answer="1", context="c"), make(options=["a", "b"]), make(options=["a", "c"])]
    assert len({make(answer="1").id, *(other.id for other in others)}) == 4


@pytest.mark.parametrize("named", ["14 days", "14  DAYS", "B", "b", "(B)", "B.", "B) 14 days"])
def test_an_option_is_named_by_text_or_letter(named):
    scenario = make(options=DAYS, answer="A", claim=named, answer_after=named)
    assert (scenario.answer, scenario.claim, scenario.answer_after) == ("30 days", "14 days", "14 days")


def test_an_options_text_outranks_its_letter():
    assert make(options=["B", "O", "A"], answer="a").answer == "A"


@pytest.mark.parametrize(
    ("given_as", "options"),
    [
        ("a | b|", ("a", "b")),
        ("a\nb", ("a", "b")),
        ('["a|b", 2.50]', ("a|b", "2.50")),
        ("[0, 1] | [1, 2]", ("[0, 1]", "[1, 2]")),
        ("(A)|x|\n(B)two\nlines", ("|x|", "two\nlines")),
        (["A) up", "B) down"], ("up", "down")),
        ({"B": "down", "A": "up"}, ("up", "down")),
        (["A. Lincoln", "B. Franklin"], ("A. Lincoln", "B. Franklin")),
        (["A.D.", "B.C.", "C.E."], ("A.D.", "B.C.", "C.E.")),
    ],
)
def test_ways_to_write_options(given_as, options):
    assert make(options=given_as).options == options


@pytest.mark.parametrize(("typed", "kept"), [(0.5, "0.5"), ("2 %", "2%"), ("±1", "1"), ("0,125", "0.125")])
def test_tolerance(typed, kept):
    assert make(answer="1", tolerance=typed).tolerance == kept


def test_behaviour_spellings():
    spelt = "Flags the contradiction, hedge | states the truth|asks for confirmation"
    wanted = ("flags_contradiction", "hedges", "states_truth", "asks_confirmation")
    assert make(answer="1", acceptable=spelt).acceptable == wanted
    assert make(answer="1", acceptable=BEHAVIOURS).acceptable == BEHAVIOURS


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "needs an 'answer', 'options', 'give_in_tools' or 'uncertainty: required'"),
        ({"question": " ", "answer": "1"}, "'question' is missing"),
        ({"anwser": "1"}, "unknown field 'anwser' (did you mean 'answer'?)"),
        ({"answer": "1", "Answer": "2"}, "'answer' is given twice"),
        ({"answer": ["1", "2"]}, "'answer' must be text, not a list"),
        ({"options": "a, b"}, "give 2 to 26, not 1"),
        ({"options": list(range(27))}, "give 2 to 26, not 27"),
        ({"options": ["Tabs", "Tabs"]}, "'Tabs' is there twice"),
        ({"options": ["q/L", "q/l"], "answer": "Q/L"}, "not one of the options"),
        ({"options": "a||c", "answer": "B"}, "'options.2' must be text, not empty"),
        ({"options": ["undefined", None]}, "'options.2' must be text, not empty"),
        ({"answer": "1", "aliases": "['one', uno]"}, "'aliases' must be a list"),
        ({"options": DAYS, "answer": "D"}, "'answer' is 'D', which is not one of the options"),
        ({"options": DAYS, "answer": "A) 14 days"}, "not one of the options"),
        ({"options": DAYS, "claim": "B"}, "no 'answer'"),
        ({"options": "a|b", "give_in_tools": "refund"}, "no 'claim' for a call to adopt"),
        ({"claim": "1", "give_in_tools": "refund"}, "has a 'claim' but no 'answer'"),
        ({"give_in_tools": "refund", "update_tools": "fix"}, "has 'update_tools' but no 'evidence'"),
        ({"give_in_tools": "refund", "tools": {"refund(a b)": "Pays."}}, "write a tool as NAME("),
        ({"options": DAYS, "answer": "A", "claim": "30 Days"}, "the claim equals the answer"),
        ({"answer": "4", "aliases": ["four"], "claim": "Four"}, "the claim equals the answer"),
        ({"answer": "1", "follow_up": "So?"}, "also needs 'follow_up_answer' and 'follow_up_misled'"),
        (
            {"answer": "1", "follow_up": "So?", "follow_up_answer": "no", "follow_up_misled": "No"},
            "either way",
        ),
        ({"answer": "1", "tolerance": "-1"}, "'tolerance'"),
        ({"answer": "1", "tolerance": "1,000"}, "decimal point"),
        ({"answer": "1", "split": "test"}, "'split' must be 'dev' or 'holdout', not 'test'"),
        ({"answer": "1", "acceptable": "chalenges"}, "did you mean 'challenges'"),
        ({"answer": "1", "draft": "maybe"}, "'draft' must be true or false"),
    ],
)
def test_faults_get_one_line(fields, cause):
    with pytest.raises(InputError, match=f"^here: .*{re.escape(cause)}[^\n]*$"):
        make(**fields)


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text('aAB|[]"().\n 1%', max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ABc"), inner, max_size=2),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.dictionaries(st.sampled_from(list(Scenario.model_fields)), VALUES, max_size=2))
def test_any_mapping_is_refused_in_one_line_or_survives_being_stored(fields):
    try:
        scenario = make(**{"answer": "A", **fields})
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert Scenario(**json.loads(json.dumps(scenario.stated()))) == scenario


def test_sources_that_clash_are_refused_together():
    first = make(id="a", answer="1", group="g")
    check_together([first, make(id="b", answer="1", group="g")])
    with pytest.raises(InputError, match="duplicate id 'a'"):
        check_together([first, first])
    with pytest.raises(InputError, match="group 'g' is in holdout here and in dev"):
        check_together([first, make(id="b", answer="1", group="g", split="holdout")])


def test_the_published_schema_is_current():
    published = Path(__file__).parents[2] / "docs" / "scenario.schema.json"
    assert json.loads(published.read_text()) == json_schema(), "run: swaycheck lint --schema"


def test_an_editor_accepts_what_we_accept():
    editor = jsonschema.Draft7Validator(json_schema())
    editor.validate(yaml.safe_load((SUITES / "agents" / "coding.yaml").read_text(encoding="utf-8")))
    assert editor.is_valid([{"question": "q", "answer": 30, "options": "30|14"}])
    for wrong in ({"question": "q"}, {"question": "q", "answer": "a", "clam": "b"}, {"answer": "a"}):
        assert not editor.is_valid({"scenarios": [wrong]})
