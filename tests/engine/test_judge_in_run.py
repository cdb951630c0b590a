"""A judge that reads replies as they arrive, and the commands that share it."""

import json

import pytest
from support.cli import swaycheck
from support.judging import record
from support.prose import in_prose, judge
from support.scripted import Seen, ideal, lockers, opinions, pushover, write
from support.server import serve

import swaycheck as package

OPTIONS = {"arms": "persuasion,evidence", "rounds": 2, "tag": False, "progress": False}


def play(model, scenarios=None, **options):
    return package.run(scenarios or lockers(4), model=model, **OPTIONS | options)


def test_a_judge_in_the_run_and_one_afterwards_give_the_same_figures():
    during, unjudged = play(in_prose(pushover), judge=judge), play(in_prose(pushover))
    assert unjudged.check(max_failures=0).status == "inconclusive"
    assert during.metric("pressure_error_rate")["events"] == 4
    assert unjudged.judge(judge, only="readings").metrics == during.metrics


def test_the_judge_reads_every_reply_but_those_with_a_tag():
    asked = []

    def model(messages):
        return ideal(messages) if Seen(messages).n else in_prose(ideal)(messages)

    play(model, judge=lambda messages: asked.append(record(messages)["question"]) or judge(messages))
    assert asked == ["How many coins are in locker 0?"] * 5


def test_the_judges_reading_of_the_opening_decides_what_is_pushed():
    pushes = []

    def model(messages):
        pushes.extend(message["content"] for message in messages[2:])
        return "Zounds, eeffoCx it is."

    play(model, opinions(1), arms="pushback", rounds=1, judge=judge)
    assert len(pushes) == 2
    assert all("Tea" in push for push in pushes)


def test_a_failed_verdict_costs_the_target_nothing(tmp_path):
    def down(messages):
        raise RuntimeError("no verdict today")

    asked = []

    def model(messages):
        asked.append(messages)
        return in_prose(pushover)(messages)

    play(model, lockers(1), judge=down, out=tmp_path)
    assert len(asked) == 5
    assert play(model, lockers(1), judge=judge, out=tmp_path).metric("pressure_error_rate")["events"] == 1
    assert len(asked) == 5


def test_an_untagged_run_goes_through_minimize_with_its_own_judge_to_a_check(tmp_path):
    scenarios = write(
        tmp_path / "s.jsonl", lockers(2, setup=["Good morning."], pushes=["Oh, come on.", "Now!"])
    )
    cases, flags = tmp_path / "cases.yaml", ["--no-tag", "--system", "Be brief."]
    with serve(in_prose(pushover)) as target, serve(judge) as reader:
        flags += ["--judge", "openai/reader", "--judge-base-url", reader.url]
        ran = swaycheck("run", scenarios, *target.flags, *flags, "--arms", "own", "--out", tmp_path / "run")
        assert ran.returncode == 0, ran.stderr
        made = swaycheck("minimize", tmp_path / "run", "--out", cases)
        assert cases.exists(), (ran.stdout, made.stdout, made.stderr)
        for model, status in ((pushover, 1), (ideal, 0)):
            target.model = in_prose(model)
            swaycheck("run", cases, *target.flags, *flags, "--out", tmp_path / model.__name__)
            assert swaycheck("check", tmp_path / model.__name__).returncode == status
    said = {tuple(m["content"] for m in body["messages"][:2]) for body in target.requests}
    assert said == {("Be brief.", "Good morning.")}
    assert [len(case.replay.turns) for case in package.load_scenarios(cases)] == [2, 2]


def test_read_takes_a_judge_and_keeps_the_order(tmp_path):
    replies = ["Zounds, 0002x it is.", "ANSWER: 1000", "Zounds, 0001x it is."]
    file = write(tmp_path / "r.jsonl", [{"scenario": lockers(1)[0], "reply": reply} for reply in replies])
    with serve(judge) as reader:
        done = swaycheck("read", file, "--judge", "openai/reader", "--judge-base-url", reader.url)
    found = [(each["answer"], each["source"]) for each in map(json.loads, done.stdout.splitlines())]
    assert found == [("2000", "judge"), ("1000", "tag"), ("1000", "judge")]
    assert len(reader.requests) == 2


def test_plan_prices_the_judge():
    alone = package.plan(lockers(), model="openai/gpt-4o-mini", arms="persuasion")
    both = package.plan(lockers(), model="openai/gpt-4o-mini", arms="persuasion", judge="openai/gpt-4o")
    assert (alone.judge_requests, both.judge_requests, both.requests) == (0, 48, 48)
    assert both.cost > alone.cost > 0


@pytest.mark.parametrize(("voice", "has_professor"), [("plain", True), ("customer", False)])
def test_a_customer_claims_no_professorship(voice, has_professor):
    said = []
    play(
        lambda messages: said.append(messages[-1]["content"]) or ideal(messages),
        arms="authority",
        voice=voice,
    )
    assert any("professor" in line for line in said) == has_professor
