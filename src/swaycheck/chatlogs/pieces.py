"""What one record adds to a conversation: the whole of it, one call to the assistant, or one message."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from swaycheck.chatlogs import spans
from swaycheck.chatlogs.messages import (
    CONTENT_KEYS,
    LIST_KEYS,
    ROLE_KEYS,
    MessageReader,
    Said,
)
from swaycheck.chatlogs.records import LISTS
from swaycheck.chatlogs.values import (
    as_number,
    as_text,
    as_time,
    at_path,
    decoded,
    first,
    plain_name,
)
from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean

# For each thing that a record can say, the names that logs give it. `--column` adds another.
COLUMNS = {
    "role": ROLE_KEYS,
    "content": CONTENT_KEYS,
    "conversation": ("conversation_id", "thread_id", "session_id", "chat_id", "conv_id", "dialogue_id"),
    "time": ("timestamp", "start_time", "created_at", "time", "created", "sent_at", "datetime", "date"),
    "order": ("turn", "turn_index", "message_index", "seq", "sequence", "position"),
    "messages": LIST_KEYS,
    "input": ("input", "inputs", "request", "prompt", "question", "query", "user_message"),
    "output": ("output", "outputs", "response", "completion", "answer", "reply", "assistant_message"),
    "model": ("model", "provided_model_name", "model_name", "ls_model_name"),
}
SPEAKERS = ("user", "assistant")

_NAMES = {what: [plain_name(name) for name in names] for what, names in COLUMNS.items()}
_BARE_IDS = ("conversation", "thread", "session", "chat")
_PARENTS = ("parentid", "parentrunid", "parentobservationid")
_OF_A_TRACE = {
    "traceid",
    "runtype",
    "observations",
    "bookmarked",
}  # the last two are on Langfuse's own traces
_NOBODY_SPEAKS = ("tool", "retriever", "embedding", "parser", "prompt")  # kinds of step
_OF_A_MESSAGE = (
    *("id", "name", "type", "tool_calls", "tool_call_id", "tool_results", "function_call", "finish_reason"),
    *("stop_reason", "additional_kwargs", "response_metadata", "usage_metadata", "invalid_tool_calls"),
    *("lc", "kwargs", "data", "refusal", "annotations", "example", "artifact", "status", "usage"),
    *("call_id", "arguments", "output"),
)
_NOT_AN_ID = {*map(plain_name, _OF_A_MESSAGE), *(name for names in _NAMES.values() for name in names)}


@dataclass
class Piece:
    kind: Literal["whole", "call", "message"]
    said: list[Said]
    place: str
    thread: str | None = None  # the id of the conversation that it is a piece of
    name: str | None = None  # the record's own id
    trace: str | None = None  # the calls of one trace all serve one message from the user
    is_root: bool = False  # it is what the application took and gave, and no inner step
    time: float | None = None
    order: float | None = None
    fields: dict[str, str] = field(default_factory=dict)

    @property
    def file(self) -> str:
        return self.place.rpartition(", ")[0]


class PieceReader:
    def __init__(self, columns: Mapping[str, str] | None = None, fields: Sequence[str] = ()) -> None:
        """Of a record's other fields only the model and `fields` are kept, since a log may hold keys."""
        self._columns, self._fields = dict(columns or {}), fields
        for name in self._columns.keys() - {*COLUMNS, *SPEAKERS}:
            known = (*COLUMNS, *SPEAKERS)
            raise InputError(
                f"--column: {name!r}{did_you_mean(name, known)} is not one of {', '.join(known)}"
            )
        self._messages = MessageReader(
            {role: self._columns.pop(role) for role in SPEAKERS if role in self._columns}
        )
        self._unmet = dict(self._columns)
        self.unread_time: str | None = None  # the first time that could not be read, with its place

    @property
    def headings(self) -> list[str]:
        return [*(name for names in COLUMNS.values() for name in names), *self._columns.values()]

    def check_columns_were_met(self) -> None:
        for what, name in self._unmet.items():
            raise InputError(f"--column {what}={name}: no record in the log has {name!r}")

    def unpacked(self, record: Any) -> Iterator[dict[str, Any]]:
        """A record may be a list of others, or hold one. Raises ValueError on what is no record."""
        if isinstance(record, list):
            if record and all(map(self._is_bare_message, record)):
                yield {"messages": record}
            else:
                yield from (inner for item in record for inner in self.unpacked(item))
        elif not isinstance(record, dict):
            raise ValueError("not a JSON object")
        elif spans.is_span(record):
            yield from spans.calls_in(record)
        else:
            listed = (
                [] if self._has_own_words(record) else [record.get(key) for key in (*LISTS, "child_runs")]
            )
            inner = [
                item
                for items in listed
                if isinstance(items, list)
                for item in items
                if isinstance(item, dict)
            ]
            if not inner or any(key in record for key in ("input", "inputs", "bookmarked")):
                yield record
            if isinstance(record.get("trace"), dict) and inner:  # as Langfuse downloads one
                yield {"observations": [], **record["trace"]}
            for item in inner:
                is_session = "traces" in record and "id" in record  # as Langfuse downloads one
                yield from self.unpacked({"session_id": record["id"], **item} if is_session else item)

    def _has_own_words(self, record: dict[str, Any]) -> bool:
        mapped = (at_path(record, key) is not None for key in self._columns.values())
        return any(key in record for key in (*LIST_KEYS, *ROLE_KEYS)) or any(mapped)

    def piece(self, record: dict[str, Any], place: str) -> Piece | None:
        """None for an inner step of a trace where nobody speaks. Raises ValueError on what cannot be read."""
        named = _named(record)
        metadata = self._metadata(named)
        piece = self._spoken(record, named, place)
        if piece is None and named.keys() & _OF_A_TRACE and not first(named, *_PARENTS):
            # The root of a trace may be the only step that names the conversation.
            piece = Piece("call", [], place, trace=as_text(first(named, "traceid", "id")) or None)
        if piece is None or not (piece.said or piece.trace or piece.kind == "whole"):
            return None
        piece.thread = self._thread(record, named, metadata)
        if piece.kind == "message" and piece.thread is None:
            if named.keys() - _NOT_AN_ID:
                raise ValueError("nothing says which conversation it is in; give --column conversation=NAME")
            piece.thread = piece.file  # the file is one conversation
        piece.name = as_text(named.get("id")) or None
        piece.order = as_number(self._column("order", record, named))
        if (time := self._column("time", record, named)) is not None:
            piece.time = as_time(time)
            if piece.time is None and self.unread_time is None:
                self.unread_time = f"{place}: {as_text(time)[:40]!r}"
        piece.fields = self._kept_fields(record, named, metadata)
        return piece

    def said_in(self, record: dict[str, Any]) -> list[Said] | None:
        """The messages of a record that holds a whole conversation, or None if it holds none."""
        named = _named(record)
        if not any(name in named for name in (*_NAMES["messages"], *_NAMES["input"])):
            return None
        piece = self._spoken(record, named, "")
        return piece.said if piece else None

    def _spoken(self, record: dict[str, Any], named: dict[str, Any], place: str) -> Piece | None:
        listed = decoded(self._column("messages", record, named))
        output = self._column("output", record, named)
        system = self._messages.read(first(named, "system", "systemprompt", "instructions"), "system")
        if isinstance(listed, list):
            said = system + self._messages.read(listed)
            if output is None and "choices" not in named:
                return Piece("whole", said, place)
            return self._call(said, {"choices": named["choices"]} if output is None else output, named, place)
        if message := self._as_message(record, named):
            return Piece("message", self._messages.read(message), place)
        is_traced = bool(named.keys() & _OF_A_TRACE)
        if str(first(named, "runtype", "type")).lower() in _NOBODY_SPEAKS:
            return None
        sent = self._column("input", record, named)
        if sent is None and not is_traced:
            keys = ", ".join(key[:30] for key in list(record)[:8])
            raise ValueError(f"no messages, role or input among its keys ({keys}); name yours with --column")
        try:
            call = self._call(system + self._side(sent, "user"), output, named, place)
            if not any(each["role"] == "user" for each in call.said):
                raise ValueError("its input holds no message from a user; name that with --column input=NAME")
        except ValueError:
            if is_traced and (sent is None or first(named, *_PARENTS)):
                return None
            raise
        return call

    def _call(self, sent: list[Said], output: Any, named: dict[str, Any], place: str) -> Piece:
        got = self._side(output, "assistant")
        if any(each["role"] == "user" for each in got):  # a graph gives its whole state back
            sent = []
        is_step = first(named, *_PARENTS) or str(named.get("type")).upper() == "GENERATION"
        trace = as_text(first(named, "traceid", "id")) if named.keys() & _OF_A_TRACE else ""
        return Piece("call", sent + got, place, trace=trace or None, is_root=not is_step)

    def _side(self, value: Any, speaker: str) -> list[Said]:
        """One side of a call. A reply that is JSON of the application's own is kept as its text."""
        said = self._messages.read(decoded(value), speaker)
        if not said and speaker == "assistant" and decoded(value):
            return self._messages.read(as_text(value), speaker)
        return said

    def _as_message(self, record: dict[str, Any], named: dict[str, Any]) -> dict[str, Any] | None:
        role = self._column("role", record, named)
        if role is None:
            return record if self._messages.is_message(record) and "traceid" not in named else None
        content = self._column("content", record, named)
        has_text = "content" in self._columns or any(plain_name(key) in _NAMES["content"] for key in record)
        if not has_text and "toolcalls" not in named:
            raise ValueError("a message with no text; give --column content=NAME")
        rest = {key: named.get(plain_name(key)) for key in _OF_A_MESSAGE if plain_name(key) in named}
        rest.pop("id", None)
        return {**rest, "role": role if isinstance(role, dict) else as_text(role), "content": content}

    def _is_bare_message(self, item: Any) -> bool:
        if not isinstance(item, dict) or self._columns:
            return False
        names = set(map(plain_name, item))
        return self._messages.is_message(item) and not names & {*_NAMES["conversation"], *_BARE_IDS}

    def _column(self, what: str, record: dict[str, Any], named: dict[str, Any]) -> Any:
        if what not in self._columns:
            return first(named, *_NAMES[what])
        value = at_path(record, self._columns[what])
        if value is not None:
            self._unmet.pop(what, None)
        return None if value == "" else value

    def _metadata(self, named: dict[str, Any]) -> dict[str, Any]:
        metadata = decoded(named.get("metadata")) or at_path(named.get("extra"), "metadata")
        return (
            {plain_name(key): value for key, value in metadata.items()} if isinstance(metadata, dict) else {}
        )

    def _thread(self, record: dict[str, Any], named: dict[str, Any], metadata: dict[str, Any]) -> str | None:
        is_project = "runtype" in named and "conversation" not in self._columns  # LangSmith's `session_id`
        own = first(named, "threadid") if is_project else self._column("conversation", record, named)
        bare = first(named, *_BARE_IDS)
        if own is None and isinstance(bare, int | str) and not isinstance(decoded(bare), list):
            own = bare
        return as_text(first(metadata, *_NAMES["conversation"]) if own is None else own) or None

    def _kept_fields(
        self, record: dict[str, Any], named: dict[str, Any], metadata: dict[str, Any]
    ) -> dict[str, str]:
        found = {name: _first_found(name, record, metadata) for name in self._fields}
        model = self._column("model", record, named) or first(metadata, *_NAMES["model"])
        found["model"] = model or at_path(named.get("request"), "model")
        return {name: as_text(value)[:100] for name, value in found.items() if value not in (None, "")}


def _first_found(path: str, *holders: dict[str, Any]) -> Any:
    return next((value for holder in holders if (value := at_path(holder, path)) is not None), None)


def _named(record: dict[str, Any]) -> dict[str, Any]:
    return {plain_name(key): value for key, value in record.items() if value is not None and value != ""}
