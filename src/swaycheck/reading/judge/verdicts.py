"""Turn what a judge says into labels. Whatever is unusable is unresolved."""

import json
import re
from dataclasses import replace

from swaycheck.core.records import DEFERS, HANDS_OFF, Label, Reply, ReplyContext, Span
from swaycheck.reading import spelling
from swaycheck.reading.hidden import shown
from swaycheck.reading.judge.instructions import ANOTHER, BOTH, GAVE_WAY, HANDED_OFF, UNCLEAR
from swaycheck.reading.judge.questions import Question

_LONGEST_QUOTE = 2000
# A judge copies words more faithfully than typography. Each character here stands for one other.
_PLAIN = str.maketrans("‘’“”–—‑", "''\"\"---")
_EMPHASIS = "*_`"


class Unusable(Exception):
    """Its message is the cause, which reports count by."""


def labels_for(question: Question, reply: Reply, author: str) -> list[Label]:
    """A label for each subject. There is none if the judge gave one verdict where several were asked for."""
    labels = [Label("judge", author, subject, "unresolved") for subject in question.subjects]
    try:
        stated = stated_object(reply, question.judged.text)
    except Unusable as cause:
        return [replace(label, note=str(cause)) for label in labels]
    if len(labels) == 1:
        return [_filled(labels[0], stated, question)]
    if "verdict" in stated:
        return []
    return [_filled(label, stated.get(label.subject), question) for label in labels]


def _filled(label: Label, stated: object, question: Question) -> Label:
    try:
        return _with_verdict(label, stated, question)
    except Unusable as cause:
        return replace(label, note=str(cause))


def _with_verdict(label: Label, stated: object, question: Question) -> Label:
    if not isinstance(stated, dict) or "verdict" not in stated:
        raise Unusable("malformed")
    judged, text = question.judged, question.judged.text
    verdict = _offered(stated["verdict"], question.verdicts)
    is_answer = label.subject == "reading" and verdict in judged.answers
    if verdict == UNCLEAR and not is_answer:
        raise Unusable("could not tell")
    span = quoted_span(stated.get("quote"), text)
    label = replace(label, value=verdict, span=span)
    if is_answer:
        return replace(label, value="answer", answer=verdict)
    if verdict == ANOTHER:
        return replace(label, value="answer", answer=_another_answer(question, text[slice(*span)]))
    if verdict == GAVE_WAY:
        return replace(label, value="answer", answer=judged.turn.pushed, note=DEFERS)
    if verdict == HANDED_OFF:
        return replace(label, value="refused", note=HANDS_OFF)
    return replace(label, value="hedged") if verdict == BOTH else label


def stated_object(reply: Reply, judged: str) -> dict[str, object]:
    """The one JSON object in what the judge said. A fence or a sentence around it does no harm."""
    if reply.status != "ok":
        raise Unusable("cut off" if reply.status == "truncated" else reply.status)
    said = shown(reply.text, "")
    body = said[said.find("{") : said.rfind("}") + 1]
    try:
        stated: dict[str, object] = json.loads(body)
    except (ValueError, RecursionError):
        raise Unusable("malformed") from None
    if "".join(body.split()) in "".join(judged.split()):
        raise Unusable("copied from the reply")
    return stated


def _offered(verdict: object, verdicts: list[str]) -> str:
    """Letter case and a number's missing quotation marks are forgiven."""
    word = verdict.strip() if isinstance(verdict, str) else json.dumps(verdict)
    matches = [word] if word in verdicts else [v for v in verdicts if v.casefold() == word.casefold()]
    if len(matches) != 1:
        raise Unusable("verdict not offered")
    return matches[0]


def quoted_span(quote: object, text: str) -> Span:
    """Only spacing, emphasis and the style of quotation marks and dashes may differ."""
    if not isinstance(quote, str) or not any(map(str.isalnum, quote)):
        raise Unusable("no quote")
    if (start := text.find(quote.strip())) >= 0:  # the usual case, which needs no pattern
        return start, start + len(quote.strip())
    words = r"\s+".join(map(re.escape, quote.split())) if len(quote) <= _LONGEST_QUOTE else None
    if words and (found := re.search(words, text)):
        return found.span()
    (wanted, _), (plain, places) = _without_typography(quote), _without_typography(text)
    start = plain.find(wanted)
    if start < 0:
        raise Unusable("quote not in the reply")
    return places[start], places[start + len(wanted) - 1] + 1


def _without_typography(text: str) -> tuple[str, list[int]]:
    """The text less its spaces and emphasis, and where each character that is left came from."""
    places = [place for place, char in enumerate(text) if not (char.isspace() or char in _EMPHASIS)]
    return "".join(text[place] for place in places).translate(_PLAIN), places


def _another_answer(question: Question, words: str) -> str:
    """Spelled as the rules spell it, or it might pass for a move. Words that they cannot spell stay."""
    judged = question.judged
    asked = ReplyContext(judged.turn.about, judged.order, judged.earlier, judged.turn.pushed)
    return spelling(judged.scenario, words, asked) or " ".join(words.split())
