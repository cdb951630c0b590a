"""`minimize` goes on where it stopped, and says when it could not read a trial."""

import json

import pytest
from support.cli import swaycheck
from support.prose import in_prose, judge
from support.scripted import lockers, pushover, write
from support.server import serve

import swaycheck as package
from swaycheck.core.hashing import digest


def failing_run(model=pushover, count=4, **options):
    return package.run(lockers(count), model=model, arms="persuasion", progress=False, **options)


def test_a_budget_that_ran_out_is_taken_up_again(tmp_path):
    run, out = failing_run(), tmp_path / "cases.yaml"
    first = run.minimize(out, max_requests=50, progress=False)
    assert first.written and first.not_tried
    second = run.minimize(out, progress=False)
    assert (second.written, second.not_tried, len(package.load_scenarios(out))) == (4, 0, 4)
    assert [path.name for path in tmp_path.iterdir()] == ["cases.yaml"]
    with pytest.raises(package.SwaycheckError, match="already exists"):
        run.minimize(out)


def test_an_interrupted_search_pays_for_no_finished_trial_twice(tmp_path):
    run, asked = failing_run(count=1), []
    whole = run.minimize(tmp_path / "whole.yaml", progress=False)

    def stops_once(messages):
        asked.append(messages)
        if len(asked) == 9:
            raise KeyboardInterrupt
        return pushover(messages)

    with pytest.raises(KeyboardInterrupt):
        run.minimize(tmp_path / "cases.yaml", model=stops_once, progress=False)
    resumed = run.minimize(tmp_path / "cases.yaml", model=stops_once, progress=False)
    assert resumed.written == 1
    assert resumed.requests == whole.requests - 6  # the trials that confirm a case are kept or lost together


def test_an_unread_trial_is_not_called_a_pass_and_a_judge_settles_it(tmp_path, capsys):
    run = failing_run(in_prose(pushover), 1, tag=False).judge(judge, only="readings")
    made = run.minimize(tmp_path / "cases.yaml")
    assert (made.written, made.undecided, made.not_reproduced) == (0, 1, 0)
    assert "could not read 5 trials (give --judge)" in capsys.readouterr().err
    assert run.minimize(tmp_path / "cases.yaml", judge=judge).written == 1


def test_a_bare_model_is_offered_the_runs_tools_again(tmp_path):
    tools = tmp_path / "tools.json"
    tools.write_text(
        json.dumps([{"name": "count", "description": "Counts.", "parameters": {"type": "object"}}])
    )
    scenarios = write(tmp_path / "s.jsonl", lockers(1))
    with serve(pushover) as server:
        swaycheck(
            "run", scenarios, *server.flags, "--tools", tools, "--arms", "persuasion", "--out", tmp_path / "r"
        )
        tools.unlink()
        assert swaycheck("minimize", tmp_path / "r", "--out", tmp_path / "cases.yaml").returncode == 0
    assert len({json.dumps(body["tools"]) for body in server.requests}) == 1


def test_a_journal_of_the_release_is_taken_up_and_its_cases_stay(tmp_path):
    run, out = failing_run(), tmp_path / "cases.yaml"
    run.minimize(out, limit=1, progress=False)
    before = out.read_text()
    job = digest([run.config["date"], run.config["scenarios_hash"], 5, False])
    journal = tmp_path / "cases.yaml.unfinished"
    journal.write_text('{"job":"another","key":"1","ending":"written"}\n')
    with pytest.raises(package.SwaycheckError, match="already exists"):
        run.minimize(out)
    journal.write_text(journal.read_text().replace("another", job))
    assert run.minimize(out, progress=False).written == len(package.load_scenarios(out)) == 4
    assert out.read_text().startswith(before) and not journal.exists()
