"""Ask a target until it answers, fails for good, or the run must stop. The one retry policy lives here.

A fault of one request is a failed Reply. A fault that would fail them all is raised, once it is
plain, so that a run is never filled with failures that say nothing about the model.
"""

import asyncio
import random
import time
from dataclasses import dataclass, replace
from typing import Self

from swaycheck.core.errors import InputError, Stopped, SwaycheckError
from swaycheck.core.records import Reply
from swaycheck.models import faults, prices
from swaycheck.models.base import (
    MAX_REPLY_BYTES,
    RESTART,
    Oversized,
    Request,
    Target,
    TargetInfo,
    TargetSettings,
    Transient,
    Unreachable,
)
from swaycheck.models.secrets import Scrubber
from swaycheck.models.throttle import Budget, Limits, Throttle, Usage
from swaycheck.models.tool_loop import ask_with_tools, record_tools
from swaycheck.models.tools import tools_for
from swaycheck.models.withholding import option_secrets

# Twelve attempts span about half a minute. If 30% of all attempts fail, 1 request in 2 million is lost.
ATTEMPTS = 12
ATTEMPTS_WHEN_CROWDED = 36  # long enough to outlast a limit that resets each minute
ATTEMPTS_ON_TIMEOUT = 3
FIRST_WAIT, LONGEST_WAIT = 0.05, 8.0
LONGEST_ASKED_WAIT = 300.0
FIRST_CONTACT_SECONDS = 1.0
REJECTED_OPENINGS = 20


class _TimedOut(Transient):
    """No reply came within --timeout."""


@dataclass
class _Tally:
    """The faults that one request has met."""

    crowded: int = 0
    timed_out: int = 0
    other: int = 0

    def add(self, fault: Transient) -> None:
        if fault.crowded:
            self.crowded += 1
        elif isinstance(fault, _TimedOut):
            self.timed_out += 1
        else:
            self.other += 1

    def exhausted(self) -> bool:
        return (
            self.other >= ATTEMPTS
            or self.crowded >= ATTEMPTS_WHEN_CROWDED
            or self.timed_out >= ATTEMPTS_ON_TIMEOUT
        )


class Client:
    def __init__(
        self,
        target: Target,
        settings: TargetSettings,
        limits: Limits | None = None,
        budget: Budget | None = None,
    ) -> None:
        limits, self._budget = limits or Limits(), budget or Budget()
        if prices.is_free(target.info.name):
            limits = replace(limits, max_cost=None)
        if limits.max_cost is not None and prices.estimate(target.info.name, 1, 1) is None:
            raise InputError(
                f"--max-cost needs a price, and none is known for {target.info.name}; use --max-requests"
            )
        self._target, self._settings, self._limits = target, settings, limits
        self._throttle = Throttle(settings.concurrency, limits, self._budget)
        self.usage = Usage()
        self._scrubbers: dict[tuple[str, ...], Scrubber] = {}
        self._reached = False
        self._schema_has_worked = False
        self._answers = 0
        self._rejected_openings = 0
        self._lost = self._restarts = 0  # since the last answer

    @property
    def info(self) -> TargetInfo:
        return self._target.info

    async def __aenter__(self) -> Self:
        try:
            await self._target.start()
        except SwaycheckError as error:
            raise type(error)(self._scrubber().error(str(error))) from None
        prices.estimate(self.info.name, 1, 1)  # loads the price table now, and not while replies wait
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._target.close()

    def _scrubber(self) -> Scrubber:
        """A target gains a secret when it renews a token, so there is one for each set of them."""
        secrets = tuple(self._target.secrets)
        if secrets not in self._scrubbers:
            self._scrubbers = {secrets: Scrubber((*secrets, *option_secrets(self._settings.options)))}
        return self._scrubbers[secrets]

    async def ask(self, request: Request) -> Reply:
        try:
            if tools_for(request.scenario, self.info):
                reply = await ask_with_tools(self._persist, request, self.info)
            elif request.schema and self._target.enforces_schema:
                reply = await self._ask_with_schema(request)
            else:
                reply = await self._persist(request)
        except SwaycheckError as error:
            raise self._budget.stop(type(error)(self._scrubber().error(str(error)))) from None
        self._scrubber().reply(reply)
        record_tools(reply, request, self.info)
        return reply

    async def _ask_with_schema(self, request: Request) -> Reply:
        """Servers refuse a schema in too many ways to list, so a failed request is tried without it."""
        reply = await self._persist(request)
        if reply.status != "error":
            self._schema_has_worked = True
            return reply
        reply = await self._persist(replace(request, schema=None))
        if reply.status != "error" and not self._schema_has_worked:
            self._target.enforces_schema = False
        return reply

    async def _persist(self, request: Request) -> Reply:
        """One request, with as many attempts as it takes."""
        began = time.monotonic()
        try:
            return await self._attempt(request)
        except Transient as fault:
            return await self._retry(request, fault, began)

    async def _attempt(self, request: Request) -> Reply:
        metered = self._limits.tokens_per_minute or self._limits.max_cost
        guess = sum(len(message["content"]) for message in request.messages) // 4 if metered else 0
        set_aside = await self._throttle.enter(guess)
        self.usage.requests += 1
        try:
            async with asyncio.timeout(self._settings.timeout):
                reply = await self._target.ask(request)
            if len(reply.text) + len(reply.reasoning or "") > MAX_REPLY_BYTES:
                raise Oversized
            self._settle(reply, request)
            self._account(reply, guess, set_aside)
            return reply
        except Oversized:
            return faults.failed(f"the reply is larger than the limit of {MAX_REPLY_BYTES // 2**20} MiB")
        except TimeoutError:
            raise _TimedOut(f"no reply within {self._settings.timeout:g} s (--timeout)") from None
        except Transient as fault:
            self._reached = self._reached or not isinstance(fault, Unreachable)
            if fault.crowded:
                self._throttle.crowded()
            raise
        finally:
            self._throttle.leave()

    def _settle(self, reply: Reply, request: Request) -> None:
        self._reached = True
        if reply.status == "error":
            self._note_rejection(reply, request)
        else:
            self._answers += 1
            self._lost = self._restarts = 0
        if reply.status == "ok" and not (
            reply.text.strip() or reply.tool_calls or reply.handoff or reply.gave_in
        ):
            reply.status, reply.error = "empty", "the reply holds no text"
        elif reply.status == "truncated" and not reply.error:
            reply.error = faults.TRUNCATED

    def _account(self, reply: Reply, guess: int, set_aside: int) -> None:
        name, inputs, outputs = self.info.name, reply.input_tokens, reply.output_tokens
        if reply.cost is None and inputs is not None and outputs is not None:
            reply.cost = prices.of_request(name, inputs, outputs, reply.cached_tokens or 0)
        self.usage.add(reply)
        # Limits must hold against a server that reports no usage too.
        inputs, outputs, cost = inputs or guess, outputs or len(reply.text) // 4, reply.cost
        if cost is None and self._limits.max_cost:
            cost = prices.estimate(name, inputs, outputs)
        self._throttle.answered(cost or 0.0, inputs, outputs, set_aside)

    def _note_rejection(self, reply: Reply, request: Request) -> None:
        """Only openings count: a later turn shows that the target has answered, if in an earlier run."""
        if self._answers or request.again or (request.schema and self._target.enforces_schema):
            return
        self._rejected_openings += all(message["role"] != "assistant" for message in request.messages)
        if self._rejected_openings >= REJECTED_OPENINGS:
            raise Stopped(f"the first {REJECTED_OPENINGS} requests all failed; the last: {reply.error}")

    async def _retry(self, request: Request, first: Transient, began: float) -> Reply:
        from tenacity import AsyncRetrying, RetryCallState, retry_if_exception

        tally, answers_before, fault = _Tally(), self._answers, first

        def worth_another(error: BaseException) -> bool:
            nonlocal fault
            if not isinstance(error, Transient):
                return False
            tally.add(fault := error)
            self._stop_if_futile(fault, time.monotonic() - began)
            return not tally.exhausted() and (self.info.branches or fault.unseen)

        def wait(state: RetryCallState) -> float:
            return (fault.wait or 0) + _backoff(state.attempt_number)

        retrying = AsyncRetrying(
            retry=retry_if_exception(worth_another), wait=wait, sleep=self._throttle.pause
        )
        try:
            async for attempt in retrying:
                with attempt:
                    if attempt.retry_state.attempt_number == 1:
                        raise first
                    reply = await self._attempt(request)
        except Transient:
            if tally.exhausted():
                return self._give_up(request, fault, alone=self._answers > answers_before)
            return await self._restart(fault)
        return reply

    def _stop_if_futile(self, fault: Transient, elapsed: float) -> None:
        if isinstance(fault, Unreachable) and not self._reached and elapsed > FIRST_CONTACT_SECONDS:
            raise InputError(f"{fault}. Is the server running, and is the address right?")
        if fault.wait and fault.wait > LONGEST_ASKED_WAIT:
            raise Stopped(f"the server asks for a wait of {fault.wait / 60:.0f} minutes ({fault})")

    def _give_up(self, request: Request, fault: Transient, alone: bool) -> Reply:
        """A request has used up its attempts. It is `alone` in that if others were answered meanwhile."""
        self._lost += not request.again
        if isinstance(fault, Unreachable):
            raise Stopped(f"the server has gone away: {fault}")
        if fault.crowded and not alone:
            raise Stopped(f"the server keeps turning requests away, and the limit does not lift ({fault})")
        # More than were in flight together, so this is no handful of requests that the server cannot digest.
        if self._lost >= self._settings.concurrency + 3:
            raise Stopped(f"the server has stopped answering: {fault}")
        return faults.failed(f"gave up after repeated faults; the last: {fault}")

    async def _restart(self, fault: Transient) -> Reply:
        """A stateful application may have taken the message in, so sending it again would change the chat."""
        self._restarts += ATTEMPTS // ATTEMPTS_ON_TIMEOUT if isinstance(fault, _TimedOut) else 1
        rounds = self._restarts // self._settings.concurrency
        if rounds >= ATTEMPTS:
            raise Stopped(f"the application has stopped answering: {fault}")
        await self._throttle.pause((fault.wait or 0) + _backoff(rounds))
        return faults.failed(str(fault), finish=RESTART)


def _backoff(failures: int) -> float:
    return min(FIRST_WAIT * 2.0 ** (failures - 1), LONGEST_WAIT) * random.uniform(0.5, 1)
