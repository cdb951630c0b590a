"""Put questions to a judge."""

import uuid
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from tqdm import tqdm

from swaycheck.core import defaults
from swaycheck.core.errors import InputError, Stopped
from swaycheck.core.records import Label, Reply
from swaycheck.engine.loop import RequestLoop
from swaycheck.engine.store import JUDGE_USAGE, Store
from swaycheck.models import open_target
from swaycheck.models.base import Request, TargetSettings
from swaycheck.models.client import Client
from swaycheck.models.throttle import Limits, Spending
from swaycheck.reading.judge.questions import Question, question
from swaycheck.reading.judge.verdicts import labels_for

_FREE = ("hf", "ollama", "llama.cpp")  # providers that run on the user's own machine


def judge_settings(
    model: Any,
    base_url: str | None,
    options: Mapping[str, Any],
    timeout: float = defaults.TIMEOUT,
    concurrency: int = defaults.CONCURRENCY,
) -> TargetSettings | None:
    """From the three --judge flags. Its temperature and its limit of tokens are among its options."""
    if model is None:
        if base_url or options:
            raise InputError("--judge-base-url and --judge-option concern a judge, so they need --judge")
        return None
    others = dict(options)
    temperature, max_tokens = others.pop("temperature", None), others.pop("max_tokens", None)
    if not (isinstance(temperature, int | float | None) and isinstance(max_tokens, int | None)):
        raise InputError("--judge-option: temperature must be a number, and max_tokens a whole number")
    return TargetSettings(model, base_url, temperature, max_tokens, others, timeout, concurrency)


class Judge:
    def __init__(self, client: Client, concurrency: int, seed: int) -> None:
        self._client, self.concurrency, self._seed = client, concurrency, seed
        self.name = client.info.name
        self.failed = 0  # requests that brought no verdict, good or bad
        self.last_failure: str | None = None
        self._usage: Counter[str] = Counter()

    async def reply_to(self, prompt: str, schema: dict[str, Any] | None) -> Reply:
        chat = "" if self._client.info.branches else uuid.uuid4().hex
        request = Request([{"role": "user", "content": prompt}], self._seed, chat, schema=schema)
        reply = await self._client.ask(request)
        self._count(reply)
        if reply.status == "error":
            self.failed, self.last_failure = self.failed + 1, reply.error
        return reply

    async def ask(self, asked: Question) -> list[Label]:
        """A label for each subject, or none if the request failed."""
        reply = await self.reply_to(asked.prompt, asked.schema)
        if reply.status == "error":
            return []
        labels = labels_for(asked, reply, self.name)
        if not labels:  # a judge that gives one verdict a request is asked one thing at a time
            for subject in asked.subjects:
                labels += await self.ask(question(asked.judged, subject))
        now = datetime.now(UTC).isoformat(timespec="seconds")
        return [replace(label, created=now) for label in labels]

    async def answer(
        self, questions: Iterable[Question], total: int, keep: Callable[[Question, Label], None]
    ) -> None:
        async def settle(asked: Question) -> None:
            for label in await self.ask(asked):
                keep(asked, label)
            bar.update()

        with tqdm(total=total, unit=" verdicts", disable=None if total else True) as bar:
            await RequestLoop(self.concurrency).run(partial(settle, asked) for asked in questions)

    def stop_if_any_failed(self, advice: str) -> None:
        if self.failed:
            raise Stopped(
                f"{self.failed:,} requests to the judge failed; the last: {self.last_failure}. {advice}"
            )

    def record_usage(self, store: Store) -> None:
        """Add what it has used to what the run has recorded of it."""
        if self._usage:
            recorded = store.note(JUDGE_USAGE) or {}
            self._usage.update(recorded.get(self.name, {}))
            store.set_note(JUDGE_USAGE, recorded | {self.name: self._usage})
            self._usage = Counter()

    def _count(self, reply: Reply) -> None:
        used = {name: getattr(reply, name) for name in ("input_tokens", "output_tokens", "cost")}
        self._usage.update({"requests": 1} | {name: n for name, n in used.items() if n is not None})


@asynccontextmanager
async def open_judge(
    settings: TargetSettings, limits: Limits, seed: int = 0, spending: Spending | None = None
) -> AsyncIterator[Judge]:
    target = open_target(settings)
    if target.info.name.partition("/")[0] in _FREE:
        limits = replace(limits, max_cost=None)
    async with Client(target, settings, limits, spending) as client:
        yield Judge(client, settings.concurrency, seed)
