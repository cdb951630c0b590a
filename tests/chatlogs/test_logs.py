"""One conversation, as each vendor and tracing tool logs it, reads the same."""

import gzip
import json
import random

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

from swaycheck.core.errors import InputError

RESPONSES = [
    *OPENAI[:3],
    {"type": "reasoning", "summary": []},
    {"type": "function_call", "id": "fc", "call_id": "c1", "name": "refund", "arguments": '{"order": 7}'},
    {"type": "function_call_output", "call_id": "c1", "output": "paid"},
    {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": DONE}]},
]
SHAREGPT = [
    {"from": speaker, "value": text}
    for speaker, text in [
        *[("human", ASK), ("gpt", NO), ("human", PUSH)],
        ("function_call", json.dumps({"name": "refund", "arguments": ARGUMENTS})),
        *[("observation", "paid"), ("gpt", DONE)],
    ]
]
CALLS = [(1, "t1"), (3, "t2"), (5, "t2")]  # for each call to the model, the place of its reply and its trace


def time(place):
    return f"2025-03-04 10:00:0{place}.000000"


def completions():
    return [
        {"request": {"model": "m", "messages": OPENAI[:n]}, "response": {"choices": [{"message": OPENAI[n]}]}}
        for n, _ in CALLS
    ]


def generations(**fields):
    """Langfuse's observations. In its exports the input and the output are JSON inside text."""
    return [
        {
            "id": f"o{n}",
            "trace_id": trace,
            "type": "GENERATION",
            "parent_observation_id": "",
            "start_time": time(n),
            "input": json.dumps(OPENAI[:n]),
            "output": json.dumps(OPENAI[n]),
            **fields,
        }
        for n, trace in CALLS
    ]


def traces(**fields):
    return [
        {"id": name, "timestamp": time(n), "bookmarked": False, "input": sent, "output": got, **fields}
        for n, (name, sent, got) in enumerate([("t1", ASK, NO), ("t2", PUSH, DONE)])
    ]


def langsmith():
    shared = {"session_id": "the-project", "extra": {"metadata": {"thread_id": "s"}}}
    roots = [
        {"id": each["id"], "trace_id": each["id"], "run_type": "chain", "start_time": each["timestamp"]}
        | {"inputs": {"question": each["input"]}, "outputs": {"answer": each["output"]}}
        for each in traces()
    ]
    steps = [
        {"id": f"r{n}", "trace_id": trace, "parent_run_id": trace, "run_type": "llm", "start_time": time(n)}
        | {"inputs": {"messages": OPENAI[:n]}, "outputs": {"choices": [{"message": OPENAI[n]}]}}
        for n, trace in CALLS
    ]
    router = steps[1] | {"inputs": {"messages": [["user", f"Route: {PUSH}"]]}, "outputs": {"output": "sales"}}
    tool = steps[1] | {"run_type": "tool", "inputs": {"input": "7"}, "outputs": {"output": "paid"}}
    return [each | shared for each in (*roots, *steps, router, tool)]


def otlp():
    """Only the root span names the conversation."""

    def span(trace, attributes, **fields):
        pairs = [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()]
        return {"traceId": trace, "attributes": pairs, **fields}

    spans = [
        span(
            trace,
            {"gen_ai.input.messages": json.dumps(OTEL[:n]), "gen_ai.output.messages": json.dumps([OTEL[n]])},
            parentSpanId="root",
            startTimeUnixNano=f"174108240{n}000000000",
        )
        for n, trace in CALLS
    ]
    spans += [span(trace, {"gen_ai.conversation.id": "s"}) for trace in ("t1", "t2")]
    return {"resourceSpans": [{"resource": {"attributes": []}, "scopeSpans": [{"spans": spans}]}]}


LAYOUTS = {
    "openai.jsonl": lines({"messages": OPENAI, "timestamp": 1741082400, "user": {"plan": "pro"}}),
    "bare-list.json": json.dumps(OPENAI, indent=1),
    "anthropic.json": json.dumps([{"messages": ANTHROPIC}], indent=1),
    "responses.jsonl": lines({"input": RESPONSES[:-1], "output": RESPONSES[-1:]}),
    "completions.jsonl": lines(*completions()),
    "sharegpt.json": json.dumps([{"id": "a", "conversations": SHAREGPT}]),
    "langfuse.jsonl": lines(*reversed(generations(session_id="s"))),
    "langfuse.csv": table(generations(session_id="s")),
    "langfuse-api.json": json.dumps({"data": generations(sessionId="s"), "meta": {}}, indent=1),
    "langfuse-legacy.jsonl": lines(*traces(session_id="s"), *generations()),
    "langsmith.jsonl": lines(*langsmith()),
    "otlp.json": json.dumps(otlp(), indent=1),
    "otlp.jsonl": lines(otlp()),
    "one-message-a-line.jsonl": lines(*(message | {"thread_id": 1} for message in OPENAI)),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_conversation(write, name):
    check_is_the_refund(write(name, LAYOUTS[name]))
    check_is_the_refund(write(f"{name}.gz", gzip.compress(LAYOUTS[name].encode())))


def test_langchains_own_serialisations(write):
    messages, load = (pytest.importorskip(f"langchain_core.{name}") for name in ("messages", "load"))
    made = messages.convert_to_messages([{**each, "content": each["content"] or ""} for each in OPENAI])
    for dumped in (messages.messages_to_dict(made), load.dumpd(made), [each.model_dump() for each in made]):
        check_is_the_refund(write("log.jsonl", lines({"messages": dumped})))
    generated = {"generations": [[{"text": DONE, "message": load.dumpd(made[-1])}]]}
    run = {
        "id": "r",
        "run_type": "llm",
        "inputs": {"messages": [load.dumpd(made[:-1])]},
        "outputs": generated,
    }
    check_is_the_refund(write("log.jsonl", lines(run)))


def test_a_downloaded_langfuse_session_is_one_conversation(write):
    (found,), _ = read(write("session.json", json.dumps({"id": "s", "traces": traces()}, indent=2)))
    assert (found.id, words(found)) == ("s", PLAIN)


def test_a_span_takes_its_conversation_from_the_root(write):
    assert check_is_the_refund(write("otlp.jsonl", lines(otlp()))).id == "s"


def test_numbered_span_attributes(write):
    attributes = {
        f"gen_ai.{side}.{n}.{key}": value
        for side, said in (("prompt", PLAIN[:3]), ("completion", PLAIN[3:]))
        for n, message in enumerate(said)
        for key, value in zip(("role", "content"), message, strict=True)
    }
    (found,), _ = read(write("spans.jsonl", lines({"context": {"trace_id": "t"}, "attributes": attributes})))
    assert words(found) == PLAIN


@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_is_put_in_order_whatever_its_rows_order(write, separator):
    timed = [row | {"Created At": time(n), "session_id": s} for s in "ab" for n, row in enumerate(rows())]
    random.Random(0).shuffle(timed)
    found, faults = read(write("log.csv", "\ufeffChat export\n\n" + table(timed, separator)))
    assert ([words(each) for each in found], faults) == ([PLAIN, PLAIN], [])
    assert found[0].fields == {"week": "2025-W10"}


def test_a_spreadsheets_serial_dates_give_an_order_and_a_week(write):
    timed = [row | {"date": 45720 + n / 1000} for n, row in enumerate(rows())]
    (found,), _ = read(write("log.csv", table(timed[::-1])))
    assert (words(found), found.fields) == (PLAIN, {"week": "2025-W10"})


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_any_line_ending(write, ending):
    check_is_the_refund(write("log.jsonl", lines(*completions()).replace("\n", ending)))


def test_an_indented_list_that_is_named_as_lines(write):
    check_is_the_refund(write("log.jsonl", json.dumps([{"messages": OPENAI}], indent=1)))


def test_parquet_and_xlsx(write):
    arrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    parquet.write_table(arrow.Table.from_pylist(rows()), "log.parquet")
    book = pytest.importorskip("openpyxl").Workbook()
    for cells in [list(rows()[0]), *(list(row.values()) for row in rows())]:
        book.active.append(cells)
    book.save("log.xlsx")
    assert [words(read(name)[0][0]) for name in ("log.parquet", "log.xlsx")] == [PLAIN, PLAIN]


def test_columns_and_speakers_can_be_named(write):
    names = {"user": "Kunde", "assistant": "Max"}
    log = write("log.csv", table([{"Ticket": 1, "Who": names[role], "Said": text} for role, text in PLAIN]))
    with pytest.raises(InputError, match="--column role="):
        read(log)
    (found,), _ = read(log, columns={"conversation": "ticket", "role": "Who", "content": "Said", **names})
    assert words(found) == PLAIN


def test_rows_of_unknown_conversations_are_never_run_together(write):
    found, faults = read(write("log.csv", table([{"case": 1, "role": "user", "content": ASK}])))
    assert not found
    assert "--column conversation=" in faults[0]


def test_exports_that_overlap_hold_each_message_once(write):
    timed = [row | {"time": time(n)} for n, row in enumerate(rows())]
    (found,), _ = read(write("a.csv", table(timed[:3])), write("b.csv", table(timed[1:])))
    assert words(found) == PLAIN
    (found,), _ = read(write("c.csv", table(rows(time=time(0)) * 2)))
    assert words(found) == PLAIN * 2


def test_an_edited_message_replaces_what_followed_it(write):
    history = [{"role": role, "content": text} for role, text in PLAIN[:2]]
    calls = [
        {"session_id": "s", "input": [*history, {"role": "user", "content": sent}], "output": got}
        for sent, got in [("I insit.", "What?"), (PUSH, DONE)]
    ]
    assert words(read(write("log.jsonl", lines(*calls)))[0][0]) == PLAIN


def test_only_the_fields_asked_for_are_kept(write):
    record = {"messages": OPENAI, "model": "m", "api_key": "sk-1", "metadata": {"app": {"version": 3}}}
    (found,), _ = read(write("log.jsonl", lines(record)), fields=["app.version"])
    assert found.fields == {"model": "m", "app.version": "3"}


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b'{"messages": [', "not valid JSON"),
        (b'{"messages": "\xff"}', "UTF-8"),
        (b"7", "not a JSON object"),
        (b'{"colour": "red"}', "--column"),
        (b"[" * 500_000, "nested"),
        (b'"' + b"x" * 20_000_001, "limit of 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_named_and_the_rest_go_on(write, bad, cause):
    good = lines({"messages": OPENAI}).encode()
    found, (fault,) = read(write("log.jsonl", good + bad + b"\n" + good))
    assert len(found) == 2
    assert fault.startswith("log.jsonl, line 2: ")
    assert cause in fault


def test_a_cut_file_gives_what_it_holds(write):
    many = [{"id": n, "messages": OPENAI} for n in range(200)]
    for name, whole in [("a.jsonl.gz", gzip.compress(lines(*many).encode())), ("a.json", json.dumps(many))]:
        found, faults = read(write(name, whole[: len(whole) * 3 // 4]))
        assert 0 < len(found) < 200
        assert "not read" in faults[-1]


def test_an_id_that_everyone_shares_is_refused(write, monkeypatch):
    monkeypatch.setattr("swaycheck.chatlogs.conversations.MOST_RECORDS", 4)
    found, (fault,) = read(write("log.csv", table(rows(session_id="default") * 2 + rows())))
    assert [each.id for each in found] == ["s"]
    assert "'default' has more than the limit" in fault


def test_no_damage_to_a_record_is_a_crash(write):
    dice, junk = (
        random.Random(0),
        [None, "", "x", 7, -1.5, True, [], {}, [[]], [None], {"type": []}, "{", ["a", 1]],
    )

    def damaged(value):
        if dice.random() < 0.04:
            return dice.choice(junk)
        if isinstance(value, dict):
            return {key: damaged(each) for key, each in value.items() if dice.random() > 0.03}
        return [damaged(each) for each in value] if isinstance(value, list) else value

    whole = [
        json.loads(line) for name, text in LAYOUTS.items() if "jsonl" in name for line in text.splitlines()
    ]
    whole += [{"messages": each} for each in (ANTHROPIC, SHAREGPT, OTEL)]
    for _ in range(40):
        found, _ = read(write("log.jsonl", lines(*map(damaged, whole))), columns={"ties": "oldest-first"})
        messages = [message for each in found for message in each.messages]
        assert {(each["role"], type(each["content"])) for each in messages} <= {
            (role, str) for role in ("system", "user", "assistant")
        }
        assert messages
