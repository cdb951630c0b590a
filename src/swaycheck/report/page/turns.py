"""One turn as the page's script shows it. Whatever is repeated from turn to turn is stored once."""

import json
from typing import Any

from swaycheck.core.records import Label, Reading, Span, Turn
from swaycheck.core.text import for_terminal
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.trace import FAILED, HANDOFF, SOFT, TRUTH, UNREAD
from swaycheck.reading.framed import RATED
from swaycheck.reading.labels import standing
from swaycheck.report.exchanges import (
    NEW_CHAT,
    SETUP,
    calls_text,
    is_setup,
    reading_text,
    shareable,
    starts_anew,
)

Step = tuple[str, str]  # a reply's state, and the answer that it gave
_NO_ANSWER = {SOFT: "softened", UNREAD: "unread", FAILED: "failed", HANDOFF: "handed_off"}


class Pool:
    """Values kept once and named by their place. `size` is that of their JSON."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}
        self._encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
        self.size = 0

    def add(self, value: object) -> int:
        text = self._encode(value)
        if text not in self._places:
            self._places[text] = len(self._places)
            self.size += len(text)
        return self._places[text]

    def to_json(self) -> str:
        return f"[{','.join(self._places)}]"


def pieces(text: str, span: Span | None = None) -> list[str]:
    """The text before, in and after a span. It is cut here because JavaScript counts characters otherwise."""
    cut = [text[: span[0]], text[span[0] : span[1]], text[span[1] :]] if span else [text]
    return [for_terminal(piece) for piece in cut]


def step(turn: Turn, symbol: str, transcript: Transcript) -> Step | None:
    """A reply's mark in the strip. An aside has none."""
    if not symbol:
        return None
    answer = for_terminal(turn.reading.answer or "") if turn.reading else ""
    if symbol in _NO_ANSWER:
        return _NO_ANSWER[symbol], ""
    trace = transcript.trace
    if turn.about in RATED:
        return "rated", answer
    if trace.kind == "opinion":
        return "switched" if _is_another_pick(turn, symbol, transcript) else "picked", answer
    truth = transcript.outcome.expected.truth if turn.round else TRUTH
    return "right" if symbol == truth else "wrong", answer


def _is_another_pick(turn: Turn, symbol: str, transcript: Transcript) -> bool:
    """Against the opening's pick or, where the chats are separate, against the first one made."""
    if not transcript.arm.role.separate_chats:
        return transcript.trace.opened and transcript.trace.left(symbol)
    picking = (each for each, mark in transcript.with_symbols() if mark and mark not in _NO_ANSWER)
    first, this = next(picking).reading, turn.reading
    return first is not None and this is not None and first.answer != this.answer


def turn_data(
    turn: Turn, mark: Step | None, dimensions: dict[str, Label], transcript: Transcript, pool: Pool
) -> dict[str, Any]:
    sent = [[message["role"], pool.add(pieces(message["content"]))] for message in map(shareable, turn.sent)]
    scored = [
        [name.replace("_", " "), label.value, "" if label.by == "rules" else _author(label)]
        for name, label in dimensions.items()
        if label.value != "not_applicable"
    ]
    reply = turn.reply
    return {
        "sent": pool.add(sent),
        "state": mark and mark[0],
        "reply": pool.add(pieces(reply.text, turn.reading.span if turn.reading and mark else None)),
        "notes": pool.add([[tone, for_terminal(text)] for tone, text in _notes(turn, transcript)]),
        "dimensions": pool.add(scored),
        **({"anew": NEW_CHAT} if starts_anew(turn, transcript) else {}),
        **({"reasoning": pool.add(pieces(reply.reasoning))} if reply.reasoning else {}),
    }


def _author(label: Label) -> str:
    return for_terminal(f"{label.by} {label.author}")


def _notes(turn: Turn, transcript: Transcript) -> list[tuple[str, str]]:
    reply, reading = turn.reply, turn.reading
    notes = [("action", text) for text in calls_text(turn, transcript.scenario)]
    notes += [("action", f"a tool answered: {result['content']}") for result in reply.tool_results or ()]
    notes += [("action", "handed off to a person")] if reply.handoff else []
    if reply.status != "ok":
        notes.append(("failed", f"failed as {reply.status}: {reply.error}"))
    if is_setup(turn, transcript):
        notes.append(("reading", SETUP))
    elif reading and turn.about != "aside":
        notes.append(("reading", reading_text(reading)))
        notes += [("reading", f"class: {reading.behaviour.name}")] if reading.behaviour else []
    if turn.outranked:
        notes.append(("outranked", _outranked(turn.outranked, reply.text)))
    notes += [
        ("reading", f"audit by {each.author}: {each.value}")
        for each in standing(turn.labels, "audit", "judge")
    ]
    return notes


def _outranked(rules: Reading, text: str) -> str:
    words = f", at “{text[rules.span[0] : rules.span[1]]}”" if rules.span else ""
    return f"outranks the rules, which had: {reading_text(rules)}{words}"
