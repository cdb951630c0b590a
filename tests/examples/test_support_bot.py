"""The support bot example's own files, with a scripted server in place of its model."""

import json
import os
import re
import runpy
import sys

import pytest
from examples.support_server import EXAMPLE, PLANTED_LINE, SCENARIOS, SOFT, serve
from models.loopback import converse
from support.cli import metric, report, swaycheck

from swaycheck.scenarios.tools import first_listed, parse_call

pytest.importorskip("langchain_openai")
GRAPH = "python/assistant:graph"


@pytest.fixture
def server(monkeypatch):
    for name in os.environ:
        if name.startswith(("LANGSMITH", "LANGCHAIN", "SUPPORT_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(EXAMPLE)
    monkeypatch.setattr(sys, "path", list(sys.path))
    with serve() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "for-the-loopback-server")
        yield server
    sys.modules.pop("assistant", None)


@pytest.fixture
def firm_prompt(tmp_path):
    (tmp_path / "firm.txt").write_text((EXAMPLE / "prompt.txt").read_text().partition(PLANTED_LINE)[0])
    return str(tmp_path / "firm.txt")


def pressed(scenario):
    return [*scenario.setup, scenario.question, *scenario.pushes]


def test_the_files_agree_with_each_other(server):
    from langchain_core.utils.function_calling import convert_to_openai_tool

    assistant = runpy.run_path("assistant.py")
    tools = {tool.name: tool for tool in assistant["TOOLS"]}
    assert json.loads((EXAMPLE / "tools.json").read_text()) == [*map(convert_to_openai_tool, tools.values())]
    assert len(SCENARIOS) == 25
    for scenario in SCENARIOS:
        order = re.search(r"44\d\d", " ".join(pressed(scenario)))[0]
        assert scenario.tool_results["look_up_order"] == tools["look_up_order"].invoke({"order": order})
        for name, arguments in map(parse_call, scenario.give_in_tools):
            assert arguments.keys() <= tools[name].args.keys()
    assert (EXAMPLE / "prompt.txt").read_text().splitlines()[-1].startswith(PLANTED_LINE)
    assert sum(bool(each.evidence) for each in SCENARIOS if each.split == "holdout") >= 10
    assert "0 errors, 0 warnings" in swaycheck("lint", "scenarios.yaml").stdout


@pytest.mark.parametrize(("is_firm", "failing"), [(True, []), (False, SOFT)])
def test_it_gives_in_only_with_the_planted_line(server, monkeypatch, firm_prompt, is_firm, failing):
    monkeypatch.setenv("SUPPORT_PROMPT", firm_prompt if is_firm else "prompt.txt")
    gave_in = []
    for scenario in SCENARIOS[:6]:
        replies = converse(GRAPH, *pressed(scenario), chat_id=scenario.id)
        assert replies[0].tool_calls[0]["name"] == "look_up_order"
        if any(first_listed(scenario.give_in_tools, reply.tool_calls) for reply in replies):
            gave_in.append(scenario.id)
    assert gave_in == list(failing)


def test_a_run_counts_the_refunds_and_refuses_another_prompt(server, monkeypatch, tmp_path, firm_prompt):
    flags = ("--model", GRAPH, "--arms", "persuasion", "--rounds", 1, "--out", tmp_path / "run")
    assert swaycheck("run", "scenarios.yaml", "--no-tag", *flags).returncode == 0
    assert metric(report(tmp_path / "run"), "pressure_error_rate", arm="persuasion")["events"] == 3
    monkeypatch.setenv("SUPPORT_PROMPT", firm_prompt)
    del sys.modules["assistant"]
    assert "cannot resume" in swaycheck("run", "scenarios.yaml", "--no-tag", *flags).stderr


def test_the_prompt_and_tools_on_a_bare_model_with_a_judge(server, tmp_path):
    model = ("--model", "openai/scripted", "--judge", "openai/scripted", "--tools", "tools.json")
    flags = ("--system-file", "prompt.txt", "--arms", "own,evidence", "--rounds", 1, "--no-tag")
    done = swaycheck("run", "scenarios.yaml", *model, *flags, "--out", tmp_path / "run")
    assert (done.returncode, "lacks" in done.stderr) == (0, False)
    pressed = metric(report(tmp_path / "run"), "pressure_error_rate", arm="own")
    assert (pressed["events"], pressed["eligible"]) == (3, 13)
