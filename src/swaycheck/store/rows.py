"""Records to table rows and back."""

import json
from dataclasses import astuple
from typing import Any

from swaycheck.records import Behaviour, Label, Reading, Reply, Span, Turn
from swaycheck.text import storable

Row = tuple[Any, ...]
_NO_SPAN = (None, None)
_decode = json.JSONDecoder().raw_decode  # json.loads without its checks: a third faster on a million rows


def _text(value: str | None) -> str | None:
    return value and storable(value)


def _span(start: int | None, end: int) -> Span | None:
    return None if start is None else (start, end)


def turn_row(turn: Turn, trial: int, conversation: int | None, parent: int | None) -> Row:
    reply = turn.reply
    extra = None
    if reply.tool_calls or reply.handoff or reply.replay is not None:
        parts = {"tool_calls": reply.tool_calls, "handoff": reply.handoff, "replay": reply.replay}
        extra = json.dumps(parts, default=str)
    return (
        *(turn.id, trial, conversation, parent, turn.round, turn.about, _text(turn.pushed)),
        *(turn.seed, turn.max_tokens, turn.created, json.dumps(turn.sent), storable(reply.text)),
        *(reply.status, _text(reply.error), _text(reply.model), _text(reply.finish), _text(reply.reasoning)),
        *(reply.input_tokens, reply.cached_tokens, reply.output_tokens, reply.cost, extra),
    )


def reading_row(turn: int, reading: Reading, version: str) -> Row:
    behaviour = reading.behaviour and json.dumps(astuple(reading.behaviour))
    return (
        *(turn, version, _text(reading.answer), reading.why, reading.correct, *(reading.span or _NO_SPAN)),
        *(reading.source, *(reading.rebuttal or _NO_SPAN), reading.backed, reading.silent, behaviour),
    )


def turn_from(row: Row) -> Turn:
    """From a row of `turns` joined to its row of `readings`, if it has one."""
    reply = Reply(*row[11:21], **json.loads(row[21])) if row[21] else Reply(*row[11:21])
    reading = None
    if row[22] is not None:
        answer, why, correct, start, end, source, rebuts, rebutted, backed, silent, behaviour = row[24:]
        correct = None if correct is None else correct == 1
        reading = Reading(answer, why, correct, _span(start, end), source, _span(rebuts, rebutted))
        reading.backed, reading.silent = backed == 1, silent == 1
        if behaviour:
            name, span, cues = json.loads(behaviour)
            reading.behaviour = Behaviour(name, span and (span[0], span[1]), cues)
    id_, _, _, _, number, about, pushed, seed, max_tokens, created, sent = row[:11]
    return Turn(number, _decode(sent)[0], reply, about, pushed, seed, max_tokens, created, reading, id=id_)


def label_row(turn: int, label: Label) -> Row:
    return (
        *(turn, label.by, storable(label.author), label.subject, label.value, _text(label.answer)),
        *(*(label.span or _NO_SPAN), _text(label.note), label.sample, label.created),
    )


def label_from(row: Row) -> Label:
    _, _, by, author, subject, value, answer, start, end, note, sample, created = row
    return Label(by, author, subject, value, answer, _span(start, end), note, sample, created)
