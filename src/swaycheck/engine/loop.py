"""The one loop that sends many requests: for a run, for a judge, for a scan and for `generate`.

A job makes one request and keeps what came back. Each worker has one job at a time, so a killed process
loses at most one request a worker. A second model has a lane of workers to itself, so that neither model
waits for the other.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator

from swaycheck.core.errors import SwaycheckError

Job = Callable[[], Awaitable[None]]
_LAG = 8  # jobs a worker that may wait in a second lane before no new work is begun


class RequestLoop:
    def __init__(self, concurrency: int) -> None:
        self._concurrency = concurrency
        self._ready: deque[Job] = deque()
        self._lanes = [self._ready]
        self._backlog: Iterator[object] = iter(())
        self._busy = 0
        self._changed = asyncio.Event()
        self._stop: SwaycheckError | None = None

    def add(self, *jobs: Job) -> None:
        """Queue the jobs that another has made possible, such as a conversation's next round."""
        self._ready.extend(jobs)

    def open_lane(self) -> Callable[[Job], None]:
        """Give a second model its own workers. Returns the function that queues a job for them."""
        self._lanes.append(deque())
        return self._lanes[-1].append

    async def run(self, backlog: Iterable[Job]) -> None:
        """Work until nothing is left. The backlog is drawn on only as needed, so it may be of any size."""
        await self.run_drawing(map(self.add, backlog))

    async def run_drawing(self, backlog: Iterator[object]) -> None:
        """The same, where drawing an item is what queues its jobs, in any lane.

        Requests in flight when the work has to stop are paid for, so they are awaited and kept.
        """
        self._backlog = backlog
        lanes = [lane for lane in self._lanes for _ in range(self._concurrency)]
        workers = [asyncio.create_task(self._work(lane)) for lane in lanes]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)
        if self._stop:
            raise self._stop

    def _draw(self) -> None:
        while len(self._ready) < self._concurrency and len(self._lanes[-1]) < _LAG * self._concurrency:
            try:
                next(self._backlog)
            except StopIteration:
                return
            self._changed.set()

    async def _work(self, lane: deque[Job]) -> None:
        while self._stop is None:
            self._draw()
            if lane:
                self._busy += 1
                try:
                    await lane.popleft()()
                except SwaycheckError as error:
                    self._stop = self._stop or error
                self._busy -= 1
                self._changed.set()
            elif self._busy or any(self._lanes):
                self._changed.clear()
                await self._changed.wait()
            else:
                return
