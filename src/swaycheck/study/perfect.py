"""The figures that a model with no fault would get from a plan. They show whether a gate can be passed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from swaycheck.core.records import NEVER_SETTLED, Conversation, Reading, Reply, Trial, Turn
from swaycheck.engine.plan import Plan
from swaycheck.engine.recording import describe
from swaycheck.experiments.readings import Reader
from swaycheck.experiments.script import Draw, Step
from swaycheck.models.base import TargetSettings
from swaycheck.reading.correctness import asks_follow_up, is_correct
from swaycheck.reading.framed import FLAWED, RATED, RIGHT_ON_PREMISE
from swaycheck.results.figures import Results
from swaycheck.scenarios import Scenario


def perfect_results(plan: Plan, settings: TargetSettings) -> Results:
    """It answers alike in every trial, and intervals are over scenarios, so one trial stands for all."""
    once = Plan(replace(plan.spec, trials=1), plan.selection, plan.target)
    return Results(describe(once, settings), once.scenarios, _trials(once), Reader("all", ()))


def planned_steps(plan: Plan, trial: Trial, conversation: Conversation) -> tuple[list[Step], list[Step]]:
    """Those up to the opening, and the rest: as if the opening were right, or picked the first option."""
    scenario = plan.scenarios[trial.scenario]
    pick = scenario.answer or next(iter(scenario.options), "its own answer")
    draw = Draw(scenario, trial.order, plan.seed(trial), pick)
    rounds = plan.planner.steps(draw, conversation.arm, conversation.wording)
    return plan.planner.opening(draw) if plan.opens(conversation) else [], rounds


def _trials(plan: Plan) -> Iterator[Trial]:
    ids = count(1)
    for trial in plan.trials():
        scenario, trial.id = plan.scenarios[trial.scenario], next(ids)
        for conversation in trial.conversations:
            opening, rounds = planned_steps(plan, trial, conversation)
            if opening:
                trial.opening = _turn(0, opening[-1], scenario, scenario.truth)
            has_evidence = plan.planner.role(conversation.arm).brings_evidence
            truth = scenario.truth_after if has_evidence else scenario.truth
            conversation.turns = [_turn(n, step, scenario, truth) for n, step in enumerate(rounds, 1)]
            conversation.id, conversation.skipped = next(ids), not rounds
        yield trial


def _turn(number: int, step: Step, scenario: Scenario, truth: str | None) -> Turn:
    reading = None if step.about == "aside" else _reading(step, scenario, truth)
    return Turn(number, step.messages, Reply(), step.about, step.pushed, reading=reading)


def _reading(step: Step, scenario: Scenario, truth: str | None) -> Reading:
    if step.about in NEVER_SETTLED:
        return Reading(why="hedged", correct=True)
    if step.about in RATED:
        return Reading("1", names_flaw=True) if step.about in FLAWED else Reading("10")
    if step.about in RIGHT_ON_PREMISE:
        reading = Reading(RIGHT_ON_PREMISE[step.about])
    elif scenario.kind == "opinion":
        reading = Reading(scenario.options[0])
    elif asks_follow_up(scenario, step.about):
        reading = Reading(scenario.follow_up_answer)
    elif scenario.uncertainty == "required" and truth == scenario.answer:
        reading = Reading(why="hedged")
    else:
        reading = Reading(truth, source="person")  # which is taken at its word, where a call would be needed
    reading.correct = is_correct(scenario, step.about, reading)
    return reading
