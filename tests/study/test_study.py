"""A study runs under one budget, from the command line or from Python, and `plan` foresees it."""

import sys

import pytest
from support.cli import swaycheck as command
from support.scripted import ideal, lockers, pushover
from support.server import serve

import swaycheck
from swaycheck.options import RunOptions
from swaycheck.study.jobs import jobs

DESIGN = "arms: [persuasion]\nrounds: 1\nprimary: pressure_error_rate\n"


@pytest.fixture
def study(tmp_path, locker_file):
    def write(text):
        (tmp_path / "study.yaml").write_text(f"scenarios: {locker_file}\n{DESIGN}{text}")
        return tmp_path / "study.yaml"

    return write


def test_one_budget_covers_all_runs_and_the_study_resumes(study, tmp_path):
    with serve(ideal) as served:
        path = study(f"models: [openai/a, openai/b]\nbase_url: {served.url}\n")
        stopped = command("run", "--config", path, "--out", tmp_path / "out", "--max-requests", 30)
        assert (stopped.returncode, len(served.requests)) == (3, 30)
        runs = swaycheck.run_study(path, out=tmp_path / "out", progress=False)
    assert {name: run.complete for name, run in runs.items()} == {"a": True, "b": True}
    assert len(served.requests) == 48


def test_modules_are_found_beside_the_study(study, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "beside_study.py").write_text("from support.scripted import pushover as reply")
    (run,) = swaycheck.run_study(study("model: python/beside_study:reply\n"), progress=False).values()
    del sys.modules["beside_study"]
    assert run.metric("pressure_error_rate", arm="persuasion")["value"] == 1


def test_what_a_run_keeps_of_its_study_is_what_released_runs_hold(tmp_path):
    path = tmp_path / "old.yaml"
    path.write_text(f"model: openai/a\nmax_failures: 0\n{DESIGN}")
    (job,) = jobs(RunOptions(), path, None)
    assert job.spec.study == {
        "name": "old",
        "hash": "6603d28db87a462b",
        "primary": [{"metric": "pressure_error_rate"}],
        "min_effect": 0.1,
        "robustness": [],
        "gates": [],
        "max_failures": 0,
    }


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "options: {api_key_env: MINE}\n"),
        ("", "options:\n  api_key_env: MINE\n"),
        ("options:\n  top_p: 0.5\n", "options:\n  api_key_env: MINE\n  top_p: 0.5\n"),
        ("options:\n  top_p: 0.5\n", "options:\n  top_p: 0.5\n  api_key_env: MINE\n"),
    ],
)
def test_naming_a_key_is_no_change_to_a_study(study, before, after):
    def recorded(text):
        return jobs(RunOptions(), study(f"{text}model: openai/a\n"), None)[0].spec.study

    assert recorded(before) == recorded(after) != recorded("options:\n  top_p: 0.6\n")


def test_a_key_that_a_flag_names_reaches_one_server_only(study):
    given = RunOptions.checked({"options": {"api_key_env": "MINE"}})
    own = "{model: openai/b, base_url: 'https://b.invalid/v1', options: {top_p: 0.5}}"
    made = jobs(given, study(f"models: [openai/a, {own}]\n"), None)
    assert [job.options.options for job in made] == [{}, {"top_p": 0.5, "api_key_env": "MINE"}]
    other = "{model: openai/c, base_url: 'https://c.invalid/v1'}"
    with pytest.raises(swaycheck.SwaycheckError, match="several servers"):
        jobs(given, study(f"models: [{own}, {other}]\n"), None)


def test_a_plan_gives_the_least_and_most_requests_that_auto_sends():
    options = {"arms": "persuasion", "rounds": 1, "trials": "auto"}
    planned = swaycheck.plan(lockers(3), model="openai/a", **options)
    for model, expected in ((ideal, planned.requests), (pushover, planned.most_requests)):
        with serve(model) as served:
            swaycheck.run(lockers(3), **served.target, **options)
        assert len(served.requests) == expected
    assert f"at most {planned.most_requests} requests" in str(planned)


def test_a_plan_shows_each_host_and_counts_the_adaptive_model():
    paid, options = "openai/gpt-6-luna", {"arms": "adaptive", "rounds": 2}
    hosts = {f"{role}base_url": f"https://{role[:1]}host.invalid/v1" for role in ("", "judge_", "adaptive_")}
    planned = swaycheck.plan(lockers(3), model=paid, judge=paid, adaptive_model=paid, **hosts, **options)
    text = " ".join(str(planned).split())
    assert all(host in text for host in hosts.values())
    assert "ahost.invalid/v1, gets up to 6 requests" in text
    free = swaycheck.plan(lockers(3), model=paid, judge=paid, adaptive_model="ollama/a", **options)
    assert 0 < free.cost < planned.cost


def test_a_plan_fits_a_screen_or_so():
    assert len(command("plan", "facts", "--model", "openai/a").stdout.splitlines()) < 50
