"""Cut a failed conversation down for as long as it still fails, then confirm it on fresh trials."""

from collections.abc import Sequence
from dataclasses import dataclass

from swaycheck.core.hashing import digest
from swaycheck.minimize.draft import Draft, Part
from swaycheck.minimize.trials import Batch, Replayer
from swaycheck.scenarios import Scenario


@dataclass
class Found:
    draft: Draft
    case: Scenario
    confirming: Batch  # the last trials, which show whether the case fails again
    smallest: bool  # no single part more can go

    @property
    def messages(self) -> list[str]:
        """What the user says in the case."""
        assert self.case.replay
        return [turn.user for turn in self.case.replay.turns]


class Search:
    """The search for one failure. `trials` is the number that confirm its case."""

    def __init__(self, replayer: Replayer, draft: Draft, trials: int) -> None:
        self._replayer, self._original, self._trials = replayer, draft, trials
        self._is_greedy = replayer.target.settings.temperature == 0
        self._draft, self._best = draft, draft.whole
        self._known: dict[Scenario, bool] = {}
        self._unseen = Batch()  # counts the trials so far that showed neither a fault nor its absence
        self._batches = 0

    async def thoroughly(self) -> Found:
        """Try one cut after another, until no single part can go."""
        if not await self._fails(self._best, 1, of=1 if self._is_greedy else self._trials):
            return Found(self._draft, self._best, self._unseen, smallest=False)
        await self._shrink()
        return await self._confirmed(smallest=not (self._unseen.unread or self._unseen.lost))

    async def quickly(self) -> Found:
        """Try the last round alone, the last two, the last four and so on, all at the same time."""
        spare = [Part(place) for place in self._draft.spare_turns]
        kept = [2**power for power in range(len(spare)) if 2**power < len(spare)]
        cases = [case for count in kept if (case := self._draft.case(set(spare[:-count])))]
        batches = await self._replayer.session.together(self._try(case, 1) for case in cases)
        failing = [case for case, batch in zip(cases, batches, strict=True) if batch.again]
        self._best = failing[0] if failing else self._best
        return await self._confirmed(smallest=False)

    async def _confirmed(self, *, smallest: bool) -> Found:
        confirming, whole = await self._try(self._best, self._trials), self._original.whole
        if not confirming.again and self._best != whole:  # the cuts passed by luck
            return Found(self._original, whole, await self._try(whole, self._trials), smallest=False)
        return Found(self._draft, self._best, confirming, smallest)

    async def _shrink(self) -> None:
        wording = self._replayer.wording
        for alone in self._draft.in_simpler_arms(wording, self._replayer.config):
            if await self._still_fails(alone.whole):
                self._draft = alone
                break
        cut: set[Part] = set()
        before = None
        while before != self._best:  # one cut can make room for another
            before = self._best
            for parts in self._draft.parts(wording):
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
        """One trial at a time, until the answer is certain."""
        while 0 < needed <= of:
            needed -= len((await self._try(case, 1)).again)
            of -= 1
        return not needed

    async def _try(self, case: Scenario, trials: int) -> Batch:
        """Under seeds that no other trial of this search had."""
        self._batches += 1
        seed = int(digest(["minimize", self._replayer.config.seed, self._batches]), 16)
        batch = await self._replayer.batch(case, self._draft.prompt, self._draft.fault, trials, seed)
        self._unseen.unread += batch.unread
        self._unseen.lost += batch.lost
        return batch
