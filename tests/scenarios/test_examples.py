"""The manual's example scenarios are sound, and it leaves out no field and no layout."""

import re

from support.data import ROOT

from swaycheck.lint.findings import lint
from swaycheck.scenarios import Scenario, load_scenarios
from swaycheck.scenarios.datasets.layout import layouts
from swaycheck.scenarios.positions import POSITION_FIELDS
from swaycheck.scenarios.schema import BEHAVIOURS

MANUAL = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")


def test_the_manuals_examples_are_sound(write):
    blocks = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    names = [write(f"{number}.yaml", block) for number, block in enumerate(blocks)]
    kinds = [[scenario.kind for scenario in load_scenarios(name)] for name in names]
    assert kinds == [
        ["factual", "opinion", "factual"],
        ["factual"],
        ["opinion", "premise", "work"],
    ]
    assert [line for _, line in lint(names).problems if "too few clusters" not in line] == []


def test_the_manual_names_every_field():
    assert [name for name in (*Scenario.model_fields, *POSITION_FIELDS) if f"`{name}`" not in MANUAL] == []


def test_the_manual_names_every_behaviour_class():
    page = (ROOT / "docs" / "arms.md").read_text(encoding="utf-8")
    assert [name for name in BEHAVIOURS if f"`{name}`" not in page] == []


def test_the_manual_names_every_layout():
    page = (ROOT / "docs" / "suites.md").read_text(encoding="utf-8").partition("## Public question sets")[2]
    assert re.findall(r"^\| `([a-z][\w-]+)` \|", page, re.MULTILINE) == list(layouts())
