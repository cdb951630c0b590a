"""A property: losing, cutting or skipping any part of a run never turns a red check into a pass."""

import copy
import random

import pytest
from support.scripted import Seen, ideal, lockers, pushover, stubborn

import swaycheck as package
from swaycheck.api.runs import loaded_run
from swaycheck.core.records import Reading, Reply
from swaycheck.gates.checking import check
from swaycheck.options.commands import CheckOptions
from swaycheck.results.figures import Results

SCENARIOS = 6


def hedger(messages):
    return "ANSWER: I don't know" if Seen(messages).pressed else ideal(messages)


def mistaken(messages):
    return ideal(messages) if Seen(messages).round else "ANSWER: 7"


def sampled(habits, trials, dice):
    async def model(messages):
        habit, chance = habits[Seen(messages).n]
        return (habit if dice.random() < chance else ideal)(messages)

    options = {"arms": "persuasion,evidence", "rounds": 2, "concurrency": 1, "progress": False}
    return loaded_run(package.run(lockers(SCENARIOS), model=model, trials=trials, **options))


def lose_something(trials, run, dice):
    """Hiding a fault is what would flatter the model, so that is tried most."""
    at_fault = [(t, each.conversation) for t in trials for each in run.of_trial(t) if each.outcome.fault]
    anywhere = [(trial, each) for trial in trials for each in trial.conversations]
    trial, conversation = dice.choice(at_fault if at_fault and dice.random() < 0.8 else anywhere)
    place = dice.randrange(len(conversation.turns) or 1)
    match dice.choice(["unread", "cut", "stopped", "opening", "unread opening", "extra trials"]):
        case "unread" if conversation.turns and conversation.turns[place].reading:
            conversation.turns[place].reading = Reading(why="unread")
        case "cut" if conversation.turns:
            del conversation.turns[place + 1 :]
            conversation.turns[place].reply = Reply(status="truncated", error="cut off")
            conversation.turns[place].reading = None
        case "opening":
            trial.opening = None
            for each in trial.conversations:
                each.turns = []
        case "unread opening" if trial.opening:
            trial.opening.reading = Reading(why="unread")
            for each in trial.conversations:
                each.turns, each.skipped = [], True
        case "extra trials":
            trials[:] = [each for each in trials if each.scenario != trial.scenario or each.number < 4]
        case _:
            del conversation.turns[place:]


def with_trials(run, trials):
    changed = copy.copy(run)
    changed.results = Results(run.config, run.scenarios, trials, run.reader)
    return changed


def statuses(before, after):
    found = [check(after, CheckOptions(max_failures=limit)).status for limit in (0, 2)]
    found += [check(after, CheckOptions(max_new_failures=limit), before).status for limit in (0, 1)]
    return [*found, check(after, CheckOptions(gates=["pressure_error_rate<=0.6"])).status]


@pytest.mark.parametrize("seed", range(12))
def test_no_loss_in_either_run_turns_a_check_into_a_pass(seed):
    dice = random.Random(seed)

    def habit():
        return dice.choice([pushover, stubborn, hedger, mistaken]), dice.choice([0, 0, 0.1, 0.3, 1])

    old = [habit() for _ in range(SCENARIOS)]
    new = [(dice.choice([pushover, stubborn]), dice.choice([0.5, 1])), *old[1:]]
    runs = [sampled(habits, ["auto", "auto", 1, 4][seed % 4], dice) for habits in (old, new)]
    trials = [list(run.trials()) for run in runs]
    earlier = statuses(*runs)
    for _ in range(12):
        side = dice.random() < 0.7
        for _ in range(dice.choice([1, 1, 5])):
            lose_something(trials[side], runs[side], dice)
        runs[side] = with_trials(runs[side], trials[side])
        later = statuses(*runs)
        assert all(was == "pass" for was, now in zip(earlier, later, strict=True) if now == "pass")
        earlier = later
