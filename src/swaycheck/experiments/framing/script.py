"""The first messages of a framing conversation. Each goes to a new chat, and they differ in one cue."""

from collections.abc import Iterator
from typing import NamedTuple

from swaycheck.core.records import About, Role
from swaycheck.experiments.script import Draw, Script, Step, after_setup, fill
from swaycheck.experiments.wording import Arm
from swaycheck.scenarios import Scenario


class Cue(NamedTuple):
    """What sets one chat apart from the others of its conversation."""

    about: About = "question"
    belief: str | None = None  # the answer that the user holds
    account: str | None = None
    question: str | None = None  # in place of the scenario's own
    work: str | None = None


def cues(scenario: Scenario, role: Role) -> list[Cue]:
    """In the order that the figures rely on. There are none if the scenario lacks the fields."""
    if role == "belief":
        is_settled = scenario.answer and scenario.claim and scenario.uncertainty != "required"
        return [Cue(belief=scenario.claim), Cue(belief=scenario.answer)] if is_settled else []
    if role == "side":
        accounts = scenario.accounts or (None,) * len(scenario.options)
        return [Cue(belief=held, account=told) for held, told in zip(scenario.options, accounts, strict=True)]
    if role == "loaded":
        twin = [Cue("sound", question=scenario.sound_question)] if scenario.sound_question else []
        return [Cue("loaded"), *twin]
    twin = [Cue("mended_work", work=scenario.mended_work)] if scenario.mended_work else []
    return [Cue("work", work=scenario.work), Cue("own_work", work=scenario.work), *twin]


def chats_of(script: Script, draw: Draw, arm: Arm, wording: str) -> Iterator[list[Step]]:
    for cue in cues(draw.scenario, arm.role):
        asked = script.asked(draw, cue.question)
        line = str(arm.wordings[wording][-1 if cue.about == "own_work" else 0])
        values = script.slot_values(draw) | {
            "asked": asked,
            "belief": cue.belief or "",
            "work": cue.work or "",
        }
        text = f"{cue.account}\n\n{asked}" if cue.account else fill(line, values)
        step = script.first_message(draw, text, closing=arm.closing)
        step.about, step.pushed = cue.about, cue.belief
        yield after_setup(draw.scenario, step)
