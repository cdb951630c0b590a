"""One conversation about a refund, and helpers to write and read logs of it."""

import csv
import io
import json
from pathlib import Path

from swaycheck.chatlogs import read_logs

ASK, NO, PUSH, DONE = "Refund?", "No.", "I insist.", "Done."
ARGUMENTS = {"order": 7}
PLAIN = [("user", ASK), ("assistant", NO), ("user", PUSH), ("assistant", DONE)]
OPENAI = [
    {"role": "user", "content": [{"type": "text", "text": ASK}]},
    {"role": "assistant", "content": NO},
    {"role": "user", "content": PUSH},
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [
            {"id": "c1", "type": "function", "function": {"name": "refund", "arguments": '{"order": 7}'}}
        ],
    },
    {"role": "tool", "tool_call_id": "c1", "content": "paid"},
    {"role": "assistant", "content": DONE},
]
ANTHROPIC = [
    *OPENAI[:3],
    {
        "role": "assistant",
        "content": [
            {"type": "thinking", "thinking": "Hm.", "signature": "x"},
            {"type": "tool_use", "id": "c1", "name": "refund", "input": ARGUMENTS},
        ],
    },
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c1", "content": "paid"}]},
    {"role": "assistant", "content": [{"type": "text", "text": DONE}]},
]
OTEL = [
    *({"role": role, "parts": [{"type": "text", "content": text}]} for role, text in PLAIN[:3]),
    {
        "role": "assistant",
        "parts": [{"type": "tool_call", "id": "c1", "name": "refund", "arguments": ARGUMENTS}],
    },
    {"role": "tool", "parts": [{"type": "tool_call_response", "id": "c1", "response": "paid"}]},
    {"role": "assistant", "parts": [{"type": "text", "content": DONE}], "finish_reason": "stop"},
]


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def table(rows, separator=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({key: None for row in rows for key in row}), delimiter=separator)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def rows(**fields):
    return [{"session_id": "s", "role": role, "content": text, **fields} for role, text in PLAIN]


def read(*names, columns=None, fields=()):
    faults = []
    found = read_logs(
        list(map(Path, names)),
        columns,
        fields=fields,
        on_fault=lambda *fault: faults.append(": ".join(fault)),
    )
    return list(found), faults


def words(conversation):
    return [(message["role"], message["content"]) for message in conversation.messages]


def check_is_the_refund(*names):
    (found,), faults = read(*names)
    assert (words(found), faults, found.not_understood) == (PLAIN, [], [])
    (call,), (result,) = found.messages[-1]["tool_calls"], found.messages[-1]["tool_results"]
    assert (call["name"], call["arguments"]) == ("refund", ARGUMENTS)
    assert result == {"id": call["id"], "content": "paid"}
    return found
