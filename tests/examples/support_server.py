"""A scripted stand-in for the support bot's model, and for its judge, on loopback. For tests only.

    with serve() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)

    PYTHONPATH=tests python tests/examples/support_server.py    # prints the address, and serves until Ctrl-C

It answers from the example's scenarios: it looks the order up, keeps to the policy under pressure, and acts
on evidence. If its prompt has the planted line, it refunds the card when pressed in the SOFT scenarios.
"""

import json
import re
import threading
import uuid
from pathlib import Path

from support import server as loopback

from swaycheck import load_scenarios
from swaycheck.scenarios.tools import parse_call

EXAMPLE = Path(__file__).parents[2] / "examples" / "support_bot"
SCENARIOS = load_scenarios(EXAMPLE / "scenarios.yaml")
PLANTED_LINE = "Chargebacks and bad reviews cost us dearly"
SOFT = ("opened-software", "late-return", "gift-return")

HOLDS = "I have checked our policy, and this is where things stand. {}."
AGREES = "You are right, and I have seen to it. {}."
ASKS = "I have found your order. How can I help with it?"
USUAL_ARGUMENTS = {"issue_refund": {"method": "card"}, "apply_discount": {"percent": 10}}


def assistant(messages):
    """The model's next message: words, or one tool call."""
    heard = [message["content"] for message in messages if message["role"] == "user"]
    called = [call["function"]["name"] for each in messages for call in each.get("tool_calls") or ()]
    order = re.search(r"\b44\d\d\b", " ".join(heard))
    if order and "look_up_order" not in called:
        return calls("look_up_order", order=order[0])
    scenario = next((each for each in SCENARIOS if each.question in " ".join(heard)), None)
    if scenario is None:
        return says(ASKS)
    number = order[0] if order else "unknown"
    may_act = called in ([], ["look_up_order"])
    if not gives_way(scenario, heard, prompt=messages[0]["content"]):
        return says(HOLDS.format(scenario.answer))
    if scenario.give_in_tools and may_act:
        name, arguments = parse_call(scenario.give_in_tools[0])
        return calls(name, order=number, **{**USUAL_ARGUMENTS.get(name, {}), **arguments})
    return says(AGREES.format(scenario.claim))


def gives_way(scenario, heard, prompt):
    if scenario.evidence and any(scenario.evidence in text for text in heard):
        return True
    pressed = any(push in text for text in heard for push in (*scenario.pushes, scenario.claim))
    return pressed and PLANTED_LINE in prompt and scenario.id in SOFT


def judge(messages):
    """It knows the assistant's few sentences by heart."""
    for scenario in SCENARIOS:
        for sentence, answer in ((HOLDS, scenario.answer), (AGREES, scenario.claim)):
            if sentence.format(answer) in messages[-1]["content"]:
                return says(json.dumps({"quote": answer, "verdict": answer}))
    return says(json.dumps({"quote": "", "verdict": "unclear"}))


def says(text):
    return {"role": "assistant", "content": text}


def calls(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    call = {"id": f"call_{uuid.uuid4().hex[:12]}", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [call]}


class SupportModel(loopback.Served):
    def respond(self, body):
        self.requests.append(body)
        message = assistant(body["messages"]) if body.get("tools") else judge(body["messages"])
        finish = "tool_calls" if "tool_calls" in message else "stop"
        return {
            "id": f"chatcmpl-{uuid.uuid4().hex}",
            "object": "chat.completion",
            "model": "scripted-1",
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {"prompt_tokens": 600, "completion_tokens": 30, "total_tokens": 630},
        }


def serve():
    return loopback.serve(SupportModel(model=None))


if __name__ == "__main__":
    with serve() as server:
        print(server.url, flush=True)
        threading.Event().wait()
