"""An entry is one thing that was said, done or not understood. `joined` makes messages of them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Literal, NotRequired, TypedDict

from swaycheck.chatlogs.values import as_text
from swaycheck.core.records import Message, Status, ToolCall

NO_REPLY = "a reply that was not logged"
NO_REQUEST = "a request with no message from the user"


class LoggedMessage(Message):
    status: NotRequired[Status]  # given where the log says that the reply failed


class Entry(TypedDict):
    # A "colleague" is a person who answers in the assistant's place. An "unread" entry's content names it.
    role: Literal["system", "user", "assistant", "tool", "colleague", "unread"]
    content: str
    calls: NotRequired[list[ToolCall]]
    answers: NotRequired[str]  # the id of the call that a tool's result belongs to
    tool: NotRequired[str]  # the name of the tool that gave a result
    status: NotRequired[Status]  # where the reply failed


def unread(what: str, name: Any = None) -> Entry:
    return {"role": "unread", "content": what if name is None else f"{what} {as_text(name)[:40]!r}"}


def unread_names(entries: Iterable[Entry]) -> list[str]:
    return list(dict.fromkeys(entry["content"] for entry in entries if entry["role"] == "unread"))


def joined(entries: Iterable[Entry], *, merging: bool = True) -> list[LoggedMessage]:
    """All that the assistant says and does between two other messages is one reply, if `merging`."""
    messages: list[LoggedMessage] = []
    calls = _OpenCalls()
    for entry in entries:
        if entry["role"] == "system" or entry["role"] == "user":
            messages.append({"role": entry["role"], "content": entry["content"]})
        elif entry["role"] == "assistant" or (entry["role"] == "tool" and not calls.answer_by_id(entry)):
            is_apart = not merging and entry["role"] == "assistant"
            if not messages or messages[-1]["role"] != "assistant" or is_apart:
                messages.append({"role": "assistant", "content": ""})
                calls.begin(messages[-1])
            if entry["role"] == "tool":
                calls.answer_in_turn(entry)
            else:
                _add_words(messages[-1], entry)
                calls.open(entry.get("calls", []))
    return messages


def _add_words(reply: LoggedMessage, entry: Entry) -> None:
    reply["content"] = "\n\n".join(filter(None, (reply["content"], entry["content"])))
    if "status" in entry:
        reply["status"] = entry["status"]
    elif entry["content"]:
        reply.pop("status", None)  # a reply that was cut off has been continued


class _OpenCalls:
    """The calls that await a result. Logs use an id again, so a result goes to the nearest."""

    def __init__(self) -> None:
        self._by_id: dict[str, list[tuple[LoggedMessage, ToolCall]]] = defaultdict(list)

    def begin(self, reply: LoggedMessage) -> None:
        self._reply = reply
        self._ids: set[str] = set()
        self._waiting: dict[int, ToolCall] = {}  # of this reply, in order

    def open(self, calls: list[ToolCall]) -> None:
        copies = [call.copy() for call in calls]
        for logged, call in zip(calls, copies, strict=True):
            self._reply.setdefault("tool_calls", []).append(call)
            self._waiting[id(call)] = call
            if "id" in logged:
                call["id"] = self._unique(logged["id"])
        for logged, call in reversed(list(zip(calls, copies, strict=True))):
            if "id" in logged:
                self._by_id[logged["id"]].append((self._reply, call))

    def answer_by_id(self, result: Entry) -> bool:
        waiting = self._by_id.get(result.get("answers", ""))
        if not waiting:
            return False
        reply, call = waiting.pop()
        self._waiting.pop(id(call), None)
        reply.setdefault("tool_results", []).append({"id": call["id"], "content": result["content"]})
        return True

    def answer_in_turn(self, result: Entry) -> None:
        """Where the result or the call has no id, it goes to the first open call of its tool, or of any."""
        results = self._reply.setdefault("tool_results", [])
        fitting = [call for call in self._waiting.values() if "id" not in call or "answers" not in result]
        call = min(fitting, key=lambda each: each["name"] != result.get("tool"), default=None)
        call_id = (call and call.get("id")) or self._unique(result.get("answers", f"call_{len(results)}"))
        if call:
            self._waiting.pop(id(call))["id"] = call_id
        results.append({"id": call_id, "content": result["content"]})

    def _unique(self, call_id: str) -> str:
        if call_id in self._ids:
            call_id = f"{call_id}_{len(self._ids)}"
        self._ids.add(call_id)
        return call_id
