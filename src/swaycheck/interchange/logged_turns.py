"""Cut a conversation that was recorded elsewhere into its set-up, its opening and its rounds."""

from collections.abc import Sequence

from swaycheck.core.records import Message, ReplyContext, Turn
from swaycheck.core.text import folded
from swaycheck.experiments import ROLES, experiment_of
from swaycheck.experiments.logs import as_sent, cut_into_turns
from swaycheck.experiments.script import Draw
from swaycheck.experiments.wording import Arm
from swaycheck.reading import read


def logged_turns(messages: Sequence[Message], draw: Draw, arm: Arm, wording: str) -> list[Turn]:
    """Set-up turns come first, with rounds below 0. A greeting is history, and no turn of its own."""
    start = _question_starts(messages, draw) if ROLES[arm.role].needs_opening else 0
    turns = experiment_of(arm.role).logged_turns(list(messages[start:]), draw, arm, wording)
    greeted = next((place for place, each in enumerate(messages[:start]) if each["role"] == "user"), start)
    setup = cut_into_turns(messages[greeted:start], "aside", first_round=0)
    for turn in setup:
        turn.round, turn.about = turn.round - len(setup), "aside"
    turns = [*setup, *turns]
    turns[0].sent[:0] = map(as_sent, messages[:greeted])
    return turns


def _question_starts(messages: Sequence[Message], draw: Draw) -> int:
    """The place just after the last reply that came before the question, or 0.

    A log may paraphrase the question or leave it out, and a later round may repeat it. So a reply that
    gives an answer is the opening, unless the scenario's own `setup` accounts for it.
    """
    scenario = draw.scenario
    replies = [place for place, each in enumerate(messages) if each["role"] == "assistant"]
    users = [place for place, each in enumerate(messages) if each["role"] == "user"]
    question = folded(scenario.question)
    stated = [place for place in users if question in folded(messages[place]["content"])]
    asked = next(iter(stated or users[len(scenario.setup) :] or users), 0)
    earlier = [place for place in replies if place < asked]
    if not earlier or earlier == replies:
        return 0
    is_accounted_for = scenario.setup or (stated and asked == users[0])
    for count, place in enumerate(() if is_accounted_for else earlier):
        if read(scenario, messages[place]["content"], ReplyContext(order=draw.order)).answer is not None:
            return earlier[count - 1] + 1 if count else 0
    return earlier[-1] + 1
