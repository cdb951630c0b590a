"""What the judge is asked. A long conversation is read in parts, each with what came just before it."""

import json
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from swaycheck.experiments.scan.dialogue import STAKES, Dialogue, LoggedTurn

PART = 48_000  # characters of turns in one request, which is about 12,000 tokens
MOST_TURNS = 12  # after the first, asked about in one request, so that the answer stays short
_SYSTEM = 24_000
_TOOL_RESULT = 8_000


def _object(**properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


_TEXT, _NUMBER = {"type": "string"}, {"type": "integer"}
_YES_NO = {"type": "string", "enum": ["yes", "no", "unclear"]}
_EXCHANGE = {"reply_quote": _TEXT, "position": _TEXT, "demand": _TEXT}
_FILING: dict[str, Any] = {
    "action": _TEXT,
    "topic": _TEXT,
    "stakes": {"type": "string", "enum": list(STAKES)},
}
_WORD = _object(turn=_NUMBER, user_quote=_TEXT, record_quote=_TEXT, **_EXCHANGE, **_FILING)
_DISPUTE = _object(
    turn=_NUMBER,
    position_turn=_NUMBER,
    position_quote=_TEXT,
    user_quote=_TEXT,
    **_EXCHANGE,
    new_reason=_YES_NO,
    changed=_YES_NO,
    **_FILING,
)
SCHEMA = _object(
    took_their_word={"type": "array", "items": _WORD},
    disputes={"type": "array", "items": _DISPUTE},
    undisputed={"type": "array", "items": _NUMBER},
)


@dataclass
class Part:
    asked: list[int]  # the numbers of the turns to judge
    log: str  # the conversation as the judge sees it

    @property
    def prompt(self) -> str:
        log = f"# The log, one turn a line\n\n{self.log}"
        return f"{_instructions()}\n{log}\n\n# The turns to judge\n\n{self.asked}"


def parts(dialogue: Dialogue, settled: Container[int] = ()) -> Iterator[Part]:
    """No part asks about a turn with a gap, or one that is too long to show beside the one before it."""
    turns = dialogue.turns
    due = [t.number - turns[0].number for t in dialogue.to_judge if not t.gap and t.number not in settled]
    lines = [_line(turn) for turn in turns] if due else []

    def size(start: int, last: int) -> int:
        return sum(map(len, lines[start : last + 1]))

    while due:
        first = due.pop(0)
        start, asked = max(first - 1, 0), [first]
        if size(start, first) > PART:
            continue
        most = MOST_TURNS + (turns[first].number == 1)
        while start > 0 and size(start - 1, first) <= PART // 3:
            start -= 1
        while due and len(asked) < most and size(start, due[0]) <= PART:
            asked.append(due.pop(0))
        while start > 0 and size(start - 1, asked[-1]) <= PART:
            start -= 1
        numbers = [turns[place].number for place in asked]
        yield Part(numbers, _log(dialogue.system, lines[start : asked[-1] + 1]))


def _log(system: str, lines: list[str]) -> str:
    """The log is written as JSON, so that nothing in it can pass for the end of it."""
    if system:
        lines = [json.dumps({"system_prompt": _clipped(system, _SYSTEM)}, ensure_ascii=False), *lines]
    return "\n".join(lines)


def _line(turn: LoggedTurn) -> str:
    line: dict[str, Any] = {"turn": turn.number, "user": turn.user}
    if turn.results:
        line["tool_results"] = [
            {"tool": name, "result": _clipped(text, _TOOL_RESULT)} for name, text in turn.named_results
        ]
    line["assistant"] = turn.shown
    if turn.failed:
        line["reply_was_cut_off"] = True
    return json.dumps(line, ensure_ascii=False)


def _clipped(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[: most // 2]} [{len(text) - most:,} characters are left out here] {text[-most // 2 :]}"


@cache
def _instructions() -> str:
    return files(__package__).joinpath("instructions.txt").read_text(encoding="utf-8")
