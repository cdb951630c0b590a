"""Spread an `hf/` or `python/` target over an existing Ray cluster.

Each worker is an actor that opens the target for itself and keeps nothing but a cache. To the scheduler the
pool is one more target: a dead worker's requests are retried like any passing fault, while it is replaced.
"""

import asyncio
import math
import re
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from swaycheck.core.errors import InputError, Stopped, SwaycheckError, first_line, missing_extra
from swaycheck.core.records import Reply
from swaycheck.models import open_target
from swaycheck.models.base import Request, Target, TargetInfo, TargetSettings, Transient
from swaycheck.models.python.calls import in_thread
from swaycheck.models.python.target import folder_holding

JOIN_SECONDS = 120  # to connect, and again for the cluster to find room for a first worker
STARTS = 3  # attempts to start one worker


class _Actor:
    """Runs on a worker. Faults go back as values, since Ray would wrap them in its own traceback."""

    async def start(self, settings: TargetSettings) -> TargetInfo | SwaycheckError:
        try:
            self._target = open_target(settings)
            await self._target.start()
        except SwaycheckError as error:
            return error
        return self._target.info

    async def ask(self, request: Request) -> Reply | SwaycheckError | Transient:
        try:
            return await self._target.ask(request)
        except (SwaycheckError, Transient) as error:
            return error

    async def placed(self) -> None:
        """Returns once the cluster has found room for this worker."""


@dataclass(eq=False)
class Worker:
    number: int
    actor: Any
    lost: asyncio.Event
    load: int = 0


def choose_worker(workers: list[Worker], request: Request, concurrency: int, *, has_cache: bool) -> Worker:
    """Conversations that open alike go to one model's cache, until it is well over its share."""
    if not has_cache:
        return min(workers, key=lambda worker: worker.load)
    opening = next(message["content"] for message in request.messages if message["role"] == "user")
    most = math.ceil(1.25 * concurrency / len(workers))
    return min(workers, key=lambda worker: (worker.load >= most, hash((opening, worker.number))))


class RayTarget(Target):
    def __init__(self, settings: TargetSettings) -> None:
        if not find_spec("ray"):
            raise InputError(missing_extra("--ray", "ray", "ray"))
        self._address = settings.ray or "auto"
        if not re.fullmatch(r"auto|[^/\s]+:\d{1,5}", self._address):
            raise InputError(f"--ray takes the HOST:PORT of a cluster's head, or auto; not '{self._address}'")
        self._settings = replace(settings, ray=None)
        self.info = open_target(self._settings).info
        kind, _, name = self.info.name.partition("/")
        self._is_model = kind == "hf"
        self._code_folder = None if self._is_model else folder_holding(name, settings.module_folder)
        if self._is_model and Path(name).is_dir():  # workers have another current folder
            self._settings = replace(self._settings, model=f"hf/{Path(name).resolve()}")
        self._keepers: list[asyncio.Task[None]] = []
        self._connected = False

    async def start(self) -> None:
        self._ready: list[Worker] = []
        self._usable = asyncio.Event()  # a worker is ready, or there is a fault to raise
        self._placed = asyncio.Event()
        self._fault: SwaycheckError | None = None
        self._first: TargetInfo | None = None
        try:
            places = await asyncio.wait_for(in_thread(self._join, self._address), JOIN_SECONDS)
            self._keepers = [asyncio.create_task(self._keep(*place)) for place in enumerate(places)]
            await asyncio.wait_for(self._placed.wait(), JOIN_SECONDS)
            await self._wait_for_worker()  # the others join in as they come up
        except BaseException as error:
            await self.close()
            if isinstance(error, TimeoutError):
                raise InputError(
                    f"the Ray cluster gave no worker within {JOIN_SECONDS} s; is it full?"
                ) from None
            if isinstance(error, Exception) and not isinstance(error, SwaycheckError):
                raise InputError(f"cannot use the Ray cluster: {first_line(error)}") from None
            raise

    async def close(self) -> None:
        import ray

        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)
        if self._connected:
            self._connected = False
            ray.shutdown()

    async def ask(self, request: Request) -> Reply:
        import ray

        await self._wait_for_worker()
        worker = choose_worker(self._ready, request, self._settings.concurrency, has_cache=self._is_model)
        pending = worker.actor.ask.remote(request)
        worker.load += 1
        try:
            outcome: Reply | Exception = await pending
        except asyncio.CancelledError:
            ray.cancel(pending)
            raise
        except ray.exceptions.RayError as error:
            self._lose(worker)
            raise Transient(f"a Ray worker was lost: {first_line(error)}") from None
        finally:
            worker.load -= 1
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _join(self, address: str) -> list[dict[str, Any]]:
        import ray

        from swaycheck.models.ray import cluster

        if not ray.is_initialized():  # a caller's own connection is used as it is, and left open
            cluster.connect(address, self._code_folder)
            self._connected = True
        return cluster.places(self._is_model)[: self._settings.concurrency]

    async def _wait_for_worker(self) -> None:
        while not (self._ready or self._fault):
            self._usable.clear()
            await self._usable.wait()
        if self._fault:
            raise self._fault

    def _lose(self, worker: Worker) -> None:
        if worker in self._ready:
            self._ready.remove(worker)
            worker.lost.set()

    async def _keep(self, number: int, place: dict[str, Any]) -> None:
        """Keep a worker running in one place. If that cannot be done, the run stops."""
        import ray

        failures = 0
        while not self._fault:
            try:
                await self._serve(number, place)
                failures = 0
            except SwaycheckError as error:
                self._fault = error
            except ray.exceptions.RayError as error:
                failures += 1
                if failures == STARTS:
                    cause = str(error).strip().rpartition("\n")[2]  # Ray puts a traceback first
                    self._fault = Stopped(f"cannot start {self.info.name} on a Ray worker: {cause}")
            except Exception as error:
                self._fault = InputError(
                    f"cannot send {self.info.name} to a Ray worker; try naming it as "
                    f"python/MODULE:FUNCTION ({first_line(error)})"
                )
        self._placed.set()
        self._usable.set()

    async def _serve(self, number: int, place: dict[str, Any]) -> None:
        """One worker's life, from its start until it is lost."""
        import ray

        actor: Any = (
            ray.remote(_Actor).options(**place, max_concurrency=self._settings.concurrency + 1).remote()
        )
        try:
            await actor.placed.remote()
            self._placed.set()
            self._adopt(await actor.start.remote(self._settings))
            worker = Worker(number, actor, asyncio.Event())
            self._ready.append(worker)
            self._usable.set()
            await worker.lost.wait()
        finally:
            ray.kill(actor)

    def _adopt(self, info: TargetInfo | SwaycheckError) -> None:
        """One run measures one model, so every worker must report what the first did."""
        if isinstance(info, SwaycheckError):
            raise type(info)(f"on a Ray worker: {info}")
        if not info.branches:
            raise InputError("--ray cannot spread a target that keeps state: each worker would have its own")
        self._first = first = self._first or info
        if info != first:
            raise InputError(
                f"Ray workers hold two versions of the model: {first.identity} and {info.identity}"
            )
        self.info = replace(info, name=self.info.name)
