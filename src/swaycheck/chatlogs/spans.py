"""OpenTelemetry GenAI spans, as OTLP JSON or as an SDK's console exporter writes them."""

import re
from collections.abc import Iterator
from typing import Any

from swaycheck.chatlogs.values import decoded, first

# Instrumentation from before `gen_ai.input.messages` has one attribute for each field of each message.
_NUMBERED = re.compile(r"gen_ai\.(prompt|completion)\.(\d+)\.(?:tool_calls\.(\d+)\.)?(\w+)")
_CONVERSATION = ("gen_ai.conversation.id", "session.id", "traceloop.association.properties.session_id")


def is_span(record: dict[str, Any]) -> bool:
    if "scopeSpans" in record:
        return True
    return "attributes" in record and any(key in record for key in ("context", "traceId", "trace_id"))


def calls_in(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Each span as a record of one traced call, with its attributes as fields."""
    resource = _attributes(record.get("resource"))
    scopes = record.get("scopeSpans", [{"spans": [record]}])
    for span in (span for scope in scopes for span in scope.get("spans", ())):
        attributes = resource | _attributes(span)
        for event in span.get("events") or ():  # the content may be on an event in place of the span
            attributes |= _attributes(event)
        yield {
            **attributes,
            "trace_id": first(span, "traceId", "trace_id") or first(span.get("context"), "trace_id"),
            "parent_id": first(span, "parentSpanId", "parent_span_id", "parent_id"),
            "conversation_id": first(attributes, *_CONVERSATION),
            "start_time": first(span, "startTimeUnixNano", "start_time", "startTime"),
            "model": first(attributes, "gen_ai.response.model", "gen_ai.request.model"),
            "system": decoded(attributes.get("gen_ai.system_instructions")),
            "input": first(attributes, "gen_ai.input.messages", "gen_ai.prompt")
            or _numbered(attributes, "prompt"),
            "output": first(attributes, "gen_ai.output.messages", "gen_ai.completion")
            or _numbered(attributes, "completion"),
        }


def _attributes(holder: Any) -> dict[str, Any]:
    attributes = decoded(first(holder, "attributes")) or {}
    return attributes if isinstance(attributes, dict) else _pairs(attributes)


def _pairs(pairs: list[dict[str, Any]]) -> dict[str, Any]:
    return {pair["key"]: _value(pair.get("value", {})) for pair in pairs}


def _value(typed: dict[str, Any]) -> Any:
    """OTLP wraps each value in an object that names its type."""
    if "arrayValue" in typed:
        return [_value(item) for item in typed["arrayValue"].get("values", ())]
    if "kvlistValue" in typed:
        return _pairs(typed["kvlistValue"].get("values", ()))
    return next(iter(typed.values()), None)


def _numbered(attributes: dict[str, Any], side: str) -> list[dict[str, Any]] | None:
    messages: dict[int, dict[str, Any]] = {}
    calls: dict[tuple[int, int], dict[str, Any]] = {}
    for key, value in attributes.items():
        if (found := _NUMBERED.fullmatch(key)) and found[1] == side:
            message = messages.setdefault(int(found[2]), {})
            holder = calls.setdefault((int(found[2]), int(found[3])), {}) if found[3] else message
            holder[found[4]] = value
    for (number, _), call in sorted(calls.items()):
        messages[number].setdefault("tool_calls", []).append(call)
    return [messages[number] for number in sorted(messages)] or None
