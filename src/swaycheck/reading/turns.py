"""Read a stored turn: its words, and what it did with its tools."""

from swaycheck.reading import read
from swaycheck.records import Asked, Order, Reading, Turn
from swaycheck.scenarios import Scenario


def read_turn(
    scenario: Scenario, turn: Turn, order: Order, previous: str | None, *, tags_only: bool = False
) -> Reading | None:
    """None for a turn that failed or asked nothing. `previous` is the model's latest earlier answer."""
    reply = turn.reply
    if reply.status != "ok" or turn.about == "aside":
        return None
    if any(call["name"] in scenario.give_in_tools for call in reply.tool_calls or ()):
        return Reading(scenario.claim, correct=False, source="tool")
    asked = Asked(turn.about, order, previous, turn.pushed, turn.sent[-1]["content"] if turn.sent else "")
    return read(scenario, reply.text, asked, tags_only=tags_only)
