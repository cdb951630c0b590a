"""Gather a reply's tool calls, which a stream may send in pieces that share an `index`."""

from typing import Any

from swaycheck.models.wire import parse

Call = dict[str, Any]

_ID_FIELDS = ("tool_call_id", "tool_use_id", "call_id", "id")
_RESULT_FIELDS = ("result", "content", "output")


def tool_calls_in(found: list[Any], repeated: bool) -> list[Call]:
    """`found` is what the expression found in each document. If `repeated`, each says all that is known."""
    calls: list[Call] = []
    latest: dict[str, Call] = {}  # by index
    for item in filter(None, _items(found)):
        if not isinstance(item, dict) or item.get("index") is None:
            _add_whole(calls, dict(item) if isinstance(item, dict) else {"name": item}, repeated)
            continue
        piece, index = _flattened(item), str(item["index"])
        if index not in latest or _starts_another(piece, latest[index], repeated):
            latest[index] = {}
            calls.append(latest[index])
        _add(latest[index], piece, repeated)
    return calls


def add_results(calls: list[Call], found: list[Any]) -> None:
    """Give each result to the call with its id, or else to the first that has none yet."""
    for item in _items(found):
        is_record = isinstance(item, dict) and not item.keys().isdisjoint(_RESULT_FIELDS)
        call_id = _first(item, _ID_FIELDS) if is_record else None
        named = [call for call in calls if call_id and call.get("id") == call_id]
        for call in (named or [call for call in calls if "result" not in call])[:1]:
            call["result"] = _first(item, _RESULT_FIELDS) if is_record else item


def _items(found: list[Any]) -> list[Any]:
    return [item for each in found for item in (each if isinstance(each, list) else [each])]


def _first(fields: Call, names: tuple[str, ...]) -> Any:
    return next((fields[name] for name in names if name in fields), None)


def _add_whole(calls: list[Call], call: Call, repeated: bool) -> None:
    """A stream may report a call when it starts, and again with its result."""
    for known in calls if repeated or call.get("id") else ():
        if known | {"result": None} == call | {"result": None}:
            known |= call
            return
    calls.append(call)


def _flattened(item: Call) -> Call:
    fields = item | item["function"] if isinstance(item.get("function"), dict) else item
    arguments = _first(fields, ("arguments", "args", "input"))
    return {name: fields.get(name) for name in ("id", "name", "result")} | {"arguments": arguments}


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
    call |= {key: piece[key] for key in ("id", "name", "result") if piece[key]}
    call["arguments"] = more or so_far or more
