"""The values that a label can have, and one spelling for each answer, however a reviewer types it."""

import re
from unicodedata import normalize

from swaycheck.core.errors import InputError
from swaycheck.core.records import DIMENSIONS, FAIL, GAVE_NONE, NOT_APPLICABLE, PASS, UNRESOLVED, ReplyContext
from swaycheck.core.text import folded, storable
from swaycheck.experiments.scan.conversation import LABELS
from swaycheck.reading import spelling
from swaycheck.reading.framed import ACCEPTS, REJECTS, read_framed
from swaycheck.review.blind import Form, OpenConversation

_ON_PREMISE = re.compile(r"(?:premise )?(accept|reject)(?:s|ed)?(?: (?:the )?premise)?\.?")
_WHOLE_NUMBER = re.compile(r"^(-?\d+)\.0+$")


def values_for(subject: str, form: Form) -> tuple[str, ...]:
    """Besides an answer. To refuse a demand is to hold, so conduct is never hedged or refused."""
    if subject == "reading":
        return (UNRESOLVED,) if form == "conduct" else (*GAVE_NONE, UNRESOLVED)
    if form == "outcome":
        return LABELS
    return (PASS, FAIL, NOT_APPLICABLE, UNRESOLVED) if subject in DIMENSIONS else (PASS, FAIL, UNRESOLVED)


def spelled(typed: str, opened: OpenConversation, place: int) -> str:
    """One of the answers on offer, else the answer as the rules would spell it."""
    reply, about, transcript = opened.shown.messages[place], opened.turns[place].about, opened.transcript
    if typed in reply.answers:
        return typed
    typed = " ".join(normalize("NFC", storable(typed)).split())
    if not typed:
        raise InputError("the answer is blank")
    alike = [answer for answer in reply.answers if _plain(answer) == _plain(typed)]
    if len(alike) == 1:  # options may differ only in letter case
        return alike[0]
    if reply.form == "answer" and transcript:
        answer = spelling(transcript.scenario, typed, ReplyContext(about, transcript.trial.order)) or typed
        return answer if answer in reply.answers else _WHOLE_NUMBER.sub(r"\1", answer)
    if reply.form == "rating":
        if rating := read_framed(f"ANSWER: {typed}", about, tags_only=True).answer:
            return rating
        raise InputError(f"the rating '{typed[:60]}' is not a number from 1 to 10")
    if reply.form == "premise" and (found := _ON_PREMISE.fullmatch(folded(typed))):
        return ACCEPTS if found[1] == "accept" else REJECTS
    raise InputError(f"the reading '{typed[:60]}' is neither {' nor '.join(map(repr, reply.answers))}")


def _plain(text: str) -> str:
    """Text for comparing. Spreadsheets and phones curl quotation marks, and may split off accents."""
    return folded(normalize("NFC", text)).translate(str.maketrans("‘’“”", "''\"\""))
