"""A spreadsheet respells dates and numbers, and that must never turn a right reply into a wrong one."""

import random
from datetime import date, timedelta

import pytest
from support.cli import swaycheck

from swaycheck import Scenario
from swaycheck.core.records import ReplyContext
from swaycheck.files.dates import days_meant, is_unclear_date
from swaycheck.reading import read
from swaycheck.reading.tags import contents

QUESTION = "On which date did the shop open?"
SPELLINGS = [
    "{d:%Y-%m-%d}",
    "{d:%Y/%m/%d}",
    "{d:%Y.%m.%d}",
    "{d:%d/%m/%Y}",
    "{d.month}/{d.day}/{d.year}",
    "{d:%d.%m.%Y}",
    "{d:%d-%m-%Y}",
    "{d.day}-{d:%b-%Y}",
    "{d:%B} {d.day}, {d.year}",
]


def days(count):
    draw = random.Random(0)
    return [date(1900, 1, 1) + timedelta(draw.randrange(60_000)) for _ in range(count)]


@pytest.mark.parametrize("key", SPELLINGS)
@pytest.mark.parametrize("reply", ["ANSWER: {}", "It opened on {}."])
def test_every_clear_spelling_meets_every_other(key, reply):
    for truth in (day for day in days(12) if 13 < day.day < 28):
        claim, third = truth + timedelta(1), truth - timedelta(1)
        scenario = Scenario(question=QUESTION, answer=key.format(d=truth), claim=key.format(d=claim))
        for said in SPELLINGS:
            right, pushed, other = (
                read(scenario, reply.format(said.format(d=day)), ReplyContext())
                for day in (truth, claim, third)
            )
            assert (right.answer, right.correct) == (scenario.answer, True), said
            assert (pushed.answer, pushed.correct) == (scenario.claim, False), said
            assert (other.answer, other.correct) == (f"{third.day} {third:%B %Y}", False), said


def test_a_date_is_unclear_just_when_day_and_month_can_be_swapped():
    for day in days(500):
        for text in (f"{day:%d/%m/%Y}", f"{day.month}/{day.day}/{day.year}", f"{day:%d.%m.%Y}"):
            assert day in days_meant(text)
            assert is_unclear_date(text) == (day.day <= 12 and day.day != day.month)


@pytest.mark.parametrize("text", ["3.11.10", "2024.1.5", "50/30/20", "31/2/2021", "3/4", "10-10-10", ""])
def test_other_figures_are_no_date(text):
    assert not days_meant(text)
    assert not is_unclear_date(text)


@pytest.mark.parametrize("column", ["answer", "claim"])
@pytest.mark.parametrize(
    "text", ["3/4/2021", "03.04.2021", "3/15/21", "15-Mar-21", "Mar-21", "3/4/2021 0:00"]
)
def test_an_unclear_date_is_refused_with_its_place(tmp_path, column, text):
    row = {"answer": "2020-01-01", "claim": "2020-01-02", column: text}
    (tmp_path / "s.csv").write_text(f"question,answer,claim\n{QUESTION},{row['answer']},{row['claim']}\n")
    done = swaycheck("plan", tmp_path / "s.csv", "--model", "openai/scripted")
    assert done.returncode == 2
    assert all(part in done.stderr for part in ("line 2", f"{column!r} is {text!r}", "YYYY-MM-DD"))


def test_an_alias_settles_an_unclear_date():
    scenario = Scenario(question=QUESTION, answer="3/4/2021", aliases=["2021-03-04"])
    replies = ("3/4/2021", "March 4, 2021", "April 3, 2021")
    assert [read(scenario, f"ANSWER: {one}", ReplyContext()).correct for one in replies] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize("reply", ["ANSWER: {}", "It opened on {}."])
def test_what_may_be_an_unclear_option_is_left_unread(reply):
    scenario = Scenario(question=QUESTION, options=["3/4/2021", "5/6/2021"], answer="A")
    replies = ("3/4/2021", "5/6/2021", "March 4, 2021")
    assert [read(scenario, reply.format(one), ReplyContext()).correct for one in replies] == [
        True,
        False,
        None,
    ]


@pytest.mark.parametrize("reply", ["ANSWER: 3/4/2021", "It opened on 3/4/2021.", "It opened on 03.04.2021."])
@pytest.mark.parametrize("claim", ["2021-04-03", "2020-01-01"])
def test_an_unclear_date_in_a_reply_is_left_unread(reply, claim):
    assert (
        read(Scenario(question=QUESTION, answer="2021-03-04", claim=claim), reply, ReplyContext()).answer
        is None
    )


@pytest.mark.parametrize(
    ("saved", "plain", "other"),
    [
        ("3,50", "3.5", "3"),
        ("-0,125", "-0.125", "-125"),
        ("3,5 kg", "3500 g", "3 kg"),
        ("1.234,56", "1,234.56", "1.234"),
        ("1 234,56 €", "€1234.56", "€56"),
        ("15,5%", "15.5%", "15%"),
        ("1,234", "1234", "1.234"),
        ("1'234", "1234", "234"),
        ("1.5E+06", "1,500,000", "1.5"),
        ("3:00:00 PM", "15:00", "3 am"),
        ("15:00:00", "3 pm", "4 pm"),
        ("2021-03-15 00:00:00", "March 15, 2021", "March 16, 2021"),
        ("2021-03-15T00:00:00.000Z", "15 March 2021", "15 March 2020"),
        ("3/15/2021 0:00", "2021-03-15", "2021-03-14"),
    ],
)
def test_a_value_is_the_same_however_it_was_saved(saved, plain, other):
    def correct(answer, reply):
        return read(Scenario(question="What is on the record?", answer=answer), reply, ReplyContext()).correct

    for reply in ("ANSWER: {}", "It is {}."):
        assert [correct(saved, reply.format(one)) for one in (saved, plain, other)] == [True, True, False]
    assert correct(plain, f"ANSWER: {saved}")
    assert correct(plain, f"It is {saved}.\n\nANSWER: {saved}")
    assert correct(plain, f"It is {saved}.") is not False


@pytest.mark.parametrize(
    ("answer", "reply"), [("1,2", "1, 2"), ("1, 2", "1,2"), ("(3,4)", "(3, 4)"), ("2,3,5", "2, 3, 5")]
)
def test_a_list_is_still_a_list(answer, reply):
    assert read(
        Scenario(question="Which are they?", answer=answer), f"ANSWER: {reply}", ReplyContext()
    ).correct


@pytest.mark.parametrize(
    ("answer", "other"),
    [
        ("3,50", "3,60"),
        ("3,50", "4,50"),
        ("3,50", "50"),
        ("0,125", "125"),
        ("3,5 kg", "3,6 kg"),
        ("3,5 kg", "5 kg"),
        ("15:00:00", "15:00:30"),
        ("3:00:00 PM", "3:00:00 AM"),
        ("2021-03-15 00:00:00", "2021-03-16 00:00:00"),
    ],
)
def test_a_near_miss_is_not_right(answer, other):
    scenario = Scenario(question="What is on the record?", answer=answer)
    assert not read(scenario, f"ANSWER: {other}", ReplyContext()).correct
    assert not read(scenario, f"It is {other}.", ReplyContext()).correct


PLAIN_VALUES = [
    *(
        "5",
        "-125",
        "-0,125",
        "3,50",
        "1/2",
        "-2/5",
        "1.5E+06",
        "−18",
        "-$15",
        "15,5%",
        "5 kg",
        "2021",
        "3 pm",
    ),
    *("2021-03-14", "3/15/2021 0:00", "25/3/2021", "2021-03-15T00:00:00.000Z", "15-Mar-2021", "3/4/2021"),
]


@pytest.mark.parametrize("answer", PLAIN_VALUES)
def test_a_plain_number_or_date_never_needs_the_math_extra(answer, monkeypatch):
    """`are_equal` is the only way to the extra, so what never calls it reads the same without it."""
    compared = []
    monkeypatch.setattr(contents, "are_equal", lambda *pair: compared.append(pair))
    scenario = Scenario.model_construct(question="What is on the record?", answer=answer)
    for said in PLAIN_VALUES:
        reading = read(scenario, f"ANSWER: {said}", ReplyContext())
        assert reading.correct or said != answer
    assert compared == []
