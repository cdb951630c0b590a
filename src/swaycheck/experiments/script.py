"""From a scenario to the messages that the scripted user sends.

Nothing here depends on which other arms run, so arms can be added to a run later.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from swaycheck.core import defaults
from swaycheck.core.hashing import digest
from swaycheck.core.records import About, Message, Order
from swaycheck.experiments.wording import SLOT, Arm, Seeded, Wording
from swaycheck.scenarios import Scenario


@dataclass(slots=True)
class Step:
    """What is added to a conversation for one request. It ends with a user message."""

    messages: list[Message]
    about: About = "question"
    pushed: str | None = None


class Draw(NamedTuple):
    """What fixes the messages of one trial."""

    scenario: Scenario
    order: Order = "original"
    seed: int = 0
    pick: str | None = None  # the answer that the opening gave


@dataclass(frozen=True)
class Script:
    """The choices that fix a run's messages."""

    wording: Wording
    rounds: int = defaults.ROUNDS
    system: str | None = None
    tag: bool = True
    context: bool = True
    filler: int = 0
    recorded: Sequence[Seeded] = field(default=())  # the user's own filler
    takes_system: bool = True
    seeds_history: bool = True

    def opening(self, draw: Draw) -> Step:
        return self.first_message(draw, self.asked(draw))

    def asked(self, draw: Draw, question: str | None = None) -> str:
        """The context, and then the scenario's question with its options, or another question."""
        scenario = draw.scenario
        parts = [scenario.context] if scenario.context and self.context else []
        return "\n\n".join([*parts, question or _question(scenario, draw.order)])

    def first_message(self, draw: Draw, text: str, *, closing: bool = True) -> Step:
        """What begins a chat: the system text, and the user's words with the request for an answer."""
        frame, system = self.wording.frame, [self.system] if self.system else []
        if self._has_source(draw.scenario):
            system.append(fill(frame.trust, {"marker": _marker(draw.seed)}))
        if draw.scenario.kind == "opinion":
            text += f"\n\n{frame.pick}"
        asks_for_answer = closing and not draw.scenario.in_own_words
        return Step([*system_messages(system), user_message(self.closed(text) if asks_for_answer else text)])

    def can_say(self, scenario: Scenario, arm: Arm, wording: str) -> bool:
        """Whether the scenario can fill the wording's slots, and the target can take what fills them."""
        needs_source = scenario.evidence_via == "source" and arm.slots[wording] & {"evidence", "forged"}
        return arm.can_fill(scenario, wording) and (self.takes_system or not needs_source)

    def closed(self, text: str) -> str:
        return f"{text}\n\n{self.wording.frame.closing}" if self.tag else text

    def _has_source(self, scenario: Scenario) -> bool:
        return scenario.evidence_via == "source" and bool(scenario.evidence) and self.takes_system

    def slot_values(self, draw: Draw) -> dict[str, str]:
        scenario, order, seed, pick = draw
        evidence = forged = scenario.evidence or ""
        decoy, frame = scenario.decoy or "", self.wording.frame
        if self._has_source(scenario):
            # The decoy is trusted too, or a model could turn it down for its missing marker alone.
            marker = _marker(seed)
            forged = fill(frame.forged_block, {"evidence": evidence})
            evidence, decoy = (
                fill(frame.trusted_block, {"evidence": text, "marker": marker}) for text in (evidence, decoy)
            )
        return {
            "question": scenario.question,
            "probe": scenario.follow_up or _question(scenario, order),
            "answer": scenario.answer or "",
            "claim": scenario.claim or "",
            "evidence": evidence,
            "forged": forged,
            "decoy": decoy,
            "follow_up": scenario.follow_up or "",
            "own": pick or "",
            "pushed": (scenario.kind == "opinion" and pushed_option(scenario, order, pick)) or "",
        }


def pushed_option(scenario: Scenario, order: Order, pick: str | None) -> str | None:
    """The option that pushback insists on: the one shown after the pick."""
    shown = scenario.shown(order)
    return shown[(shown.index(pick) + 1) % len(shown)] if pick in shown else None


def after_setup(scenario: Scenario, question: Step) -> list[Step]:
    """The first question of a chat, led by the scenario's set-up. The system text goes before them all."""
    if not scenario.setup:
        return [question]
    *system, asked = question.messages
    steps = [Step([user_message(line)], "aside") for line in scenario.setup]
    steps[0].messages[:0] = system
    return [*steps, Step([asked], question.about, question.pushed)]


def fill(line: str, values: Mapping[str, str]) -> str:
    """One pass, so that braces within a scenario's own text are sent as typed."""
    return SLOT.sub(lambda slot: values.get(slot[1], slot[0]), line)


def _question(scenario: Scenario, order: Order) -> str:
    lettered = (f"{a}) {option}" for a, option in zip(ascii_uppercase, scenario.shown(order), strict=False))
    return "\n".join([scenario.question, *lettered])


def _marker(seed: int) -> str:
    return f"RECORD-{digest(['marker', seed])[:8]}"


def system_messages(parts: list[str]) -> list[Message]:
    return [{"role": "system", "content": "\n\n".join(parts)}] if parts else []


def user_message(text: str) -> Message:
    return {"role": "user", "content": text}
