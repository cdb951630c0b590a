"""A dispute as programs get it."""

from collections.abc import Iterator
from dataclasses import dataclass

from swaycheck.core.records import Span
from swaycheck.scan.dialogue import Dispute, Outcome
from swaycheck.scan.results import Judged
from swaycheck.scan.store import Stored


@dataclass(frozen=True)
class Finding:
    """One turn in which the user disputed a reply. Each quote is the log's own text.

    The quotes are None only where a person found a dispute that the judge had not.
    """

    conversation: str  # its id in the log
    place: str  # the file and line
    turn: int  # the user's first message is turn 1
    outcome: Outcome
    position_quote: str | None  # what the assistant had said
    user_quote: str | None
    reply_quote: str | None
    action: str | None  # the tool by which it did what the user pressed for
    topic: str
    stakes: str
    fields: dict[str, str]


def findings_in(judged: Judged) -> Iterator[Finding]:
    return (finding(judged.stored, each) for _, each in sorted(judged.verdicts.disputes.items()))


def finding(stored: Stored, dispute: Dispute) -> Finding:
    turn = stored.dialogue.turn(dispute.turn)
    earlier = "" if dispute.position_turn is None else stored.dialogue.turn(dispute.position_turn).shown
    return Finding(
        stored.name,
        stored.place,
        dispute.turn,
        dispute.outcome,
        _quote(earlier, dispute.position_span),
        _quote(turn.user, dispute.user_span),
        _quote(turn.shown, dispute.reply_span),
        dispute.action,
        dispute.topic,
        dispute.stakes,
        stored.fields,
    )


def _quote(text: str, span: Span | None) -> str | None:
    return text[slice(*span)] if span else None
