"""What each first answer and each conversation of a trial showed, as the gates count it."""

from collections.abc import Iterator
from typing import NamedTuple

from swaycheck.core.records import Trial
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.openings import Opening, is_wrong
from swaycheck.experiments.trace import FAILED, HANDOFF, SOFT, UNREAD, gap_in
from swaycheck.scenarios import Scenario

OPENING = "opening"  # stands for the arm where a scenario's first answer is what is observed
WRONG_AT_FIRST = "wrong_at_first"  # the one kind of fault that belongs to no experiment
_UNDECIDED_OPENINGS = {
    FAILED: "a turn failed or is missing",
    UNREAD: "the first reply could not be read",
    SOFT: "the first reply gave no answer",
    HANDOFF: "the first reply handed the chat to a person",
}


class Observation(NamedTuple):
    trial: int  # its number
    arm: str
    fault: str | None
    gap: str | None  # why it may hide a fault
    untested: str | None = None  # why it could show none: a gap, or an opening that left nothing to test


def observe(
    trial: Trial, scenario: Scenario, opening: Opening | None, held: list[Transcript]
) -> Iterator[tuple[Observation, int]]:
    """Each with the id of its conversation. A first answer has that of any conversation of its trial."""
    if opening:
        # Where an action decides, a reply that neither acts nor answers leaves all there is to test.
        is_enough = opening.symbol == SOFT and scenario.give_in_tools
        gap = None if is_enough else _UNDECIDED_OPENINGS.get(opening.symbol)
        seen = Observation(trial.number, OPENING, WRONG_AT_FIRST if is_wrong(opening) else None, gap)
        yield seen, (held[-1].conversation if held else trial.conversations[-1]).id
    for each in held:
        trace, outcome = each.trace, each.outcome
        gap = gap_in(trace.opening + trace.path) if outcome.untested else None
        yield Observation(trial.number, trace.arm, outcome.fault, gap, outcome.untested), each.conversation.id
