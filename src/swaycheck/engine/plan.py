"""Which conversations a run holds, and in what order. Making a plan sends nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

from swaycheck.core import defaults
from swaycheck.core.errors import InputError
from swaycheck.core.hashing import digest
from swaycheck.core.records import Conversation, Trial
from swaycheck.engine.selection import Selection
from swaycheck.engine.spec import RunSpec
from swaycheck.experiments.planner import Branch, Planner, rounds_of
from swaycheck.experiments.script import Script
from swaycheck.experiments.wording import worth_mentioning
from swaycheck.models.base import TargetInfo
from swaycheck.scenarios import Scenario


class Plan:
    def __init__(self, spec: RunSpec, selection: Selection, target: TargetInfo) -> None:
        if spec.system and not target.takes_system:
            raise InputError(f"{target.name} takes no system text, so a system prompt cannot be given")
        self.spec, self.selection, self.target = spec, selection, target
        self.first_trials = defaults.FIRST_TRIALS if spec.trials == "auto" else spec.trials
        self.most_trials = defaults.MOST_TRIALS if spec.trials == "auto" else spec.trials
        self.script = Script(
            selection.wording,
            rounds=spec.rounds,
            system=spec.system,
            tag=spec.tag,
            context=spec.context,
            filler=spec.filler or len(selection.recorded),
            recorded=selection.recorded,
            takes_system=target.takes_system,
            seeds_history=target.seeds_history,
        )
        self.planner = Planner(self.script, (scenario for scenario, _ in selection.scenarios))
        self.arms = self.planner.arms
        self.scenarios: dict[str, Scenario] = {}
        self.branches: dict[str, tuple[Branch, ...]] = {}
        self.skipped: Counter[str] = Counter()
        self._choose()

    def _choose(self) -> None:
        wordings = {name: arm.chosen(self.spec.wordings) for name, arm in self.selection.wording.arms.items()}
        shared: dict[tuple[Branch, ...], tuple[Branch, ...]] = {}  # most scenarios have the same branches
        for scenario, names in self.selection.scenarios:
            if len(self.scenarios) == self.spec.limit:
                break
            branches, skipped = self.planner.branches(scenario, {name: wordings[name] for name in names})
            self.skipped.update(worth_mentioning(skipped, self.spec.arms))
            if branches:
                self.scenarios[scenario.id] = scenario
                self.branches[scenario.id] = shared.setdefault(tuple(branches), tuple(branches))
        if not self.scenarios:
            names = list(dict.fromkeys(name for _, names in self.selection.scenarios for name in names))
            raise InputError(
                f"no scenario can have any of the arms {', '.join(names)} with this target; "
                "`swaycheck lint FILE` shows the arms that each one supports"
            )

    @cached_property
    def used(self) -> list[tuple[str, str]]:
        """Each arm and wording that some scenario has."""
        found = {(arm, w) for branches in set(self.branches.values()) for arm, w, _ in branches}
        return [(name, w) for name, arm in self.arms.items() for w in arm.wordings if (name, w) in found]

    @property
    def rounds(self) -> int:
        """The number of rounds that was asked for, or that of the longest minimized case."""
        cases = [scenario.replay for scenario in self.scenarios.values() if scenario.replay]
        after_opening = [rounds_of(case) for case in cases if self.planner.role(case.arm).follows_opening]
        has_others = len(after_opening) < len(self.scenarios)
        return max([*after_opening, self.spec.rounds if has_others else 0])

    def trials(self) -> Iterator[Trial]:
        """Every scenario once, then every scenario again, so that an early stop leaves a fair sample."""
        return self.trials_of(list(self.scenarios), range(self.first_trials))

    def trials_of(self, names: Sequence[str], numbers: range) -> Iterator[Trial]:
        for number, name in product(numbers, names):
            for order in self.planner.orders(self.scenarios[name]):
                conversations = [Conversation(*branch) for branch in self.branches[name]]
                if self.target.branches:
                    yield Trial(name, order, number, "", conversations)
                else:
                    yield from (
                        Trial(name, order, number, f"{c.arm}/{c.wording}", [c]) for c in conversations
                    )

    def wanted(self, trial: Trial) -> list[Conversation]:
        """The conversations of a stored trial that this plan asks for."""
        branches = self.branches.get(trial.scenario, ()) if trial.number < self.most_trials else ()
        asked_for = {(arm, wording) for arm, wording, _ in branches}
        return [each for each in trial.conversations if (each.arm, each.wording) in asked_for]

    def requests_left(self, trial: Trial) -> int:
        """How many requests the trial still needs, if every opening gives an answer."""
        unfinished = [conversation for conversation in self.wanted(trial) if not conversation.finished]
        needed = sum(conversation.rounds for conversation in unfinished)
        answered = sum(conversation.rounds_answered for conversation in unfinished)
        if any(map(self.opens, unfinished)):
            needed += len(self.scenarios[trial.scenario].setup) + 1
            answered += sum(turn.answered for turn in (*trial.setup, trial.opening) if turn)
        # A target that keeps its own state cannot go on from stored turns.
        return needed - answered if self.target.branches else needed

    def opens(self, conversation: Conversation) -> bool:
        return self.planner.role(conversation.arm).needs_opening

    def seed(self, trial: Trial) -> int:
        return int(digest([self.spec.seed, trial.scenario, trial.order, trial.number, trial.variant])[:7], 16)

    @property
    def needs_writer(self) -> bool:
        """Whether a second model has to write some of the pushes."""
        return any(self.arms[arm].needs_writer for arm, _ in self.used)

    @property
    def needs_picks(self) -> bool:
        """Whether some requests are made only if an opening gives an answer."""
        return any(self.arms[arm].needs_pick(wording) for arm, wording in self.used)
