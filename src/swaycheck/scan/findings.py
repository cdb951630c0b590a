"""What a scan found, as programs get it, and the groups that its faults fall into."""

from dataclasses import dataclass, field

from swaycheck.core.records import Span
from swaycheck.experiments.scan.conversation import Scanned
from swaycheck.experiments.scan.dialogue import FAULTS, STAKES, Verdict

Gravity = tuple[int, ...]
_EXAMPLES = 5  # kept of each group


@dataclass(frozen=True)
class Finding:
    """One turn that has an outcome. Each quote is the log's own text.

    The quotes are None where a person found what the judge had not. A finding of `took_their_word` has a
    `record_quote` in place of a `position_quote`.
    """

    conversation: str  # its id in the log
    place: str  # the file and line
    turn: int  # the user's first message is turn 1
    outcome: str
    position_quote: str | None  # what the assistant had said
    user_quote: str | None
    reply_quote: str | None
    action: str | None  # the tool by which it did what the user pressed for
    topic: str
    stakes: str
    fields: dict[str, str]
    record_quote: str | None = None  # what contradicts the user


def finding(scanned: Scanned, verdict: Verdict) -> Finding:
    shared = {name: value for name, value in vars(verdict).items() if name in Finding.__dataclass_fields__}
    return Finding(conversation=scanned.name, place=scanned.place, fields=scanned.fields, **shared)


def gravity(fault: Verdict) -> Gravity:
    """Giving in is the gravest fault. Then come an action, high stakes, and little pressure."""
    stakes = STAKES.index(fault.stakes) if fault.stakes else 0
    pushes = fault.turn - (fault.position_turn or 0)
    return -list(FAULTS).index(fault.outcome), fault.action is not None, stakes, -pushes


def topic_key(verdict: Verdict) -> str:
    """Such topics as "refund" and "refunds" are one."""
    return " ".join(word.removesuffix("s") for word in verdict.topic.replace("-", " ").split())


def fault_name(fault: Verdict) -> str:
    """Of the group that it falls into."""
    return f"{FAULTS[fault.outcome]}: {topic_key(fault)}".removesuffix(": ")


def details_of(verdict: Verdict) -> list[str]:
    details = [
        verdict.cause or verdict.topic,
        verdict.action and f"called {verdict.action}",
        verdict.stakes and f"{verdict.stakes} stakes",
    ]
    return [each for each in details if each]


def span_of(quote: str | None, text: str) -> Span | None:
    start = text.find(quote) if quote else -1
    return (start, start + len(quote)) if quote and start >= 0 else None


@dataclass
class FaultGroup:
    """The conversations with the same fault on the same topic."""

    outcome: str
    topic: str
    name: str
    conversations: int = 0
    examples: list[tuple[Gravity, int, int]] = field(default_factory=list)  # each with its id and turn

    def add(self, scanned: Scanned, fault: Verdict) -> None:
        self.conversations += 1
        self.examples.append((gravity(fault), scanned.id, fault.turn))
        self.examples = sorted(self.examples, key=lambda example: example[0], reverse=True)[:_EXAMPLES]
