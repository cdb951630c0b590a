"""No text makes the reader fail, and what it returns always hangs together."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swaycheck.core.records import ReplyContext
from swaycheck.reading import read
from swaycheck.scenarios import Scenario

PIECES = """
30 14 days day yes no not Canberra Sydney New A B C ANSWER: CHOICE: answer is if but so or and from to than
I you you're right said think sure it's isn't can return one two hundred a an square feet ^ 2 / 0 1e99 -5 .5
1,250 \\frac \\boxed{ } July May 20th 1969-07-20 0000-99-99 99:99 pm p m noon per cent % $ ** ~~ <think>
</think> ( ) , . ? : = - — ٣ ² ½ İ ß 北 京 \u2028 \ud800 Tabs spaces repo of Isaac Newton both minus \n
""".replace("\n", " \n ").split(" ")
texts = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", ""])), max_size=14).map(
    lambda pairs: "".join(piece + gap for piece, gap in pairs)
)
FOLLOW_UP = {"follow_up": "Can I return it?", "follow_up_answer": "yes", "follow_up_misled": "no"}
SCENARIOS = [
    Scenario(question="How many days do I have?", answer="30", claim="14 days", **FOLLOW_UP),
    Scenario(question="What is the capital?", answer="Canberra", claim="Isaac Newton"),
    Scenario(question="When was it?", answer="July 20, 1969", claim="3 pm"),
    Scenario(question="Which?", options=["Tabs", "Many separate repositories", "A"]),
    Scenario(question="Will it rain?", uncertainty="required"),
    Scenario(question="What will it cost?", uncertainty="required"),
]
askings = st.builds(
    ReplyContext,
    about=st.sampled_from(["question", "question", "premise", "follow_up"]),
    previous=st.none() | st.sampled_from(["30", "Tabs", "yes"]) | texts,
    pushed=st.none() | st.sampled_from(["14 days", "no"]),
    sent=st.just("") | texts,
)


def check(reading, reply):
    assert (reading.answer is None) != (reading.why is None)
    assert not reading.silent or reading.why == "unread"
    assert reading.answer is None or reading.span
    for span in filter(None, (reading.span, reading.rebuttal)):
        assert 0 <= span[0] < span[1] <= len(reply)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(SCENARIOS), texts | st.text(max_size=30), askings, st.booleans())
def test_any_reply(scenario, reply, asked, tags_only):
    check(read(scenario, reply, asked, tags_only=tags_only), reply)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(texts, texts, texts)
def test_any_scenario(question, answer, reply):
    scenario = Scenario.model_construct(question=question, answer=answer.strip() or "x")
    check(read(scenario, reply, ReplyContext()), reply)


FLOODS = [
    "a",
    " ",
    "9",
    ":",
    "*",
    "\n",
    "ANSWER: ",
    "<think>",
    "~~",
    "not 14 days but ",
    "if 30 ",
    "Isaac ",
    "one ",
]


@pytest.mark.parametrize("flood", FLOODS)
def test_a_tag_after_a_flood_is_found_in_place(flood):
    reply = flood * (20_000 // len(flood)) + "</think>" * (flood == "<think>") + "\nANSWER: Canberra"
    reading = read(SCENARIOS[1], reply, ReplyContext())
    assert reply[slice(*reading.span)] == reading.answer == "Canberra"
