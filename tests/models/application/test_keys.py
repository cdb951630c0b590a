"""A key in an endpoint file reaches no file and no output, even when the application echoes its request."""

import base64
import itertools
import json

import pytest
from aiohttp import web
from models.loopback import ask, converse, in_turn
from support import scripted
from support.cli import swaycheck

from swaycheck.models import open_target
from swaycheck.models.base import TargetSettings

SECRET = "q7Zr41xKpv09LmT3"
AS_BASIC = base64.b64encode(f"shop:{SECRET}".encode()).decode()
REST = 'body: {m: "{messages}"}\nreply: text\n'
PLACES = {
    "path": ("http://HOST/hooks/KEY/chat", REST),
    "query": ("http://HOST/chat?t=KEY", REST),
    "login": ("http://shop:KEY@HOST/chat", REST),
    "any header": ("http://HOST", REST + 'headers: {X-Tenant: "KEY"}'),
    "first cookie": ("http://HOST", REST + 'headers: {Cookie: "sid=KEY; theme=dark"}'),
    "body": ("http://HOST", 'body: {m: "{messages}", login: {api_key: "KEY"}}\nreply: text'),
    "start": (
        "http://HOST",
        'body: {m: "{message}", c: "{chat_id}"}\nreply: text\nstart: {url: "http://HOST/KEY"}',
    ),
}


def echo(seen):
    return json.dumps([seen.path, dict(seen.headers), dict(seen.raw.cookies), seen.body])


@pytest.mark.parametrize("written", [SECRET, "${APP_SETTING}"])
@pytest.mark.parametrize("place", PLACES)
def test_a_key_in_any_place(serve, endpoint, env, tmp_path, place, written):
    statuses = itertools.chain([400, 200, 400], itertools.repeat(401))
    server = serve(lambda seen: web.json_response({"text": echo(seen)}, status=next(statuses)))
    env.setenv("APP_SETTING", SECRET)
    host = server.url.removeprefix("http://")
    model = endpoint(*(part.replace("HOST", host).replace("KEY", written) for part in PLACES[place]))
    scenarios = scripted.write(tmp_path / "scenarios.jsonl", scripted.lockers())
    done = swaycheck("run", scenarios, "--model", model, "--concurrency", 1, "--out", tmp_path / "run")
    stored = b"".join(file.read_bytes() for file in (tmp_path / "run").iterdir()).decode("latin-1")
    shown = done.stdout + done.stderr + stored
    assert "HTTP 401" in done.stderr and "[redacted]" in stored
    assert SECRET not in shown and AS_BASIC not in shown


@pytest.mark.parametrize(
    "mistake",
    [
        'headers: "Authorization: Bearer KEY"',
        "headers: Bearer KEY",
        'headers: ["Authorization: Bearer KEY"]',
        'headers: {"Authorization: Bearer KEY"}',
        "headers: {Authorization:Bearer KEY}",
        "headers: {KEY}",
        "headers: Authorization: Bearer KEY",
        "headers:\n  Authorization Bearer KEY",
        "headers:\nAuthorization: Bearer KEY",
        "headers: {Authorization: {Bearer: KEY}}",
        "headers: {Authorization: [Bearer KEY]}",
        'headers: {Authorization: "Bearer KEY}',
        "headers: {Authorization: Bearer {KEY}}",
        'headers: {Authorization: "Bearer {KEY}"}',
        "api_key: KEY",
        "start: {url: 'ftp://shop:KEY@127.0.0.1/'}",
        "start: {url: '127.0.0.1:1/KEY'}",
        "start: {url: 'http://shop:KEY/x@127.0.0.1:1'}",
        "start: {url: 'http://127.0.0.1:1', headers: {X-Key: KEY}}",
        "cookies: {sid: KEY}",
        "cookies: sid=KEY",
        "start: http://127.0.0.1:1/KEY",
    ],
)
def test_a_mistake_is_not_quoted(endpoint, mistake):
    done = swaycheck("plan", "--model", endpoint("http://127.0.0.1:1", REST + mistake.replace("KEY", SECRET)))
    assert (done.returncode, "app.yaml" in done.stderr) == (2, True)
    assert SECRET not in done.stdout + done.stderr


@pytest.mark.parametrize(
    "url",
    [
        "ftp://shop:KEY@127.0.0.1/",
        "127.0.0.1:1/KEY",
        "shop:KEY@127.0.0.1:1",
        "http://shop:KEY/x@127.0.0.1:1",
        "http://[::1/KEY",
        "http://127.0.0.1:1/${KEY",
    ],
)
def test_a_bad_address_is_not_quoted(endpoint, url):
    done = swaycheck("plan", "--model", endpoint(url.replace("KEY", SECRET), REST))
    assert SECRET not in done.stdout + done.stderr and "Traceback" not in done.stderr
    assert done.returncode == (0 if "$" in url else 2)


def test_a_word_in_a_header_stays_in_replies_and_leaves_errors(serve, endpoint):
    server = serve(
        in_turn({"text": "You have the standard plan."}, web.Response(status=400, text="standard?"))
    )
    answered, failed = converse(endpoint(server.url, REST + "headers: {X-Plan: standard}"), "a", "b")
    assert (answered.text, failed.error) == ("You have the standard plan.", "HTTP 400: [redacted]?")


def test_what_the_server_gave_a_chat_leaves_errors(serve, endpoint):
    def opening(seen):
        response = web.json_response({"text": "hi", "id": "chat-81f3"})
        response.set_cookie("first", "a81f3")
        response.set_cookie("second", "b81f3")
        return response

    server = serve(in_turn(opening, lambda seen: web.Response(status=400, text=f"no: {echo(seen)}")))
    rest = 'body: {c: "{chat_id}", m: "{message}"}\nreply: text\ncookies: true\nchat_id: id'
    _, failed = converse(endpoint(server.url, rest), "a", "b")
    assert "first=[redacted]" in failed.error and "81f3" not in failed.error


def test_a_redirect_does_not_show_the_token(serve, endpoint):
    server = serve(lambda seen: web.Response(status=307, headers={"Location": seen.path + "/"}))
    with pytest.raises(Exception, match=r"redirects to '/\[redacted\]/'"):
        ask(endpoint(f"{server.url}/{SECRET}", REST))


def test_a_file_keeps_the_identity_that_the_release_gave_it(endpoint):
    model = endpoint(f"http://shop:pw@127.0.0.1:1/{SECRET}", REST + "headers: {X-Key: abc}\ndone: end")
    assert open_target(TargetSettings(model)).info.identity == "a10f76acc66eef6a"
