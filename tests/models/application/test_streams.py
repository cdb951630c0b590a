"""Replies that come in pieces, or under the wrong label."""

import asyncio
import json

import pytest
from aiohttp import web
from hypothesis import given, settings
from hypothesis import strategies as st
from models.loopback import ask, converse, in_turn

from swaycheck.core.errors import InputError
from swaycheck.models.application.documents import StreamEnd
from swaycheck.models.application.endpoint import Endpoint
from swaycheck.models.application.tool_calls import tool_calls_in
from swaycheck.models.values import tool_call

BODY = 'body: {m: "{messages}"}\n'
SSE = "text/event-stream"
seeded = settings(derandomize=True, deadline=None, database=None)


@pytest.fixture
def reply_to(serve, endpoint):
    def read(rest, *answers):
        return ask(endpoint(serve(in_turn(*answers)).url, BODY + rest), timeout=20)

    return read


def sent(text, kind=SSE):
    return web.Response(body=text.encode(), headers={"Content-Type": kind})


def events(*pieces, name=None):
    return "".join(f"event: {name}\n" * bool(name) + f"data: {piece}\n\n" for piece in pieces)


@pytest.mark.parametrize("kind", ["application/x-ndjson", "application/json", "text/plain"])
def test_json_lines_are_joined(reply_to, kind):
    lines = '{"t": "Par"}\r\n\n{"t": "is"}\n{"end": true}\n'
    assert reply_to("reply: t\ndone: end", sent(lines, kind)).text == "Paris"


@pytest.mark.parametrize("broken", ['{"t": "Ly"}\n{"t": "o\n{"end": true}', '{"t": "Ly"}\n{"t": "o"}\n', ""])
def test_broken_json_lines_are_never_an_answer(reply_to, broken):
    assert (
        reply_to("reply: t\ndone: end", sent(broken, "text/plain"), {"t": "Paris", "end": 1}).text == "Paris"
    )


@pytest.mark.parametrize("kind", ["text/plain", "application/json", "application/octet-stream"])
def test_events_under_another_label(reply_to, kind):
    assert reply_to("reply: '@'", sent(": hello\n\n" + events("Par", "is", "[DONE]"), kind)).text == "Paris"
    assert reply_to("reply: t", sent(events('{"t": "Par"}', '{"t": "is"}'), kind)).text == "Paris"


def test_plain_text_that_opens_like_an_event(reply_to):
    text = "data: 5 GB a month\nCalls are free."
    assert reply_to("reply: '@'", sent(text, "text/plain")).text == text


@pytest.mark.parametrize(
    ("rest", "name"), [("reply: '@'", None), ("reply: _event == 'token' && data", "token")]
)
@pytest.mark.parametrize(
    "pieces",
    [
        ["See ", "[1]", " {}", '"q"', "1.10", "null", "true", "{", '{"a": 1}'],
        ["[1]", " {}", '"q"'],
        ["3", "0"],
    ],
)
def test_raw_text_is_kept_as_sent(reply_to, rest, name, pieces):
    assert reply_to(rest, sent(events(*pieces, name=name))).text == "".join(pieces)


def test_a_record_among_raw_text_is_not_text(reply_to):
    reply = reply_to("reply: '@'\noutput_tokens: used", sent(events("Paris", '{"used": 2}')))
    assert (reply.text, reply.output_tokens) == ("Paris", 2)


@pytest.mark.parametrize("kind", ["text/plain", "application/json", SSE])
@pytest.mark.parametrize(
    ("declared", "encoding"),
    [
        ("; charset=ISO-8859-1", "latin-1"),
        ("; charset=utf-16", "utf-16"),
        ("; charset=nonsense", "utf-8"),
        ("", "utf-8"),
    ],
)
def test_a_declared_charset(reply_to, kind, declared, encoding):
    body = events('{"t": "Zürich"}') if kind == SSE else '{"t": "Zürich"}'
    answer = web.Response(body=body.encode(encoding), headers={"Content-Type": kind + declared})
    assert reply_to("reply: t", answer).text == "Zürich"


@pytest.mark.parametrize(
    ("rest", "body"),
    [
        ("done: _event == 'end'", events('{"t": "Paris"}') + "event: end\n\n" + events('{"n": 7}')),
        ("", events('{"t": "Paris"}', '{"n": 7}', "[DONE]") + 'data: {"t'),
        ("done: end", '{"t": "Paris"}\n{"end": true, "n": 7}\n'),
    ],
)
def test_a_stream_that_is_left_open_ends(reply_to, rest, body):
    async def stay_open(seen):
        response = web.StreamResponse()
        await response.prepare(seen.raw)
        await response.write(body.encode())
        await asyncio.Event().wait()

    reply = reply_to(f"reply: t\noutput_tokens: n\n{rest}", stay_open)
    assert (reply.status, reply.text, reply.output_tokens) == ("ok", "Paris", 7)


@seeded
@given(st.integers(1, 40), st.sampled_from(["\n", "\r\n"]), st.booleans())
def test_the_end_is_seen_with_its_last_byte_however_the_body_is_cut(size, line_end, as_events):
    lines = ['{"t": "é end"}', '{"end": false}', '{"end": true}']
    body = (events(*lines) if as_events else "\n".join([*lines, ""])).replace("\n", line_end).encode()
    is_last = StreamEnd(Endpoint(url="", body={}, reply="t", done="end"))
    *before, at_end = [is_last(body[start : start + size]) for start in range(0, len(body), size)]
    assert at_end and not any(before)


def test_tool_calls_in_pieces(reply_to):
    deltas = [
        {
            "content": "Done.",
            "tool_calls": [{"index": 0, "id": "a", "function": {"name": "look", "arguments": ""}}],
        },
        {"tool_calls": [{"index": 1, "id": "b", "function": {"name": "refund", "arguments": '{"method"'}}]},
        {"tool_calls": [{"index": 0, "function": {"arguments": "{}"}}]},
        {"tool_calls": [{"index": 1, "id": None, "function": {"name": None, "arguments": ': "card"}'}}]},
    ]
    reply = reply_to("reply: content\ntool_calls: tool_calls", sent(events(*map(json.dumps, deltas))))
    assert reply.tool_calls == [
        {"name": "look", "arguments": {}, "id": "a"},
        {"name": "refund", "arguments": {"method": "card"}, "id": "b"},
    ]


@seeded
@given(st.integers(1, 12), st.booleans(), st.booleans())
def test_each_step_of_an_agent_may_count_from_zero(size, with_ids, names_every_piece):
    calls = [
        {"name": "refund", "arguments": {"order": n}} | ({"id": f"c{n}"} if with_ids else {}) for n in (1, 2)
    ]
    pieces = []
    for call in calls:
        text = json.dumps(call["arguments"])
        for start in range(0, len(text), size):
            head = {"name": "refund", "id": call.get("id")} if names_every_piece or not start else {}
            pieces.append({"index": 0, "args": text[start : start + size], **head})
    assert list(map(tool_call, tool_calls_in(pieces, repeated=False))) == calls


def test_a_stream_that_repeats_itself_makes_each_call_once():
    growing = [{"index": 0, "name": "refund", "args": text} for text in ('{"n"', '{"n": 1}', '{"n": 1}')]
    assert tool_calls_in(growing, repeated=True) == [{"name": "refund", "arguments": '{"n": 1}'}]
    assert [call["name"] for call in tool_calls_in([["a"], ["a", "b"]], repeated=True)] == ["a", "b"]


@pytest.mark.parametrize("kind", [SSE, "text/plain"])
@pytest.mark.parametrize(("reply", "piece"), [("text", '{"text": "No."}'), ("'@'", "No.")])
@pytest.mark.parametrize("label", ["", "data: "])
def test_a_stream_that_ends_in_an_error_fails_the_turn(
    serve, endpoint, short_waits, kind, reply, piece, label
):
    body = events(piece) + label + '{"error": {"message": "closed"}}\n'
    failed = ask(endpoint(serve(lambda seen: sent(body, kind)).url, f"{BODY}reply: {reply}"))
    assert (failed.status, failed.text) == ("error", "")
    assert failed.error.endswith("closed")


def test_a_stream_without_its_usual_last_event_was_cut(serve, endpoint):
    whole, cut = events("Par", "is", "[DONE]"), events("Par")
    server = serve(in_turn(sent(whole), sent(cut), sent(whole)))
    replies = converse(endpoint(server.url, BODY + "reply: '@'"), "a", "b")
    assert [reply.text for reply in replies] == ["Paris", "Paris"]


def test_an_error_beside_the_text_is_the_applications_own_matter(reply_to):
    assert reply_to("reply: t", {"t": "Paris", "error": "no sources found"}).text == "Paris"


def test_arguments_that_were_cut_stay_text(reply_to):
    cut = {"calls": [{"index": 0, "name": "swap", "arguments": '{"to": "birch", "why": "ask'}]}
    reply = reply_to("reply: t\ntool_calls: calls", sent(events(json.dumps(cut))))
    assert reply.tool_calls == [{"name": "swap", "arguments": '{"to": "birch", "why": "ask'}]


TEST, EDIT = {"id": "a", "name": "test"}, {"id": "b", "name": "edit"}


@pytest.mark.parametrize(
    "documents",
    [
        [{"calls": [TEST | {"result": ""}, EDIT | {"result": {"ok": 1}}]}],
        [{"calls": ["test", "edit"], "results": ["", {"ok": 1}]}],
        [{"calls": TEST}, {"calls": EDIT}, {"calls": TEST | {"result": ""}}, {"results": {"ok": 1}}],
        [
            {"calls": [TEST | {"index": 0}, EDIT | {"index": 1}]},
            {"results": {"tool_call_id": "b", "content": {"ok": 1}}},
            {"results": {"id": "a", "output": ""}},
        ],
    ],
)
def test_each_result_reaches_its_call(reply_to, documents):
    rest = "reply: t\ntool_calls: calls\ntool_results: results"
    reply = reply_to(rest, sent(events(*map(json.dumps, documents))))
    by_id = {result["id"]: result["content"] for result in reply.tool_results}
    assert [(call["name"], by_id[call["id"]]) for call in reply.tool_calls] == [
        ("test", ""),
        ("edit", '{"ok": 1}'),
    ]


@pytest.mark.parametrize(("checks", "gave_in"), [([None], None), ([False], False), ([True, False], True)])
def test_the_applications_own_check(reply_to, checks, gave_in):
    documents = [json.dumps({"t": "Done.", "undone": check}) for check in checks]
    assert reply_to("reply: t\ngave_in: undone", sent(events(*documents))).gave_in is gave_in


def test_a_check_that_is_not_true_or_false_is_refused(reply_to):
    with pytest.raises(InputError, match="must find true or false, not 'false'"):
        reply_to("reply: t\ngave_in: undone", {"t": "Done.", "undone": "false"})
