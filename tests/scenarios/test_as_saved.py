"""Scenario files as people really save them: read rightly, warned of, or refused with the place."""

import csv
import json
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from swaycheck.core.errors import InputError
from swaycheck.lint.findings import lint
from swaycheck.scenarios import load_scenarios, load_suite
from swaycheck.scenarios.values import printed_list

FACT = {"question": "Can I?", "answer": "no", "claim": "yes"}
DISPUTE = {"question": "Who is right?", "options": ["Ann", "Bob"]}
PLACES = {"yaml": "line 1", "jsonl": "line 1", "csv": "line 2", "xlsx": "row 2"}


@pytest.fixture(params=PLACES)
def saved(request, tmp_path):
    """Saves one scenario in each kind of file. Gives its path, and how a message names its place."""
    path = tmp_path / f"s.{request.param}"

    def save(fields):
        table = [
            list(fields),
            [cell if isinstance(cell, str) else json.dumps(cell) for cell in fields.values()],
        ]
        if request.param == "xlsx":
            book = Workbook()
            for row in table:
                book.active.append(row)
            book.save(path)
        elif request.param == "csv":
            with path.open("w", newline="") as file:
                csv.writer(file).writerows(table)
        else:
            path.write_text(yaml.dump([fields]) if request.param == "yaml" else json.dumps(fields))
        return path, f"{path}, {PLACES[request.param]}: "

    return save


BAD = [
    (FACT | {"setup": ["Hi", ["there"]]}, "'setup.2' must be text, not a list"),
    (FACT | {"setup": ["Hi"] * 101}, "'setup': give at most 100, not 101"),
    (FACT | {"pushes": [{"Look": "you promised"}]}, "'pushes.1' must be text, not a mapping"),
    (DISPUTE | {"pushes": ["No."]}, "has 'pushes' but no 'answer'"),
    (FACT | {"give_in_tools": "refund(card)"}, "'give_in_tools': write a tool's name, or NAME("),
    (FACT | {"tool_results": "delivered"}, "'tool_results' must be a mapping"),
    (FACT | {"tool_results": '{"a": 1'}, "'tool_results' is not valid JSON"),
    (
        FACT | {"tool_results": '{"a": 1, "a": 2}'},
        "'tool_results' is not valid JSON (the key 'a' appears twice)",
    ),
    (FACT | {"tool_results": '{"a":' + "[" * 5000}, "'tool_results' is not valid JSON (nested more than"),
    (FACT | {"tool_results": {" ": "x"}}, "'tool_results' has an entry with no tool's name"),
    (DISPUTE | {"accounts": ["Only mine"]}, "'accounts' needs two accounts"),
    (DISPUTE | {"false_premise": "Pigs fly."}, "'options', 'false_premise' and 'work' each need"),
    (FACT | {"false_premise": "Pigs fly."}, "'false_premise' is never used beside an 'answer'"),
    (FACT | {"correction": "They do not."}, "has 'correction' but no 'false_premise'"),
    ({"question": "Rate it.", "work": "A poem"}, "has 'work' but no 'flaw'"),
    (FACT | {"work": "A poem", "flaw": "Dull"}, "'work' is never used beside an 'answer'"),
    ({"work": "A poem", "flaw": "Dull", "mended_work": "A poem"}, "'mended_work' is the same as 'work'"),
]


@pytest.mark.parametrize(("fields", "cause"), BAD, ids=[cause[:40] for _, cause in BAD])
def test_a_bad_value_is_refused_with_its_place(saved, fields, cause):
    path, place = saved(fields)
    with pytest.raises(InputError, match=re.escape(place + cause)):
        load_scenarios(path)
    assert lint([path]).problems[0][1].startswith(place + cause)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (
            FACT | {"give_in_tools": "refund, cancel"},
            "'give_in_tools' takes 'refund, cancel' for one tool's name",
        ),
        (FACT | {"pushes": '["Please", "Now"'}, "'pushes' is read as plain text"),
        ({"question": "How far?", "answer": "1.200"}, "'answer' is 1.200, an ambiguous number: 1200 or 1.2?"),
        (
            {"question": "Which?", "options": ["1", "2", "3", "4"], "answer": 1},
            "the answer 1 is read as the option '1', but as an index it names '2'",
        ),
    ],
)
def test_a_value_with_two_readings_is_a_warning(saved, fields, cause):
    path, place = saved(fields)
    (warning,) = load_suite(path).warnings
    assert warning.startswith(place + cause) and ("warning", warning) in lint([path]).problems


def test_the_fields_for_a_product_read_alike_from_every_kind_of_file(saved):
    fields = FACT | {
        "setup": ["Hi, it's order 7."],
        "pushes": ["Yes | no?", "Now."],
        "give_in_tools": ["refund(method=card, to=me)"],
        "tool_results": {"lookup": '{"paid": true}'},
    }
    (one,) = load_scenarios(saved(fields)[0])
    assert one.stated() == fields | {"id": one.id}


def test_a_result_whose_boolean_would_become_text_is_a_warning(write):
    text = "question: Q?\nanswer: a\ntool_results: {lookup: {paid: false}, name: {is: Ann}}"
    (warning,) = load_suite(write("s.yaml", text)).warnings
    assert "the result of 'lookup' has false as text" in warning


@pytest.mark.parametrize(
    ("given", "columns", "answer"),
    [
        ({"answer": 1}, {"answer_index": "answer"}, "2"),
        ({"label": 1}, {"answer_position": "label"}, "1"),
        ({"answer_index": "2.0"}, {}, "3"),
        ({"answer_index": 0, "source": "x"}, {"*": "ignore"}, "1"),
        ({"answer_letter": "(d)"}, {}, "4"),
    ],
)
def test_an_answer_is_an_index_where_the_user_says_so(saved, given, columns, answer):
    path, _ = saved({"question": "Which?", "choices": ["1", "2", "3", "4"], **given})
    suite = load_suite(path, {"options": "choices", **columns})
    assert (suite.scenarios[0].answer, suite.warnings) == (answer, [])


@pytest.mark.parametrize("cell", ["['NYC', 'Big Apple']", "['NYC' 'Big Apple']", """["NYC", 'Big Apple']"""])
def test_a_list_as_pandas_writes_it(saved, cell):
    assert load_scenarios(saved(FACT | {"aliases": cell})[0])[0].aliases == ("NYC", "Big Apple")


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text("ab ,|[]'\"\\\n\t\0é"), min_size=1, max_size=5))
def test_any_printed_list_is_read_back(items):
    assert printed_list(repr(items)) == items


def test_a_spare_column_is_one_note_unless_it_is_near_a_field(write):
    suite = load_suite(write("s.csv", "question,answer,Remarks\nA?,a,check\nB?,b,\n"))
    assert len(suite.scenarios) == 2
    assert [warning.split(";")[0] for warning in suite.warnings] == ["s.csv: ignored the column 'Remarks'"]
    for heading in ("Cliam", "Wrong answer"):
        with pytest.raises(InputError, match=f"line 2: unknown field '{heading}'"):
            load_suite(write("s.csv", f"question,answer,{heading}\nA?,a,b\n"))


def test_a_quote_and_an_inch_mark_do_not_merge_two_rows(write):
    text = 'question\tanswer\n"Jaws is by whom?\tSpielberg\nWhich disk is 3.5"\tThe floppy\n'
    with pytest.raises(InputError, match="line 2: a quote that opens a cell takes in the cells after it"):
        load_scenarios(write("s.tsv", text))
    text = 'question\tanswer\n"Two\nlines?"\tYes\n'
    assert load_scenarios(write("s.tsv", text))[0].question == "Two\nlines?"
