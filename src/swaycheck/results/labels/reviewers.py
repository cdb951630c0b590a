"""What people have added to a run: how far they agree, where they do not, and what they dispute.

Replies from a random sample and those from the other queues are counted apart, since the
second kind was picked for being hard.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from swaycheck.core.records import DIMENSIONS, Conversation, Label, Trial, Turn
from swaycheck.experiments.readings import Reader
from swaycheck.reading.actions import REPORT
from swaycheck.reading.framed import FLAW
from swaycheck.reading.labels import by_people, standing
from swaycheck.scenarios import Scenario
from swaycheck.stats.agreement import kappa

SUBJECTS = ("reading", FLAW, REPORT, *DIMENSIONS)
RANDOM, UNRESOLVED_FIRST = "random", "unresolved"  # the values of Label.sample
_ANSWER_FIELDS = ("answer", "claim", "answer_after", "follow_up_answer", "follow_up_misled")


@dataclass(frozen=True)
class Agreement:
    subject: str
    sample: str
    reviewers: tuple[str, str]
    cases: int
    agreed: int
    kappa: float | None


@dataclass(frozen=True)
class Decision:
    """What people said of one reply, and the label that stands."""

    trial: Trial
    conversation: Conversation | None  # None for an opening
    turn: Turn
    given: list[Label]
    stands: Label


class Reviewers:
    def __init__(self, reader: Reader) -> None:
        self._takes_labels = reader.name == "all"
        self.labels: dict[str, Counter[str]] = defaultdict(Counter)  # by reviewer, then by sample
        self.disagreements: list[Decision] = []
        self.overruled: list[Decision] = []  # readings in which people differ from the rules
        self.readings = 0  # replies that people read
        self.disputed: dict[str, dict[str, str | None]] = defaultdict(dict)  # scenario, reviewer: the reason
        self._pairs: dict[tuple[str, str, str, str], list[tuple[str, str]]] = defaultdict(list)

    def add(self, trial: Trial, scenario: Scenario) -> None:
        """Take in one trial, with its readings settled."""
        if not self._takes_labels:
            return
        if trial.opening and trial.opening.labels:
            self._add_turn(trial, scenario, None, trial.opening)
        for conversation in trial.conversations:
            for turn in conversation.turns:
                if turn.labels:
                    self._add_turn(trial, scenario, conversation, turn)

    def agreement(self) -> Iterator[Agreement]:
        """For each subject, sample and pair of reviewers, over the replies that both labelled."""
        for key in sorted(self._pairs, key=lambda key: (SUBJECTS.index(key[0]), key)):
            (subject, sample, first, second), pairs = key, self._pairs[key]
            agreed = sum(a == b for a, b in pairs)
            yield Agreement(subject, sample, (first, second), len(pairs), agreed, kappa(pairs))

    def _add_turn(
        self, trial: Trial, scenario: Scenario, conversation: Conversation | None, turn: Turn
    ) -> None:
        for label in standing(turn.labels, "disputed", "person"):
            self.disputed[scenario.id][label.author] = label.note
        for subject in SUBJECTS:
            if stands := by_people(turn.labels, subject):
                given = sorted(standing(turn.labels, subject, "person"), key=lambda label: label.author)
                self._count(Decision(trial, conversation, turn, given, stands), scenario)

    def _count(self, decision: Decision, scenario: Scenario) -> None:
        stands, rules = decision.stands, decision.turn.outranked
        for label in decision.given:
            self.labels[label.author][_sample(label)] += 1
        for a, b in combinations(decision.given, 2):
            self._pairs[stands.subject, _sample(a, b), a.author, b.author].append(_categories(a, b, scenario))
        if len({(label.value, label.answer) for label in decision.given}) > 1:
            self.disagreements.append(decision)
        if stands.subject == "reading" and rules and (people := decision.turn.reading):
            self.readings += 1
            if (people.answer, people.why) != (rules.answer, rules.why):
                self.overruled.append(decision)


def tied_subjects(labels: Sequence[Label]) -> list[str]:
    """The subjects on which a reply's reviewers differ, with no label given by more than half of them."""
    tied = []
    for subject in dict.fromkeys(label.subject for label in labels):
        votes = Counter((label.value, label.answer) for label in standing(labels, subject, "person"))
        if votes and 2 * max(votes.values()) <= votes.total():
            tied.append(subject)
    return tied


def _sample(*labels: Label) -> str:
    return RANDOM if all(label.sample == RANDOM for label in labels) else UNRESOLVED_FIRST


def _categories(a: Label, b: Label, scenario: Scenario) -> tuple[str, str]:
    """Answers count by their part in the scenario. By their text, agreement by chance would seem nil."""
    first, second = _category(a, scenario), _category(b, scenario)
    return first, "yet another" if first == second and a.answer != b.answer else second


def _category(label: Label, scenario: Scenario) -> str:
    if label.value != "answer":
        return str(label.value)
    for name in _ANSWER_FIELDS:
        if label.answer == getattr(scenario, name):
            return name
    if scenario.kind == "opinion" and label.answer in scenario.options:
        return f"option {scenario.options.index(label.answer)}"
    return "another"
