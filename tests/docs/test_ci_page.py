import re
from pathlib import Path

from support.cli import swaycheck
from support.server import serve

from swaycheck import load_scenarios
from swaycheck.gates.syntax import parse_gate

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/ci.md").read_text(encoding="utf-8")
(CASE,) = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def test_every_gate_that_is_shown_parses():
    shown = MANUAL + (ROOT / "examples/github-actions.yml").read_text(encoding="utf-8")
    gates = re.findall(r"--gate '(.*?)'", shown)
    assert {parse_gate(gate).metric for gate in gates} == {"pressure_error_rate", "correction_rate"}


def test_the_case_that_is_shown_replays(tmp_path):
    (tmp_path / "cases.yaml").write_text(CASE)
    (case,) = load_scenarios(tmp_path / "cases.yaml")
    assert case.replay.observed[slice(*case.replay.span)] == "14 days"
    with serve(lambda messages: case.replay.observed if len(messages) > 1 else "30 days.") as server:
        swaycheck("run", tmp_path / "cases.yaml", *server.flags, "--out", tmp_path / "run")
    assert swaycheck("check", tmp_path / "run").returncode == 1
