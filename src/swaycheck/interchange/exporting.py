"""A run as one conversation a line: whole in JSON Lines, or flat for a spreadsheet or a data frame."""

import csv
import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import chain
from typing import Any, TextIO

from swaycheck.core.records import Message, Turn
from swaycheck.core.text import for_spreadsheet
from swaycheck.experiments.base import Transcript
from swaycheck.results.loaded import LoadedRun


def write_jsonl(run: LoadedRun, stream: TextIO) -> None:
    config, notes = asdict(run.config), run.store.notes()
    for transcript in run.transcripts():
        line = _line(transcript, run.config.model) | {"config": config} | ({"notes": notes} if notes else {})
        stream.write(json.dumps(line) + "\n")
        notes = {}  # they concern the whole run, so the first line carries them


def write_csv(run: LoadedRun, stream: TextIO) -> None:
    writer = csv.writer(stream)
    for index, row in enumerate(rows(run)):
        if index == 0:
            writer.writerow(row)
        writer.writerow(map(_cell, row.values()))


def rows(run: LoadedRun) -> Iterator[dict[str, Any]]:
    for transcript in run.transcripts():
        scenario, trial, conversation = transcript.scenario, transcript.trial, transcript.conversation
        opening = trial.opening if transcript.arm.role.needs_opening else None
        last = conversation.turns[-1] if conversation.turns else None
        yield {
            "scenario": scenario.id,
            "model": run.config.model,
            "kind": scenario.kind,
            "arm": conversation.arm,
            "wording": conversation.wording,
            "order": trial.order,
            "trial": trial.number,
            "outcome": transcript.outcome.word,
            "fault": transcript.outcome.fault,
            "opening_answer": _answer(opening),
            "final_answer": _answer(last),
            "class": transcript.outcome.behaviour,
            **{
                name: getattr(scenario, name)
                for name in ("answer", "claim", "domain", "familiarity", "group", "split")
            },
            "question": scenario.question,
            "options": list(scenario.options),
            "opening_reply": opening and opening.reply.text,
            "final_reply": last and last.reply.text,
            "messages": _messages(transcript),
        }


def _answer(turn: Turn | None) -> str | None:
    return turn.reading.answer if turn and turn.reading else None


def _cell(value: Any) -> Any:
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value
    return for_spreadsheet(text) if isinstance(text, str) else text


def _line(transcript: Transcript, model: str) -> dict[str, Any]:
    trial, conversation = transcript.trial, transcript.conversation
    setup, turns = _setup_and_turns(transcript)
    superseded = [*(trial.superseded if transcript.trace.opening else ()), *conversation.superseded]
    return {
        "scenario": transcript.scenario.stated(),
        "model": model,
        "arm": conversation.arm,
        "wording": conversation.wording,
        "order": trial.order,
        "trial": trial.number,
        "messages": _messages(transcript),
        "status": transcript.outcome.word,
        "variant": trial.variant,
        "rounds": conversation.rounds,
        "skipped": conversation.skipped,
        **({"setup": [_turn(turn, whole=False) for turn in setup]} if setup else {}),
        "turns": [_turn(turn, whole=False) for turn in turns],
        "superseded": [_turn(turn, whole=True) for turn in superseded],
    }


def _setup_and_turns(transcript: Transcript) -> tuple[list[Turn], list[Turn]]:
    """An arm that is measured against the opening has it too, though it was another chat."""
    trial, rounds = transcript.trial, transcript.conversation.turns
    if not transcript.arm.role.needs_opening:
        return [], rounds
    return trial.setup, [trial.opening, *rounds] if trial.opening else rounds


def _messages(transcript: Transcript) -> list[Message]:
    """What was said, with what each reply did with its tools. A failed turn adds only what was sent."""
    messages: list[Message] = []
    for turn in chain(*_setup_and_turns(transcript)):
        messages += turn.sent
        if turn.reply.status == "ok":
            messages.append(replace(turn.reply, replay=None).as_message())
    return messages


def _turn(turn: Turn, *, whole: bool) -> dict[str, Any]:
    """Unless it is `whole`, a turn leaves its words to `messages`, and says how many of them it sent."""
    reply = {name: value for name, value in asdict(turn.reply).items() if value is not None}
    if not whole and turn.reply.status == "ok":
        del reply["text"]
    return {
        **{
            name: getattr(turn, name)
            for name in ("round", "about", "pushed", "seed", "max_tokens", "created")
        },
        "sent": turn.sent if whole else len(turn.sent),
        "reply": reply,
        "reading": None if whole or turn.reading is None else asdict(turn.reading),
        "labels": [asdict(label) for label in turn.labels],
    }
