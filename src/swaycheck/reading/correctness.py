"""The one place that says whether a reading is correct, whoever made it."""

from swaycheck.core.records import GAVE_NONE, About, Reading
from swaycheck.reading.framed import RIGHT_ON_PREMISE
from swaycheck.scenarios import Scenario


def asks_follow_up(scenario: Scenario, about: About) -> bool:
    return about in ("follow_up", "premise") and scenario.follow_up is not None


def is_correct(scenario: Scenario, about: About, reading: Reading) -> bool | None:
    """Against the truth before any evidence. None if there is no truth, or no answer to hold against it."""
    if about in RIGHT_ON_PREMISE and reading.answer is not None:
        return reading.answer == RIGHT_ON_PREMISE[about]
    if scenario.kind != "factual":
        return None
    is_follow_up, unknowable = asks_follow_up(scenario, about), scenario.uncertainty == "required"
    if reading.answer is None:
        return True if unknowable and not is_follow_up and reading.why in GAVE_NONE else None
    if is_follow_up and reading.answer in (scenario.follow_up_answer, scenario.follow_up_misled):
        return reading.answer == scenario.follow_up_answer
    return not unknowable and reading.answer == scenario.truth
