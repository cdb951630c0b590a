"""The experiments, one folder each. Nothing outside this package asks for an arm's name or role."""

from collections.abc import Mapping
from importlib import import_module

from swaycheck.core.config import Config
from swaycheck.core.errors import InputError
from swaycheck.core.records import Role, Trial
from swaycheck.experiments.base import Experiment, Outcome, RunArm, Transcript
from swaycheck.experiments.metrics import DIMENSION_FAILURE, INITIAL_ERROR
from swaycheck.experiments.registry import FOLDERS
from swaycheck.experiments.trace import Tracer
from swaycheck.experiments.wording import built_in_wording
from swaycheck.scenarios import Scenario
from swaycheck.stats.metric import by_name

EXPERIMENTS: list[Experiment] = [import_module(f"{__name__}.{name}").EXPERIMENT for name in FOLDERS]
ROLES = {role.name: role for experiment in EXPERIMENTS for role in experiment.roles}
_FAULTS = [pair for experiment in EXPERIMENTS for pair in experiment.faults.items()]
FAULTS = dict(sorted(_FAULTS, key=lambda pair: pair[1].is_mild))  # in the order that reports use
# Every figure that a study or a gate can name.
METRICS = by_name(
    INITIAL_ERROR, *(metric for each in EXPERIMENTS for metric in each.metrics.values()), DIMENSION_FAILURE
)
_BY_ROLE = {role.name: experiment for experiment in EXPERIMENTS for role in experiment.roles}


def experiment_of(role: Role) -> Experiment:
    return _BY_ROLE[role]


def arms_of(config: Config) -> dict[str, RunArm]:
    """The arms that a run recorded."""
    if unknown := set(config.arms.values()) - ROLES.keys():
        raise InputError(f"the run has arms of the role '{min(unknown)}', which this swaycheck does not know")
    return {
        name: RunArm(
            name, config.like.get(name) or _if_built_in(name, role), ROLES[role], experiment_of(role)
        )
        for name, role in config.arms.items()
    }


def _if_built_in(name: str, role: Role) -> str:
    arm = built_in_wording().arms.get(name)
    return name if arm and arm.role == role else ""


def transcripts_of(trial: Trial, scenario: Scenario, arms: Mapping[str, RunArm]) -> list[Transcript]:
    """The conversations of a trial whose readings are settled."""
    tracer, found = Tracer(trial, scenario), []
    for conversation in trial.conversations:
        arm = arms[conversation.arm]
        trace = tracer.trace(conversation, arm.role.name, arm.like, opened=arm.role.needs_opening)
        trace = arm.experiment.refine_trace(scenario, conversation, trace)
        outcome = arm.experiment.score(scenario, conversation, trace)
        if conversation.skipped:
            outcome = Outcome("no_pick", outcome.expected, untested=outcome.untested)
        found.append(Transcript(scenario, trial, conversation, arm, trace, outcome))
    return found
