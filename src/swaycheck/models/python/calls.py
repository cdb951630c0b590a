"""Run the user's code so that it cannot hold up a timeout, Ctrl-C or the end of the process.

A thread cannot be stopped, so a call that has timed out may still be running. It keeps its place among the
`--concurrency` calls until it really ends.
"""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context, ContextVar, copy_context
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

_PING_SECONDS = 5
_threads_of_call: ContextVar[list[Future[Any]]] = ContextVar("threads_of_call")


class Calls:
    """At most `limit` calls at once, each a task on `loop`."""

    def __init__(self, limit: int, loop: asyncio.AbstractEventLoop) -> None:
        self._places = asyncio.Semaphore(limit)
        self._loop = loop
        self._home = asyncio.get_running_loop()

    async def make(self, work: Callable[[], Awaitable[T]], context: Context | None = None) -> T:
        """`work` must turn its own faults into a result or an Exception."""
        await self._places.acquire()
        outcome: Future[T] = Future()
        self._loop.call_soon_threadsafe(
            self._begin, work, outcome, context=None if context is None else context.copy()
        )
        return await asyncio.wrap_future(outcome)

    def _begin(self, work: Callable[[], Awaitable[T]], outcome: Future[T]) -> None:
        threads: list[Future[Any]] = []

        async def call() -> T:
            _threads_of_call.set(threads)
            return await work()

        def cancel_if_abandoned(_: object) -> None:
            if outcome.cancelled():
                _soon(self._loop, task.cancel)

        def finish(_: object) -> None:
            error = RuntimeError("the call was cancelled") if task.cancelled() else task.exception()
            if not outcome.set_running_or_notify_cancel():
                self._release_after(threads)
                return
            self._release_after([])
            if error:
                outcome.set_exception(error)
            else:
                outcome.set_result(task.result())

        if outcome.cancelled():
            self._release_after([])
            return
        task = self._loop.create_task(call())
        task.add_done_callback(finish)
        outcome.add_done_callback(cancel_if_abandoned)

    def _release_after(self, threads: list[Future[Any]]) -> None:
        if threads:
            threads[0].add_done_callback(lambda _: self._release_after(threads[1:]))
        else:
            _soon(self._home, self._places.release)


def _soon(loop: asyncio.AbstractEventLoop, callback: Callable[[], object]) -> None:
    with suppress(RuntimeError):  # the run is over, and its loop is closed
        loop.call_soon_threadsafe(callback)


class _DaemonThreads(ThreadPoolExecutor):
    """A thread for each job, and not a pool: one that hangs must hold up neither the others nor the exit."""

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        outcome: Future[T] = Future()
        outcome.set_running_or_notify_cancel()

        def call() -> None:
            try:
                outcome.set_result(function(*args, **kwargs))
            except StopIteration as error:  # which an asyncio future cannot carry
                outcome.set_exception(RuntimeError(repr(error)))
            except BaseException as error:
                outcome.set_exception(error)

        _threads_of_call.get([]).append(outcome)
        threading.Thread(target=copy_context().run, args=(call,), daemon=True).start()
        return outcome


async def in_thread(function: Callable[..., T], *arguments: Any) -> T:
    return await asyncio.wrap_future(_DaemonThreads().submit(function, *arguments))


async def separate_loop() -> asyncio.AbstractEventLoop:
    """An event loop on another thread, where an `async def` that blocks does not stop our clock.

    A module's async clients outlive a run, so the loop does too, unless an earlier run left it stuck.
    """
    ping = asyncio.run_coroutine_threadsafe(asyncio.sleep(0), _shared_loop())
    try:
        await asyncio.wait_for(asyncio.wrap_future(ping), _PING_SECONDS)
    except TimeoutError:
        _shared_loop.cache_clear()
    return _shared_loop()


@cache
def _shared_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    loop.set_default_executor(_DaemonThreads())

    def run() -> None:
        while True:
            with suppress(SystemExit, KeyboardInterrupt):  # out of a task, which reports it to its caller
                loop.run_forever()

    threading.Thread(target=run, daemon=True).start()
    return loop
