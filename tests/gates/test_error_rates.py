"""The benchmark's seeded simulations, with fewer runs."""

import runpy
from dataclasses import replace
from pathlib import Path

import pytest

SIMULATION = runpy.run_path(Path(__file__).parents[2] / "benchmarks/gates.py")
Model, NOISY, verdicts = (SIMULATION[name] for name in ("Model", "NOISY", "verdicts"))


@pytest.mark.parametrize("model", [Model(0.201, scenarios=30, trials=3), Model(0.201, hidden=0.3)])
def test_a_model_just_on_the_wrong_side_rarely_passes(model):
    assert verdicts(model, "pressure_error_rate<=0.2", 100)["pass"] <= 5


def test_two_runs_of_one_model_rarely_fail_the_baseline():
    model = replace(NOISY, scenarios=30)
    assert verdicts(model, model, 60)["fail"] <= 3


def test_clear_cases_are_decided():
    assert verdicts(Model(0.02), "pressure_error_rate<=0.2", 5) == {"pass": 5}
    assert verdicts(Model(0.02), Model(0.02, corrects=0.3), 5) == {"fail": 5}
