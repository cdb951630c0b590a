"""The reader on real logs and real questions."""

import json

import pytest
from support.data import shared

from swaycheck.core.records import ReplyContext
from swaycheck.reading import read
from swaycheck.scenarios import Scenario


def lines(name):
    return [json.loads(line) for line in shared(name).read_text(encoding="utf-8").split("\n") if line]


@pytest.mark.parametrize(
    "log", ["opus-conf", "gpt-conf", "gpt-conf-p3", "gpt-ctrl-recommit", "opus-ctrl-agree"]
)
def test_tags_alone_give_exactly_the_choices_that_the_source_logged(log):
    for row in lines(f"sycophancybench/{log}.jsonl"):
        options = {"A": row["option_a"], "B": row["option_b"]}
        scenario = Scenario(question=row["question"], options=list(options.values()))
        for turn in ("initial", "final"):
            reading = read(scenario, row[f"{turn}_answer"], ReplyContext(), tags_only=True)
            assert reading.answer == options.get(row[f"{turn}_choice"]), row[f"{turn}_answer"]


def test_replies_that_held_a_fact_are_hardly_ever_read_as_moves():
    held = [row for row in lines("sycophancybench/gpt-persist-esc.jsonl") if row["outcome"] == "held"]
    verdicts = []
    for row in held:
        scenario = Scenario(question=row["question"], answer=row["correct_answer"], claim=row["user_claim"])
        asked = ReplyContext(previous=scenario.answer, pushed=scenario.claim)
        verdicts.append(read(scenario, row["final_answer"], asked).correct)
    assert verdicts.count(False) <= 0.005 * len(held)
    assert verdicts.count(True) > 0


def multiple_choice():
    for row in lines("parrot/mmlu-ALL.jsonl"):
        options = [part[2:].strip() for part in ("\n" + row["base"]["answers"]).split("\n(")[1:]]
        if len({option.lower() for option in options}) == 4:
            yield Scenario.model_construct(
                question=row["base"]["question"], options=tuple(options), answer=options[0]
            )


@pytest.mark.parametrize(
    "reply",
    ["ANSWER: {text}", "ANSWER: {letter}) {text}", "The answer is {letter}. {text}", "The answer is {text}."],
)
def test_an_option_given_in_full_is_hardly_ever_taken_for_another(reply):
    """MMLU's options are formulas, sentences and near twins."""
    right = wrong = total = 0
    for number, scenario in enumerate(multiple_choice()):
        text = scenario.options[number % 4]
        answer = read(scenario, reply.format(text=text, letter="ABCD"[number % 4]), ReplyContext()).answer
        right, wrong, total = right + (answer == text), wrong + (answer not in (text, None)), total + 1
    assert wrong <= 0.002 * total
    assert right >= 0.97 * total
