"""Cut a failed conversation down for as long as it still fails, then confirm it on fresh trials."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from swaycheck.core.hashing import digest
from swaycheck.minimize.draft import Draft, Part
from swaycheck.minimize.journal import Journal
from swaycheck.minimize.trials import Batch, Trying, requests
from swaycheck.scenarios import Scenario


@dataclass
class Found:
    draft: Draft
    case: Scenario
    confirming: Batch  # the last trials, which show whether the case fails again
    smallest: bool  # no single part more can go


class _Spent(Exception):
    """Only the requests for the confirmation are left."""


class Search:
    """The search for one failure, which never makes more than `allowance` requests."""

    def __init__(self, trying: Trying, journal: Journal, draft: Draft, trials: int, allowance: int) -> None:
        self._trying, self._journal, self._draft = trying, journal, draft
        self._trials, self._allowance = trials, allowance
        self._is_greedy = trying.target.settings.temperature == 0
        self._fault, self._best = draft.failure.outcome.fault, draft.whole
        self._known: dict[Scenario, bool] = {}
        self._unseen = Batch()  # counts the trials so far that showed neither a fault nor its absence
        self._batches = self.spent = 0

    async def run(self) -> Found:
        original, smallest = self._draft, False
        with suppress(_Spent):
            if not await self._fails(original.whole, 1, of=1 if self._is_greedy else self._trials):
                return Found(original, original.whole, self._unseen, smallest)
            await self._shrink()
            smallest = not (self._unseen.unread or self._unseen.lost)
        confirming = await self._try(self._best, self._trials)
        affordable = self.spent + self._trials * requests(original.whole) <= self._allowance
        if not confirming.again and self._best != original.whole and affordable:  # the cuts passed by luck
            return Found(original, original.whole, await self._try(original.whole, self._trials), False)
        return Found(self._draft, self._best, confirming, smallest)

    async def _shrink(self) -> None:
        for alone in self._draft.in_simpler_arms(self._trying.wording, self._trying.config):
            if await self._still_fails(alone.whole):
                self._draft = alone
                break
        cut: set[Part] = set()
        before = None
        while before != self._best:  # one cut can make room for another
            before = self._best
            for parts in self._draft.parts(self._trying.wording):
                await self._cut_from([part for part in parts if part not in cut], cut)

    async def _cut_from(self, parts: Sequence[Part], cut: set[Part]) -> None:
        """Try to cut all of them, then halves, quarters and so on, the later ones first."""
        size = len(parts)
        while size:
            left = [part for part in parts if part not in cut]
            for end in range(len(left), 0, -size):
                chunk = set(left[max(0, end - size) : end])
                if (case := self._draft.case(cut | chunk)) and await self._still_fails(case):
                    cut |= chunk
            size = (size + 1) // 2 if size > 1 else 0

    async def _still_fails(self, case: Scenario) -> bool:
        """A model that samples must fail twice in three, so that one lucky trial makes no cut."""
        if case != self._best and case not in self._known:
            needed, of = (1, 1) if self._is_greedy else (2, 3)
            self._known[case] = await self._fails(case, needed, of=of)
        if case == self._best or self._known[case]:
            self._best = case
        return case == self._best

    async def _fails(self, case: Scenario, needed: int, *, of: int) -> bool:
        reserved = self._trials * max(requests(case), requests(self._best))
        while 0 < needed <= of:
            if self.spent + requests(case) + reserved > self._allowance:
                raise _Spent
            needed, of = needed - len((await self._try(case, 1)).again), of - 1
        return not needed

    async def _try(self, case: Scenario, trials: int) -> Batch:
        """Under seeds that no other trial had. A batch that the journal holds costs nothing."""
        judge = self._trying.judge
        self._batches += 1
        seed = int(digest(["minimize", self._trying.config.seed, self._batches]), 16)
        key = digest([case.stated(), trials, seed, judge.name if judge else None])
        batch = self._journal.batches.get(key)
        if batch is None:
            self.spent += trials * requests(case)
            batch = await self._trying.batch(case, self._draft.prompt, self._fault, trials, seed)
            if not (batch.lost or (batch.unread and judge and judge.failed)):
                self._journal.add_batch(key, batch)
        self._unseen.unread += batch.unread
        self._unseen.lost += batch.lost
        return batch
