"""Retries, stops and limits."""

import asyncio
import time
from email.utils import formatdate

import pytest
from aiohttp import web
from hypothesis import given, settings
from hypothesis import strategies as st
from models.loopback import ask, ask_many, completion, error, faulty, in_turn, talk, user, with_client

from swaycheck.core.errors import InputError, Stopped, SwaycheckError
from swaycheck.models import faults
from swaycheck.models.base import Request, Transient
from swaycheck.models.client import ATTEMPTS
from swaycheck.models.throttle import Limits, Throttle


def echo(seen):
    return completion(seen.body["messages"][-1]["content"])


@pytest.fixture
def pauses(monkeypatch):
    """Waits are recorded and move a pretend clock, instead of being slept."""
    waits, real = [], Throttle.pause

    class Clock:
        monotonic = staticmethod(lambda: 1000 + sum(waits))

    async def pause(self, seconds):
        waits.append(max(seconds, 1e-6))
        await real(self, 0)

    monkeypatch.setattr(Throttle, "pause", pause)
    monkeypatch.setattr("swaycheck.models.throttle.time", Clock)
    return waits


def test_faults_on_three_requests_in_ten_lose_nothing(serve, short_waits):
    server = serve(faulty(echo))
    replies = ask_many("openai/m", 2000, base_url=server.url)
    assert [reply.text for reply in replies] == [str(index) for index in range(2000)]
    assert len(server.seen) > 2700


@pytest.mark.parametrize(
    ("fault", "seconds"),
    [
        (lambda seen: error(429, headers={"Retry-After": "7"}), 7),
        (lambda seen: error(503, headers={"Retry-After": "7", "retry-after-ms": "2500"}), 2.5),
        (lambda seen: error(429, headers={"Retry-After": formatdate(time.time() + 30, usegmt=True)}), 30),
        (lambda seen: error(429, details=[{"quotaId": "PerMinute"}, {"retryDelay": "36s"}]), 36),
        (lambda seen: error(402, headers={"Retry-After": "3"}), 3),
        (lambda seen: error(429, headers={"Retry-After": "soon"}), 0),
        (lambda seen: error(400, headers={"x-should-retry": "true"}), 0),
    ],
)
def test_the_servers_wait_is_kept(serve, pauses, fault, seconds):
    assert ask("openai/m", base_url=serve(in_turn(fault, completion())).url).text == "Paris"
    assert pauses == [pytest.approx(seconds, abs=0.06, rel=0.2 if seconds == 30 else 0.001)]


def test_one_request_that_always_fails_is_one_failed_turn(serve, pauses):
    server = serve(
        lambda seen: error(500, "bad template") if "3" in str(seen.body["messages"]) else echo(seen)
    )
    replies = ask_many("openai/m", 8, base_url=server.url)
    assert [reply.status for reply in replies] == ["ok"] * 3 + ["error"] + ["ok"] * 4
    assert "bad template" in replies[3].error
    assert len(server.seen) == 7 + ATTEMPTS
    assert pauses[0] <= 0.05 and 15 < sum(pauses) < 40


def test_a_hung_request_is_tried_again(serve):
    server = serve(in_turn(lambda seen: asyncio.sleep(60), completion()))
    assert ask("openai/m", base_url=server.url, timeout=0.5).text == "Paris"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (error(401), "key"),
        (error(400, "API key not valid. Please pass a valid API key."), "key"),
        (error(404, "The model `m` does not exist"), "no such model"),
        (error(400, "m is not a valid model ID"), "no such model"),
        (error(429, type="insufficient_quota"), "credit or quota"),
        (error(429, code="project_spend_limit_exceeded"), "credit or quota"),
        (error(429, details=[{"quotaId": "RequestsPerDayPerProject"}, {"retryDelay": "3s"}]), "quota"),
        (error(429, "Rate limit reached on requests per day (RPD)"), "quota"),
        (error(400, "Your credit balance is too low"), "credit"),
        (error(402), "credit"),
        ({"error": {"code": 402, "message": "pay"}}, "credit"),
        (error(429, headers={"Retry-After": "7200"}), "120 minutes"),
    ],
)
def test_a_hopeless_error_stops_at_once(serve, answer, cause):
    server = serve(in_turn(answer))
    with pytest.raises(Stopped, match=cause):
        ask_many("openai/m", 50, base_url=server.url, concurrency=1)
    assert len(server.seen) == 1


def test_a_stop_wakes_requests_that_wait_to_retry(serve):
    server = serve(in_turn(error(429, headers={"Retry-After": "250"}), error(401)))

    async def work(client):
        both = asyncio.gather(talk(client, "a"), talk(client, "b"), return_exceptions=True)
        return await asyncio.wait_for(both, 30)

    first, second = with_client("openai/m", work, base_url=server.url)
    assert isinstance(first, Stopped) and isinstance(second, Stopped)


def test_a_server_that_is_not_there(dead_url, short_waits):
    with pytest.raises(InputError, match=f"^cannot connect to {dead_url}.*running"):
        ask_many("openai/m", 100, base_url=dead_url)


def test_a_server_that_goes_away(serve, short_waits):
    server = serve(echo)

    async def work(client):
        await talk(client, "a")
        server.stop()
        await talk(client, "b")

    with pytest.raises(Stopped, match="gone away"):
        with_client("openai/m", work, base_url=server.url)


@pytest.mark.parametrize(
    ("answer", "cause", "most"),
    [
        (lambda seen: error(502), "stopped answering", 20 * ATTEMPTS),
        (lambda seen: web.Response(text="<html>Sign in</html>"), "not a chat completion", 20 * ATTEMPTS),
        (lambda seen: error(429), "does not lift", 300),
        (lambda seen: error(400, "System role not supported"), "all failed.*System role", 30),
    ],
)
def test_a_server_that_fails_every_request_stops_the_run(serve, short_waits, answer, cause, most):
    server = serve(answer)
    with pytest.raises(Stopped, match=cause):
        ask_many("openai/m", 5000, base_url=server.url)
    assert len(server.seen) <= most


@pytest.mark.parametrize("status", [400, 500])
def test_turns_that_failed_before_do_not_stop_a_resumed_run(serve, short_waits, status):
    async def work(client):
        return [await client.ask(Request([user("a")], 0, again=True)) for _ in range(21)]

    replies = with_client("openai/m", work, base_url=serve(lambda seen: error(status)).url)
    assert [reply.status for reply in replies] == ["error"] * 21


def test_fewer_go_at_once_after_429_and_more_again_later(serve, short_waits):
    busy, peaks = [], []

    async def narrow_at_first(seen):
        if len(peaks) < 200 and len(busy) >= 3:
            return error(429)
        busy.append(seen)
        peaks.append(len(busy))
        await asyncio.sleep(0.01 if len(peaks) < 350 else 0.1)
        busy.pop()
        return echo(seen)

    server = serve(narrow_at_first)
    assert {reply.status for reply in ask_many("openai/m", 450, base_url=server.url, concurrency=32)} == {
        "ok"
    }
    assert len(server.seen) - 450 < 130  # with no backing off, thousands are refused
    assert max(peaks) > 20


def test_requests_and_tokens_per_minute(serve, pauses):
    server = serve(lambda seen: completion(usage={"prompt_tokens": 400, "completion_tokens": 100}))
    ask_many("openai/m", 11, base_url=server.url, limits=Limits(requests_per_minute=30))
    assert sum(pauses) == pytest.approx(20, abs=0.01)
    pauses.clear()
    ask_many("openai/m", 11, base_url=server.url, limits=Limits(tokens_per_minute=1000), concurrency=1)
    assert sum(pauses) == pytest.approx(300, abs=0.01)


def test_tokens_per_minute_hold_from_the_first_requests(serve, pauses):
    async def slow(seen):
        await asyncio.sleep(0.02)
        return completion(usage={"prompt_tokens": 1, "completion_tokens": 999})

    ask_many("openai/m", 8, base_url=serve(slow).url, limits=Limits(tokens_per_minute=1000))
    assert sum(pauses) >= 7 * 60 - 1


def test_max_requests_is_never_overshot(serve, short_waits):
    server = serve(faulty(echo))
    with pytest.raises(Stopped, match="--max-requests 37"):
        ask_many("openai/m", 100, base_url=server.url, concurrency=16, limits=Limits(max_requests=37))
    assert len(server.seen) == 37
    assert len(ask_many("openai/m", 5, base_url=serve(echo).url, limits=Limits(max_requests=5))) == 5


def test_max_cost_is_overshot_by_one_request_at_most(serve):
    server = serve(lambda seen: completion(usage={"prompt_tokens": 10_000, "completion_tokens": 0}))
    with pytest.raises(Stopped, match=r"--max-cost 0\.51, having spent \$0\.5250"):
        ask_many("openai/gpt-4o", 500, base_url=server.url, concurrency=64, limits=Limits(max_cost=0.51))
    assert len(server.seen) == 21  # at $0.025 each


def test_max_cost_holds_when_the_server_reports_no_usage(serve):
    server = serve(lambda seen: completion("word " * 800))
    with pytest.raises(Stopped, match="--max-cost"):
        ask_many("openai/gpt-4o", 500, base_url=server.url, limits=Limits(max_cost=0.095))
    assert len(server.seen) == 10


def test_max_cost_needs_a_price(serve):
    server = serve(echo)
    with pytest.raises(InputError, match="needs a price"):
        ask("openai/homemade", base_url=server.url, limits=Limits(max_cost=1))
    assert not server.seen
    with pytest.raises(InputError, match="--requests-per-minute must be above 0"):
        Limits(requests_per_minute=0)


_NAMES = st.sampled_from(["error", "message", "detail", "param", "code", "availability", "retryable"])
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_NAMES, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(400, 599), _JSON, st.text(max_size=12))
def test_no_error_body_is_taken_for_an_answer_or_crashes(status, body, wait):
    try:
        assert faults.from_status(status, body, {"Retry-After": wait}, ["temperature"]).status != "ok"
    except (Transient, SwaycheckError) as raised:
        assert f"HTTP {status}" in str(raised)
