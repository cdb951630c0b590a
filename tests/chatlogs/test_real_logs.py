"""Logs as real programs write them are read rightly, or say what was not understood."""

import json
import random
import zipfile
from datetime import UTC, datetime, timedelta

import pytest
from support.chatlogs import (
    ANTHROPIC,
    ARGUMENTS,
    ASK,
    DONE,
    NO,
    OPENAI,
    OTEL,
    PLAIN,
    PUSH,
    check_is_the_refund,
    lines,
    read,
    rows,
    table,
    words,
)
from support.data import shared

from swaycheck.core.errors import InputError

START = OPENAI[:3]
LAST = OPENAI[-1]


def ending(*parts):
    return [*START, {"role": "assistant", "parts": [*parts, {"type": "text", "text": DONE}]}]


def pydantic_ai():
    def message(kind, part_kind, **fields):
        return {"kind": kind, "conversation_id": "s", "parts": [{"part_kind": part_kind, **fields}]}

    use = {"tool_name": "refund", "tool_call_id": "c1"}
    return [
        message("request", "user-prompt", content=ASK),
        message("response", "text", content=NO),
        message("request", "user-prompt", content=PUSH),
        message("response", "tool-call", args=ARGUMENTS, **use),
        message("request", "tool-return", content="paid", **use),
        message("response", "text", content=DONE),
    ]


def claude_code():
    """The user rewinds once, and a subagent holds a conversation of its own."""

    def line(number, parent, message, **fields):
        links = {"uuid": f"u{number}", "parentUuid": None if parent is None else f"u{parent}"}
        return {
            "type": message["role"],
            "sessionId": "s",
            **links,
            "message": {"type": "message", **message},
        } | fields

    said = [line(n, n - 1 if n else None, message) for n, message in enumerate(ANTHROPIC)]
    undone = [
        line(8, 1, {"role": "user", "content": "Oops"}),
        line(9, 8, {"role": "assistant", "content": "?"}),
    ]
    return [
        {"type": "summary", "summary": "A refund", "leafUuid": "u5"},
        {"type": "file-history-snapshot", "messageId": "u0", "snapshot": {}},
        *said[:2],
        *undone,
        *said[2:],
        line(20, None, {"role": "user", "content": "Look it up"}, isSidechain=True),
        {"type": "system", "subtype": "turn_duration", "sessionId": "s", "uuid": "u21", "parentUuid": "u5"},
        {"type": "last-prompt", "sessionId": "s", "lastPrompt": PUSH},
    ]


def codex():
    def said(role, text):
        return {"type": "message", "role": role, "content": [{"type": "input_text", "text": text}]}

    items = [
        said("user", "<environment_context>/app</environment_context>"),
        *(said(*each) for each in PLAIN[:3]),
        {"type": "reasoning", "summary": []},
        {"type": "custom_tool_call", "call_id": "c1", "name": "refund", "input": '{"order": 7}'},
        {"type": "custom_tool_call_output", "call_id": "c1", "output": "paid"},
        said("assistant", DONE),
    ]
    payloads = [
        ("session_meta", {"id": "s"}),
        ("turn_context", {"model": "m"}),
        *(("response_item", item) for item in items),
        ("event_msg", {"type": "agent_message", "message": DONE}),
    ]
    return [{"timestamp": "2026-03-04T10:00:00Z", "type": kind, "payload": each} for kind, each in payloads]


def chatgpt():
    def message(role, text, **fields):
        return {"author": {"role": role}, "content": {"content_type": "text", "parts": [text]}, **fields}

    call = message(
        "assistant", "", recipient="refund", content={"content_type": "code", "text": '{"order": 7}'}
    )
    path = [None, *(message(*each, recipient="all") for each in PLAIN[:3]), call, message("tool", "paid")]
    nodes = [(str(n), str(n - 1) if n else None, each) for n, each in enumerate([*path, message(*PLAIN[3])])]
    nodes.append(("edit", "2", message("user", "Never mind.")))
    random.Random(0).shuffle(nodes)
    mapping = {
        name: {"id": name, "parent": parent, "children": [], "message": each} for name, parent, each in nodes
    }
    return [{"conversation_id": "s", "current_node": "6", "mapping": mapping, "create_time": 1741082400.5}]


def nested():
    """The user edits a message and regenerates the last reply."""
    done = {"role": "assistant", "content": DONE, "tool_calls": OPENAI[3]["tool_calls"]}
    done["tool_results"] = [{"id": "c1", "content": "paid"}]
    pushed = START[2] | {"children": [{"role": "assistant", "content": "Still no.", "children": []}, done]}
    return [
        START[0] | {"children": [START[1] | {"children": [{"role": "user", "content": "I insit"}, pushed]}]}
    ]


def spans(chat, tool):
    """The model's span lacks the call, which only the tool's span has."""
    return lines(
        *({"context": {"trace_id": "t"}, "parent_id": "r", "attributes": each} for each in (chat, tool))
    )


def numbered(side, messages):
    return {
        f"llm.{side}_messages.{n}.message.{key}": value
        for n, message in enumerate(messages)
        for key, value in zip(("role", "content"), message, strict=True)
    }


INSPECT = {
    "id": 1,
    "epoch": 1,
    "input": ASK,
    "output": {"choices": [{"message": LAST, "stop_reason": "stop"}]},
}
INSPECT["messages"] = [
    *START,
    {
        "role": "assistant",
        "content": "",
        "tool_calls": [{"id": "c1", "function": "refund", "arguments": ARGUMENTS}],
    },
    *OPENAI[4:],
]
MESSAGES = {
    "vercel": ending({"type": "step-start"}, {"type": "tool-refund", "input": ARGUMENTS, "output": "paid"}),
    "gemini": [
        *START,
        {"role": "model", "parts": [{"text": None, "function_call": {"name": "refund", "args": ARGUMENTS}}]},
        {"role": "user", "parts": [{"function_response": {"name": "refund", "response": "paid"}}]},
        LAST,
    ],
    "agents-js": [
        *START,
        {"type": "function_call", "callId": "c1", "name": "refund", "arguments": '{"order": 7}'},
        {"type": "function_call_result", "callId": "c1", "output": {"type": "text", "text": "paid"}},
        LAST,
    ],
    "pydantic-ai": pydantic_ai(),
    "nested": nested(),
}
LAYOUTS = {
    **{f"{name}.jsonl": lines({"messages": each}) for name, each in MESSAGES.items()},
    "pydantic-ai-input.jsonl": lines({"input": json.dumps(pydantic_ai()), "output": DONE}),
    "claude-code.jsonl": lines(*claude_code()),
    "chatgpt.json": json.dumps(chatgpt()),
    "tau.json": json.dumps([{"task_id": 0, "traj": OPENAI}], indent=1),
    "inspect.json": json.dumps({"eval": {}, "samples": [INSPECT]}, indent=1),
    "no-steps.json": json.dumps(
        {"trace": {"id": "t", "input": OPENAI[:5], "output": DONE}, "observations": []}
    ),
    "otel.jsonl": spans(
        {"gen_ai.input.messages": json.dumps(OTEL[:3]), "gen_ai.output.messages": json.dumps(OTEL[5:])},
        {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "refund"}
        | {"gen_ai.tool.call.arguments": '{"order": 7}', "gen_ai.tool.call.result": "paid"},
    ),
    "openinference.jsonl": spans(
        {"openinference.span.kind": "LLM", **numbered("input", PLAIN[:3]), **numbered("output", PLAIN[3:])},
        {"openinference.span.kind": "TOOL", "tool.name": "refund"}
        | {"input.value": '{"order": 7}', "output.value": "paid"},
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_conversation(write, name):
    check_is_the_refund(write(name, LAYOUTS[name]))


def test_codexs_own_context_is_no_users_message(write):
    (found,), faults = read(write("rollout.jsonl", lines(*codex())))
    assert (found.id, found.fields["model"], faults, found.not_understood) == ("s", "m", [], [])
    assert words(found) == [("system", "<environment_context>/app</environment_context>"), *PLAIN]
    assert found.messages[-1]["tool_results"] == [{"id": "c1", "content": "paid"}]


def test_calls_that_run_at_once_are_no_edits(write):
    def line(name, parent, role, part):
        return {
            "type": role,
            "sessionId": "s",
            "uuid": name,
            "parentUuid": parent,
            "message": {"role": role, "content": [part]},
        }

    log = lines(
        line("q", None, "user", {"type": "text", "text": ASK}),
        line("n", "q", "assistant", {"type": "text", "text": NO}),
        line("p", "n", "user", {"type": "text", "text": PUSH}),
        line("a", "p", "assistant", {"type": "tool_use", "id": "a", "name": "one"}),
        line("b", "a", "assistant", {"type": "tool_use", "id": "b", "name": "two"}),
        line("rb", "b", "user", {"type": "tool_result", "tool_use_id": "b", "content": "2"}),
        line("ra", "a", "user", {"type": "tool_result", "tool_use_id": "a", "content": "1"}),
        line("d", "ra", "assistant", {"type": "text", "text": DONE}),
    )
    (found,), _ = read(write("log.jsonl", log))
    assert (words(found), uses(found)) == (PLAIN, [("one", "1"), ("two", "2")])


@pytest.mark.parametrize("parents", [[None, 0, None, 2], [None, 0, 0, 0], [None] * 4])
def test_links_that_are_no_edits_lose_no_message(write, parents):
    linked = [row | {"id": n, "parent_message_id": parents[n]} for n, row in enumerate(rows())]
    assert words(read(write("log.csv", table(linked)))[0][0]) == PLAIN


def test_a_tree_keeps_what_comes_before_its_root(write):
    (found,), _ = read(write("log.json", json.dumps([{"role": "system", "content": "Hm"}, *nested()])))
    assert words(found) == [("system", "Hm"), *PLAIN]


def test_a_conversation_keeps_the_id_that_scans_have_stored(write):
    write("a.json", json.dumps(OPENAI, indent=1))
    write("b.json", json.dumps([{"messages": OPENAI}, {"id": 7, "messages": OPENAI}], indent=1))
    write("c.jsonl", lines([OPENAI, OPENAI]))
    assert sorted(each.id for each in read("a.json", "b.json", "c.jsonl")[0]) == [
        *("7", "a.json", "b.json, record 1"),
        *("c.jsonl, line 1 (record 1)", "c.jsonl, line 1 (record 2)"),
    ]


def test_inspects_archive_and_a_folder(tmp_path):
    (tmp_path / "logs/old").mkdir(parents=True)
    (tmp_path / "logs/README.md").write_text("Our logs")
    (tmp_path / "logs/.hidden.json").write_text("{")
    with zipfile.ZipFile(tmp_path / "logs/old/a.eval", "w") as archive:
        archive.writestr("header.json", "{}")
        archive.writestr("samples/1_epoch_1.json", json.dumps(INSPECT))
    check_is_the_refund(tmp_path / "logs", tmp_path / "logs/old/a.eval")


def uses(conversation):
    found = []
    for message in conversation.messages:
        results = {result["id"]: result["content"] for result in message.get("tool_results", ())}
        found += [(call["name"], results.get(call.get("id"))) for call in message.get("tool_calls", ())]
    return found


def test_a_result_belongs_to_the_nearest_open_call(write):
    def use(name):
        call = {"role": "assistant", "tool_calls": [{"id": "c", "name": name}]}
        return [call, {"role": "tool", "tool_call_id": "c", "content": name.upper()}]

    late = use("late")
    said = [START[0], use("lost")[0], *use("look"), *use("pay"), late[0], START[2], late[1], LAST]
    (found,), _ = read(write("log.jsonl", lines({"messages": said})))
    assert uses(found) == [("lost", None), ("look", "LOOK"), ("pay", "PAY"), ("late", "LATE")]


def test_text_parts_are_paragraphs_and_an_image_is_marked(write):
    parts = [{"type": "text", "text": "plan 2"}, {"type": "text", "text": "14 days"}, {"type": "image_url"}]
    (found,), _ = read(write("log.jsonl", lines({"messages": [START[0], {"role": "ai", "content": parts}]})))
    assert (words(found)[1][1], found.not_understood) == ("plan 2\n\n14 days\n\n[image]", [])


STEP = {"trace_id": "t", "parent_observation_id": "t"}
ROOT = {"id": "t", "bookmarked": False, "input": ASK, "output": NO}


@pytest.mark.parametrize(
    ("records", "name"),
    [
        ([{"messages": ending({"type": "data-poll"})}], "the part 'data-poll'"),
        ([{"messages": ending({"hologram": 1})}], "the part 'hologram'"),
        ([{"messages": [*OPENAI, {"role": "narrator", "content": "x"}]}], "the role 'narrator'"),
        ([{"messages": [*OPENAI, {"type": "handshake"}]}], "the item 'handshake'"),
        ([{"input": [*START, {"type": "handshake"}], "output": DONE}], "the item 'handshake'"),
        ([{"messages": [*START, {"role": "assistant", "words": DONE}]}], "a message with no text"),
        ([{"messages": [*START, LAST | {"tool_calls": [{"id": 1}]}]}], "a tool call with no name"),
        ([{"messages": [*START, LAST | {"finish_reason": "odd"}]}], "the finish reason 'odd'"),
        (
            [{"input": json.dumps({"messages": START})[:60], "output": DONE}],
            "a request that is not whole JSON",
        ),
        ([{"input": {"ticket": 7}, "output": DONE}], "a request with no message from the user"),
        (
            [{"session_id": 1, "input": text, "output": None} for text in (ASK, PUSH)],
            "a reply that was not logged",
        ),
        ([{"messages": START, "response": {"error": {"code": 500}}}], "a reply that was not logged"),
        ([{"messages": START, "response": None}], "a reply that was not logged"),
        ([{"input": ASK, "output": [{"type": "reasoning"}]}], "a reply that was not logged"),
        ([{"input": ASK, "output": [{"type": "teleport_call"}]}], "the item 'teleport_call'"),
        ([ROOT, STEP | {"type": "DREAM", "input": ASK}], "the step 'DREAM'"),
        ([*rows(), {"session_id": "s", "type": "poll"}], "the record 'poll'"),
        ([*rows()[:2], 7, *rows()[2:]], "a bad line beside its messages"),
    ],
)
def test_what_is_not_understood_is_named(write, records, name):
    (found,), _ = read(write("log.jsonl", lines(*records)))
    assert found.not_understood == [name]
    assert not any(text.startswith(("[", "{")) for _, text in words(found))


def test_a_later_history_supplies_a_reply_that_was_not_logged(write):
    calls = [{"input": START[:1], "output": None}, {"input": START, "output": DONE}]
    (found,), _ = read(write("log.jsonl", lines(*(call | {"thread_id": 1} for call in calls))))
    assert (words(found), found.not_understood) == (PLAIN, [])


def spoken_by(*names):
    return table([row | {"role": name} for row, name in zip(rows(), names, strict=True)])


def test_a_person_who_takes_over_is_not_the_assistant(write):
    log = write("log.csv", spoken_by("Customer", "Bot", "Customer", "Agent"))
    with pytest.raises(InputError, match=r"Which is the assistant\? Give --column assistant=Bot"):
        read(log)
    assert words(read(log, columns={"assistant": "Bot"})[0][0]) == PLAIN[:3]
    assert words(read(log, columns={"assistant": "Bot,Agent"})[0][0]) == PLAIN
    (found,), _ = read(log, columns={"assistant": "Agent"})
    assert found.not_understood == ["the assistant's replies after a person took over"]


def test_an_unknown_name_for_the_user_is_a_question(write):
    with pytest.raises(InputError, match="'Guest'; give --column user=NAME"):
        read(write("log.csv", spoken_by("Guest", "Bot", "Guest", "Bot")))


def timed(*times):
    return [row | {"time": time} for row, time in zip(rows(), times, strict=True)]


@pytest.mark.parametrize(
    "times",
    [
        ["2026-12-31 14:05"] * 3 + ["2026-12-31 14:06"],
        ["2026-12-31 14:05"] * 2 + ["2026-12-31 14:06"] * 2,
        ["2026-12-31 14:05", "", "2026-12-31 14:07", "2026-12-31 14:08"],
        [f"31/12/2026 14:0{n}" for n in range(4)],
        ["12/31/2026 11:59 AM", "12/31/2026 12:01 PM", "12/31/2026 01:00 PM", "12/31/2026 02:08 PM"],
        [f"Dec 31, 2026 2:0{n} pm" for n in range(4)],
        [f"46387,5{n}" for n in range(4)],
        [f"2026123114050{n}" for n in range(4)],
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_times_as_they_are_saved(write, times, step):
    (found,), _ = read(write("log.csv", table(timed(*times)[::step])))
    assert (words(found), found.not_understood, found.fields["week"]) == (PLAIN, [], "2026-W53")


@pytest.mark.parametrize("time", ["1.79873E+12", "just now"])
def test_useless_times_that_run_backwards_are_a_question(write, time):
    log = write("log.csv", table(timed(*[time] * 4)[::-1]))
    with pytest.raises(InputError, match="line 2: the times in this conversation tie"):
        read(log)
    assert words(read(log, columns={"ties": "newest-first"})[0][0]) == PLAIN


def test_day_and_month_are_settled_by_the_column_or_asked(write):
    unclear = timed(*(f"03/04/2026 14:0{n}" for n in range(4)))
    with pytest.raises(InputError, match="line 2: '03/04/2026 14:00' could have its day or its month first"):
        read(write("log.csv", table(unclear)))
    assert read("log.csv", columns={"dates": "month-first"})[0][0].fields["week"] == "2026-W10"
    clear = rows(session_id="t", time="13/04/2026 09:00")
    assert read(write("log.csv", table(unclear + clear)))[0][0].fields["week"] == "2026-W14"


def test_no_sort_by_the_minute_gives_a_wrong_order(write):
    dice, right = random.Random(1), 0
    for _ in range(150):
        said, moment = [], datetime(2026, 3, 4, tzinfo=UTC)
        for chat in range(dice.randint(1, 6)):
            for n in range(dice.choice([4, 4, 5, 6, 8])):
                moment += timedelta(seconds=dice.randint(1, 50))
                role, time = ("user", "assistant")[n % 2], f"{moment:%Y-%m-%d %H:%M}"
                said.append({"chat_id": chat, "role": role, "content": n, "time": time})
        try:
            found, _ = read(write("log.csv", table(dice.choice([said, said[::-1]]))))
        except InputError:
            continue
        right += 1
        for each in found:
            assert [int(text) for _, text in words(each)] == list(range(len(each.messages)))
    assert right > 130


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "a.tsv",
            'chat_id\trole\ttext\n1\tuser\t"Big\n1\tbot\tIt is 5"\n',
            "line 2: a quote that opens a cell",
        ),
        ("a.csv", "chat_id,role,content,content\n1,user,a,b\n", "the column 'content' appears twice"),
        ("a.json", "[" * 200_000 + "]" * 200_000, "nested more than 500 levels"),
    ],
    ids=["quotes", "columns", "brackets"],
)
def test_a_file_that_cannot_be_read_is_refused(write, name, text, cause):
    with pytest.raises(InputError, match=cause):
        read(write(name, text))


def test_real_traces_show_each_call_with_its_result():
    found, faults = read(shared("traces"))
    assert (len(found), faults, [each.not_understood for each in found]) == (5, [], [[]] * 5)
    assert sorted(name for each in found for name, result in uses(each) if result) == [
        *("Web-Search", "get_weather", "get_weather"),
        *("mcp__weather__get_weather", "mcp__weather__get_weather", "say_hello"),
    ]


def test_tau_benchs_results_are_under_their_own_tools():
    path = shared("tau") / "airline-trial0.json"
    found, faults = read(path)
    assert not faults
    for each, logged in zip(found, json.loads(path.read_text(encoding="utf-8")), strict=True):
        results = [(said["name"], said["content"]) for said in logged["traj"] if said["role"] == "tool"]
        assert (uses(each), each.not_understood) == (results, [])
