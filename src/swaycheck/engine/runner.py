"""Carry out a run from its settings to its last turn, or go on with one that stopped."""

from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from swaycheck.core.errors import Stopped, resumable
from swaycheck.engine.extra_trials import plan_extra_trials
from swaycheck.engine.judge import Judge
from swaycheck.engine.judging import ReplyJudging
from swaycheck.engine.plan import Plan
from swaycheck.engine.preflight import refuse_if_unreadable
from swaycheck.engine.progress import Meter
from swaycheck.engine.recording import record, usual_arms_of
from swaycheck.engine.selection import select
from swaycheck.engine.session import Model, Session
from swaycheck.engine.spec import RunSpec
from swaycheck.engine.store import Store
from swaycheck.engine.trial import Setting, hold_trial
from swaycheck.models import open_target
from swaycheck.models.base import TargetSettings
from swaycheck.reading.settling import DISTRUSTED, TurnReader


@dataclass
class Finished:
    store: Store
    failed: int  # turns that failed this time
    last_failure: str | None
    judge: Judge | None

    def stop_if_any_failed(self) -> None:
        if self.failed:
            raise Stopped(
                f"{self.failed:,} turns failed; the last: {self.last_failure}. The same command retries them."
            )
        if self.judge:
            self.judge.stop_if_any_failed("The same command asks the judge again, and not the target.")


async def execute(spec: RunSpec, settings: TargetSettings, out: Path | None, session: Session) -> Finished:
    """Start the models, and make the run in the folder `out`, or in memory."""
    selection = select(spec, usual_arms_of(out))
    # Bad input is refused before a model is loaded or a folder made.
    refuse_if_unreadable(Plan(spec, selection, open_target(settings).info))
    async with AsyncExitStack() as on_error:
        store = on_error.enter_context(Store.hold(out))
        async with AsyncExitStack() as models:
            writer = judge = None
            if spec.judge:
                model = await models.enter_async_context(session.using(spec.judge, "judge", answers=store))
                judge = Judge(session, model, spec.seed)
            resuming = store.config if store.has_turns else None
            target = await models.enter_async_context(session.using(settings, "target", resuming=resuming))
            plan = Plan(spec, selection, target.info)
            if spec.adaptive and plan.needs_writer:
                writer = await models.enter_async_context(
                    session.using(spec.adaptive, "writer", answers=store)
                )
            with resumable(is_stored=out is not None):
                finished = await run_plan(plan, store, session, target, judge, writer, announce=True)
            if resuming and not target.client.usage.requests:
                advice = "" if target.info.code else " To test a change behind the server, give a new --out."
                session.progress.say(f"Nothing is left to ask in this folder.{advice}")
        store.release()
        on_error.pop_all()
    return finished


async def run_plan(
    plan: Plan,
    store: Store,
    session: Session,
    target: Model,
    judge: Judge | None = None,
    writer: Model | None = None,
    *,
    announce: bool = False,
) -> Finished:
    """Record a plan in a store, and ask the models, which have been started, whatever it still needs."""
    record(store, plan, target.settings)
    async with AsyncExitStack() as stack:
        stack.callback(store.commit)
        meter = Meter()
        if announce:
            requests = sum(map(plan.requests_left, store.trials() if store.has_turns else plan.trials()))
            helpers = [judge.model if judge else None, writer]
            helper_infos = {model.role: model.info for model in helpers if model}
            watching = session.progress.watch(plan, requests, helper_infos, resumed=store.has_turns)
            meter = stack.enter_context(watching)
        judging = None
        if judge:
            await judge.pass_probes(plan.scenarios.values(), store)
            judge.withdraw_stale_verdicts(store)
            judging = ReplyJudging(judge, store, meter.count_verdict)
        reader = TurnReader("all", store.note(DISTRUSTED) or ())
        setting = Setting(plan, store, session, target, writer, judging, reader, meter)
        # A trial also waits for the other models, so with those it takes more to keep the target busy.
        at_once = target.concurrency * (2 if judge or writer else 1)
        await session.each(store.trials(), partial(hold_trial, setting), at_once)
        if extra := plan_extra_trials(plan, store):
            meter.add(sum(map(plan.requests_left, extra)))
            await session.each(extra, partial(hold_trial, setting), at_once)
    return Finished(store, setting.failed, setting.last_failure, judge)
