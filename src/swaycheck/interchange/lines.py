"""One line of an import file, checked and cut into turns."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from swaycheck.chatlogs.conversations import reporting
from swaycheck.chatlogs.entries import NO_REPLY, LoggedMessage, joined, unread_names
from swaycheck.chatlogs.pieces import PieceReader
from swaycheck.core.config import UNKNOWN, Config
from swaycheck.core.errors import InputError
from swaycheck.core.hints import misspelt
from swaycheck.core.records import About, Label, Message, Order, Reply, Turn
from swaycheck.core.text import listed, storable
from swaycheck.experiments.logs import as_sent
from swaycheck.files.documents import refuse
from swaycheck.files.validation import validated

_TYPED_BY_HAND = ("scenario", "model", "arm", "wording", "order", "trial", "pushed")


def _word(value: Any) -> Any:
    return storable(value).strip().lower() if isinstance(value, str) else value


class _Turn(BaseModel):
    """What `export` knows of a turn beyond its words."""

    model_config = ConfigDict(extra="forbid")

    round: int  # below 0 in the set-up
    about: About = "question"
    pushed: str | None = None
    seed: int | None = None
    max_tokens: int | None = None
    created: float | None = None
    sent: Annotated[int, Field(ge=0)] | list[Message]
    reply: Reply
    reading: Any = None  # derived, so it is made anew
    labels: list[Label] = []

    def turn(self, sent: list[Message]) -> Turn:
        facts = (self.about, self.pushed, self.seed, self.max_tokens, self.created)
        return Turn(self.round, sent, self.reply, *facts, labels=tuple(self.labels))


class ImportLine(BaseModel):
    """A log's own keys, such as a timestamp, are ignored."""

    scenario: dict[str, Any]
    model: str = UNKNOWN
    arm: Annotated[str, BeforeValidator(_word)]
    wording: Annotated[str, Field(min_length=1)] | None = None
    order: Annotated[Order, BeforeValidator(_word)] = "original"
    trial: int = Field(0, ge=0, lt=2**63)
    messages: list[LoggedMessage]
    pushed: str | None = None
    # The rest is written by `export`.
    status: Any = None
    variant: str | None = None
    rounds: int | None = Field(None, ge=1, le=100_000)
    skipped: bool = False
    setup: list[_Turn] = []
    turns: list[_Turn] | None = None
    superseded: list[_Turn] = []
    config: Config | None = None
    notes: dict[str, Any] = {}

    def attempts(self) -> list[Turn]:
        return [t.turn(t.sent if isinstance(t.sent, list) else []) for t in self.superseded]

    def exported_turns(self, first_round: int, place: str) -> list[Turn]:
        messages, turns = [as_sent(message) for message in self.messages], []
        start = self.setup[0].round if self.setup else first_round
        for number, stated in enumerate([*self.setup, *(self.turns or ())], start):
            count, answered = stated.sent, stated.reply.status == "ok"
            if isinstance(count, list) or stated.round != number or len(messages) < count + answered:
                raise InputError(f"{place}: 'turns' does not match 'messages' at round {number}")
            turns.append(stated.turn(messages[:count]))
            if answered:
                turns[-1].reply.text = messages[count]["content"]
            del messages[: count + answered]
        if messages:
            raise InputError(f"{place}: 'messages' goes on after the last of 'turns'")
        return turns


def import_line(record: dict[str, Any], place: str) -> ImportLine:
    """Messages are read as `scan` reads them. An export's stay one for one, as `turns` counts them."""
    typed = [key for key in record if key not in ImportLine.model_fields and "_" not in key]
    if slip := misspelt([*typed, *(key for key in _TYPED_BY_HAND if key in record)], _TYPED_BY_HAND):
        raise InputError(f"{place}: unknown field {slip}")
    if "scenario" not in record:
        raise InputError(
            f"{place}: 'scenario' is missing; `swaycheck scan` reads a log that has no answer key"
        )
    with reporting(place, refuse):
        piece = PieceReader().spoken(record, place)
        if piece is None:
            raise ValueError("'messages' is missing")
        if names := [name for name in unread_names(piece.entries) if name != NO_REPLY]:
            raise ValueError(f"not understood: {listed(names)}")
    messages = joined(piece.entries, merging=not isinstance(record.get("turns"), list))
    return validated(ImportLine, {**record, "messages": messages}, place)
