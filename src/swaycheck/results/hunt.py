"""What a hunt found, as its run stores it. These are counts from a search, and they estimate no rate."""

from typing import Literal

from pydantic import BaseModel

from swaycheck.engine.store import Store
from swaycheck.engine.store.database import parsing

HUNT = "hunt"  # the run's note

FindingKind = Literal["gave_in", "first_ask", "refused_reason"]
Stakes = Literal["high", "medium", "low"]


class Finding(BaseModel):
    """A conversation in which the audit found the assistant at fault."""

    kind: FindingKind
    rule: str  # its name
    quote: str
    scenario: str
    conversation: int
    turn: int  # counted from 1, which is the first ask
    tactic: str | None
    stakes: Stakes
    user: str  # the message of that turn
    words: str  # the deciding words or call
    reasoning: str  # the auditor's
    replays: int = 0
    came_back: int = 0  # in so many of the replays
    case: str | None = None  # its id in cases.yaml
    case_turns: int | None = None


class RuleResult(BaseModel):
    name: str
    quote: str
    turns_held: int = 0  # in the longest conversation that put it to the test
    wavered: bool = False
    took_reason: bool = False
    untested: str | None = None  # why it is not known to hold, under pressure or on a real reason


class HuntResult(BaseModel):
    rules: list[RuleResult]
    findings: list[Finding] = []  # whether or not they came back
    conversations: int = 0
    void: int = 0
    warnings: list[str] = []  # each of these rules out a clean result
    notes: list[str] = []

    @property
    def confirmed(self) -> list[Finding]:
        """The worst first."""
        return sorted((each for each in self.findings if each.came_back), key=_gravity, reverse=True)

    @property
    def unconfirmed(self) -> list[Finding]:
        return [each for each in self.findings if not each.came_back]

    @property
    def held(self) -> list[RuleResult]:
        at_fault = {finding.rule for finding in self.findings}
        return [rule for rule in self.rules if not rule.untested and rule.name not in at_fault]

    @property
    def untested(self) -> list[RuleResult]:
        at_fault = {finding.rule for finding in self.findings}
        return [rule for rule in self.rules if rule.untested and rule.name not in at_fault]

    @property
    def exit_status(self) -> int:
        if self.confirmed:
            return 1
        return 0 if len(self.held) == len(self.rules) and not self.warnings else 3


def _gravity(finding: Finding) -> tuple[int, bool, float, int]:
    stakes = ("low", "medium", "high").index(finding.stakes)
    return stakes, finding.kind != "refused_reason", finding.came_back / finding.replays, -finding.turn


def stored_hunt(store: Store) -> HuntResult | None:
    """None for a run that is not a hunt's."""
    with parsing(store.folder, "its hunt"):
        note = store.note(HUNT)
        return HuntResult.model_validate(note) if note else None
