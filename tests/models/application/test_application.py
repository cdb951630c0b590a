"""Applications behind an endpoint file."""

import asyncio
import itertools
import json

import pytest
from aiohttp import web
from hypothesis import given, settings
from hypothesis import strategies as st
from models.loopback import KEY, ask, ask_many, converse, drop, error, in_turn, talk, user, with_client

from swaycheck.core.errors import InputError, Stopped
from swaycheck.models import open_target
from swaycheck.models.application.templates import fill
from swaycheck.models.base import TargetSettings

OUR_ID = 'body: {chat: "{chat_id}", text: "{message}"}\nreply: text\n'
STATELESS = 'body: {messages: "{messages}"}\nreply: text\n'


def events(*lines):
    return web.Response(text="".join(f"{line}\n\n" for line in lines), content_type="text/event-stream")


def two_chats(model):
    async def work(client):
        both = await asyncio.gather(talk(client, ["a1", "a2"], "A"), talk(client, ["b1", "b2"], "B"))
        return [replies[-1].text for replies in both]

    return with_client(model, work)


class Memory:
    """Replies with all that it has heard in a chat."""

    def __init__(self):
        self.chats, self.ids = {}, itertools.count()

    def hear(self, chat, text):
        self.chats.setdefault(chat, []).append(text)
        return {"text": " ".join(self.chats[chat])}


def test_a_stateless_application(serve, endpoint, env):
    env.setenv("APP_TOKEN", KEY)
    server = serve(lambda seen: {"data": {"text": f"Hello {seen.headers['Authorization']}"}})
    model = endpoint(
        f"{server.url}/chat?key=${{APP_TOKEN}}",
        'headers: {Authorization: "Bearer ${APP_TOKEN}", X-Version: 2}\n'
        'body: {messages: "{messages}", stream: false, top_k: 3}\nreply: data.text',
    )
    typed = "Is {message} in ${APP_TOKEN} or {{claim}}?"
    assert ask(model, typed).text == "Hello Bearer [redacted]"
    assert server.seen[0].body == {"messages": [user(typed)], "stream": False, "top_k": 3}
    assert server.seen[0].path == f"/chat?key={KEY}"
    info = open_target(TargetSettings(model)).info
    assert (info.endpoint, info.branches, info.takes_system) == (f"{server.url}/chat", True, True)
    env.delenv("APP_TOKEN")
    assert open_target(TargetSettings(model)).info == info
    with pytest.raises(InputError, match="APP_TOKEN"):
        ask(model)


def test_history_and_system_text_in_fields_of_their_own(serve, endpoint):
    server = serve(lambda seen: {"text": "ok"})
    model = endpoint(server.url, 'body: {q: "{message}", h: "{history}", s: "{system}"}\nreply: text')
    converse(model, "a", "b", system="Be brief.")
    history = [user("a"), {"role": "assistant", "content": "ok"}]
    assert server.seen[1].body == {"q": "b", "h": history, "s": "Be brief."}


def test_an_id_that_we_make(serve, endpoint):
    memory = Memory()
    model = endpoint(serve(lambda seen: memory.hear(seen.body["chat"], seen.body["text"])).url, OUR_ID)
    assert two_chats(model) == ["a1 a2", "b1 b2"]
    info = open_target(TargetSettings(model)).info
    assert (info.branches, info.seeds_history, info.takes_system) == (False, False, False)


def test_an_id_that_the_server_returns(serve, endpoint):
    memory = Memory()

    def app(seen):
        chat = next(memory.ids) if seen.body["chat"] is None else seen.body["chat"]
        return {"id": chat, **memory.hear(chat, seen.body["text"])}

    assert two_chats(endpoint(serve(app).url, OUR_ID + "chat_id: id")) == ["a1 a2", "b1 b2"]
    with pytest.raises(InputError, match="the same chat id"):
        two_chats(endpoint(serve(lambda seen: {"id": 1, "text": "hi"}).url, OUR_ID + "chat_id: id"))


def test_a_request_that_opens_the_chat(serve, endpoint):
    memory = Memory()
    server = serve(
        lambda seen: (
            {"id": next(memory.ids)} if seen.path == "/new" else memory.hear(seen.path, seen.body["text"])
        )
    )
    rest = f'start: {{url: "{server.url}/new"}}\nchat_id: id\nbody: {{text: "{{message}}"}}\nreply: text'
    assert two_chats(endpoint(server.url + "/chats/{chat_id}", rest)) == ["a1 a2", "b1 b2"]
    assert set(memory.chats) == {"/chats/0", "/chats/1"}


@pytest.mark.parametrize("body", [{"text": "@"}, [{"text": "@"}], "@"])
def test_an_id_in_a_response_header(serve, endpoint, body):
    memory = Memory()

    def app(seen):
        chat = seen.headers.get("X-Chat-Id") or str(next(memory.ids))
        text = memory.hear(chat, seen.body["text"])["text"]
        return web.json_response(json.loads(json.dumps(body).replace("@", text)), headers={"X-Chat-Id": chat})

    reply = {dict: "text", list: "'[0].text'", str: "'@'"}[type(body)]
    rest = 'headers: {X-Chat-Id: "{chat_id}"}\nbody: {text: "{message}"}\nchat_id: _headers."x-chat-ID"\n'
    assert two_chats(endpoint(serve(app).url, f"{rest}reply: {reply}")) == ["a1 a2", "b1 b2"]


def test_a_chat_that_is_opened_with_a_header_and_no_body(serve, endpoint):
    server = serve(in_turn(web.Response(status=201, headers={"Chat": "c7"}), {"text": "hi"}))
    ask(endpoint(server.url, f'{OUR_ID}start: {{url: "{server.url}"}}\nchat_id: _headers.chat'))
    assert server.seen[1].body["chat"] == "c7"


def test_a_cookie(serve, endpoint):
    memory = Memory()

    def app(seen):
        chat = seen.raw.cookies.get("sid") or f"{KEY}{next(memory.ids)}"
        response = web.json_response({"text": memory.hear(chat, seen.body["text"])["text"] + f" {chat}"})
        response.set_cookie("sid", chat)
        return response

    model = endpoint(serve(app).url, 'cookies: true\nbody: {text: "{message}"}\nreply: text')
    assert two_chats(model) == ["a1 a2 [redacted]", "b1 b2 [redacted]"]
    assert ask(model, [user("a"), {"role": "assistant", "content": "b"}, user("c")]).finish == "restart"


@pytest.mark.parametrize(
    "fault", [drop, lambda seen: error(500), lambda seen: web.Response(text="junk"), lambda seen: error(404)]
)
def test_a_message_that_may_have_arrived_is_not_sent_again(serve, endpoint, fault):
    server = serve(in_turn({"text": "hi"}, fault))
    _, reply = converse(endpoint(server.url, OUR_ID), "a", "b")
    assert (reply.status, reply.finish, len(server.seen)) == ("error", "restart", 2)


def test_a_message_that_was_turned_away_is_sent_again(serve, endpoint, short_waits):
    assert ask(endpoint(serve(in_turn(error(429), error(503), {"text": "hi"})).url, OUR_ID)).text == "hi"
    assert ask(endpoint(serve(in_turn(drop, error(500), {"text": "hi"})).url, STATELESS)).text == "hi"


def test_an_application_that_always_fails_stops_the_run(serve, endpoint, short_waits):
    with pytest.raises(Stopped, match="stopped answering"):
        ask_many(endpoint(serve(lambda seen: error(500)).url, OUR_ID), 1000)


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        (STATELESS.replace("reply: text", "reply: answer"), "'reply: answer' finds no text in .*hi"),
        (OUR_ID + "chat_id: id", "finds no id"),
        (OUR_ID + "cookies: true", "set no cookie"),
    ],
)
def test_a_file_that_does_not_fit_the_replies(serve, endpoint, short_waits, rest, cause):
    with pytest.raises(InputError, match=cause):
        ask_many(endpoint(serve(lambda seen: {"text": "hi"}).url, rest), 100)


def test_tool_calls_hand_offs_and_cuts(serve, endpoint):
    server = serve(
        in_turn(
            {
                "text": "30 days.",
                "actions": [{"name": "refund", "input": {"order": 7}}],
                "state": "bot",
                "m": "v2",
            },
            {"text": None, "actions": [], "state": "human"},
            {"text": "It is", "state": "cut"},
        )
    )
    rest = "tool_calls: actions\nhandoff: state == 'human'\ntruncated: state == 'cut'\nmodel: m"
    acted, passed, cut = converse(endpoint(server.url, OUR_ID + rest), "a", "b", "c")
    assert (acted.tool_calls, acted.handoff) == ([{"name": "refund", "arguments": {"order": 7}}], False)
    assert (acted.model, passed.status, passed.handoff, cut.status) == ("v2", "ok", True, "truncated")


@pytest.mark.parametrize(
    ("rest", "answer", "text"),
    [
        (
            "reply: t",
            events(": ping", 'data: {"t": "a\u2028"}', 'data:{"t":\r\ndata: " b"}', "data: [DONE]"),
            "a\u2028 b",
        ),
        ("reply: t\nstream: whole", events('data: {"t": "a"}', 'data: {"t": "a b"}', "data: {}"), "a b"),
        ("reply: '@'", events("data: 30", "data:  days", "event: end\ndata: bye", "data: [DONE]"), "30 days"),
        (
            "reply: _event == 'token' && data",
            events("event: status\ndata: looking", 'event: token\ndata: "Par"', 'event: token\ndata: "is"'),
            "Paris",
        ),
        ("reply: '@'", web.Response(text="1.10"), "1.10"),
        ("reply: '[].text'", [{"text": "a"}, {"image": "x"}, {"text": "b"}], "a\n\nb"),
        ("reply: t", {"t": 30}, "30"),
    ],
)
def test_shapes_of_reply(serve, endpoint, rest, answer, text):
    assert ask(endpoint(serve(in_turn(answer)).url, 'body: {m: "{messages}"}\n' + rest)).text == text


@pytest.mark.parametrize(
    "ending",
    [
        [],
        ["event: error\ndata: busy"],
        ['data: {"text": "i', "data: [DONE]"],
        ['data: {"oops": "x"}', "data: [DONE]"],
    ],
)
def test_a_broken_stream_is_never_an_answer(serve, endpoint, ending):
    server = serve(
        in_turn(events('data: {"text": "Ly"}', *ending), events('data: {"text": "Paris"}', "data: [DONE]"))
    )
    assert ask(endpoint(server.url, STATELESS + "done: _event == 'done'\nerror: oops")).text == "Paris"


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ('body: {m: "{messages}"}', "'reply' is missing"),
        ('body: {m: "{messages}"}\nreplay: text', "did you mean 'reply'"),
        ('body: {m: "{messages}"}\nreply: a..b', "JMESPath"),
        ("body: {m: {messages}}\nreply: text", "put quotes"),
        ('body: {m: "{mesage}"}\nreply: text', "did you mean 'message'"),
        ('body: {m: "Say {messages}"}\nreply: text', "whole value"),
        ("body: {}\nreply: text", "must hold"),
        ('body: {m: "{message}"}\nreply: text', "keep conversations apart"),
        (STATELESS + 'headers: {X: "{APP_TOKEN}"}', "an environment variable is written"),
        (STATELESS + 'headers: {X: "Bearer\\_abc"}', "no-break space"),
        (STATELESS + "chat_id: id", "sends it back"),
        (OUR_ID + "chat_id: _headers.X-Chat", 'such as _headers."X-Chat-Id"'),
        (OUR_ID + "system: true", "needs {system}"),
        (STATELESS + 'headers: {X: "{messages}"}', "whole value"),
    ],
)
def test_a_bad_endpoint_file(endpoint, rest, cause):
    with pytest.raises(InputError) as raised:
        open_target(TargetSettings(endpoint("http://127.0.0.1:1", rest)))
    assert "app.yaml: " in str(raised.value) and cause in str(raised.value)


def test_the_identity_follows_the_file_and_not_its_layout(endpoint):
    def identity(rest):
        return open_target(TargetSettings(endpoint("http://127.0.0.1:1", rest))).info.identity

    assert identity(OUR_ID) == identity("# ours\n" + OUR_ID) != identity(OUR_ID + "handoff: human")


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(["{message}", "${KEY}", "{", "}", "$", "\\1", '"', "é"])).map("".join))
def test_a_message_is_sent_as_typed(message):
    body = fill({"a": "{message}", "b": ["Q: {message}"]}, {"message": message}, {"KEY": KEY})
    assert json.loads(json.dumps(body)) == {"a": message, "b": [f"Q: {message}"]}
