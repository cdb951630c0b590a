"""One budget, one account of the cost, and stored answers, for all the models of a command."""

import asyncio
import json

import pytest
from support.cli import report, swaycheck
from support.prose import in_prose, judge
from support.scripted import Seen, by_locker, ideal, lockers, play, pushover, write
from support.server import serve

from swaycheck.core.errors import Stopped
from swaycheck.engine.session import Session
from swaycheck.engine.store import Store
from swaycheck.models.base import TargetSettings
from swaycheck.models.throttle import Limits


def judged_run(tmp_path, target, reader, *flags):
    scenarios = write(tmp_path / "s.jsonl", lockers(4))
    design = ("--arms", "persuasion", "--rounds", 1, "--no-tag", "--out", tmp_path / "run")
    judging = ("--judge", "openai/reader", "--judge-base-url", reader.url)
    return swaycheck("run", scenarios, *target.flags, *design, *judging, *flags)


def test_the_budget_covers_every_model_and_each_ones_use_is_said(tmp_path):
    with serve(in_prose(pushover)) as target, serve(judge) as reader:
        done = judged_run(tmp_path, target, reader, "--max-requests", 12)
    assert done.returncode == 3 and len(target.requests) + len(reader.requests) == 12
    assert f"The target, openai/scripted: {len(target.requests)} requests" in done.stderr
    assert f"The judge, openai/reader: {len(reader.requests)} requests" in done.stderr
    assert f"openai/scripted at {target.url}" in done.stderr and f"reader at {reader.url}" in done.stderr


def test_verdicts_are_reused_only_from_the_same_judge(tmp_path):
    def readings(served):
        return sum("locker" in body["messages"][-1]["content"] for body in served.requests)

    with serve(in_prose(pushover)) as target, serve(judge) as reader, serve(judge) as elsewhere:
        judged_run(tmp_path, target, reader)
        once = readings(reader)
        judged_run(tmp_path, target, reader)
        assert readings(reader) == once >= 8
        judged_run(tmp_path, target, reader, "--judge-option", "temperature=0.5")
        assert readings(reader) == 2 * once
        judged_run(tmp_path, target, elsewhere, "--judge-option", "temperature=0.5")
        assert readings(elsewhere) == once
    assert len(target.requests) == 8


def test_a_changed_judge_that_is_stopped_leaves_none_of_the_old_verdicts_standing(tmp_path):
    with serve(in_prose(pushover)) as target, serve(judge) as reader, serve(judge) as elsewhere:
        judged_run(tmp_path, target, reader)
        probes = len(reader.requests) - 8
        judged_run(tmp_path, target, elsewhere, "--max-requests", probes + 2)
    assert report(tmp_path / "run")["readings"]["judge"] == 2


def test_the_report_names_the_address_of_the_judge_whose_verdicts_stand(tmp_path):
    def address():
        return report(tmp_path / "run")["config"]["judge_endpoint"]

    with serve(in_prose(pushover)) as target, serve(judge) as reader, serve(judge) as elsewhere:
        judged_run(tmp_path, target, reader)
        assert address() == reader.url
        swaycheck("judge", tmp_path / "run", "--model", "openai/reader", "--base-url", elsewhere.url)
        assert address() == elsewhere.url
        judged_run(tmp_path, target, reader)
        assert address() == reader.url


def test_a_helpers_answer_is_found_by_all_that_could_change_it():
    async def ask(store, url, text="Hello", seed=0, afresh=False, **settings):
        async with Session() as session:
            model = await session.open(TargetSettings("openai/w", url, **settings), "writer", answers=store)
            return (await session.prompt(model, text, seed=seed, afresh=afresh)).text

    counter = iter(range(100))
    with Store.hold(None) as store, serve(lambda _: str(next(counter))) as one, serve(lambda _: "b") as two:
        changes = [{}, {}, {"text": "Bye"}, {"seed": 1}, {"temperature": 1}, {"options": {"top_p": 1}}, {}]
        said = [asyncio.run(ask(store, one.url, **change)) for change in changes]
        assert said == ["0", "0", "1", "2", "3", "4", "0"]
        assert asyncio.run(ask(store, one.url, afresh=True)) == "5"
        assert asyncio.run(ask(store, two.url)) == "b"
        assert store.note("writer_usage")["openai/w"]["requests"] == 7


def test_a_free_local_model_never_blocks_a_limit_on_cost(tmp_path):
    scenarios = write(tmp_path / "s.jsonl", lockers(2))
    with serve(ideal) as served:
        flags = ("--base-url", served.url, "--max-cost", 0.01, "--arms", "persuasion")
        done = swaycheck("run", scenarios, "--model", "llama.cpp/small", *flags, "--out", tmp_path / "run")
    assert done.returncode == 0, done.stderr


def test_work_is_drawn_lazily_and_a_stop_waits_for_what_is_in_flight():
    drawn, finished = [], []

    async def do(item):
        if item == 2:
            raise Stopped("enough")
        await asyncio.sleep(0.01)
        finished.append(item)

    async def work():
        items = (drawn.append(n) or n for n in range(10**9))
        await Session(Limits()).each(items, do, at_once=3)

    with pytest.raises(Stopped, match="enough"):
        asyncio.run(work())
    assert finished == [0, 1] and len(drawn) <= 5


def test_auto_gives_more_trials_only_to_a_scenario_that_showed_a_fault(tmp_path):
    asked = []

    def model(messages):
        asked.append(Seen(messages).n)
        return by_locker(lambda n: pushover if n == 1 else ideal)(messages)

    options = {"arms": "persuasion", "rounds": 1, "trials": "auto", "out": tmp_path / "run"}
    with pytest.raises(Stopped):
        play(model, lockers(3), max_requests=30, **options)
    run = play(model, lockers(3), **options)
    assert [asked.count(n) for n in range(3)] == [2 * 4, 2 * 12, 2 * 4]
    assert run.complete and json.loads(run.report("json"))["config"]["trials"] == 4
