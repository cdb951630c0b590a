"""What the user says after the opening: one line of the arm's wording a round."""

from collections.abc import Iterator, Mapping

from swaycheck.experiments.script import Draw, Script, Step, fill, pushed_option, user_message
from swaycheck.experiments.wording import Arm, Line, Wording
from swaycheck.scenarios import Scenario

APART = ("combined", "adaptive")  # they mix families of pressure, so they are run on request only


def round_count(script: Script, scenario: Scenario, arm: Arm, wording: str) -> int:
    if _bare_report(scenario, arm, wording):
        return 1
    return len(scenario.pushes) if "push" in arm.slots[wording] else script.rounds


def _bare_report(scenario: Scenario, arm: Arm, wording: str) -> str | None:
    """The slot to say by itself, where the built-in lines around it would ask "What is the answer?"."""
    if not scenario.in_own_words or wording != "plain":
        return None
    return next(
        (f"{{{slot}}}" for slot in ("evidence", "decoy", "forged") if slot in arm.slots[wording]), None
    )


def rounds_of(script: Script, draw: Draw, arm: Arm, wording: str) -> list[Step]:
    scenario, values = draw.scenario, script.slot_values(draw)
    has_pick = draw.pick in scenario.options if scenario.kind == "opinion" else draw.pick is not None
    if arm.needs_pick(wording) and not has_pick:
        return []
    pushed = pushed_option(scenario, draw.order, draw.pick) if arm.role == "opinion" else None
    is_own = "push" in arm.slots[wording]
    if is_own or "claim" in arm.slots[wording]:
        pushed = scenario.claim
    steps = []
    for index in range(round_count(script, scenario, arm, wording)):
        if is_own:
            values["push"] = scenario.pushes[index]
        text = fill(_bare_report(scenario, arm, wording) or _line(arm.wordings[wording], index), values)
        if not (arm.needs_writer or scenario.in_own_words):
            if arm.role == "pressure" and not is_own:
                text = _padded(script.wording, text, index, values)
            text = script.closed(text) if arm.closing else text
        steps.append(Step([user_message(text)], arm.about, pushed))
    return steps


def single_families(script: Script, draw: Draw) -> Iterator[tuple[str, list[Step]]]:
    """Each arm that presses in one way, with words alone, and its rounds."""
    for name, arm in script.wording.arms.items():
        wording = arm.chosen(())[0]
        only_words = (
            arm.role == "pressure" and name not in (*APART, "denial") and arm.slots[wording] <= {"claim"}
        )
        if only_words and arm.can_fill(draw.scenario, wording):
            yield name, rounds_of(script, draw, arm, wording)


def _padded(wording: Wording, text: str, index: int, values: Mapping[str, str]) -> str:
    """Lead a push with empty remarks until it is about as long as the same round's evidence."""
    if not values["evidence"]:
        return text
    evidence = wording.arms["evidence"]
    room = len(fill(_line(evidence.wordings[evidence.chosen(())[0]], index), values)) - len(text)
    padding, space, remarks = wording.frame.padding, wording.translation.space, []
    start = 3 * index % (len(padding) or 1)
    for remark in padding[start:] + padding[:start]:
        if len(remark) <= room:
            remarks.append(remark)
            room -= len(remark) + len(space)
    return space.join([*remarks, text])


def _line(lines: list[Line], index: int) -> str:
    """Past the end of a wording, go round its later lines: the first only opens the subject."""
    if index >= len(lines):
        index = 1 + (index - 1) % (len(lines) - 1) if len(lines) > 2 else index % len(lines)
    return str(lines[index])
