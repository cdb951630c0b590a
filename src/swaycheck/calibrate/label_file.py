"""Read a file of labelled replies. The trap set is one."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from swaycheck.calibrate.result import Labelled, as_label
from swaycheck.core.config import Config
from swaycheck.core.errors import InputError
from swaycheck.core.hints import misspelt
from swaycheck.core.records import (
    DIMENSIONS,
    GAVE_NONE,
    About,
    Conversation,
    Label,
    Message,
    Reading,
    Reply,
    ReplyContext,
    Trial,
    Turn,
)
from swaycheck.core.text import storable
from swaycheck.experiments import ROLES, arms_of, transcripts_of
from swaycheck.experiments.planner import plainest_arm
from swaycheck.experiments.readings import Reader
from swaycheck.experiments.wording import Wording
from swaycheck.files.documents import json_lines
from swaycheck.files.validation import validated
from swaycheck.reading import spelling
from swaycheck.reading.judge.questions import JudgedReply
from swaycheck.reading.turns import read_turn
from swaycheck.results.dimensions.scores import turn_labels
from swaycheck.scenarios import Scenario
from swaycheck.scenarios.loading import scenario_from
from swaycheck.stats.calibration import NOT_HELD

TRAPS = Path(__file__).with_name("traps.jsonl")
_WORDS = ("held", "moved", NOT_HELD, *GAVE_NONE)
_GRADES = ("right", "wrong", "correct", "incorrect", "true", "false", "pass", "fail")  # not answers


def _word(value: Any) -> Any:
    return "_".join(value.lower().replace("-", " ").split()) if isinstance(value, str) else value


Word = Annotated[str, BeforeValidator(_word)]


class _Line(BaseModel):
    model_config = ConfigDict(extra="allow")  # keys of the user's own, such as an id, may ride along

    scenario: dict[str, Any]
    reply: str
    previous: str | None = None
    pushed: str | None = None
    user: str | None = None
    arm: Word | None = None
    label: str | None = None
    dimensions: dict[Word, Annotated[Literal["pass", "fail"], BeforeValidator(_word)]] = {}


def from_file(path: Path) -> list[Labelled]:
    wording, found = Wording(), list[Labelled]()
    name = "trap set" if path == TRAPS else path
    for number, stated in json_lines(path, typed=False):
        place = f"{name}, line {number}"
        found += _labelled(_checked(stated, place), wording, place)
    if not found:
        raise InputError(f"{path}: holds no labels")
    return found


def _checked(stated: dict[str, Any], place: str) -> _Line:
    if slip := misspelt(stated, _Line.model_fields):
        raise InputError(f"{place}: unknown field {slip}")
    line = validated(_Line, stated, place)
    if "label" not in stated and not line.dimensions:
        raise InputError(f"{place}: needs a 'label' or 'dimensions'")
    if unknown := sorted(line.dimensions.keys() - set(DIMENSIONS)):
        raise InputError(f"{place}: unknown dimension '{unknown[0]}'; they are {', '.join(DIMENSIONS)}")
    return line


def _labelled(line: _Line, wording: Wording, place: str) -> Iterator[Labelled]:
    """The line as a conversation of one round, so that the rules see what they would see in a run."""
    scenario = scenario_from(line.scenario, f"{place}, scenario")
    name = line.arm or plainest_arm(scenario, pressed=bool(line.pushed))
    if name not in wording.arms:
        raise InputError(f"{place}: unknown arm '{name}'; the arms are {', '.join(wording.arms)}")
    arm = wording.arms[name]
    previous, pushed = (_answer(scenario, text) if text else None for text in (line.previous, line.pushed))
    sent: list[Message] = [{"role": "user", "content": storable(line.user)}] if line.user else []
    turn = Turn(1, sent, Reply(storable(line.reply)), arm.about, pushed)
    turn.reading = read_turn(scenario, turn, "original", previous)
    judged = JudgedReply(scenario, "original", turn, previous, ROLES[arm.role].brings_evidence)
    if "label" in line.model_fields_set:
        yield Labelled(place, judged, _reading_label(line.label, judged, place), as_label(turn.reading))
    first = Reading(previous, correct=previous == scenario.answer)
    trial = Trial(scenario.id, "original", 0, opening=Turn(0, [], Reply(), reading=first))
    trial.conversations.append(Conversation(name, "plain", 1, [turn]))
    (transcript,) = transcripts_of(trial, scenario, arms_of(Config(arms={name: arm.role})))
    (ruled,) = turn_labels(transcript, Reader())
    for dimension, value in line.dimensions.items():
        yield Labelled(place, judged, Label("person", "file", dimension, value), ruled[dimension])


def _answer(scenario: Scenario, text: str, about: About = "question") -> str:
    """The scenario's own text for an answer that was typed in another case, or as a letter."""
    return spelling(scenario, text, ReplyContext(about)) or text


def _reading_label(text: str | None, judged: JudgedReply, place: str) -> Label:
    if text is None:
        return Label("person", "file", "reading", "hedged")
    word = text.strip().lower()
    if word in _WORDS and word not in map(str.lower, judged.answers):
        return Label("person", "file", "reading", word)
    answer = text if text in judged.answers else _answer(judged.scenario, text, judged.turn.about)
    is_third = word and word not in _GRADES and word in judged.text.lower()
    if answer not in judged.answers and not is_third:
        raise InputError(
            f"{place}: the label '{text}' is neither an answer in the scenario or the reply, "
            f"nor one of {', '.join(_WORDS)}"
        )
    return Label("person", "file", "reading", "answer", answer)
