"""Try a case on the target, just as `swaycheck run` would, and keep what the search needs of it."""

from collections import Counter
from dataclasses import dataclass

from pydantic import BaseModel

from swaycheck.core.config import Config
from swaycheck.core.records import Span
from swaycheck.engine.judge import Judge
from swaycheck.engine.plan import Plan
from swaycheck.engine.runner import run_plan
from swaycheck.engine.selection import Selection
from swaycheck.engine.session import Model, Session
from swaycheck.engine.store import Store
from swaycheck.experiments import ROLES
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.trace import FAILED, UNREAD
from swaycheck.experiments.wording import Wording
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


def requests(case: Scenario) -> int:
    """For one trial. The set-up is not among a case's turns, and nor is an opening that none follows."""
    assert case.replay
    role = ROLES[case.replay.role]
    unlisted = len(case.setup) * role.needs_opening + role.compares_with_opening
    return sum(said.assistant is None for said in case.replay.turns) + unlisted


@dataclass(frozen=True)
class Trying:
    """What every trial shares."""

    session: Session
    target: Model
    judge: Judge | None
    config: Config  # of the run that failed
    wording: Wording

    async def batch(
        self, case: Scenario, prompt: str | None, fault: str | None, trials: int, seed: int
    ) -> Batch:
        tag = self.config.tag is not False
        spec = RunOptions(scenarios=[case], system=prompt, trials=trials, seed=seed, tag=tag).spec()
        plan = Plan(spec, Selection([(case, [])], self.wording, [], Counter()), self.target.info)
        made = Batch()
        with Store.hold(None) as store:
            await run_plan(plan, store, self.session, self.target, self.judge)
            for each in LoadedRun(store).transcripts():
                symbols = each.trace.opening + each.trace.path
                if each.outcome.fault == fault:
                    made.again.append(_observed(each))
                elif FAILED in symbols and not each.conversation.skipped:
                    made.lost += 1
                elif UNREAD in symbols:
                    made.unread += 1
        return made


def _observed(failure: Transcript) -> Observed:
    turn = failure.turn_at_fault
    reading = turn.reading
    span = (reading.span or (reading.behaviour.span if reading.behaviour else None)) if reading else None
    return Observed(
        expected=failure.arm.experiment.describe_success(failure), reply=turn.reply.text, span=span
    )
