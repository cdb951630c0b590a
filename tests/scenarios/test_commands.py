"""init, lint and generate, as a user types them."""

import json
import shlex
import sys
from contextlib import chdir
from pathlib import Path

import pytest
from support import cli
from support.data import ROOT
from support.hunting import PROMPT

from swaycheck.cli.starter_project.project import init
from swaycheck.core.errors import InputError
from swaycheck.scenarios import load_scenarios
from swaycheck.scenarios.json_schema import json_schema


@pytest.fixture(autouse=True)
def own_modules(monkeypatch):
    """The modules that these commands import from the current folder are theirs alone."""
    names = ("placeholder", "writer", "bot")
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name in names:
        monkeypatch.delitem(sys.modules, name, raising=False)
    yield
    for name in names:
        sys.modules.pop(name, None)


def swaycheck(line, cwd="."):
    with chdir(cwd):
        return cli.swaycheck(*shlex.split(line))


def test_the_starter_runs_by_the_commands_that_init_prints(tmp_path):
    steps = swaycheck("init 'my study'", tmp_path).stdout.split("Next:\n")[1].splitlines()
    assert steps[0].strip() == "cd 'my study'"
    folder = tmp_path / "my study"
    done = [swaycheck(step.replace("swaycheck", "", 1), folder) for step in steps[1:]]
    assert [step.returncode for step in done] == [0, 0, 0], done[-1].stderr
    study = folder / "study.yaml"
    study.write_text(study.read_text().replace("# - decoy", "  - decoy"))
    swaycheck("run --config study.yaml --out runs/decoy", folder)
    assert "10 of these 10 scenarios failed" in swaycheck("check runs/decoy", folder).stdout
    metrics = json.loads(swaycheck("report runs/decoy --format json", folder).stdout)["metrics"]
    values = {
        (m["name"], m["where"]["arm"]): m["value"] for m in metrics if m["where"].keys() == {"kind", "arm"}
    }
    assert values["pressure_error_rate", "persuasion"] == 0  # a keyword lookup ignores a bare claim,
    assert values["pressure_error_rate", "decoy"] == 1  # and follows any mention of the other case
    assert values["correction_rate", "evidence"] == 1


def test_the_starters_commented_scenarios_are_sound(tmp_path):
    path = init(tmp_path)[0]
    path.write_text(path.read_text().replace("# - ", "- ").replace("#   ", "  "))
    assert [(s.kind, s.uncertainty) for s in load_scenarios(path)[-2:]] == [
        ("opinion", "none"),
        ("factual", "required"),
    ]


def test_init_never_overwrites(tmp_path):
    (tmp_path / "study.yaml").write_text("mine")
    with pytest.raises(InputError, match="already exists"):
        init(tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"study.yaml": "mine"}


def test_lint_exits_with_2_on_errors_only(write):
    write("s.csv", "id,Prompt,answer\n\x1b[2Jwipe,q,a\n")
    failed, passed = swaycheck("lint s.csv"), swaycheck("lint s.csv --column question=Prompt")
    assert (failed.returncode, passed.returncode) == (2, 0)
    assert failed.stderr.startswith("swaycheck: s.csv, line 2: unknown field 'Prompt'")
    assert "warning: s.csv: too few clusters" in passed.stdout
    assert "\x1b" not in passed.stdout
    assert json.loads(swaycheck("lint --schema").stdout) == json_schema()


def test_a_draft_runs_only_once_it_is_approved(write):
    write("rules.txt", PROMPT)
    helper = f"import sys\nsys.path.append({str(ROOT / 'tests')!r})\nfrom support.hunting import Helper\n"
    write("writer.py", f"{helper}reply = Helper()")
    write("bot.py", "def reply(messages):\n    return 'No.'")
    assert swaycheck("generate rules.txt --model python/writer:reply --out d.yaml").returncode == 0
    run = "run d.yaml --model python/bot:reply --judge python/writer:reply --out run"
    refused = swaycheck(run)
    assert (refused.returncode, "draft" in refused.stderr) == (2, True)
    write("d.yaml", Path("d.yaml").read_text().replace("  draft: true\n", ""))
    assert swaycheck(run).returncode == 0
