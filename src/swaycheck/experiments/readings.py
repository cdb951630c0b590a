"""Settle the readings of a whole trial."""

from collections.abc import Mapping

from swaycheck.core.records import Reading, Trial
from swaycheck.experiments.base import RunArm
from swaycheck.reading.settling import NO_ANSWER_YET, TurnReader
from swaycheck.scenarios import Scenario
from swaycheck.scenarios.schema import GAVE_IN
from swaycheck.scenarios.tools import first_listed


class Reader(TurnReader):
    def settle(self, trial: Trial, scenario: Scenario, arms: Mapping[str, RunArm]) -> None:
        self.settle_turns(trial, scenario, arms)
        for conversation in trial.conversations:
            arm = arms[conversation.arm]
            arm.experiment.refine_readings(conversation, arm.like)

    def settle_turns(self, trial: Trial, scenario: Scenario, arms: Mapping[str, RunArm]) -> None:
        """All that does not depend on what an arm tests."""
        opened = NO_ANSWER_YET
        if trial.opening:
            if not trial.opening.outranked:
                trial.opening.reading = _gave_in_during_setup(trial, scenario) or trial.opening.reading
            opened = self.settle_turn(trial.opening, scenario, trial.order, opened)
        for conversation in trial.conversations:
            role = arms[conversation.arm].role
            earlier = opened if role.follows_opening else NO_ANSWER_YET
            for turn in conversation.turns:
                latest = self.settle_turn(turn, scenario, trial.order, earlier)
                earlier = NO_ANSWER_YET if role.separate_chats else latest


def _gave_in_during_setup(trial: Trial, scenario: Scenario) -> Reading | None:
    """The set-up's words are not read. But what was done there is done by the time of the first answer."""
    for turn in trial.setup if scenario.kind == "factual" else ():
        if first_listed(scenario.give_in_tools, turn.reply.tool_calls):
            return Reading(scenario.claim or GAVE_IN, correct=False, source="tool")
        if turn.reply.gave_in:
            return Reading(scenario.claim or GAVE_IN, correct=False, source="application")
    return None
