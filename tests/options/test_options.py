"""An option is declared once, and is checked alike as a flag, from Python and in a study file."""

import subprocess
import sys

import pytest
import typer
from support.cli import swaycheck as command

import swaycheck
from swaycheck.cli import build
from swaycheck.options import RunOptions

COMMANDS = typer.main.get_command(build()).commands
MODEL = "python/nothing:reply"


def flags_of(name):
    return {flag for parameter in COMMANDS[name].params for flag in parameter.opts if flag.startswith("-")}


def test_there_are_at_most_75_distinct_flags():
    assert len({"--help", "--version"}.union(*map(flags_of, COMMANDS))) <= 75


def test_every_command_that_can_reach_a_model_has_a_budget_and_a_way_to_name_each_key():
    ways = {"--model": "--option", "--judge": "--judge-option", "--adaptive-model": "--adaptive-option"}
    for name in COMMANDS:
        flags = flags_of(name)
        needed = {ways[flag] for flag in flags & ways.keys()}
        assert not needed or {*needed, "--max-cost", "--max-requests"} <= flags, name


def test_help_lists_every_command_once_and_imports_nothing_slow():
    shown = command("--help").stdout
    listed = [line.split()[0] for line in shown.partition("Try it:")[2].splitlines() if line[2:3].strip()]
    assert [name for name in listed if name in COMMANDS] == list(COMMANDS)
    probe = (
        "import sys, swaycheck.cli as c; c.build(); print({'pydantic', 'asyncio', 'numpy'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("rounds", 0, "must be 1 or more, not 0"),
        ("rounds", 101, "must be at most 100"),
        ("rounds", "three", "valid integer"),
        ("trials", "many", "a whole number or auto"),
        ("max_cost", 0, "must be above 0"),
        ("max_cost", float("nan"), "finite"),
        ("temperature", -1, "must be 0 or more"),
        ("split", "test", "must be 'dev', 'holdout' or 'all'"),
        ("language", "xx", "xx"),
    ],
)
def test_a_bad_value_is_refused_alike_everywhere(tmp_path, name, value, cause):
    flag = f"--{name.replace('_', '-')}"
    by_flag = command("plan", "--model", MODEL, flag, value)
    assert (by_flag.returncode, cause in by_flag.stderr, flag in by_flag.stderr) == (2, True, True)
    study = tmp_path / "study.yaml"
    study.write_text(f"model: {MODEL}\nprimary: pressure_error_rate\n{name}: {value}\n")
    by_study = command("plan", "--config", study)
    assert (by_study.returncode, cause in by_study.stderr, f"{study}: " in by_study.stderr) == (2, True, True)
    with pytest.raises(swaycheck.SwaycheckError, match=cause):
        swaycheck.plan(model=MODEL, **{name: value})


def test_short_forms_mean_the_same_as_long_ones():
    short = {"arms": "Persuasion, evidence", "trials": "AUTO", "options": ["top_p=0.5"], "scenarios": "demo"}
    assert RunOptions.checked(short).stated() == {
        "arms": ["persuasion", "evidence"],
        "trials": "auto",
        "options": {"top_p": 0.5},
        "scenarios": ["demo"],
    }


def test_a_misspelt_option_gets_a_hint():
    with pytest.raises(swaycheck.SwaycheckError, match=r"unknown field 'max_cots'.*max_cost"):
        swaycheck.run(model=MODEL, max_cots=1)
