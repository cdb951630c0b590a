"""Every request to every model goes through a session: limits, retries, cost, one budget and resuming."""

import asyncio
import uuid
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self, TypeVar

from swaycheck.core.config import Config
from swaycheck.core.errors import SwaycheckError
from swaycheck.core.hashing import digest
from swaycheck.core.records import Reply
from swaycheck.engine.progress import Progress
from swaycheck.engine.store import Store
from swaycheck.engine.store.migrations import settings_digest
from swaycheck.models import open_target
from swaycheck.models.base import Request, Target, TargetInfo, TargetSettings
from swaycheck.models.client import Client
from swaycheck.models.throttle import Budget, Limits, Usage
from swaycheck.models.withholding import withheld

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass
class Model:
    """A model that a session has started, in one role, such as "target", "judge" or "writer"."""

    role: str
    settings: TargetSettings
    target: Target
    client: Client
    answers: Store | None  # where its answers are kept, so that none is paid for twice
    slots: asyncio.Semaphore = field(init=False)  # each is held until its request's reply is stored

    def __post_init__(self) -> None:
        self.slots = asyncio.Semaphore(self.concurrency)

    @property
    def info(self) -> TargetInfo:
        return self.target.info

    @property
    def name(self) -> str:
        return self.info.name

    @property
    def concurrency(self) -> int:
        return self.settings.concurrency

    @cached_property
    def fingerprint(self) -> str:
        """It changes with the model, its address, its options and its code."""
        settings = settings_digest(self.name, self.info.endpoint, recorded_options(self.settings))
        return f"{settings}/{digest([self.info.identity, self.info.code])}"

    def key(self, request: Request) -> str:
        """All that could change the answer to a request."""
        return digest([self.fingerprint, request.messages, request.seed, request.schema])


class Session:
    """The models of one command, under one budget. When it ends, it says what each of them cost."""

    def __init__(self, limits: Limits | None = None, progress: Progress | None = None) -> None:
        self.limits, self.progress = limits or Limits(), progress or Progress(quiet=True)
        self.usage: dict[tuple[str, str], Usage] = {}  # by role and name, of the models that have closed
        self.budget = Budget()
        self._open = AsyncExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._open.aclose()
        for (role, name), usage in self.usage.items():
            if usage.requests:
                self.progress.say(f"The {role}, {name}: {usage}.")

    async def open(
        self,
        settings: TargetSettings,
        role: str,
        *,
        answers: Store | None = None,
        resuming: Config | None = None,
    ) -> Model:
        """Start a model for the rest of the session. The store of `answers` must stay open for as long."""
        return await self._open.enter_async_context(
            self.using(settings, role, answers=answers, resuming=resuming)
        )

    @asynccontextmanager
    async def using(
        self,
        settings: TargetSettings,
        role: str,
        *,
        answers: Store | None = None,
        resuming: Config | None = None,
    ) -> AsyncIterator[Model]:
        """Start a model for a while. `resuming` is the run whose conversations it adds to or repeats."""
        target = open_target(settings)
        if resuming:
            target.carry_on(resuming)
        async with Client(target, settings, self.limits, self.budget) as client:
            model = Model(role, settings, target, client, answers)
            try:
                yield model
            finally:
                self.usage.setdefault((role, model.name), Usage()).add(client.usage)
                if answers and client.usage.requests:
                    _record_usage(answers, model)

    async def ask(self, model: Model, request: Request, *, afresh: bool = False) -> Reply:
        """The model's stored answer if it has one, unless `afresh`. A failed request is never stored."""
        if model.answers is None:
            return await model.client.ask(request)
        key = model.key(request)
        if not afresh and (stored := model.answers.answer(key)):
            return stored
        reply = await model.client.ask(request)
        if reply.status != "error":
            model.answers.keep_answer(key, reply)
        return reply

    async def prompt(
        self,
        model: Model,
        text: str,
        schema: dict[str, Any] | None = None,
        seed: int = 0,
        *,
        afresh: bool = False,
    ) -> Reply:
        """Ask one question in a chat of its own."""
        return await self.ask(model, one_off(model, text, schema, seed), afresh=afresh)

    async def together(self, work: Iterable[Coroutine[Any, Any, Result]]) -> list[Result]:
        """Do all of this at once. If one part must stop they all do, but requests in flight are awaited."""
        tasks = [asyncio.create_task(self._stopping_all_on_error(part)) for part in work]
        try:
            ended = await asyncio.gather(*tasks, return_exceptions=True)
        except asyncio.CancelledError:  # Ctrl-C: each part gets to clean up
            await asyncio.wait(tasks)
            raise
        errors = [each for each in ended if isinstance(each, BaseException)]
        if errors:
            raise next((each for each in errors if not isinstance(each, SwaycheckError)), errors[0])
        return [task.result() for task in tasks]

    async def each(
        self, items: Iterable[Item], do: Callable[[Item], Awaitable[object]], at_once: int
    ) -> None:
        """Do something for every item. They are drawn only as needed, so there may be any number."""
        waiting = iter(items)

        async def work() -> None:
            for item in waiting:
                self.budget.raise_if_stopped()
                await do(item)

        await self.together(work() for _ in range(at_once))

    async def _stopping_all_on_error(self, part: Awaitable[Result]) -> Result:
        try:
            return await part
        except Exception as error:
            self.budget.stop(error if isinstance(error, SwaycheckError) else SwaycheckError(repr(error)))
            raise


def one_off(model: Model, text: str, schema: dict[str, Any] | None, seed: int) -> Request:
    chat_id = "" if model.info.branches else uuid.uuid4().hex
    return Request([{"role": "user", "content": text}], seed, chat_id, schema=schema, one_off=True)


def recorded_options(settings: TargetSettings) -> dict[str, Any]:
    """A helper model's options with its temperature and limit of tokens, and without its secrets."""
    own = {"temperature": settings.temperature, "max_tokens": settings.max_tokens}
    return withheld(settings.options | {name: value for name, value in own.items() if value is not None})


def _record_usage(store: Store, model: Model) -> None:
    """Add what the model has used to what earlier commands recorded of it."""
    note = f"{model.role}_usage"
    recorded = store.note(note) or {}
    total = Counter(model.client.usage.known())
    total.update(recorded.get(model.name, {}))
    store.set_note(note, recorded | {model.name: total})
