"""The user's code can hold up neither the clock nor the limit on calls at once."""

import asyncio
import sys
import threading

import pytest
from models.loopback import ask, ask_many

pytestmark = pytest.mark.usefixtures("env", "short_waits")


def test_a_call_that_timed_out_keeps_its_place():
    release, entered = threading.Event(), []

    def hangs(messages):
        entered.append(messages)
        release.wait(30)
        return "late"

    reply = ask(hangs, timeout=0.2, concurrency=1)
    assert ("--timeout" in reply.error, len(entered)) == (True, 1)
    release.set()


BLOCKS = """
import threading
release, ended = threading.Event(), []
async def reply(messages):
    ended.append(release.wait(30))
    return "late"
"""


def test_an_async_function_that_blocks_times_out(module):
    reply = ask(module(BLOCKS), timeout=0.05)
    app = sys.modules["my_app"]
    assert ("--timeout" in reply.error, app.ended) == (True, [])
    app.release.set()


@pytest.mark.parametrize("kind", ["def", "async def"])
@pytest.mark.parametrize("fault", ["asyncio.CancelledError", "SystemExit", "BaseException"])
def test_any_exception_is_a_failed_turn(module, kind, fault):
    source, scope = f"import asyncio\n{kind} reply(messages): raise {fault}()", {}
    exec(source, scope)
    for model in (module(source), scope["reply"]):
        reply = ask(model)
        assert (reply.status, fault.removeprefix("asyncio.") in reply.error) == ("error", True)


def test_async_calls_share_one_loop_across_runs(module):
    model = module("import asyncio\nasync def reply(messages): return str(id(asyncio.get_running_loop()))")
    assert len({reply.text for _ in range(2) for reply in ask_many(model, 4)}) == 1


def test_async_calls_run_side_by_side():
    meeting = asyncio.Barrier(8)

    async def waits(messages):
        return str(await meeting.wait())

    assert sorted(int(reply.text) for reply in ask_many(waits, 8)) == list(range(8))
