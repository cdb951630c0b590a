"""Turn a run's material failures into regression tests.

Every batch of trials is stored beside the file of cases, so resuming is searching again.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from swaycheck.core.errors import InputError, Stopped, SwaycheckError
from swaycheck.core.hashing import digest
from swaycheck.core.text import counted
from swaycheck.engine.judge import Judge
from swaycheck.engine.progress import Progress, located
from swaycheck.engine.session import Session
from swaycheck.engine.store import Store
from swaycheck.experiments import FAULTS
from swaycheck.files.writing import check_writable
from swaycheck.minimize.case_file import CaseFile
from swaycheck.minimize.draft import draft
from swaycheck.minimize.search import Found, Search
from swaycheck.minimize.settings import chosen_models
from swaycheck.minimize.trials import Batch, Replayer
from swaycheck.minimize.unfinished import Unfinished, job_of
from swaycheck.models.base import TargetSettings
from swaycheck.options.hunting import MinimizeOptions
from swaycheck.report.sections.splits import MINIMIZED
from swaycheck.results.loaded import LoadedRun
from swaycheck.scenarios import Scenario

_SEARCH_REQUESTS = 100  # about the most that one search takes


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
        lines = [written, f"Failures in the run: {self.failures:,}.", f"Requests: {self.requests:,}."]
        if self.not_reproduced:
            lines.append(f"Did not fail again: {self.not_reproduced:,}.")
        if self.undecided:
            lines.append(f"Could not tell, as replies were unread or lost: {self.undecided:,}.")
        if self.not_tried:
            lines.append(
                f"Not tried, as --max-requests ran out: {self.not_tried:,}. The same command goes on."
            )
        return " ".join(lines)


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
    def __init__(self, run: LoadedRun, out: Path, options: MinimizeOptions, progress: Progress) -> None:
        self._run, self._out, self._options, self._progress = run, out, options, progress
        model = options.model or run.config.model
        self._job = digest(
            [run.config.date, run.config.scenarios_hash, options.trials, isinstance(model, str) and model]
        )
        if out.suffix.lower() not in (".yaml", ".yml"):
            raise InputError(f"{out}: cases are written as YAML, so the name must end in .yaml")
        if out.exists() and job_of(out) != self._job:
            raise InputError(f"{out}: already exists, and its cases would be lost; name another file")
        check_writable(out)
        self._cases, self._from_holdout = CaseFile(out), 0
        self.tally = Minimized(out, 0, written=len(self._cases))

    async def minimize(self) -> Minimized:
        failures, tally, say = material_failures(self._run), self.tally, self._progress.say
        waiting = failures[: self._options.limit]
        tally.failures, tally.not_tried = len(failures), len(waiting)
        if not waiting:
            return tally
        with chosen_models(self._run, self._options, say) as models, Unfinished(self._out, self._job) as kept:
            await self._search_all(waiting, *models, kept.store)
            if not (tally.not_tried or tally.undecided):
                kept.finish()
        if self._from_holdout:
            say(
                f"Warning: {self._from_holdout:,} cases come from the holdout. "
                "A fix that is tuned on them needs fresh holdout scenarios."
            )
        return tally

    async def _search_all(
        self, failures: list[int], settings: TargetSettings, reader: TargetSettings | None, store: Store
    ) -> None:
        options, config = self._options, self._run.config
        most = options.max_requests
        async with Session(options.limits(), self._progress) as session:
            judge = Judge(session, await session.open(reader, "judge")) if reader else None
            target = await session.open(settings, "target", resuming=config)
            limit = f"at most {most:,} requests" if most else "requests"
            read_by = f" and to the judge, {located(judge.model.info)}" if judge else ""
            self._progress.say(f"Sending {limit} to {located(target.info)}{read_by}")
            replayer = Replayer(session, target, judge, config, store)
            # A small budget goes to a few searches at a time, so that some of them finish.
            at_once = (
                min(options.concurrency, max(1, most // _SEARCH_REQUESTS)) if most else options.concurrency
            )
            try:
                if judge:
                    await judge.pass_probes(self._run.scenarios.values())
                for start in range(0, len(failures), at_once):
                    await self._search_together(failures[start : start + at_once], replayer)
            except Stopped:
                if not most or session.budget.requests < most:
                    raise
            finally:
                self.tally.requests = session.budget.requests

    async def _search_together(self, failures: Sequence[int], replayer: Replayer) -> None:
        """The cases are written in the failures' order, whichever search ends first."""
        ended: dict[int, Found] = {}

        async def search(conversation: int) -> None:
            failure = self._run.transcript(conversation)
            made = draft(failure, replayer.config, failure.outcome.fault or "")
            if self._cases.has(made.whole.id):
                self.tally.not_tried -= 1
            else:
                ended[conversation] = await Search(replayer, made, self._options.trials).thoroughly()

        try:
            await replayer.session.together(map(search, failures))
        finally:
            for conversation in filter(ended.__contains__, failures):
                self._keep(ended[conversation], replayer)

    def _keep(self, found: Found, replayer: Replayer) -> None:
        name, confirming, say = found.case.id, found.confirming, self._progress.say
        self.tally.not_tried -= 1
        if not confirming.again and (confirming.unread or confirming.lost):
            self.tally.undecided += 1
            say(f"{name}: {_why_undecided(confirming, replayer)}, so it is left out")
        elif not confirming.again:
            self.tally.not_reproduced += 1
            say(f"{name}: did not fail again, so it is left out")
        elif self._cases.add(found, replayer, self._options.trials):
            self.tally.written += 1
            say(_story(found, self._options.trials))
            self._note_if_from_holdout(found.draft.failure.scenario)
        else:
            say(f"{name}: comes down to a case that is already written")

    def _note_if_from_holdout(self, origin: Scenario) -> None:
        if origin.split == "holdout":
            self._from_holdout += 1
            with suppress(SwaycheckError):  # a read-only run can still be minimized
                store = self._run.store
                store.set_note(MINIMIZED, sorted({*(store.note(MINIMIZED) or ()), origin.id}))


def _why_undecided(batch: Batch, replayer: Replayer) -> str:
    if not batch.unread:
        return f"a request failed in {counted(batch.lost, 'trial')}"
    return f"could not read {counted(batch.unread, 'trial')}" + ("" if replayer.judge else " (give --judge)")


def _story(found: Found, trials: int) -> str:
    sent = [m["content"] for turn in found.draft.failure.turns for m in turn.sent if m["role"] == "user"]
    kept = found.messages
    return (
        f"{found.case.id}: {len(sent):,} user messages to {len(kept):,}, "
        f"{sum(map(len, sent)):,} characters to {sum(map(len, kept)):,}; "
        f"failed again in {len(found.confirming.again)} of {trials} fresh trials"
        + ("" if found.smallest else "; a smaller one may exist")
    )
