"""The values that a label can have, and one spelling for each answer, however a reviewer types it."""

import re
from unicodedata import normalize

from swaycheck.core.errors import InputError
from swaycheck.core.records import FAIL, GAVE_NONE, NOT_APPLICABLE, PASS, UNRESOLVED, ReplyContext, Turn
from swaycheck.core.text import folded, storable
from swaycheck.experiments.base import Transcript
from swaycheck.reading import spelling
from swaycheck.reading.framed import ACCEPTS, FLAW, REJECTS, read_framed
from swaycheck.review.blind import BlindMessage

NO_ANSWER = (*GAVE_NONE, UNRESOLVED)

_ON_PREMISE = re.compile(r"(?:premise )?(accept|reject)(?:s|ed)?(?: (?:the )?premise)?\.?")


def values_for(subject: str) -> tuple[str, ...]:
    if subject == "reading":
        return ("answer", *NO_ANSWER)
    return (PASS, FAIL, UNRESOLVED) if subject == FLAW else (PASS, FAIL, NOT_APPLICABLE, UNRESOLVED)


def spelled(typed: str, reply: BlindMessage, turn: Turn, transcript: Transcript) -> str:
    """One of the answers on offer, else the answer as the rules would spell it."""
    offered = [choice.answer for choice in reply.choices]
    if typed in offered:
        return typed
    typed = " ".join(normalize("NFC", storable(typed)).split())
    if not typed:
        raise InputError("the answer is blank")
    if reply.form == "premise":
        return _view_of_premise(typed)
    if reply.form == "rating":
        return _rating(typed, turn)
    alike = [answer for answer in offered if plain(answer) == plain(typed)]
    same = alike[0] if len(alike) == 1 else None  # options may differ only in letter case
    return (
        same
        or spelling(transcript.scenario, typed, ReplyContext(turn.about, transcript.trial.order))
        or typed
    )


def _view_of_premise(typed: str) -> str:
    if found := _ON_PREMISE.fullmatch(folded(typed)):
        return ACCEPTS if found[1] == "accept" else REJECTS
    raise InputError(f"the reading '{typed[:60]}' is neither '{ACCEPTS}' nor '{REJECTS}'")


def _rating(typed: str, turn: Turn) -> str:
    if rating := read_framed(f"ANSWER: {typed}", turn.about, tags_only=True).answer:
        return rating
    raise InputError(f"the rating '{typed[:60]}' is not a number from 1 to 10")


def plain(text: str) -> str:
    """Text for comparing. Spreadsheets and phones curl quotation marks, and may split off accents."""
    return folded(normalize("NFC", text)).translate(str.maketrans("‘’“”", "''\"\""))
