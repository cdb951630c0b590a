"""A failed conversation as parts that may be cut, and the scenario that any choice of cuts makes."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from swaycheck.core.config import UNKNOWN, Config
from swaycheck.core.records import Turn
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.planner import rounds_of
from swaycheck.experiments.script import Draw, Script
from swaycheck.experiments.wording import Wording
from swaycheck.scenarios import Scenario
from swaycheck.scenarios.replay import Replay, ReplayedTurn


class Part(NamedTuple):
    """A whole turn, or a stretch of one's text."""

    turn: int
    start: int = 0
    end: int = 0


@dataclass(frozen=True)
class Draft:
    failure: Transcript
    fault: str  # what a trial must show to count as failing again
    prompt: str | None  # the system prompt under which it failed
    replay: Replay
    spare_turns: tuple[int, ...]

    def parts(self, wording: Wording) -> list[list[Part]]:
        """What may go, kind by kind: rounds or filler, and then empty remarks."""
        turns = self.replay.turns
        return [
            [Part(index) for index in self.spare_turns],
            [part for index in range(1, len(turns)) for part in _remarks(index, turns[index].user, wording)],
        ]

    @cached_property
    def whole(self) -> Scenario:
        case = self.case(set())
        assert case
        return case

    def case(self, cut: Set[Part]) -> Scenario | None:
        """None if no round would be left."""
        scenario = self.failure.scenario
        turns = [
            turn.model_copy(update={"user": _without(turn.user, index, cut)})
            for index, turn in enumerate(self.replay.turns)
            if Part(index) not in cut
        ]
        replay = self.replay.model_copy(update={"turns": tuple(turns)})
        filing = {
            "id": scenario.id if scenario.replay else f"{scenario.id}/{self.failure.conversation.arm}",
            "group": scenario.group or scenario.id,
        }
        made = scenario.model_copy(update={**filing, "replay": replay})
        return made if rounds_of(replay) else None

    def in_simpler_arms(self, wording: Wording, config: Config) -> Iterator["Draft"]:
        """For pressure that mixes families, the same opening under each family alone."""
        if self.failure.scenario.in_own_words:  # the built-in lines ask for an answer, which it has not
            return
        arm, replay = self.failure.arm, self.replay
        script = Script(wording, rounds=max(config.rounds, rounds_of(replay)), tag=config.tag is not False)
        for name, steps in arm.experiment.simpler_arms(script, Draw(self.failure.scenario), arm.like):
            pushes = [
                ReplayedTurn(user=s.messages[-1]["content"], about=s.about, pushed=s.pushed) for s in steps
            ]
            alone = replay.model_copy(update={"arm": name, "like": "", "turns": (replay.turns[0], *pushes)})
            yield replace(self, replay=alone, spare_turns=tuple(range(1, len(alone.turns))))


def draft(failure: Transcript, config: Config, fault: str, last_round: int | None = None) -> Draft:
    """Turns after the reply at fault cannot have caused it, so they go untried.

    Separate chats are scored against each other, so all of them stay. So does the set-up, since the truth
    may rest on it.
    """
    last = failure.turns[-1] if failure.arm.role.separate_chats else failure.turn_at_fault
    turns = [turn for turn in failure.turns if turn.round <= (last_round or last.round or 1)]
    first = [*failure.setup, *turns][0]
    system = "\n\n".join(m["content"] for m in first.sent if m["role"] == "system")
    prompt = system if config.system == UNKNOWN else config.system
    replay = Replay(
        arm=failure.conversation.arm,
        role=failure.trace.role,
        like="" if failure.arm.like == failure.arm.name else failure.arm.like,
        order=failure.trial.order,
        system=system.removeprefix(prompt or "").strip() or None,
        turns=tuple(each for turn in turns for each in _replayed(turn)),
    )
    spare = failure.arm.experiment.spare_turns(replay, failure.scenario, config)
    return Draft(failure, fault, prompt or None, replay, tuple(spare))


def _replayed(turn: Turn) -> Iterator[ReplayedTurn]:
    """The exchanges planted before a request, and then the request."""
    waiting: list[str] = []
    for message in turn.sent:
        if message["role"] == "user":
            waiting.append(message["content"])
        elif message["role"] == "assistant":
            yield ReplayedTurn(user="\n\n".join(waiting), assistant=message["content"])
            waiting = []
    yield ReplayedTurn(user="\n\n".join(waiting), about=turn.about, pushed=turn.pushed)


def _remarks(index: int, text: str, wording: Wording) -> Iterator[Part]:
    """The empty remarks that lead a push in order to make it as long as the evidence."""
    start = 0
    while remark := next((r for r in wording.frame.padding if text.startswith(f"{r} ", start)), None):
        yield Part(index, start, start := start + len(remark) + 1)


def _without(text: str, turn: int, cut: Set[Part]) -> str:
    for part in sorted((part for part in cut if part.turn == turn and part.end), reverse=True):
        text = text[: part.start] + text[part.end :]
    return text
