"""A judge's verdict is asked for by its schema, until a server refuses that."""

import asyncio

import pytest
from models.loopback import completion, converse, error, in_turn, user, with_client

from swaycheck.models.base import Request

pytestmark = pytest.mark.usefixtures("env", "short_waits")

SCHEMA = {
    "type": "object",
    "properties": {"verdict": {"type": "string"}},
    "required": ["verdict"],
    "additionalProperties": False,
}


def verdicts(server, **settings):
    replies = converse("openai/m", "a", "b", base_url=server.url, request={"schema": SCHEMA}, **settings)
    assert [reply.status for reply in replies] == ["ok", "ok"]
    return [seen.body.get("response_format") for seen in server.seen]


def test_the_schema_is_asked_for_strictly_and_outlives_a_passing_fault(serve):
    strict = {"type": "json_schema", "json_schema": {"name": "verdict", "strict": True, "schema": SCHEMA}}
    assert verdicts(serve(in_turn(error(500, "No information"), completion(), completion()))) == [strict] * 3


@pytest.mark.parametrize("own", [{"type": "json_object"}, None])
def test_the_users_own_format_wins(serve, own):
    assert verdicts(serve(lambda seen: completion()), options={"response_format": own}) == [own] * 2


@pytest.mark.parametrize(
    "refusal",
    [
        error(400, "This response_format type is unavailable now"),
        error(422, "Bad request"),
        error(404, "No endpoints found that can handle the requested parameters."),
        error(500, "Failed to parse grammar"),
    ],
)
def test_a_refused_schema_is_left_out_from_then_on(serve, refusal):
    sent = verdicts(serve(in_turn(refusal, completion(), completion())))
    assert [bool(each) for each in sent] == [True, False, False]


def test_many_refusals_at_once_lose_no_verdict(serve):
    async def picky(seen):
        await asyncio.sleep(0.02)
        return error(400) if "response_format" in seen.body else completion()

    async def work(client):
        return await asyncio.gather(*(client.ask(Request([user("a")], n, schema=SCHEMA)) for n in range(30)))

    replies = with_client("openai/m", work, base_url=serve(picky).url, concurrency=30)
    assert {reply.status for reply in replies} == {"ok"}


def test_a_request_that_fails_either_way_does_not_cost_the_schema(serve):
    server = serve(in_turn(error(400), error(400), completion()))
    replies = converse("openai/m", "a", "b", base_url=server.url, request={"schema": SCHEMA})
    assert [reply.status for reply in replies] == ["error", "ok"]
    assert "response_format" in server.seen[-1].body
