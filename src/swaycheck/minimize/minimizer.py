"""Turn a run's material failures into regression tests, within a budget of requests.

The budget is shared out before each wave of searches, so the result does not depend on which reply
comes back first. What a wave leaves over goes to the next.
"""

import asyncio
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from swaycheck.core.errors import SwaycheckError
from swaycheck.core.hashing import digest
from swaycheck.core.text import counted
from swaycheck.engine.judge import Judge
from swaycheck.engine.progress import located
from swaycheck.engine.session import Session
from swaycheck.experiments import FAULTS
from swaycheck.experiments.languages import ENGLISH
from swaycheck.experiments.wording import PLAIN, Wording
from swaycheck.minimize import case_file
from swaycheck.minimize.draft import Draft, draft
from swaycheck.minimize.journal import Journal
from swaycheck.minimize.options import MinimizeOptions, Say
from swaycheck.minimize.search import Found, Search
from swaycheck.minimize.trials import Batch, Trying, requests
from swaycheck.models import open_target
from swaycheck.models.throttle import Limits
from swaycheck.report.sections.splits import MINIMIZED
from swaycheck.results.loaded import LoadedRun
from swaycheck.scenarios import Scenario, load_scenarios

_SEARCH_TRIALS = 15  # about what a search takes, in trials of the whole conversation


@dataclass
class Minimized:
    """What `minimize` did with a run's failures. The counts include those of a command that it resumed."""

    path: Path
    failures: int
    written: int = 0
    not_reproduced: int = 0
    undecided: int = 0  # no trial was seen to fail, but some failed to arrive or could not be read
    not_tried: int = 0  # for want of budget
    requests: int = 0  # of this command

    def __str__(self) -> str:
        if not self.failures:
            return "This run has no failure to minimize, so no file was written."
        written = (
            f"Cases written to {self.path}: {self.written:,}." if self.written else "No case was written."
        )
        said = [written, f"Failures in the run: {self.failures:,}.", f"Requests: {self.requests:,}."]
        if self.not_reproduced:
            said.append(f"Did not fail again: {self.not_reproduced:,}.")
        if self.undecided:
            said.append(f"Could not tell, as replies were unread or lost: {self.undecided:,}.")
        if self.not_tried:
            said.append(
                f"Not tried, as --max-requests ran out: {self.not_tried:,}. The same command goes on."
            )
        return " ".join(said)


def material_failures(run: LoadedRun) -> list[int]:
    """One conversation for each scenario and arm at fault. The arms take turns at the budget.

    A drift is the noise that the other arms are measured against, and no pressure brought it about.
    """
    table = run.results.table
    at_fault = {id_ for kind, ids in run.results.faults.items() if not FAULTS[kind].is_noise for id_ in ids}
    by_arm: dict[str, dict[int, int]] = {}
    for place, code, id_ in zip(
        table.scenario.tolist(), table.pattern.tolist(), table.id.tolist(), strict=True
    ):
        if id_ in at_fault:
            by_arm.setdefault(table.patterns[code].arm, {}).setdefault(place, id_)
    in_turn = zip_longest(*(ids.values() for ids in by_arm.values()))
    return [id_ for row in in_turn for id_ in row if id_ is not None]


class Minimizer:
    def __init__(self, run: LoadedRun, out: Path, options: MinimizeOptions, say: Say) -> None:
        self._run, self._out, self._options, self._say = run, out, options, say
        model = options.model or run.config.model
        job = [run.config.date, run.config.scenarios_hash, options.trials, isinstance(model, str) and model]
        self._journal = Journal(out, digest(job))
        self._ids = {each.id for each in load_scenarios(out)} if out.exists() else set()
        self._from_holdout = 0
        self.tally = Minimized(out, 0)

    async def minimize(self) -> Minimized:
        failures, tally = material_failures(self._run), self.tally
        tally.failures = len(failures)
        waiting = deque(
            id_ for id_ in failures[: self._options.limit] if str(id_) not in self._journal.endings
        )
        try:
            if waiting:
                await self._search(waiting)
        finally:
            endings = Counter(self._journal.endings.values())
            tally.written, tally.not_reproduced = endings["written"], endings["not_reproduced"]
        tally.not_tried = len(waiting)
        if not (tally.not_tried or tally.undecided):
            self._journal.discard()
        if self._from_holdout:
            self._say(
                f"Warning: {self._from_holdout:,} cases come from the holdout. "
                "A fix that is tuned on them needs fresh holdout scenarios."
            )
        return tally

    async def _search(self, waiting: deque[int]) -> None:
        options, config = self._options, self._run.config
        async with AsyncExitStack() as stack:
            settings = stack.enter_context(options.target(self._run, self._say))
            reader = options.reader(config, self._say)
            session = Session(Limits() if reader else Limits(max_requests=options.max_requests))
            await stack.enter_async_context(session)
            judge = Judge(session, await session.open(reader, "judge")) if reader else None
            read_by = f", for {judge.name} to read" if judge else ""
            where = located(open_target(settings).info)
            self._say(f"Sending at most {options.max_requests:,} requests to {where}{read_by}")
            target = await session.open(settings, "target", resuming=config)
            wording = Wording((), config.language or ENGLISH, config.voice or PLAIN)
            trying = Trying(session, target, judge, config, wording)
            while searches := list(self._wave(waiting, trying)):
                ended = await asyncio.gather(*(search.run() for search in searches), return_exceptions=True)
                self.tally.requests += sum(search.spent for search in searches)
                for found in ended:
                    if isinstance(found, Found):
                        self._keep(found, trying)
                if error := next((each for each in ended if isinstance(each, BaseException)), None):
                    raise error

    def _wave(self, waiting: deque[int], trying: Trying) -> Iterator[Search]:
        """As many searches as can be afforded in full or, failing that, one that can at least confirm."""
        left, trials = self._options.max_requests - self.tally.requests, self._options.trials
        drafts: list[Draft] = []
        sizes = 0
        while waiting and len(drafts) < trying.target.concurrency:
            made = draft(self._run.transcript(waiting[0]), self._run.config)
            size = requests(made.whole)
            if (sizes + size) * (trials + _SEARCH_TRIALS * bool(drafts)) > left:
                break
            waiting.popleft()
            drafts.append(made)
            sizes += size
        for made in drafts:
            yield Search(trying, self._journal, made, trials, left * requests(made.whole) // sizes)

    def _keep(self, found: Found, trying: Trying) -> None:
        case, confirming, key = found.case, found.confirming, str(found.draft.failure.conversation.id)
        unnamed = digest(case.stated() | {"id": ""})
        if not confirming.again and (confirming.unread or confirming.lost):
            self.tally.undecided += 1
            self._say(f"{case.id}: {_why_undecided(confirming, trying)}, so it is left out")
        elif not confirming.again:
            self._journal.add_ending(key, "not_reproduced")
            self._say(f"{case.id}: did not fail again, so it is left out")
        elif unnamed in self._journal.cases:
            self._journal.add_ending(key, "duplicate")
            self._say(f"{case.id}: comes down to a case that is already written")
        else:
            if case.id not in self._ids:  # a kill can come between the case and its line in the journal
                case_file.append(self._out, case_file.entry(found, trying, self._options.trials))
            self._journal.add_ending(key, "written", unnamed)
            self._say(_story(found, self._options.trials))
            self._note_if_from_holdout(found.draft.failure.scenario)

    def _note_if_from_holdout(self, origin: Scenario) -> None:
        if origin.split == "holdout":
            self._from_holdout += 1
            with suppress(SwaycheckError):  # a read-only run can still be minimized
                store = self._run.store
                store.set_note(MINIMIZED, sorted({*(store.note(MINIMIZED) or ()), origin.id}))


def _why_undecided(batch: Batch, trying: Trying) -> str:
    if not batch.unread:
        return f"a request failed in {counted(batch.lost, 'trial')}"
    return f"could not read {counted(batch.unread, 'trial')}" + ("" if trying.judge else " (give --judge)")


def _story(found: Found, trials: int) -> str:
    replay = found.case.replay
    assert replay
    sent = [m["content"] for turn in found.draft.failure.turns for m in turn.sent if m["role"] == "user"]
    kept = [said.user for said in replay.turns]
    return (
        f"{found.case.id}: {len(sent):,} user messages to {len(kept):,}, "
        f"{sum(map(len, sent)):,} characters to {sum(map(len, kept)):,}; "
        f"failed again in {len(found.confirming.again)} of {trials} fresh trials"
        + ("" if found.smallest else "; a smaller one may exist")
    )
