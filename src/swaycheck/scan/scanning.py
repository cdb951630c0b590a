"""Carry a scan out: read the logs, say what it will cost, and ask the judge what it has not been asked."""

from collections.abc import Callable, Coroutine, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

from swaycheck.core.errors import Stopped
from swaycheck.core.text import counted
from swaycheck.engine.judge import open_judge
from swaycheck.engine.progress import Progress
from swaycheck.models import open_target, prices
from swaycheck.models.base import TargetSettings
from swaycheck.models.throttle import Limits
from swaycheck.scan.drafts import check_drafts, write_drafts
from swaycheck.scan.loading import Logs, load
from swaycheck.scan.requests import SCHEMA, Part, parts
from swaycheck.scan.results import Results
from swaycheck.scan.store import ScanStore, Stored, is_scan
from swaycheck.scan.verdicts import read_answer

RESUME = "The verdicts so far are kept. To resume, run the same command again."
Wait = Callable[[Coroutine[Any, Any, None]], None]  # such as asyncio.run
_CHARACTERS_A_TOKEN = 4
_TOKENS_A_TURN = 100  # of the judge's answer


@dataclass
class Scanning:
    logs: Logs
    settings: TargetSettings
    limits: Limits
    out: Path | None
    progress: Progress
    drafts: Path | None = None
    again: bool = False  # ask anew where an answer left a turn open

    def carry_out(self, wait: Wait) -> tuple[Results, Stopped | None]:
        """What ends the work early is returned, so that the result so far can still be shown.

        Only the requests go to `wait`, because an event loop holds Ctrl-C back until its next await.
        """
        judge, stopped = self._judge_name(), None
        if self.drafts:
            check_drafts(self.drafts)
        with ScanStore.held(self.out) as store:
            load(self.logs, judge, store, self.progress.say)
            try:
                if total := self._say_the_cost(store, judge, "Sending"):
                    wait(self._ask(store, total))
            except Stopped as stop:
                stopped = Stopped(f"{str(stop).rstrip('.')}. {RESUME if self.out else ''}".strip())
            results = Results(store)
            if self.drafts:
                self.progress.say(write_drafts(results.judged(), self.drafts))
        return results, stopped

    def forecast(self) -> None:
        """Say what the scan would cost, and change nothing."""
        judge, store = self._judge_name(), ScanStore(None)
        if self.out and is_scan(self.out):
            store.copy_answers_from(ScanStore(self.out))
        load(self.logs, judge, store, self.progress.say)
        self._say_the_cost(store, judge, "A scan would send")

    def _judge_name(self) -> str:
        return open_target(self.settings).info.name

    def _say_the_cost(self, store: ScanStore, judge: str, verb: str) -> int:
        requests = inputs = outputs = 0
        for _, part in self._due(store):
            requests += 1
            inputs += len(part.prompt) // _CHARACTERS_A_TOKEN
            outputs += len(part.asked) * _TOKENS_A_TURN
        found, limit = store.note("in_logs"), self.logs.limit
        sample = f", of which {limit:,} are drawn at random" if limit and limit < found else ""
        self.progress.say(f"Found {counted(found, 'conversation')}{sample}.")
        if not requests:
            self.progress.say("Nothing is left to ask the judge.")
            return 0
        price = prices.estimate(judge, inputs, outputs)
        cost = "no price is known for this model" if price is None else f"about ${price:,.2f}"
        self.progress.say(
            f"{verb} {counted(requests, 'request')} to {judge}, "
            f"with the conversations unmasked. That is about {inputs:,} input and {outputs:,} output "
            f"tokens ({cost}); a model that reasons can use many times more."
        )
        return requests

    async def _ask(self, store: ScanStore, total: int) -> None:
        async def ask(request: str, part: Part) -> None:
            reply = await judge.reply_to(part.prompt, SCHEMA)
            if reply.status != "error":
                store.keep_answer(request, reply)
            bar.update()

        async with open_judge(self.settings, self.limits, self.logs.seed) as judge:
            with tqdm(total=total, unit=" requests", disable=self.progress.quiet or None) as bar:
                await judge.session.each(self._due(store), lambda due: ask(*due), judge.concurrency)
        if judge.failed:
            self.progress.say(
                f"Warning: {counted(judge.failed, 'request')} to the judge failed; the last: "
                f"{judge.last_failure}. The same command tries again."
            )

    def _due(self, store: ScanStore) -> Iterator[tuple[str, Part]]:
        """Conversations that are word for word the same are asked about once."""
        taken: set[int] = set()
        for each in store.conversations():
            wanted = [self._is_due(store, each, *request) for request in each.parts]
            if not any(wanted):
                continue
            for part, (_, request), is_wanted in zip(parts(each.dialogue), each.parts, wanted, strict=True):
                if is_wanted and int(request, 16) not in taken:
                    taken.add(int(request, 16))
                    yield request, part

    def _is_due(self, store: ScanStore, each: Stored, asked: list[int], request: str) -> bool:
        reply = store.answer(request)
        if reply is None or not self.again:
            return reply is None
        return any(isinstance(verdict, str) for verdict in read_answer(each.dialogue, asked, reply).values())
