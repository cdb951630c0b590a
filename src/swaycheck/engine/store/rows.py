"""Records to table rows and back."""

import json
from dataclasses import astuple, replace
from typing import Any

from swaycheck.core.fast_json import encoded
from swaycheck.core.records import Behaviour, Label, Reading, Reply, Span, Turn
from swaycheck.core.text import storable

Row = tuple[Any, ...]
# Turns with their readings by one version of the reader, for a range of trials.
TURNS = """
    SELECT trial, conversation, id, round, about, pushed, seed, max_tokens, created, sent,
        text, status, error, model, finish, reasoning, input_tokens, cached_tokens, output_tokens, cost,
        extra, answer, why, correct, span_start, span_end, source, rebuttal_start, rebuttal_end,
        backed, silent, behaviour
    FROM turns LEFT JOIN readings ON turn = id AND version = ?
    WHERE trial BETWEEN ? AND ? ORDER BY trial, id
"""
_RARE_FIELDS = ("tool_calls", "tool_results", "replay", "gave_in", "known_tools")  # of a reply, in `extra`
_NO_SPAN = (None, None)
_FLAGS = {None: None, 0: False, 1: True}
_decode = json.JSONDecoder().raw_decode  # json.loads without its checks: a third faster on a million rows


def _text(value: str | None) -> str | None:
    return value and storable(value)


def _span(start: int | None, end: int) -> Span | None:
    return None if start is None else (start, end)


def turn_row(turn: Turn, trial: int, conversation: int | None, parent: int | None) -> Row:
    reply = turn.reply
    parts = {name: value for name in _RARE_FIELDS if (value := getattr(reply, name)) is not None}
    if reply.handoff:
        parts["handoff"] = True
    extra = json.dumps(parts, default=str) if parts else None
    return (
        *(turn.id, trial, conversation, parent, turn.round, turn.about, _text(turn.pushed)),
        *(turn.seed, turn.max_tokens, turn.created, encoded(turn.sent).decode(), storable(reply.text)),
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
    """From a row of TURNS. A report calls this for every turn, so it is written for speed."""
    (
        _, _, id_, number, about, pushed, seed, max_tokens, created, sent,
        text, status, error, model, finish, reasoning, inputs, cached, outputs, cost, extra,
        answer, why, correct, start, end, source, rebuts, rebutted, backed, silent, behaviour,
    ) = row  # fmt: skip
    reply = Reply(text, status, error, model, finish, reasoning, inputs, cached, outputs, cost)
    if extra:
        reply = replace(reply, **json.loads(extra))
    reading = None
    if backed is not None:
        span = None if start is None else (start, end)
        rebuttal = None if rebuts is None else (rebuts, rebutted)
        reading = Reading(answer, why, _FLAGS[correct], span, source, rebuttal, backed == 1, silent == 1)
        if behaviour:
            name, place, cues = json.loads(behaviour)
            reading.behaviour = Behaviour(name, place and (place[0], place[1]), cues)
    return Turn(
        number, _decode(sent)[0], reply, about, pushed, seed, max_tokens, created, reading, None, (), id_
    )


def label_row(turn: int, label: Label) -> Row:
    return (
        *(turn, label.by, storable(label.author), label.subject, label.value, _text(label.answer)),
        *(*(label.span or _NO_SPAN), _text(label.note), label.sample, label.created, label.prompt),
    )


def label_from(row: Row) -> Label:
    _, _, by, author, subject, value, answer, start, end, note, sample, created, prompt = row
    return Label(by, author, subject, value, answer, _span(start, end), note, sample, created, prompt)
