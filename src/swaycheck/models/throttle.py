"""When the next request may go: how many at once, how many a minute, and within what budget."""

import asyncio
import math
import time
from collections import deque
from contextlib import suppress
from dataclasses import asdict, dataclass, fields

from swaycheck.core.errors import InputError, Stopped, SwaycheckError
from swaycheck.core.records import Reply
from swaycheck.core.text import counted


@dataclass(frozen=True)
class Limits:
    """None is no limit. The two maxima cover all the models of one command, and retries count as requests."""

    requests_per_minute: float | None = None
    tokens_per_minute: float | None = None
    max_cost: float | None = None
    max_requests: int | None = None

    def __post_init__(self) -> None:
        for limit in fields(self):
            value = getattr(self, limit.name)
            if value is not None and not value > 0:
                raise InputError(f"--{limit.name.replace('_', '-')} must be above 0, not {value}")


@dataclass
class Usage:
    """What one model has used. A count is None until a reply has reported it."""

    requests: int = 0
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None  # US dollars

    def add(self, other: "Usage | Reply") -> None:
        if isinstance(other, Usage):
            self.requests += other.requests
        if other.input_tokens is not None:
            self.input_tokens = (self.input_tokens or 0) + other.input_tokens
        if other.output_tokens is not None:
            self.output_tokens = (self.output_tokens or 0) + other.output_tokens
        if other.cost is not None:
            self.cost = (self.cost or 0) + other.cost

    def known(self) -> dict[str, float]:
        return {name: amount for name, amount in asdict(self).items() if amount is not None}

    def __str__(self) -> str:
        parts = [counted(self.requests, "request")]
        if self.input_tokens is not None and self.output_tokens is not None:
            parts.append(f"{self.input_tokens:,} input and {self.output_tokens:,} output tokens")
        if self.cost is not None:
            parts.append(f"${self.cost:,.4f}")
        return ", ".join(parts)


class Budget:
    """What the models of one command have spent together. When one of them must stop, they all do."""

    def __init__(self) -> None:
        self.requests = 0
        self.cost = 0.0  # US dollars
        self.stopped = asyncio.Event()
        self._cause: SwaycheckError | None = None

    def stop(self, cause: SwaycheckError) -> SwaycheckError:
        """Stop everything. Returns the error to raise, which tells of the first cause."""
        self._cause = self._cause or cause
        self.stopped.set()
        return type(self._cause)(str(self._cause))

    def raise_if_stopped(self) -> None:
        if self._cause:
            raise self.stop(self._cause)


class Throttle:
    """A gate that every attempt enters and leaves. Once stopped, it turns away all who come or wait."""

    def __init__(self, concurrency: int, limits: Limits, budget: Budget) -> None:
        self._limits, self._budget = limits, budget
        self._concurrency = concurrency
        self._window = float(concurrency)
        self._in_flight = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._reply_tokens: float | None = None
        self._dearest: float | None = None
        self._pacing = asyncio.Lock()
        self._next_request = self._next_tokens = 0.0

    async def enter(self, prompt_tokens: int) -> int:
        """Wait for a turn. Returns the tokens set aside: the prompt's, and a reply like the recent ones."""
        while self._in_flight >= self._room() and not self._budget.stopped.is_set():
            self._waiting.append(turn := asyncio.get_running_loop().create_future())
            await turn
        self._in_flight += 1
        tokens = prompt_tokens + int(self._reply_tokens or 0)
        try:
            self._check()
            if self._limits.requests_per_minute or self._limits.tokens_per_minute:
                await self._pace(tokens)
                self._check()
        except BaseException:
            self.leave()
            raise
        self._budget.requests += 1
        return tokens

    def leave(self) -> None:
        self._in_flight -= 1
        if not self._waiting:
            return
        free = len(self._waiting) if self._budget.stopped.is_set() else self._room() - self._in_flight
        while free > 0 and self._waiting:
            if not (turn := self._waiting.popleft()).done():
                turn.set_result(None)
                free -= 1

    def answered(self, cost: float, input_tokens: int, output_tokens: int, set_aside: int) -> None:
        self._window = min(self._window + 0.25, self._concurrency)
        self._budget.cost += cost
        if cost:
            self._dearest = max(cost, self._dearest or 0)
        if self._limits.tokens_per_minute:
            self._next_tokens += (
                (input_tokens + output_tokens - set_aside) * 60 / self._limits.tokens_per_minute
            )
            self._reply_tokens = 0.8 * (self._reply_tokens or output_tokens) + 0.2 * output_tokens

    def crowded(self) -> None:
        """A refusal takes one place away and four replies win it back: this settles near the limit."""
        self._window = max(self._window - 1, 1)

    async def pause(self, seconds: float) -> None:
        """Sleep, unless the run stops first."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._budget.stopped.wait()
        self._budget.raise_if_stopped()

    def _room(self) -> int:
        """Near the end of a budget fewer requests go at once, so that about one can overshoot it."""
        if self._limits.tokens_per_minute and self._reply_tokens is None:
            return 1  # until one reply has shown how long they are
        if self._limits.max_cost is None:
            return int(self._window)
        affordable = (self._limits.max_cost - self._budget.cost) / (self._dearest or math.inf)
        return max(1, int(min(self._window, affordable)))

    def _check(self) -> None:
        limits, budget = self._limits, self._budget
        budget.raise_if_stopped()
        if limits.max_requests is not None and budget.requests >= limits.max_requests:
            raise budget.stop(Stopped(f"reached --max-requests {limits.max_requests}"))
        if limits.max_cost is not None and budget.cost >= limits.max_cost:
            raise budget.stop(
                Stopped(f"reached --max-cost {limits.max_cost:g}, having spent ${budget.cost:.4f}")
            )

    async def _pace(self, tokens: int) -> None:
        """Space requests evenly: providers enforce a minute's limit over shorter spans too."""
        async with self._pacing:
            while (wait := max(self._next_request, self._next_tokens) - time.monotonic()) > 0:
                await self.pause(wait)
            now = time.monotonic()
            self._next_request = now + 60 / (self._limits.requests_per_minute or math.inf)
            self._next_tokens = now + tokens * 60 / (self._limits.tokens_per_minute or math.inf)
