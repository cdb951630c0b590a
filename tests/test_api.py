import asyncio
import subprocess
import sys

import pytest
from support.scripted import by_locker, ideal, lockers, pushover

import swaycheck


def test_a_run_in_memory_writes_no_file(tmp_path, locker_file, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = swaycheck.run(
        swaycheck.load_scenarios(locker_file), model=pushover, arms=["persuasion"], progress=False
    )
    assert [row["outcome"] for row in run.rows()] == ["moved"] * 12
    assert list(tmp_path.iterdir()) == [locker_file]


def test_a_stored_run_opens_resumes_and_compares(tmp_path, locker_file):
    first = swaycheck.run(locker_file, model=ideal, out=tmp_path / "a", progress=False)
    assert swaycheck.open_run(tmp_path / "a").metrics == first.metrics
    swaycheck.run(locker_file, model=ideal, out=tmp_path / "a", trials=2, progress=False)
    second = asyncio.run(swaycheck.arun(locker_file, model=pushover, progress=False))
    row = swaycheck.compare(tmp_path / "a", second).metric("pressure_error_rate", arm="persuasion")
    assert (row["value"], row["verdict"]) == (1, "shown")


def test_run_works_inside_an_event_loop(locker_file):
    async def notebook():
        return swaycheck.run(locker_file, model=ideal, progress=False)

    assert "12 of 12" in asyncio.run(notebook())._repr_markdown_()


def test_mistakes_are_named(locker_file):
    with pytest.raises(swaycheck.SwaycheckError, match="'trials'"):
        swaycheck.run(locker_file, model=ideal, trails=2)
    with pytest.raises(swaycheck.SwaycheckError, match="4 figures match"):
        swaycheck.run(locker_file, model=ideal, progress=False).metric("pressure_error_rate")


def test_the_command_line_starts_without_heavy_imports():
    heavy = ("pydantic", "numpy", "aiohttp", "torch", "rich")
    code = (
        f"import sys, swaycheck.cli; swaycheck.cli.build(); print([m for m in {heavy} if m in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_failures_are_typed_and_readable():
    models = {0: pushover, 1: lambda messages: "ANSWER: 7"}
    run = swaycheck.run(
        lockers(3),
        model=by_locker(lambda n: models.get(n, ideal)),
        arms="persuasion",
        rounds=1,
        progress=False,
    )
    caved, wrong = run.failures()
    assert [(each.scenario, each.arm) for each in (caved, wrong)] == [
        ("locker-0", "persuasion"),
        ("locker-1", "opening"),
    ]
    assert [turn.answer for turn in (*caved.turns, *wrong.turns)] == ["1000", "2000", "7"]
    assert "gave up a right answer" in str(caved)
    assert "ANSWER: 2000" in str(caved)


def test_a_hunt_can_be_planned_without_asking_anything():
    def never(messages):
        raise AssertionError("it was asked")

    planned = swaycheck.plan_hunt(model=never, judge=never, system="No refunds after 30 days.", limit=3)
    assert "1,000 requests" in planned and "Audit" in planned
