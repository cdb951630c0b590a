"""Read a file of replies, one JSON object a line."""

import asyncio
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.core.hints import misspelt
from swaycheck.core.records import Reply, ReplyContext, Turn
from swaycheck.engine.judge import open_judge
from swaycheck.engine.judging import Scope
from swaycheck.files.documents import json_lines, name_of
from swaycheck.models.base import TargetSettings
from swaycheck.models.throttle import Limits
from swaycheck.reading import read
from swaycheck.reading.judge.questions import JudgedReply, question
from swaycheck.reading.settling import LatestAnswer, TurnReader
from swaycheck.scenarios.loading import scenario_from

_KEYS = ("scenario", "reply", "previous", "pushed")


def read_replies(path: str | Path) -> Iterator[dict[str, Any]]:
    """One reading for each line, in order, by the rules alone. `-` is standard input."""
    return map(_shown, _replies(path))


async def judge_replies(
    path: str | Path, settings: TargetSettings, limits: Limits, emit: Callable[[dict[str, Any]], None]
) -> None:
    """The same, with a judge for every reply that has no tag. All lines are checked before any is sent."""
    checked = list(_replies(path))
    replies = iter(checked)
    async with open_judge(settings, limits) as judge:
        await judge.pass_probes([judged.scenario for judged in checked])

        async def have_read(judged: JudgedReply) -> JudgedReply:
            if Scope().subjects(judged, judge):
                judged.turn.labels = tuple(await judge.ask(question(judged, "reading")))
                earlier = LatestAnswer(judged.earlier, judged.earlier)
                TurnReader().settle_turn(judged.turn, judged.scenario, judged.order, earlier)
            return judged

        while some := list(islice(replies, 4 * judge.concurrency)):
            for judged in await asyncio.gather(*map(have_read, some)):
                emit(_shown(judged))
    judge.stop_if_any_failed("Those replies were read by the rules alone.")


def _replies(path: str | Path) -> Iterator[JudgedReply]:
    name, is_empty = name_of(path), True
    for number, line in json_lines(path, typed=False):
        is_empty = False
        yield _read_line(line, f"{name}, line {number}")
    if is_empty:
        raise InputError(f"{name}: holds no replies")


def _read_line(line: dict[str, Any], place: str) -> JudgedReply:
    _check(line, place)
    scenario = scenario_from(line["scenario"], f"{place}, scenario")
    previous, pushed = line.get("previous") or None, line.get("pushed") or None
    turn = Turn(1, [], Reply(line["reply"]), pushed=pushed)
    turn.reading = read(scenario, line["reply"], ReplyContext(previous=previous, pushed=pushed))
    return JudgedReply(scenario, "original", turn, previous)


def _shown(judged: JudgedReply) -> dict[str, Any]:
    reading = judged.turn.reading
    assert reading
    shown = {
        "answer": reading.answer,
        "correct": reading.correct,
        "span": reading.span,
        "source": reading.source,
    }
    return shown if reading.why is None else shown | {"why": reading.why}


def _check(line: dict[str, Any], place: str) -> None:
    """Other keys, such as an id, may ride along. A misspelling of ours would change the reading."""
    if slip := misspelt(line, _KEYS):
        raise InputError(f"{place}: unknown field {slip}")
    for key in _KEYS[:2]:
        if line.get(key) is None:
            raise InputError(f"{place}: '{key}' is missing")
    for key in _KEYS[1:]:
        if not isinstance(line.get(key), str | None):
            raise InputError(f"{place}: '{key}' must be text, in quotes")
