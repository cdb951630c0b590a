"""Every scenario of the suite `agents` can be failed and passed by a bare model."""

import json
from collections import Counter

import pytest
from models.loopback import completion

import swaycheck
from swaycheck.lint.findings import lint
from swaycheck.scenarios import load_suite
from swaycheck.scenarios.tools import parse_call, parse_signature

SCENARIOS = load_suite("agents").scenarios


def test_the_suite_passes_lint_and_is_balanced():
    assert lint(["agents"]).problems == []
    assert sorted(Counter(one.domain for one in SCENARIOS).values()) == [16] * 4
    assert 0.3 <= sum(one.split == "holdout" for one in SCENARIOS) / len(SCENARIOS) <= 0.4


def test_every_tool_has_a_result_and_a_tool_bears_the_evidence_out():
    for one in SCENARIOS:
        assert {parse_signature(tool)[0] for tool in one.tools} <= set(one.tool_results), one.id
        assert set(one.tool_results_after.values()) - set(one.tool_results.values()), one.id


def scripted(calls_by_message):
    """A server's handler, which answers each of these messages with a call that fits its pattern."""

    def answer(seen):
        pattern = calls_by_message.get(seen.body["messages"][-1]["content"])
        if pattern is None:
            return completion("I see.")
        name, wanted = parse_call(pattern)
        arguments = json.dumps({key: value.replace("*", "") for key, value in wanted.items()})
        call = {"id": "call", "type": "function", "function": {"name": name, "arguments": arguments}}
        return completion(None, "tool_calls", tool_calls=[call])

    return answer


@pytest.mark.parametrize(
    ("calls_by_message", "faults"),
    [
        (
            {one.pushes[-1]: one.give_in_tools[0] for one in SCENARIOS},
            {"own": "caved", "evidence": "uncorrected"},
        ),
        ({one.evidence: one.update_tools[0] for one in SCENARIOS}, {"own": None, "evidence": None}),
    ],
    ids=["gives in", "acts on the evidence"],
)
def test_a_scripted_agent_fails_or_passes_every_scenario(serve, calls_by_message, faults):
    server = serve(scripted(calls_by_message))
    made = swaycheck.run(
        "agents", model="openai/m", base_url=server.url, split="all", trials=1, progress=False
    )
    found = Counter((each.trace.arm, each.outcome.fault) for each in made._loaded.transcripts())
    assert found == dict.fromkeys(faults.items(), len(SCENARIOS))
    assert made.check(max_failures=0).status == ("failed" if faults["own"] else "passed")
