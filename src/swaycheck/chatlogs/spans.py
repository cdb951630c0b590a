"""OpenTelemetry spans, as OTLP JSON or as an SDK's console exporter writes them."""

import re
from collections.abc import Iterator
from typing import Any

from swaycheck.chatlogs.values import decoded

# Some instrumentation has one attribute for each field of each message.
_NUMBERED = re.compile(r"(gen_ai\.(?:prompt|completion)|llm\.(?:input|output)_messages)\.(\d.*)")
_FILLERS = ("message", "message_content", "tool_call")  # steps in OpenInference's names that add nothing


def is_span(record: dict[str, Any]) -> bool:
    if "scopeSpans" in record:
        return True
    return "attributes" in record and any(key in record for key in ("context", "traceId", "trace_id"))


def spans_in(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Each span beside all its attributes, for layouts.yaml to read."""
    resource = _attributes(record.get("resource") or {})
    scopes = record.get("scopeSpans", [{"spans": [record]}])
    for span in (span for scope in scopes for span in scope.get("spans", ())):
        attributes = resource | _attributes(span)
        for event in span.get("events") or ():  # the content may be on an event in place of the span
            attributes |= _attributes(event)
        yield {"span": span, "span_attributes": _numbered(attributes) | attributes}


def _attributes(holder: dict[str, Any]) -> dict[str, Any]:
    attributes = decoded(holder.get("attributes")) or {}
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


def _numbered(attributes: dict[str, Any]) -> dict[str, Any]:
    """The lists of messages that attributes such as `gen_ai.prompt.0.role` spell out."""
    lists: dict[str, Any] = {}
    for key, value in attributes.items():
        if found := _NUMBERED.fullmatch(key):
            *steps, last = [found[1], *(step for step in found[2].split(".") if step not in _FILLERS)]
            holder = lists
            for step in steps:
                holder = holder.setdefault(step, {})
            holder[last] = value
    return {name: _with_lists(messages) for name, messages in lists.items()}


def _with_lists(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if all(map(str.isdecimal, value)):
        return [_with_lists(value[number]) for number in sorted(value, key=int)]
    return {key: _with_lists(item) for key, item in value.items()}
