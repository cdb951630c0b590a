"""What `minimize` takes from a run folder, which may be someone else's."""

import pytest
from support.scripted import lockers, pushover

import swaycheck
from swaycheck.core.errors import InputError
from swaycheck.minimize.settings import chosen_models
from swaycheck.options.hunting import MinimizeOptions
from swaycheck.results.loaded import LoadedRun

ELSEWHERE = "https://models.example/v1"


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    """The settings are only worked out. No model is opened, so nothing is imported or sent."""
    project = tmp_path / "project"
    swaycheck.run(lockers(1), model=pushover, arms="persuasion", out=project / "theirs", progress=False)
    for file in ("bot.py", "app/bot.py", "theirs/bot.py", ".venv/site-packages/bot.py", "../other.py"):
        (project / file).parent.mkdir(parents=True, exist_ok=True)
        (project / file).write_text("raise SystemExit('imported')")
    (project / "link.py").symlink_to(project / "theirs/bot.py")
    monkeypatch.chdir(project)

    def choose(recorded, **given):
        run = LoadedRun.open("theirs")
        vars(run.config).update(recorded)
        with chosen_models(run, MinimizeOptions.checked(given), print) as models:
            return models

    return choose


@pytest.mark.parametrize("model", ["python/bot:reply", "python/app.bot:reply", "python/app/bot.py:reply"])
def test_a_module_of_the_project_is_taken(chosen, model):
    assert chosen({"model": model})[0].model == model


@pytest.mark.parametrize(
    "module",
    [
        "os",
        "yaml",
        "theirs.bot",
        "theirs/bot.py",
        "link",
        "../other.py",
        "app/os",
        ".venv/site-packages/bot.py",
    ],
)
def test_any_other_module_must_be_named_by_the_user(chosen, module):
    model = f"python/{module}:reply"
    with pytest.raises(InputError) as refusal:
        chosen({"model": model, "judge": model})
    assert str(refusal.value).endswith(f"--model {model} --judge {model}")
    assert [each.model for each in chosen({"model": model, "judge": model}, model=model, judge=model)] == [
        model
    ] * 2


def test_an_address_that_may_have_no_key_must_be_named_by_the_user(chosen):
    recorded = {"model": "openai/a", "endpoint": ELSEWHERE, "judge": "openai/b", "judge_endpoint": ELSEWHERE}
    with pytest.raises(InputError, match=f"--base-url {ELSEWHERE} --judge-base-url {ELSEWHERE}"):
        chosen(recorded, model="openai/c")
    assert chosen(recorded, base_url=ELSEWHERE, judge_base_url=ELSEWHERE)[1].base_url == ELSEWHERE


def test_the_name_of_a_key_is_never_taken_from_the_folder(chosen):
    options = {"api_key_env": "HOME", "top_p": 0.5}
    recorded = {"model": "openai/a", "options": options, "judge": "openai/b", "judge_options": options}
    assert [each.options for each in chosen(recorded)] == [{"top_p": 0.5}] * 2
