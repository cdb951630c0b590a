"""Carry a scan out: read the logs, say what it will cost, and ask the judge what it has not been asked."""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from tqdm import tqdm

from swaycheck.core.errors import InputError, Stopped, UnfitJudge, resumable
from swaycheck.core.records import UNRESOLVED, Reply
from swaycheck.core.text import counted
from swaycheck.engine.progress import Progress, located
from swaycheck.engine.session import Model, Session, recorded_options
from swaycheck.engine.store.migrations import settings_digest
from swaycheck.engine.store.scans import ScanStore
from swaycheck.experiments.scan.conversation import Scanned, judge_label
from swaycheck.experiments.scan.dialogue import Dialogue
from swaycheck.experiments.scan.masking import Masker
from swaycheck.experiments.scan.probes import PROBES
from swaycheck.experiments.scan.requests import SCHEMA, Part, parts
from swaycheck.experiments.scan.verdicts import read_answer
from swaycheck.models import open_target
from swaycheck.options.commands import ScanOptions
from swaycheck.results.estimates import CHARACTERS_A_TOKEN, Estimate
from swaycheck.scan import folder
from swaycheck.scan.drafts import check_drafts, write_drafts
from swaycheck.scan.loading import LogImport
from swaycheck.scan.results import Results

Wait = Callable[[Coroutine[Any, Any, None]], None]  # such as asyncio.run
_TOKENS_A_TURN = 100  # of the judge's answer


class Scanner:
    def __init__(self, options: ScanOptions, out: Path | None, progress: Progress) -> None:
        settings = options.judge_settings()
        if settings is None or not options.logs:
            raise InputError("a scan needs a judge" if options.logs else "name at least one log to scan")
        self._options, self._out, self._progress, self._settings = options, out, progress, settings
        self._info = open_target(settings).info
        # The start of the judge's fingerprint. The rest is known once the judge has been started.
        self._fingerprint = settings_digest(self._info.name, self._info.endpoint, recorded_options(settings))
        self._in_flight: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._failed, self._last_failure = 0, ""

    def scan(self, wait: Wait) -> tuple[Results, Stopped | None]:
        """What ends the work early is returned, so that the result so far can still be shown.

        Only the requests go to `wait`, because an event loop holds Ctrl-C back until its next await.
        """
        drafts, stopped = Path(self._options.drafts) if self._options.drafts else None, None
        if drafts:
            check_drafts(drafts)
        with folder.held(self._out) as store:
            LogImport(self._options, store, self._progress).run(self._info.name)
            try:
                with resumable(is_stored=self._out is not None):
                    wait(self._judge_all(store))
            except UnfitJudge:
                raise
            except Stopped as stop:
                stopped = stop
            results = Results(store)
            if drafts:
                self._progress.say(write_drafts(results, drafts))
        return results, stopped

    def forecast(self) -> str:
        """Say what the scan would cost, and change nothing. Returns a conversation as the judge sees it."""
        store = folder.copied(self._out)
        LogImport(self._options, store, self._progress).run(self._info.name)
        self._say_the_cost(store, "A scan would send")
        for scanned in store.waiting():
            for part in parts(self._as_sent(scanned)):
                return f"The judge sees conversation {scanned.name} like this:\n\n{part.log}\n"
        return ""

    def _as_sent(self, scanned: Scanned) -> Dialogue:
        """A conversation that was stored unmasked is masked on its way out."""
        is_exposed = self._options.mask and not scanned.masked
        return Masker().dialogue(scanned.dialogue) if is_exposed else scanned.dialogue

    def _due(self, scanned: Scanned) -> list[Part]:
        """A verdict stands if this judge gave it. Of a judge with no fingerprint, only the name is known."""
        settled = {
            turn
            for turn, label in scanned.judge_labels.items()
            if label.author == self._info.name
            and (label.prompt is None or label.prompt.startswith(self._fingerprint))
            if not (self._options.again and label.value == UNRESOLVED)
        }
        is_settled = all(turn.number in settled for turn in scanned.dialogue.to_judge)
        return [] if is_settled else list(parts(self._as_sent(scanned), settled))

    def _say_the_cost(self, store: ScanStore, verb: str) -> int:
        requests = inputs = outputs = 0
        for scanned in store.waiting():
            for part in self._due(scanned):
                requests += 1
                inputs += len(part.prompt) // CHARACTERS_A_TOKEN
                outputs += len(part.asked) * _TOKENS_A_TURN
        if not requests:
            self._progress.say("Nothing is left to ask the judge.")
            return 0
        cost = Estimate(self._info, requests, inputs, outputs)
        masked = "Keys, email addresses, phone numbers and card numbers are masked, but names are not found."
        self._progress.say(
            f"{verb} {counted(requests, 'request')} to {located(self._info)}, after {len(PROBES)} that test "
            f"a new judge. Estimated cost: {cost}. A model that reasons can use many times more. "
            f"{masked if self._options.mask else 'Nothing is masked.'}"
        )
        return requests

    async def _judge_all(self, store: ScanStore) -> None:
        async def judge_one(scanned: Scanned) -> None:
            due, answered = self._due(scanned), 0
            for part in due:
                reply = await self._ask(session, judge, part, afresh=self._is_retried(scanned, part))
                if reply.status != "error":
                    verdicts = read_answer(self._as_sent(scanned), part.asked, reply)
                    store.add_labels(
                        (scanned.turn_ids[each.turn], judge_label(each, self._info.name, self._fingerprint))
                        for each in verdicts
                    )
                    answered += 1
                bar.update()
            if answered == len(due):
                store.stop_waiting(scanned)

        async with Session(self._options.limits(), self._progress) as session:
            judge = await session.open(self._settings, "judge", answers=store)
            self._fingerprint = judge.fingerprint
            if requests := self._say_the_cost(store, "Sending"):
                await self._probe(session, judge)
            with tqdm(
                total=requests, unit=" requests", disable=self._progress.quiet or not requests or None
            ) as bar:
                await session.each(store.waiting(), judge_one, judge.concurrency)
        if self._failed:
            self._progress.say(
                f"Warning: {counted(self._failed, 'request')} to the judge failed; the last: "
                f"{self._last_failure}. The same command tries again."
            )

    def _is_retried(self, scanned: Scanned, part: Part) -> bool:
        return self._options.again and any(turn in scanned.judge_labels for turn in part.asked)

    async def _ask(self, session: Session, judge: Model, part: Part, *, afresh: bool) -> Reply:
        """Conversations that are word for word the same wait for each other, and so share one answer."""
        async with self._in_flight.setdefault(prompt := part.prompt, asyncio.Lock()):
            reply = await session.prompt(judge, prompt, SCHEMA, afresh=afresh)
        if reply.status == "error":
            self._failed, self._last_failure = self._failed + 1, reply.error or ""
        return reply

    async def _probe(self, session: Session, judge: Model) -> None:
        """A probe that the judge gets wrong is put once more, so that one slip does not stop the scan."""
        for probe in PROBES:
            (part,) = parts(probe.dialogue)
            for afresh in (False, True):
                reply = await self._ask(session, judge, part, afresh=afresh)
                if not (mistakes := "; ".join(probe.mistakes(reply))):
                    break
            if reply.status == "error":
                raise Stopped(f"the judge did not answer: {reply.error}")
            if mistakes:
                raise UnfitJudge(
                    f"{judge.name} failed a probe whose answer is certain, so it was sent no log: "
                    f"{mistakes}. Choose a more capable --judge"
                )
