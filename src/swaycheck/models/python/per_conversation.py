"""A target that is made anew for each conversation, such as an agent with a folder of its own."""

import asyncio
import inspect
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager
from contextvars import Context, copy_context
from functools import partial
from typing import Any, TypeVar

from swaycheck.core.errors import InputError, Stopped

Function = TypeVar("Function", bound=Callable[..., Any])

CLEAN_UP_SECONDS = 60
_MARK = "_swaycheck_per_conversation"


def per_conversation(function: Function) -> Function:
    """Make a target from a generator, plain or async, that works as a pytest fixture does.

    It is entered for each conversation, and what follows its `yield` always runs, also after a failure,
    a timeout or Ctrl-C. It may take the scenario, and yields anything that `model=` takes:

        @swaycheck.per_conversation
        def agent(scenario):
            with TemporaryDirectory() as folder:
                yield make_agent(folder)
    """
    if not (inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function)):
        raise InputError("@per_conversation needs a function that yields the agent, with `yield`")
    setattr(function, _MARK, True)
    return function


def is_per_conversation(model: Any) -> bool:
    return getattr(model.func if isinstance(model, partial) else model, _MARK, False) is True


class Fixture:
    """One conversation's use of the function.

    One task or thread enters it, waits, and leaves it, since a database connection or a task group must be
    closed where it was opened. No error is ever thrown in, so the lines after a bare `yield` run too.
    """

    def __init__(
        self, function: Callable[..., Any], scenario: object, loop: asyncio.AbstractEventLoop
    ) -> None:
        arguments = [scenario] if _takes_argument(function) else []
        self._entered: Future[tuple[Any, Context]] = _running()
        self._over: Future[None] = _running()
        self._left: Future[None] = _running()
        if inspect.isasyncgenfunction(function):
            opened = partial(asynccontextmanager(function), *arguments)
            self._task = asyncio.run_coroutine_threadsafe(self._hold_in_task(opened), loop)
        else:
            hold = partial(self._hold_in_thread, partial(contextmanager(function), *arguments))
            threading.Thread(target=copy_context().run, args=(hold,), daemon=True).start()

    async def entered(self) -> tuple[Any, Context]:
        """What it yielded, and the context variables as it set them. Raises what its set-up raised."""
        return await asyncio.wrap_future(self._entered)

    async def leave(self) -> None:
        """A failed clean-up stops the run: what it left behind could decide the next conversation."""
        self._over.set_result(None)
        try:
            await asyncio.wait_for(asyncio.wrap_future(self._left), CLEAN_UP_SECONDS)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}" if self._left.done() else f"over {CLEAN_UP_SECONDS} s"
            raise Stopped(f"the clean-up of a @per_conversation function failed ({cause})") from None

    def _hold_in_thread(self, opened: Callable[[], Any]) -> None:
        with self._reporting(), opened() as model:
            self._entered.set_result((model, copy_context()))
            self._over.result()

    async def _hold_in_task(self, opened: Callable[[], Any]) -> None:
        with self._reporting():
            async with opened() as model:
                self._entered.set_result((model, copy_context()))
                await asyncio.wrap_future(self._over)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Hand an error to whoever waits for it: the set-up's to the turn, the clean-up's to `leave`."""
        try:
            yield
        except BaseException as error:
            waiting = self._left if self._entered.done() else self._entered
            waiting.set_exception(error if isinstance(error, Exception) else RuntimeError(repr(error)))
        if not self._left.done():
            self._left.set_result(None)


def _takes_argument(function: Callable[..., Any]) -> bool:
    kinds = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
    return any(parameter.kind in kinds for parameter in inspect.signature(function).parameters.values())


def _running() -> Future[Any]:
    """A future that a timeout or Ctrl-C in one of its waiters cannot cancel."""
    future: Future[Any] = Future()
    future.set_running_or_notify_cancel()
    return future
