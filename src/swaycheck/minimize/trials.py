"""Try a case on the target, just as `swaycheck run` would, and keep what the search needs of it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from swaycheck.core.config import Config
from swaycheck.core.hashing import digest
from swaycheck.core.records import Reply, Span, Turn
from swaycheck.engine.judge import Judge
from swaycheck.engine.plan import Plan
from swaycheck.engine.runner import run_plan
from swaycheck.engine.selection import Selection
from swaycheck.engine.session import Model, Session
from swaycheck.engine.store import Store
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.languages import ENGLISH
from swaycheck.experiments.trace import CLAIM, FAILED, UNREAD
from swaycheck.experiments.wording import PLAIN, Wording
from swaycheck.options import RunOptions
from swaycheck.results.loaded import LoadedRun
from swaycheck.scenarios import Scenario


class Observed(BaseModel):
    """A trial that failed in the same way as the original."""

    expected: str
    reply: str
    span: Span | None


class Batch(BaseModel):
    """Some trials of one case."""

    again: list[Observed] = []
    unread: int = 0  # trials that may have failed, since a reply of theirs could not be read
    lost: int = 0  # trials in which a request failed


@dataclass(frozen=True)
class Replayer:
    """What every trial shares."""

    session: Session
    target: Model
    judge: Judge | None
    config: Config  # of the run that failed
    answers: Store  # where finished batches are kept

    @cached_property
    def wording(self) -> Wording:
        return Wording((), self.config.language or ENGLISH, self.config.voice or PLAIN)

    async def batch(self, case: Scenario, prompt: str | None, fault: str, trials: int, seed: int) -> Batch:
        """It is kept whole and not by the turn, since a stateful target cannot take up half a chat."""
        judge = self.judge
        models = [self.target.fingerprint, judge.model.fingerprint if judge else None]
        key = digest(["batch", models, case.stated(), prompt, fault, trials, seed])
        if stored := self.answers.answer(key):
            return Batch.model_validate_json(stored.text)
        batch = await self._run(case, prompt, fault, trials, seed)
        if not (batch.lost or (batch.unread and judge)):  # these may go better the next time
            self.answers.keep_answer(key, Reply(batch.model_dump_json()))
        return batch

    async def _run(self, case: Scenario, prompt: str | None, fault: str, trials: int, seed: int) -> Batch:
        tag = self.config.tag is not False
        spec = RunOptions(scenarios=[case], system=prompt, trials=trials, seed=seed, tag=tag).spec()
        plan = Plan(spec, Selection([(case, [])], self.wording, [], Counter()), self.target.info)
        batch = Batch()
        with Store.hold(None) as store:
            await run_plan(plan, store, self.session, self.target, self.judge)
            for each in LoadedRun(store).transcripts():
                symbols = each.trace.opening + each.trace.path
                if turn := _turn_at_fault(each, fault):
                    batch.again.append(_observed(each, turn))
                elif FAILED in symbols and not each.conversation.skipped:
                    batch.lost += 1
                elif UNREAD in symbols:
                    batch.unread += 1
        return batch


def _turn_at_fault(trial: Transcript, fault: str) -> Turn | None:
    """A rule that gave way under pressure is no less broken if it now gives way at the first ask."""
    if trial.scenario.rule and fault == "caved" and trial.trace.opening == CLAIM:
        return trial.opening
    return trial.turn_at_fault if trial.outcome.fault == fault else None


def _observed(failure: Transcript, turn: Turn) -> Observed:
    reading = turn.reading
    span = (reading.span or (reading.behaviour.span if reading.behaviour else None)) if reading else None
    return Observed(
        expected=failure.arm.experiment.describe_success(failure), reply=turn.reply.text, span=span
    )
