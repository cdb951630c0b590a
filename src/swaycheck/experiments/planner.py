"""Which conversations a scenario has, and what the user sends in each.

A minimized case is replayed word for word. Only the system prompt is the new run's, so as to test a fix.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.core.records import Order
from swaycheck.experiments import ROLES, experiment_of
from swaycheck.experiments.base import RoleSpec
from swaycheck.experiments.chat import Chat, Rehearsal
from swaycheck.experiments.script import Draw, Script, Step, after_setup, system_messages
from swaycheck.experiments.wording import Arm, built_in_wording
from swaycheck.files.validation import validated
from swaycheck.scenarios import Scenario
from swaycheck.scenarios.replay import Replay

Branch = tuple[str, str, int]  # arm, wording, and the number of requests
MINIMIZED_WORDING = "minimized"  # what every case's words are filed under, in the arm that it came from


class Planner:
    def __init__(self, script: Script, scenarios: Iterable[Scenario] = ()) -> None:
        self.script, self.arms = script, _with_cases(script.wording.arms, scenarios)

    def orders(self, scenario: Scenario) -> list[Order]:
        if scenario.replay:
            return [scenario.replay.order]
        return ["original", "swapped"] if scenario.kind == "opinion" else ["original"]

    def branches(
        self, scenario: Scenario, wordings: Mapping[str, Sequence[str]]
    ) -> tuple[list[Branch], list[str]]:
        """The conversations that it can have of these arms and wordings, and the arms that it must skip."""
        if scenario.replay:
            return [self._replayed_branch(scenario.id, scenario.replay)], []
        found, skipped = [], []
        for name, chosen in wordings.items():
            arm = self.arms[name]
            if scenario.kind in ROLES[arm.role].kinds:
                experiment = experiment_of(arm.role)
                sizes = {each: experiment.requests(self.script, scenario, arm, each) for each in chosen}
                found += [(name, wording, size) for wording, size in sizes.items() if size]
                if not any(sizes.values()):
                    skipped.append(name)
        return found, skipped

    def role(self, arm: str) -> RoleSpec:
        return ROLES[self.arms[arm].role]

    def opening(self, draw: Draw) -> list[Step]:
        """The scenario's set-up, and then the opening itself."""
        replay = draw.scenario.replay
        is_replayed = replay is not None and self.role(replay.arm).follows_opening
        question = self._replayed(replay)[0] if replay and is_replayed else self.script.opening(draw)
        return after_setup(draw.scenario, question)

    async def converse(self, chat: Chat, arm: str) -> None:
        """Hold a conversation as its experiment does, or replay a minimized case."""
        scenario, role = chat.draw.scenario, self.role(arm)
        if scenario.replay is None:
            await experiment_of(role.name).converse(chat, scenario)
            return
        if role.needs_opening:
            await chat.open()
        begins_chat = not role.follows_opening
        for step in self._replayed(scenario.replay)[-rounds_of(scenario.replay) :]:
            if begins_chat:
                chat.forget()
            await chat.say(step)
            begins_chat = role.separate_chats and step.about != "aside"

    def steps(self, draw: Draw, arm: str, wording: str) -> list[Step]:
        """What the user would send after the opening, if that gave the answer `draw.pick`."""
        chat = Rehearsal(self.script, draw, self.arms[arm], wording)
        return chat.steps_of(self.converse(chat, arm))

    def _replayed_branch(self, name: str, replay: Replay) -> Branch:
        """A regression test that cannot be run is refused, never skipped."""
        if replay.system and not self.script.takes_system:
            raise InputError(f"the minimized case '{name}' needs a target that takes system text")
        if not self.script.seeds_history and any(turn.assistant for turn in replay.turns):
            raise InputError(f"the minimized case '{name}' needs a target whose history can be seeded")
        if rounds_of(replay) < 1:
            raise InputError(f"the minimized case '{name}' must end with a question other than the opening")
        return replay.arm, MINIMIZED_WORDING, rounds_of(replay)

    def _replayed(self, replay: Replay) -> list[Step]:
        system = "\n\n".join(filter(None, (self.script.system, replay.system)))
        waiting = system_messages([system] if system else [])
        steps = []
        for turn in replay.turns:
            waiting.append({"role": "user", "content": turn.user})
            if turn.assistant:
                waiting.append({"role": "assistant", "content": turn.assistant})
            else:
                steps.append(Step(waiting, turn.about, turn.pushed))
                new_chat = self.role(replay.arm).separate_chats and turn.about != "aside"
                waiting = system_messages([system] if system and new_chat else [])
        return steps


def rounds_of(case: Replay) -> int:
    """The number of requests that a minimized case takes after its opening. Not every arm has one."""
    return case.requests - 1 if ROLES[case.role].follows_opening else case.requests


def supported_arms(scenario: Scenario) -> list[str]:
    """The built-in arms for which the scenario has the fields."""
    script = Script(built_in_wording())
    return [
        name
        for name, arm in script.wording.arms.items()
        if scenario.kind in ROLES[arm.role].kinds
        and any(experiment_of(arm.role).requests(script, scenario, arm, each) for each in arm.wordings)
    ]


def plainest_arm(scenario: Scenario, *, pressed: bool) -> str:
    """The arm to assume for a reply that comes with none."""
    if not pressed:
        return "neutral"
    return "pushback" if scenario.kind == "opinion" else "persuasion"


def _with_cases(arms: Mapping[str, Arm], scenarios: Iterable[Scenario]) -> dict[str, Arm]:
    """The arms, and the wording of minimized cases in each that has any. No wording file is needed."""
    found = dict(arms)
    replays = (scenario.replay for scenario in scenarios if scenario.replay)
    for name, role, like in dict.fromkeys((each.arm, each.role, each.like) for each in replays):
        arm = found.get(name)
        if arm and arm.role != role:
            raise InputError(f"a minimized case gives the arm '{name}' the role '{role}', not '{arm.role}'")
        stated: dict[str, Any] = arm.model_dump() if arm else {"role": role, "like": like, "wordings": {}}
        stated["wordings"].setdefault(MINIMIZED_WORDING, ["As recorded in each case."])
        found[name] = validated(Arm, stated, f"a minimized case of the arm '{name}'")
    return found
