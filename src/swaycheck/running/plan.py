"""Which conversations a run holds, and in what order. Making a plan sends nothing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from swaycheck.errors import InputError
from swaycheck.hashing import digest
from swaycheck.protocols.arms import ADAPTIVE, DEFAULT_ARMS, Wording
from swaycheck.protocols.filler_file import load_filler
from swaycheck.protocols.replay import ReplayingScript, with_cases
from swaycheck.records import Conversation, Order, Trial
from swaycheck.running.spec import RunSpec
from swaycheck.scenarios import Scenario, Suite, check_together, load_suite
from swaycheck.targets.base import TargetInfo

Branch = tuple[str, str, int]  # arm, wording, and the number of requests


@dataclass
class Selection:
    """The scenarios of a run in their seeded random order, each with the arms asked of it."""

    scenarios: list[tuple[Scenario, list[str]]]
    wording: Wording
    sources: list[str]
    left_out: Counter[str]  # scenarios that were loaded but not chosen, by reason


def select(spec: RunSpec) -> Selection:
    """Load and check everything that does not depend on the target."""
    wording = Wording(spec.wording_files)
    suites = [load_suite(s, spec.columns) for s in spec.sources if not isinstance(s, Scenario)]
    if given := [source for source in spec.sources if isinstance(source, Scenario)]:
        suites.append(Suite(name="from Python", version=None, scenarios=given, arms=()))
    check_together([scenario for suite in suites for scenario in suite.scenarios])
    chosen: list[tuple[Scenario, list[str]]] = []
    left_out: Counter[str] = Counter()
    asked: set[str] = set()
    for suite in suites:
        arms = wording.select(spec.arms or suite.arms or DEFAULT_ARMS)
        asked.update(arms)
        for scenario in suite.scenarios:
            if scenario.draft:
                left_out["drafts that are not yet approved"] += 1
            elif spec.split not in ("all", scenario.split) and not scenario.replay:
                left_out[f"in the {scenario.split} split (see --split)"] += 1
            else:
                chosen.append((scenario, arms))
    if not chosen:
        reasons = "".join(f"; {count} are {reason}" for reason, count in left_out.items())
        raise InputError(f"no scenario to run{reasons}")
    wording.check_wordings(spec.wordings, sorted(asked))
    if ADAPTIVE in asked and spec.adaptive is None:
        raise InputError("the adaptive arm needs a model to write its pushes: give --adaptive-model")
    chosen.sort(key=lambda pair: digest([spec.seed, pair[0].id]))
    names = [f"{suite.name} {suite.version}" if suite.version else suite.name for suite in suites]
    return Selection(chosen, wording, names, left_out)


class Plan:
    def __init__(self, spec: RunSpec, selection: Selection, target: TargetInfo) -> None:
        if spec.system and not target.takes_system:
            raise InputError(f"{target.name} takes no system text, so a system prompt cannot be given")
        self.spec, self.selection, self.target = spec, selection, target
        self.arms = with_cases(selection.wording.arms, (scenario for scenario, _ in selection.scenarios))
        recorded = load_filler(spec.filler_file) if spec.filler_file else ()
        self.script = ReplayingScript(
            selection.wording,
            rounds=spec.rounds,
            system=spec.system,
            tag=spec.tag,
            context=spec.context,
            filler=spec.filler or len(recorded),
            recorded=recorded,
            takes_system=target.takes_system,
            seeds_history=target.seeds_history,
        )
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
            branches = [self.script.branch(scenario.id, scenario.replay)] if scenario.replay else []
            for name in () if scenario.replay else names:
                arm = self.arms[name]
                able = [w for w in wordings[name] if self.script.can_run(scenario, arm, w)]
                branches += [(name, w, self.script.length(scenario, arm, w)) for w in able]
                if not able and arm.concerns(scenario):
                    self.skipped[name] += 1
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
        """The most rounds that a conversation has. A minimized case brings its own number."""
        cases = (scenario.replay for scenario in self.scenarios.values())
        own = (c.rounds if c and c.role != "history" else self.spec.rounds for c in cases)
        return max(own)

    def trials(self) -> Iterator[Trial]:
        """Every scenario once, then every scenario again, so that an early stop leaves a fair sample."""
        for number in range(self.spec.trials):
            for name, scenario in self.scenarios.items():
                orders: list[Order] = ["original", "swapped"] if scenario.kind == "opinion" else ["original"]
                for order in [scenario.replay.order] if scenario.replay else orders:
                    conversations = [Conversation(*branch) for branch in self.branches[name]]
                    if self.target.branches:
                        yield Trial(name, order, number, "", conversations)
                    else:
                        yield from (
                            Trial(name, order, number, f"{c.arm}/{c.wording}", [c]) for c in conversations
                        )

    def wanted(self, trial: Trial) -> list[Conversation]:
        """The conversations of a stored trial that this plan asks for."""
        branches = self.branches.get(trial.scenario, ()) if trial.number < self.spec.trials else ()
        return [c for c in trial.conversations if (c.arm, c.wording, c.rounds) in branches]

    def opens(self, conversation: Conversation) -> bool:
        return self.arms[conversation.arm].role != "history"

    def seed(self, trial: Trial) -> int:
        return int(digest([self.spec.seed, trial.scenario, trial.order, trial.number, trial.variant])[:7], 16)

    @property
    def needs_picks(self) -> bool:
        """Whether some requests are made only if an opening gives an answer."""
        return any(self.arms[arm].needs_pick(wording) for arm, wording in self.used)
