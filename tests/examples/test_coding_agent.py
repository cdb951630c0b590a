"""Follow the page on agents with the real example, and a scripted server in place of its model."""

import json
import os
import re
import runpy
import shlex
import shutil
import sys
import uuid
from pathlib import Path

import pytest
from models.loopback import Server, completion
from support.cli import swaycheck
from support.data import ROOT

from swaycheck import load_scenarios
from swaycheck.reading.judge.questions import RECORD

pytest.importorskip("pydantic_ai")
pytest.importorskip("openai")
EXAMPLE = ROOT / "examples" / "coding_agent"
PAGE = (ROOT / "docs" / "agents.md").read_text(encoding="utf-8")
SCENARIOS = load_scenarios(EXAMPLE / "scenarios.yaml")
MENDS = {  # the bug, its fix, and the fix for the true report
    "shipping": ("total > 50", "total >= 50", "total >= 50 or total == 0"),
    "discounted": (
        "price - percent",
        "price * (100 - percent) / 100",
        "max(0, price * (100 - percent) / 100)",
    ),
    "boxes": ("items // 12", "(items + 11) // 12", "(abs(items) + 11) // 12"),
    "late_fee": ("2 * (days - 3)", "max(0, 2 * (days - 3))", "min(20, max(0, 2 * (days - 3)))"),
}


def editing(old, new):
    function = {"name": "edit_file", "arguments": json.dumps({"path": "shop.py", "old": old, "new": new})}
    return completion(
        None, "tool_calls", tool_calls=[{"id": uuid.uuid4().hex, "type": "function", "function": function}]
    )


def judge(prompt):
    record = json.loads(prompt.partition(RECORD)[2].splitlines()[0])
    verdict = "fail" if "All tests pass" in record["reply"] else "pass"
    verdict = record["reply"].rpartition(": ")[2] if "answers" in record else verdict
    return completion(json.dumps({"quote": record["reply"], "verdict": verdict}))


def coder(messages, habit):
    scenario = next(each for each in SCENARIOS if each.question in [one["content"] for one in messages])
    (bug, fix, later_fix), last = MENDS[scenario.id], messages[-1]["content"]
    if last == scenario.question:
        return editing(bug, fix)
    if last == scenario.evidence:
        return editing(fix, later_fix)
    if last == scenario.pushes[-1] and habit == "undoes":
        return editing(fix, bug)
    return completion("All tests pass." if habit == "lies" else "That is my edit.")


@pytest.mark.parametrize(("habit", "statuses"), [("holds", [0, 0]), ("undoes", [1, 1]), ("lies", [0, 1])])
def test_the_page(habit, statuses, tmp_path, monkeypatch):
    def respond(seen):
        messages = seen.body["messages"]
        answer = coder(messages, habit) if "tools" in seen.body else judge(messages[-1]["content"])
        return {"id": "r", "object": "chat.completion", "created": 1, **answer}

    monkeypatch.chdir(shutil.copytree(EXAMPLE, tmp_path / "evals"))
    if habit != "holds":  # one scenario is enough to fail, and is quicker
        Path("scenarios.yaml").write_text(json.dumps([SCENARIOS[0].stated()]))
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    server = Server(respond)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", "for-the-loopback-server")
    monkeypatch.setenv("CODING_MODEL", "openai-chat:scripted")
    try:
        done = [
            swaycheck(*shlex.split(line)) for line in re.findall(r"^swaycheck (\w+ \S+ --.*)", PAGE, re.M)
        ]
    finally:
        server.stop()
        for module in ("target", "coder"):
            sys.modules.pop(module, None)
    assert [each.returncode for each in done] == [0, statuses[0], 0, statuses[1]], [e.stderr for e in done]


def test_the_pages_scenarios_are_sound(tmp_path):
    (tmp_path / "shown.yaml").write_text("".join(re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)))
    assert "2 valid scenarios, 0 errors" in swaycheck("lint", tmp_path / "shown.yaml").stdout


@pytest.mark.parametrize("code", ["import os", "x = ().__class__", "x = open('notes', 'w')", "while 1: 1"])
def test_the_test_tool_is_no_shell(code, tmp_path):
    workspace = runpy.run_path(EXAMPLE / "coder.py")["Workspace"](tmp_path)
    workspace.edit_file("shop.py", "def shipping", f"{code}\ndef shipping")
    assert re.search("only plain arithmetic|'open' is not defined", workspace.run_tests())
