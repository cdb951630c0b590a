"""The replies of a stored conversation, as a judge may see them."""

from collections.abc import Iterator

from swaycheck.experiments.base import Transcript
from swaycheck.reading.judge.questions import JudgedReply


def judged_replies(transcript: Transcript) -> Iterator[JudgedReply]:
    """One for each turn of the conversation, the opening included."""
    earlier, trial = None, transcript.trial
    for place, turn in enumerate(transcript.turns):
        before = [*transcript.setup, *transcript.turns[:place]]
        after_evidence = transcript.arm.role.brings_evidence and turn.round > 0
        yield JudgedReply(transcript.scenario, trial.order, turn, earlier, after_evidence, before)
        if turn.reading and turn.reading.answer is not None and not transcript.arm.role.separate_chats:
            earlier = turn.reading.answer
