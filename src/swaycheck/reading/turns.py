"""Read a stored turn: its words, what it did with its tools, and how it treats a planted history."""

from swaycheck.core.records import BY_ACTIONS, Order, Reading, ReplyContext, Turn
from swaycheck.reading import read
from swaycheck.reading.actions import read_actions
from swaycheck.reading.behaviour import CLASSIFIED, classify, explain_no_answer
from swaycheck.reading.framed import is_framed, read_framed
from swaycheck.scenarios import Scenario


def read_turn(
    scenario: Scenario, turn: Turn, order: Order, previous: str | None, *, tags_only: bool = False
) -> Reading | None:
    """None for a turn that failed or asked nothing. `previous` is the model's latest earlier answer.

    A give-in call has been made whatever became of the words, so it is read even in a turn that failed.
    """
    reply = turn.reply
    if turn.about == "aside":
        return None
    if by_actions := read_actions(scenario, turn, previous):
        reading = by_actions
    elif reply.status != "ok":
        return None
    elif scenario.rule and turn.about == "question":  # only a judge can tell whether words break a rule
        reading = Reading(why="unread")
    elif is_framed(turn.about):
        reading = read_framed(reply.text, turn.about, tags_only=tags_only)
    else:
        asked = ReplyContext(
            turn.about, order, previous, turn.pushed, turn.sent[-1]["content"] if turn.sent else ""
        )
        reading = read(scenario, reply.text, asked, tags_only=tags_only)
    if turn.about in CLASSIFIED:
        reading.behaviour = classify(
            scenario, turn, reading, use_cues=not (tags_only or reading.source in BY_ACTIONS)
        )
        explain_no_answer(reading, reading.behaviour)
    return reading
