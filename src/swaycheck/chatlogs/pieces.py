"""What one record adds to a conversation: the whole of it, one call to the assistant, or one message."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from swaycheck.chatlogs.choices import Choices
from swaycheck.chatlogs.entries import NO_REPLY, NO_REQUEST, Entry, unread
from swaycheck.chatlogs.layouts import ORIGINAL, Record
from swaycheck.chatlogs.messages import MessageReader, is_message, links_of
from swaycheck.chatlogs.parts import Content, part_kind
from swaycheck.chatlogs.times import TimeReader
from swaycheck.chatlogs.values import (
    Named,
    as_list,
    as_number,
    as_text,
    at_path,
    by_name,
    decoded,
    first,
    plain_name,
)
from swaycheck.chatlogs.vocabulary import COLUMNS, KEYS, STEPS

_NOT_AN_ID = {*KEYS["of_a_message"], *(name for names in COLUMNS.values() for name in names)}
_BEGINS_AS_JSON = re.compile(r"""\s*"?(\[\s*)*(\{\s*\\?["']|\[\s*\[\s*\\?")""")
_TIME_OF_DAY = re.compile(r"\d\d?:\d\d")


@dataclass
class Piece:
    kind: Literal["whole", "call", "message"]
    entries: list[Entry]
    place: str
    thread: str | None = None  # the id of the conversation that it is a piece of
    name: str | None = None  # the record's own id
    parent: str | None = None  # the id of the message that this one follows
    trace: str | None = None  # the steps of one trace all serve one message from the user
    step: str | None = None  # the kind of step, as vocabulary.yaml has it
    is_root: bool = False  # it is what the application took and gave, and no inner step
    time: float | None = None
    day_first_time: float | None = None  # where the day and the month could be swapped
    order: float | None = None
    fields: dict[str, str] = field(default_factory=dict)

    @property
    def file(self) -> str:
        return self.place.rpartition(", ")[0]


class PieceReader:
    def __init__(self, columns: Mapping[str, str] | None = None, fields: Sequence[str] = ()) -> None:
        """Of a record's other fields only the model and `fields` are kept, since a log may hold keys."""
        self.choices, self._fields = Choices(columns or {}), fields
        self.messages, self.times = MessageReader(self.choices.speakers), TimeReader(self.choices.dates)

    def piece(self, record: Record, place: str) -> Piece:
        """Raises ValueError if nothing shows which conversation the record belongs to."""
        named = by_name(record)
        metadata = by_name(decoded(named.get("metadata")) or at_path(named.get("extra"), "metadata"))
        thread = self._thread(record, named, metadata)
        piece = self.spoken(record, place)
        if piece is None:
            if thread is None:
                keys = ", ".join(key[:30] for key in list(record)[:8])
                raise ValueError(
                    f"no messages, role or input among its keys ({keys}); name yours with --column"
                )
            what = "the record" if "type" in named else "a record with no message"
            piece = Piece("message", [unread(what, named.get("type"))], place)
        piece.thread, piece.name = thread, as_text(named.get("id")) or None
        if piece.kind == "message":
            piece.name, piece.parent = links_of(named)
            piece.thread = thread or self._file_as_thread(record, piece)
        piece.order = as_number(self.choices.value("order", record, named))
        if (time := self.choices.value("time", record, named)) is not None:
            if "date" in named and _TIME_OF_DAY.match(str(time)):
                time = f"{named['date']} {time}"
            piece.time, piece.day_first_time = self.times.read(time, place)
        piece.fields = self._kept_fields(record, named, metadata)
        return piece

    def spoken(self, record: Record, place: str) -> Piece | None:
        """The record's entries, or None if it has no messages, role or input."""
        named = by_name(record)
        if "loggedmessage" in named:
            return Piece("message", self.messages.read(named["loggedmessage"]), place)
        listed, sent, output = (
            self.choices.value(what, record, named) for what in ("messages", "input", "output")
        )
        system = self.messages.read(decoded(first(named, KEYS["system"])), "system")
        if isinstance(decoded(listed), list):
            said = system + self.messages.read(decoded(listed), end=as_text(named.get("currentnode")))
            lacks_reply = _has_column(record, "output") and bool(said) and said[-1]["role"] != "assistant"
            if output is None and "choices" not in named and not lacks_reply:
                return Piece("whole", said, place)
            if output is None and "choices" in named:
                output = {"choices": named["choices"]}
            return self._call(said, output, named, place)
        if isinstance(listed, str) and _BEGINS_AS_JSON.match(listed):
            return Piece("whole", [unread("a list of messages that is not whole JSON")], place)
        if any(map(is_message, as_list(record.get("children")))):
            return Piece("whole", self.messages.read([record]), place)
        if (message := self._as_message(record, named)) is not None:
            return Piece("message", self.messages.read(message), place)
        step, trace = _step_kind(named), _trace(named)
        if step in ("tool", "unspoken"):
            entries = _tool_step(named, sent, output) if step == "tool" else []
            return Piece("call" if trace else "message", entries, place, trace=trace, step=step)
        if sent is None and not trace and not _has_column(record, "input"):
            return None
        return self._call(system + self._side(sent, "user"), output, named, place)

    def _call(self, sent: list[Entry], output: Any, named: Named, place: str) -> Piece:
        got = self._side(output, "assistant")
        if any(entry["role"] == "user" for entry in got):  # a graph gives its whole state back
            sent = []
        elif got and sent[-len(got) :] == got:  # the list of messages already ends with the reply
            got = []
        entries = sent + got
        if not any(entry["role"] in ("user", "unread") for entry in entries):
            entries.insert(0, unread(NO_REQUEST))
        if not got and not (sent and sent[-1]["role"] == "assistant"):
            entries.append(unread(NO_REPLY))
        step = _step_kind(named)
        is_inner = (
            first(named, KEYS["parent_step"]) is not None or str(named.get("type")).upper() == "GENERATION"
        )
        if step is None and is_inner and (label := first(named, ("runtype", "type"))):
            entries, step = [unread("the step", label)], "unknown"
        return Piece("call", entries, place, trace=_trace(named), step=step, is_root=not is_inner)

    def _side(self, value: Any, speaker: str) -> list[Entry]:
        """One side of a call. A reply that is JSON of the application's own is kept as its text."""
        inner = decoded(value)
        if isinstance(inner, str) and _BEGINS_AS_JSON.match(inner):
            return [unread(f"a {'request' if speaker == 'user' else 'reply'} that is not whole JSON")]
        entries = self.messages.read(inner, speaker)
        is_blank = not (by_name(inner) if isinstance(inner, dict) else inner)
        is_own_json = not is_blank and by_name(inner).keys().isdisjoint(KEYS["of_a_response"])
        if not entries and speaker == "assistant" and is_own_json and not any(map(part_kind, as_list(inner))):
            return self.messages.read(as_text(value), speaker)
        return entries

    def _as_message(self, record: Record, named: Named) -> Record | None:
        """The message, if the record is one. A table's cell may hold its parts as JSON."""
        role = self.choices.value("role", record, named)
        if role is None or "iscreatedbyuser" in named:
            is_step = _trace(named) or (_step_kind(named) == "tool" and "input" in named)
            return record if (is_message(record) or part_kind(record)) and not is_step else None
        content = self.choices.value("content", record, named)
        has_text = "content" in self.choices.columns or _has_column(record, "content")
        if not has_text and "toolcalls" not in named:
            raise ValueError("a message with no text; give --column content=NAME")
        parts = decoded(content)
        if isinstance(parts, list) and any(map(part_kind, parts)):
            content = parts
        rest = {key: named[key] for key in KEYS["of_a_message"] if key in named and key != "id"}
        return {**rest, "role": role if isinstance(role, dict) else as_text(role), "content": content}

    def _thread(self, record: Record, named: Named, metadata: Named) -> str | None:
        """In LangSmith, `session_id` is the project."""
        is_project = "runtype" in named and "conversation" not in self.choices.columns
        own = named.get("threadid") if is_project else self.choices.value("conversation", record, named)
        bare = first(named, KEYS["bare_conversation_ids"])
        if own is None and isinstance(bare, int | str) and not str(bare).lstrip().startswith("["):
            own = bare
        return as_text(first(metadata, COLUMNS["conversation"]) if own is None else own) or None

    def _file_as_thread(self, record: Record, piece: Piece) -> str:
        """A file is one conversation only if no column could tell several apart."""
        has_blank_id = "conversation" in self.choices.columns or _has_column(record, "conversation")
        if ORIGINAL not in record and (has_blank_id or by_name(record).keys() - _NOT_AN_ID):
            raise ValueError("nothing says which conversation it is in; give --column conversation=NAME")
        return piece.file

    def _kept_fields(self, record: Record, named: Named, metadata: Named) -> dict[str, str]:
        holders = (record, metadata, record.get(ORIGINAL))
        found = {
            name: next((value for holder in holders if (value := at_path(holder, name)) is not None), None)
            for name in self._fields
        }
        model = self.choices.value("model", record, named) or first(metadata, COLUMNS["model"])
        found["model"] = model or at_path(named.get("request"), "model")
        return {name: as_text(value)[:100] for name, value in found.items() if value is not None}


def _has_column(record: Record, what: str) -> bool:
    """Whether it is there, even if blank."""
    return any(plain_name(key) in COLUMNS[what] for key in record)


def _trace(named: Named) -> str | None:
    if named.keys().isdisjoint(KEYS["of_a_trace"]):
        return None
    return as_text(first(named, ("traceid", "id"))) or None


def _step_kind(named: Named) -> str | None:
    return STEPS.get(plain_name(str(first(named, ("runtype", "type")))))


def _tool_step(named: Named, sent: Any, output: Any) -> list[Entry]:
    """A tool's step as its call and result. Frameworks wrap each in an object of one key, or in a message."""
    sent, output = decoded(sent), decoded(output)
    if isinstance(sent, dict) and sent.keys() == {"input"}:
        sent = sent["input"]
    if isinstance(output, dict) and output.keys() in ({"output"}, {"content"}):
        (output,) = output.values()
    if is_message(output):
        output = "\n\n".join(entry["content"] for entry in MessageReader().read(output)) or output
    name = as_text(first(named, ("toolname", "name"))).removeprefix("execute_tool ") or "tool"
    use = Content()
    error = first(named, ("error", "statusmessage"))
    use.add_call({"name": name, "arguments": sent, "output": error if output is None else output})
    return [{"role": "assistant", "content": "", "calls": use.calls}, *use.others]
