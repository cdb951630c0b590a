"""Gather a reply's tool calls, which a stream may send in pieces that share an `index`."""

from typing import Any

from swaycheck.core.records import ToolCall
from swaycheck.models.values import tool_call
from swaycheck.models.wire import parse

Call = dict[str, Any]


def tool_calls_in(found: list[Any], repeated: bool) -> list[ToolCall]:
    """`found` is what the expression found in each document. If `repeated`, each says all that is known."""
    calls: list[Any] = []
    latest: dict[str, Call] = {}  # by index
    for each in found:
        for item in filter(None, each if isinstance(each, list) else [each]):
            if not isinstance(item, dict) or item.get("index") is None:
                if not (repeated and item in calls):
                    calls.append(item)
                continue
            piece, index = _flattened(item), str(item["index"])
            if index not in latest or _starts_another(piece, latest[index], repeated):
                latest[index] = {}
                calls.append(latest[index])
            _add(latest[index], piece, repeated)
    return [tool_call(call) for call in calls]


def _flattened(item: Call) -> Call:
    fields = item | item["function"] if isinstance(item.get("function"), dict) else item
    arguments = next((fields[key] for key in ("arguments", "args", "input") if key in fields), None)
    return {"id": fields.get("id"), "name": fields.get("name"), "arguments": arguments}


def _starts_another(piece: Call, call: Call, repeated: bool) -> bool:
    """An agent's next step counts from 0 again, and some servers repeat the name in every piece."""
    if not (piece["name"] and call.get("name")):
        return False
    if piece["name"] != call["name"]:
        return True
    if piece["id"] and call.get("id"):
        return bool(piece["id"] != call["id"])
    so_far = call["arguments"]
    is_complete = so_far and (not isinstance(so_far, str) or parse(so_far) is not so_far)
    return bool(is_complete) and not repeated


def _add(call: Call, piece: Call, repeated: bool) -> None:
    so_far, more = call.get("arguments"), piece["arguments"]
    if isinstance(so_far, str) and isinstance(more, str) and not repeated:
        more = so_far + more
    call |= {key: piece[key] for key in ("id", "name") if piece[key]}
    call["arguments"] = more or so_far or more
