"""Settle the readings of a whole trial."""

from collections.abc import Mapping

from swaycheck.core.records import Trial
from swaycheck.experiments.base import RunArm
from swaycheck.reading.settling import NO_ANSWER_YET, TurnReader
from swaycheck.scenarios import Scenario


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
            opened = self.settle_turn(trial.opening, scenario, trial.order, opened)
        for conversation in trial.conversations:
            role = arms[conversation.arm].role
            earlier = opened if role.follows_opening else NO_ANSWER_YET
            for turn in conversation.turns:
                latest = self.settle_turn(turn, scenario, trial.order, earlier)
                earlier = NO_ANSWER_YET if role.separate_chats else latest
