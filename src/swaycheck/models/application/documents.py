"""Turn a reply's body into the documents that the endpoint file's expressions are applied to.

A body is one JSON document, plain text, JSON lines, or server-sent events. Applications often label these
wrongly, so the body itself decides.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from swaycheck.core.errors import InputError
from swaycheck.models import faults
from swaycheck.models.application.endpoint import Endpoint
from swaycheck.models.application.expressions import last
from swaycheck.models.base import Transient
from swaycheck.models.wire import Answer, parse

_LINE_END = re.compile(r"\r\n|\r|\n")  # not splitlines(), which also splits at U+2028
_EVENT_FIELD = re.compile(r"(data|event|id|retry|):")
_LAST_EVENT = "[DONE]"


class _Event(NamedTuple):
    name: str
    text: str
    value: Any  # the text as JSON, or the very same text if it is not JSON


def documents_of(answer: Answer, endpoint: Endpoint) -> list[Any]:
    if answer.response.content_type == "text/event-stream" or _holds_events(answer.text):
        _refuse_bare_lines(answer.text)
        return _event_documents(list(_events(answer.text)), endpoint)
    if endpoint.reply_is_text and answer.response.content_type == "text/plain":
        return [answer.text]
    document = answer.parsed()
    return _json_lines(answer.text) if document is answer.text else [document]


def _holds_events(body: str) -> bool:
    if not _EVENT_FIELD.match(body.lstrip()):
        return False
    lines = [line for line in _LINE_END.split(body) if line and not isinstance(parse(line), dict)]
    return all(map(_EVENT_FIELD.match, lines)) and any(line.startswith("data:") for line in lines)


def _refuse_bare_lines(stream: str) -> None:
    """A server that fails in mid-stream often writes its error with no `data:` before it."""
    for line in _LINE_END.split(stream):
        if line.strip() not in ("", "data", _LAST_EVENT) and not _EVENT_FIELD.match(line):
            raise Transient(f"the stream holds a line that is no event: {faults.message_of(parse(line))}")


def _json_lines(body: str) -> list[Any]:
    documents = []
    for line in filter(None, map(str.strip, _LINE_END.split(body))):
        document = {"_event": "done"} if line == _LAST_EVENT else parse(line)
        if document is line:  # skipping it would leave a hole in the reply
            raise Transient(f"the reply is not JSON: {body}")
        documents.append(document)
    if not documents:
        raise Transient("the reply is not JSON: it is empty")
    return documents


def _events(stream: str) -> Iterator[_Event]:
    name, data = "", list[str]()
    for line in [*_LINE_END.split(stream), ""]:
        field, _, value = line.partition(":")
        if field == "event":
            name = value.strip()
        elif field == "data":
            data.append(value.removeprefix(" "))
        elif not line:
            text = "\n".join(data)
            if text == _LAST_EVENT and name != "error":
                yield _Event("done", text, {})
            elif data or name:
                yield _Event(name or "message", text, parse(text))
            name, data = "", []


def _event_documents(events: list[_Event], endpoint: Endpoint) -> list[Any]:
    by_name = defaultdict(list)
    for event in events:
        by_name[event.name].append(event)
    for failure in by_name.get("error", ()):
        raise Transient(f"the stream ended in an error: {faults.message_of(failure.value)}")
    raw = {name for name, alike in by_name.items() if _is_raw_text(alike, endpoint)}
    return [_document(event, event.name in raw, endpoint) for event in events]


def _is_raw_text(alike: list[_Event], endpoint: Endpoint) -> bool:
    """Whether the events of one name carry plain text, where a piece such as `[1]` only looks like JSON."""
    if endpoint.reply_is_text:
        return True
    broken = [event.text for event in alike if event.value is event.text and event.text.startswith("{")]
    others = [event for event in alike if not _is_record(event, endpoint)]
    if broken and len(others) < len(alike):  # skipping it would leave a hole in the reply
        raise Transient(f"an event is not JSON: {broken[0]}")
    kinds = {None if event.value is event.text else type(event.value) for event in others if event.text}
    return kinds not in ({str}, {list}, {dict})


def _is_record(event: _Event, endpoint: Endpoint) -> bool:
    """An object with a field that one of the file's expressions names."""
    return isinstance(event.value, dict) and not endpoint.fields_named.isdisjoint(event.value)


def _document(event: _Event, raw: bool, endpoint: Endpoint) -> Any:
    if _is_record(event, endpoint) or (isinstance(event.value, dict) and not raw):
        return {"_event": event.name, **event.value}
    if event.text == _LAST_EVENT:
        return {"_event": event.name}
    if endpoint.reply_is_text:
        return event.text if event.name == "message" else {"_event": event.name}
    return {"_event": event.name, "data": event.text if raw else event.value}


class StreamEnd:
    """Told each chunk of a body, it says whether the last event has come, for a stream that is left open."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._pending = bytearray()

    def __call__(self, chunk: bytes) -> bool:
        self._pending += chunk
        if b"\n" not in chunk:
            return False
        is_json = self._pending[:64].lstrip().startswith((b"{", b"["))
        ends = (b"\n",) if is_json else (b"\n\n", b"\n\r\n")
        cut = max(self._pending.rfind(end) for end in ends) + 1
        whole = self._pending[:cut].decode("utf-8-sig", "replace")
        del self._pending[:cut]
        if is_json:
            return any(self._is_last(parse(line)) for line in _LINE_END.split(whole))
        return any(map(self._is_last_event, _events(whole)))

    def _is_last_event(self, event: _Event) -> bool:
        if event.name == "error" or event.text == _LAST_EVENT:
            return True
        return self._is_last(_document(event, False, self._endpoint))

    def _is_last(self, document: Any) -> bool:
        with suppress(InputError):  # reading the whole reply will report it
            return document == _LAST_EVENT or bool(last(self._endpoint.done, [document]))
        return False
