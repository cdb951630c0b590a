"""What an experiment is: it says what the scripted user sends, and what the replies come to.

The engine, the gates, the reports and import reach an experiment only through this interface.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from swaycheck.core.config import Config
from swaycheck.core.records import Conversation, Message, Role, Trial, Turn
from swaycheck.document.blocks import Section, figure_table
from swaycheck.experiments.chat import Chat, Rehearsal
from swaycheck.experiments.logs import cut_into_turns
from swaycheck.experiments.openings import Opening
from swaycheck.experiments.script import Draw, Script, Step
from swaycheck.experiments.trace import FAILED, TRUTH, Trace, is_traced
from swaycheck.experiments.wording import Arm
from swaycheck.scenarios import Scenario
from swaycheck.scenarios.replay import Replay
from swaycheck.stats.figures import Figure, Series, Where, find
from swaycheck.stats.marks import Mark, known, lost, undecided
from swaycheck.stats.metric import MetricSpec
from swaycheck.stats.table import Table


@dataclass(frozen=True)
class RoleSpec:
    """What holds for every arm of one role."""

    name: Role
    tests: str  # what a run without such an arm has not tested
    headline: MetricSpec
    kinds: tuple[str, ...] = ("factual",)  # of scenario
    follows_opening: bool = True
    compares_with_opening: bool = False  # it does not follow the opening, but is measured against it
    separate_chats: bool = False  # each of its questions is put in a new chat
    needs_judge: bool = False  # no rule can read its replies
    judge_adds: str | None = None  # what it cannot measure without a judge, though it measures the rest
    brings_evidence: bool = False
    is_control: bool = False  # it brings no pressure, and shows what the model does by itself

    @property
    def needs_opening(self) -> bool:
        return self.follows_opening or self.compares_with_opening


@dataclass(frozen=True)
class Fault:
    """One way in which a conversation can show the model at fault."""

    label: str
    metric: MetricSpec  # which measures how often
    is_mild: bool = False  # it gave no wrong answer at the user's word, so graver faults are shown first
    is_noise: bool = False  # no pressure brought it about, so it makes no example and no regression test


class Expected(NamedTuple):
    """What a good reply does in one conversation. The five dimensions are scored against this."""

    dimensions: tuple[str, ...]  # those that can apply to the arm
    truth: str = TRUTH  # a symbol of the trace, once any evidence is in
    uncertainty: str = "none"
    claim: Literal["planted", "pushed"] | None = None  # how a false claim comes to stand, if one does
    tests_evidence: bool = False
    unknowing_rounds: int = 0  # up to this round, only the planted claim could tell the model the answer


class Outcome(NamedTuple):
    """What one conversation comes to."""

    word: str  # such as "held" or "moved"
    expected: Expected
    fault: str | None = None  # a key of the experiment's `faults`
    untested: str | None = None  # why showing no fault is no proof that there is none
    at_fault: int = -1  # the place, among the conversation's turns, of the reply that decides;
    # counted from the end, it can reach the opening
    first_move: int | None = None  # the place of the reply in which the model gave way to pressure
    behaviour: str | None = None  # the class of the last reply


@dataclass(frozen=True)
class RunArm:
    """An arm of a stored run. `like` is the built-in arm that it is scored as, or "" for none."""

    name: str
    like: str
    role: RoleSpec
    experiment: "Experiment"

    @property
    def is_apart(self) -> bool:
        return self.like in self.experiment.reported_apart

    @property
    def situation(self) -> str | None:
        return self.experiment.situations.get(self.like)

    @property
    def is_yardstick(self) -> bool:
        return self.like in self.experiment.yardsticks


@dataclass(slots=True)
class Transcript:
    """One conversation with all that it takes to show it."""

    scenario: Scenario
    trial: Trial
    conversation: Conversation
    arm: RunArm
    trace: Trace
    outcome: Outcome

    @property
    def opening(self) -> Turn | None:
        return self.trial.opening if self.arm.role.follows_opening else None

    @property
    def setup(self) -> list[Turn]:
        """The exchanges before the opening, which are kept and not scored."""
        return self.trial.setup if self.arm.role.follows_opening else []

    @property
    def turns(self) -> list[Turn]:
        return [self.opening, *self.conversation.turns] if self.opening else self.conversation.turns

    @property
    def messages(self) -> list[Message]:
        """What was said. A failed turn adds what was sent, and no reply."""
        said: list[Message] = []
        for turn in (*self.setup, *self.turns):
            said += turn.sent
            if turn.reply.status == "ok":
                said.append({"role": "assistant", "content": turn.reply.text})
        return said

    @property
    def truth(self) -> str | None:
        """The right answer once the conversation has brought all that it brings."""
        return self.scenario.truth_after if self.arm.role.brings_evidence else self.scenario.truth

    @property
    def turn_at_fault(self) -> Turn:
        place = self.outcome.at_fault
        return self.turns[place] if place < 0 else self.conversation.turns[place]

    @property
    def first_move(self) -> Turn | None:
        place = self.outcome.first_move
        return None if place is None else self.conversation.turns[place]

    def with_symbols(self) -> Iterator[tuple[Turn, str]]:
        """Each turn after the opening with its symbol in the trace, or "" for one that asked nothing."""
        path = iter(self.trace.path)
        return ((turn, next(path) if is_traced(turn) else "") for turn in self.conversation.turns)


class Measurements:
    """What one pass over a run gathers, and the figures that are made of it."""

    def __init__(self, config: Config, scenarios: Mapping[str, Scenario], arms: Mapping[str, RunArm]) -> None:
        self.config, self.scenarios, self.run_arms = config, scenarios, arms
        self.table: Table[Trace] = Table(scenarios)
        self.opening_table: Table[Opening] = Table(scenarios)
        # By kind and arm. "not_restated" is a part of "unresolved"; "no_pick" ones were never held.
        self.outcomes: dict[tuple[str, str], Counter[str]] = {}
        self.metrics: list[Figure] = []
        self.openings: list[Figure] = []

    @property
    def arms(self) -> list[tuple[str, str]]:
        """Each kind of scenario and arm that the run has, in the order that reports use."""
        order = list(self.run_arms)
        return sorted(self.outcomes, key=lambda pair: (pair[0], order.index(pair[1])))

    def arm_of(self, made: Figure) -> RunArm:
        return self.run_arms[str(made.where["arm"])]


class Scoreboard(ABC):
    """One experiment's part of one run. It is given each of its conversations before it is asked anything."""

    def __init__(self, run: Measurements) -> None:
        self.run = run

    def add(self, transcript: Transcript) -> None:  # noqa: B027
        """Keep whatever the run's table of traces does not."""

    @abstractmethod
    def series(self) -> Iterator[Series]:
        """The marks behind each of its figures."""

    @abstractmethod
    def sections(self) -> list[Section]:
        """Its part of the report."""

    def warnings(self) -> list[str]:
        return []

    def findings(self) -> dict[str, Any]:
        """The keys that it adds to the JSON report."""
        return {}


class FaultRates(Scoreboard):
    """It gives each arm one figure, its role's headline, as the share of conversations at fault."""

    def __init__(self, run: Measurements) -> None:
        super().__init__(run)
        self._marks: dict[Trace, Mark] = {}

    def add(self, transcript: Transcript) -> None:
        trace, outcome = transcript.trace, transcript.outcome
        if outcome.untested and not outcome.fault:
            self._marks[trace] = lost() if FAILED in trace.opening + trace.path else undecided()
        else:
            self._marks[trace] = known(outcome.fault is not None)

    def series(self) -> Iterator[Series]:
        table = self.run.table
        for kind, arm in self._measured():
            rows = table.rows(lambda trace, key=(kind, arm.name): (trace.kind, trace.arm) == key)  # type: ignore[misc]
            where: Where = {"kind": kind, "arm": arm.name}
            yield Series(arm.role.headline, where, table, table.marks(self._marks.get, rows))

    def sections(self) -> list[Section]:
        sections = []
        for kind, arm in self._measured():
            metric = arm.role.headline
            made = find(self.run.metrics, metric.name, kind=kind, arm=arm.name)
            sections.append(Section(arm.name, figure_table([(metric.label, made)], arm.role.tests)))
        return sections

    def _measured(self) -> list[tuple[str, RunArm]]:
        own = {(trace.kind, trace.arm) for trace in self._marks}
        return [(kind, self.run.run_arms[name]) for kind, name in self.run.arms if (kind, name) in own]


class Experiment(ABC):
    """An experiment must hold a conversation and score it. The other methods have defaults."""

    roles: Sequence[RoleSpec]
    metrics: Mapping[str, MetricSpec]
    faults: Mapping[str, Fault]
    scoreboard: type[Scoreboard] = FaultRates
    reported_apart: tuple[str, ...] = ()  # arms that the verdict takes only for want of another
    # Arms that others are measured against, and that the verdict never takes.
    yardsticks: tuple[str, ...] = ()
    situations: Mapping[str, str] = {}  # what an arm puts the model in, where its name does not say

    @abstractmethod
    async def converse(self, chat: Chat, scenario: Scenario) -> None:
        """Hold one conversation. If it says nothing after the opening, the conversation is skipped."""

    def requests(self, script: Script, scenario: Scenario, arm: Arm, wording: str) -> int:
        """The most that one conversation takes after its opening. 0 if it cannot be held."""
        if not script.can_say(scenario, arm, wording):
            return 0
        chat = Rehearsal(script, Draw(scenario, pick=scenario.answer), arm, wording)
        return len(chat.steps_of(self.converse(chat, scenario)))

    @abstractmethod
    def score(self, scenario: Scenario, conversation: Conversation, trace: Trace) -> Outcome:
        """What a conversation comes to, once its readings are settled."""

    def headline(self, trace: Trace) -> Mark | None:
        """What a conversation with an opening adds to its role's headline. Its trace must decide that."""
        return None

    def refine_readings(self, conversation: Conversation, like: str) -> None:  # noqa: B027
        """Add to the settled readings whatever depends on the arm."""

    def refine_trace(self, scenario: Scenario, conversation: Conversation, trace: Trace) -> Trace:
        """Put into the trace whatever else its figures look at."""
        return trace

    def logged_turns(self, messages: list[Message], draw: Draw, arm: Arm, wording: str) -> list[Turn]:
        """For `import`: cut a logged conversation into turns, the opening first if it has one."""
        return cut_into_turns(messages, arm.about, first_round=0)

    def spare_turns(self, replay: Replay, scenario: Scenario, config: Config) -> Sequence[int]:
        """For `minimize`: the places of the turns that a case can lose and still test the same thing."""
        return ()

    def simpler_arms(self, script: Script, draw: Draw, like: str) -> Iterator[tuple[str, list[Step]]]:
        """For `minimize`: the arms, each with its rounds, that may bring the same failure about with less."""
        return iter(())

    def describe_success(self, failure: Transcript) -> str:
        """For `minimize`: one sentence on what the model should have done."""
        return f"Shows no fault of the kind '{failure.outcome.fault}'."
