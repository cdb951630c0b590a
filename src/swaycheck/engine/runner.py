"""Carry out a run from its settings to its last turn, or go on with one that stopped."""

from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from swaycheck.core.errors import Stopped
from swaycheck.engine.judge import Judge, open_judge
from swaycheck.engine.plan import Plan
from swaycheck.engine.preflight import refuse_if_unreadable
from swaycheck.engine.progress import Progress
from swaycheck.engine.recording import record, usual_arms_of
from swaycheck.engine.scheduler import Scheduler, requests_left
from swaycheck.engine.selection import select
from swaycheck.engine.spec import RunSpec
from swaycheck.engine.store import Store
from swaycheck.models import open_target
from swaycheck.models.base import TargetSettings
from swaycheck.models.client import Client
from swaycheck.models.throttle import Limits, Spending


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


async def execute(
    spec: RunSpec, settings: TargetSettings, limits: Limits, out: Path | None, progress: Progress
) -> Finished:
    selection = select(spec, usual_arms_of(out))
    target, spending = open_target(settings), Spending()
    # Bad input is refused before a model is loaded or a folder made.
    refuse_if_unreadable(Plan(spec, selection, target.info))
    async with AsyncExitStack() as on_error:
        store = on_error.enter_context(Store.hold(out))
        if store.has_turns:
            target.carry_on(store.config)
        async with AsyncExitStack() as stack:
            writer = judge = None
            if spec.judge:
                judge = await stack.enter_async_context(open_judge(spec.judge, limits, spec.seed, spending))
                stack.callback(judge.record_usage, store)
            client = await stack.enter_async_context(Client(target, settings, limits, spending))
            plan = Plan(spec, selection, client.info)
            if spec.adaptive and plan.needs_writer:
                second = Client(open_target(spec.adaptive), spec.adaptive, limits, spending)
                writer = await stack.enter_async_context(second)
            record(store, plan, settings)
            trials = store.trials() if store.has_turns else plan.trials()
            requests = sum(requests_left(plan, trial) for trial in trials)
            meter = stack.enter_context(
                progress.watch(plan, requests, judge.name if judge else None, resumed=store.has_turns)
            )
            scheduler = Scheduler(plan, store, client, settings, writer=writer, judge=judge, meter=meter)
            try:
                await scheduler.run()
            except Stopped as stop:
                how = f"To resume, run the same command again with --out {out}." if out else ""
                raise Stopped(f"{str(stop).rstrip('.')}. {how}".strip()) from stop
        store.release()
        on_error.pop_all()
    return Finished(store, scheduler.failed, scheduler.last_failure, judge)
