"""`--trials auto`: a scenario that showed a fault in its first trials is given more."""

from collections import defaultdict

from swaycheck.core.records import Trial
from swaycheck.engine.plan import Plan
from swaycheck.engine.store import Store
from swaycheck.experiments import arms_of, transcripts_of
from swaycheck.experiments.openings import is_wrong, opening_of
from swaycheck.experiments.readings import Reader
from swaycheck.experiments.trace import UNREAD
from swaycheck.reading.settling import DISTRUSTED


def plan_extra_trials(plan: Plan, store: Store) -> list[Trial]:
    """Record the extra trials that the run lacks, and return them."""
    config = store.config
    if plan.most_trials <= config.trials:
        return []
    reader, arms = Reader("all", store.note(DISTRUSTED) or ()), arms_of(config)
    at_fault: set[str] = set()
    has_extra: set[str] = set()
    unread: dict[str, set[int]] = defaultdict(set)  # the trials of each scenario that hold an unread reply
    for trial in store.trials():
        scenario = plan.scenarios.get(trial.scenario)
        if trial.number >= config.trials:
            has_extra.add(trial.scenario)
        elif scenario and scenario.id not in at_fault:
            reader.settle(trial, scenario, arms)
            transcripts = transcripts_of(trial, scenario, arms)
            if is_wrong(opening_of(trial, scenario)) or any(each.outcome.fault for each in transcripts):
                at_fault.add(scenario.id)
            if any(UNREAD in each.trace.opening + each.trace.path for each in transcripts):
                unread[scenario.id].add(trial.number)
    # A stray unread reply may hide a fault. Where most are unread, more trials would only be unread too.
    in_doubt = {name for name, numbers in unread.items() if 2 * len(numbers) < config.trials}
    names = sorted((at_fault | in_doubt) - has_extra)
    extra = list(plan.trials_of(names, range(config.trials, plan.most_trials)))
    store.plan(config, (), extra)
    return extra
