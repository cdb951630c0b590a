"""Messages as vendors and frameworks log them, in one form.

`MessageReader.read` gives one `Said` for each thing that was said or done, and `joined` makes whole
replies of those. Both raise ValueError, with the cause, on what they cannot read.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NotRequired, TypedDict

from swaycheck.chatlogs.values import as_text, decoded, first, plain_name
from swaycheck.core.records import ROLE_ALIASES, Message, Status, ToolCall

ROLE_KEYS = ("role", "from", "speaker", "sender", "author")
CONTENT_KEYS = ("content", "value", "parts", "text", "message", "body", "utterance")
LIST_KEYS = (
    "messages",
    "conversations",
    "conversation",
    "chat_messages",
    "contents",
    "transcript",
    "dialogue",
)

_ROLES = {
    **{role: role for role in ("system", "user", "assistant", "tool")},
    **ROLE_ALIASES,
    **dict.fromkeys(("customer", "client", "visitor", "prompter", "enduser"), "user"),
    **dict.fromkeys(("gpt", "chatgpt", "bard", "bing", "bot", "chatbot", "agent"), "assistant"),
    **dict.fromkeys(("function", "observation", "toolresult", "toolresponse", "functioncalloutput"), "tool"),
    **dict.fromkeys(("functioncall", "toolcall"), "call"),
}
_FAILURES: dict[str, Status] = {
    **dict.fromkeys(("length", "maxtokens", "maxoutputtokens", "modelcontextwindowexceeded"), "truncated"),
    **dict.fromkeys(("contentfilter", "contentfiltered", "safety"), "filtered"),
    "error": "error",
}
_FINISH_KEYS = ("finish_reason", "stop_reason", "finishReason", "stopReason", "done_reason")
_FINISH_HOLDERS = ("response_metadata", "generation_info", "incomplete_details")
# The keys under which a request, a response or a traced function holds what was said.
_WRAPPERS = {
    "user": (*LIST_KEYS, "input", "question", "query", "prompt", "user_input", "user_message"),
    "assistant": (
        *LIST_KEYS,
        "choices",
        "generations",
        "candidates",
        "output",
        "answer",
        "response",
        "reply",
    ),
}
_OTHER_WRAPPERS = (*CONTENT_KEYS, "result", "completion", "body", "kwargs", "args")
_TEXT_PARTS = ("text", "input_text", "output_text", "refusal")
_HIDDEN_PARTS = ("thinking", "redacted_thinking", "reasoning")


class LoggedMessage(Message):
    status: NotRequired[Status]  # given where the log says that the reply failed


class Said(TypedDict):
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    calls: NotRequired[list[ToolCall]]
    answers: NotRequired[str]  # the id of the call that a tool's result belongs to
    status: NotRequired[Status]  # where the reply failed


class MessageReader:
    def __init__(self, speakers: Mapping[str, str] | None = None) -> None:
        """`speakers` gives the log's own name for "user" or "assistant"."""
        self._roles = _ROLES | {plain_name(name): role for role, name in (speakers or {}).items()}

    def read(self, value: Any, speaker: str | None = None) -> list[Said]:
        """Text that names no role is the `speaker`'s. With none, every message must name its role."""
        return list(self._walk(value, speaker))

    def is_message(self, value: Any) -> bool:
        return isinstance(value, dict) and self._stated_role(_unpacked(value)) is not None

    def _walk(self, value: Any, speaker: str | None) -> Iterator[Said]:
        if value is None or value == "":
            return
        if isinstance(value, dict):
            yield from self._walk_object(_unpacked(value), speaker)
        elif not isinstance(value, list) or (value and all(map(_is_part, value))):
            if speaker is None:
                raise ValueError("a message names no role")
            yield from _message(speaker, {"content": value})
        elif len(value) == 2 and isinstance(value[0], str) and plain_name(value[0]) in self._roles:
            yield from _message(self._roles[plain_name(value[0])], {"content": value[1]})
        else:
            for item in value:
                yield from self._walk(item, speaker)

    def _walk_object(self, value: dict[str, Any], speaker: str | None) -> Iterator[Said]:
        if (role := self._stated_role(value)) is not None:
            if plain_name(role) not in self._roles:
                raise ValueError(f"the role {role[:30]!r} is neither a user's nor an assistant's")
            yield from _message(self._roles[plain_name(role)], value)
        elif value.get("type") in _HIDDEN_PARTS or str(value.get("type")).endswith("_call"):
            return  # the Responses API lists reasoning and its built-in tools beside the messages
        elif speaker is None:
            raise ValueError("a message names no role")
        else:
            yield from self._unwrapped(value, speaker)

    def _unwrapped(self, value: dict[str, Any], speaker: str) -> list[Said]:
        said = self.read(first(value, "system", "instructions"), "system") if speaker == "user" else []
        said += self.read(first(value, "chat_history", "history"), "user") if speaker == "user" else []
        keys = (*_WRAPPERS.get(speaker, ()), *_OTHER_WRAPPERS)
        if isinstance(value.get("message"), dict):  # a LangChain generation repeats its text beside it
            keys = ("message",)
        for key in keys:
            inner = value.get(key)
            if key in ("choices", "candidates") and isinstance(inner, list):
                inner = inner[:1]
            if found := self.read(inner, speaker):
                if status := _failure(value):
                    found[-1]["status"] = status
                return said + found
        if speaker == "assistant" and value.get("tool_calls"):
            return list(_message(speaker, value))
        return []

    def _stated_role(self, value: dict[str, Any]) -> str | None:
        role = first(value, *ROLE_KEYS)
        role = role.get("role") if isinstance(role, dict) else role
        if isinstance(role, str):
            return role
        kind = value.get("type")
        name = plain_name(kind).removesuffix("chunk").removesuffix("message") if isinstance(kind, str) else ""
        return name if name in _ROLES and name != "agent" else None


def joined(said: Iterable[Said], *, merging: bool = True) -> list[LoggedMessage]:
    """All that the assistant says and does between two other messages is one reply, if `merging`."""
    messages: list[LoggedMessage] = []
    for each in said:
        if each["role"] == "system" or each["role"] == "user":
            messages.append({"role": each["role"], "content": each["content"]})
            continue
        is_apart = not merging and each["role"] == "assistant"
        if not messages or messages[-1]["role"] != "assistant" or is_apart:
            messages.append({"role": "assistant", "content": ""})
        reply = messages[-1]
        if each["role"] == "tool":
            _add_result(reply, each)
            continue
        reply["content"] = "\n\n".join(filter(None, (reply["content"], each["content"])))
        if "calls" in each:
            reply.setdefault("tool_calls", []).extend(each["calls"])
        if "status" in each:
            reply["status"] = each["status"]
        elif each["content"]:
            reply.pop("status", None)  # a reply that was cut off has been continued
    return messages


def _add_result(reply: LoggedMessage, result: Said) -> None:
    """A result with no id belongs to the first call that has none yet."""
    results = reply.setdefault("tool_results", [])
    call_id = result.get("answers")
    if call_id is None:
        call_id, calls = f"call_{len(results)}", reply.get("tool_calls", [])
        if len(results) < len(calls):
            call_id = calls[len(results)].setdefault("id", call_id)
    results.append({"id": call_id, "content": result["content"]})


def _unpacked(value: dict[str, Any]) -> dict[str, Any]:
    """LangChain wraps a message in one of two ways."""
    if "lc" in value and isinstance(value.get("kwargs"), dict) and isinstance(value.get("id"), list):
        return {"type": value["id"] and value["id"][-1], **value["kwargs"]}
    if "type" in value and isinstance(value.get("data"), dict):
        return {"type": value["type"], **value["data"]}
    return value


def _is_part(value: Any) -> bool:
    return isinstance(value, dict) and value.get("type") in (
        *_TEXT_PARTS,
        "tool_use",
        "thinking",
        "image_url",
    )


def _message(role: str, message: dict[str, Any]) -> Iterator[Said]:
    content = first(message, *CONTENT_KEYS, "refusal")
    if role == "tool":
        yield from _parts(content)[2] or [_result(message)]
        return
    if role == "call":  # ShareGPT writes the call as the text, and the Responses API as the item itself
        yield {"role": "assistant", "content": "", "calls": _calls(message if content is None else content)}
        return
    text, calls, results = _parts(content)
    if role == "assistant":
        held = first(message, "tool_calls", "function_call") or first(
            message.get("additional_kwargs"), "tool_calls", "function_call"
        )
        reply: Said = {"role": "assistant", "content": text}
        if calls := calls + [call for call in _calls(held) if call not in calls]:
            reply["calls"] = calls
        if status := _failure(message):
            reply["status"] = status
        yield reply
        yield from results
        yield from map(_result, _listed(message.get("tool_results")))
        return
    yield from results  # Anthropic sends them in the user's name
    if text or not results:
        yield {"role": "user" if role == "user" else "system", "content": text}


def _parts(content: Any) -> tuple[str, list[ToolCall], list[Said]]:
    """The text, the tool calls and the tool results in a message's content."""
    if isinstance(content, dict):
        content = content.get("parts", [content] if "type" in content or "text" in content else content)
    if not isinstance(content, list):
        return as_text(content), [], []
    texts, calls, results = [], [], []
    for part in content:
        kind = str(part.get("type", "text")).replace("-", "_") if isinstance(part, dict) else None
        if kind is None:
            texts.append(as_text(part))
        elif call := first(part, "functionCall", "toolUse") or (
            kind.endswith(("tool_use", "_call")) and part
        ):
            calls += _calls(call)
        elif result := first(part, "functionResponse", "toolResult") or (
            kind.endswith(("tool_result", "call_response")) and part
        ):
            results.append(_result(result))
        elif kind in _TEXT_PARTS and not part.get("thought"):
            texts.append(as_text(first(part, "text", "content", "refusal")))
        elif kind not in (*_TEXT_PARTS, *_HIDDEN_PARTS):
            texts.append(f"[{as_text(kind)[:30]}]")  # an image or a file: it was there, but cannot be shown
    return "".join(texts), calls, results


def _listed(value: Any) -> list[Any]:
    value = decoded(value)
    return value if isinstance(value, list) else [value] if value else []


def _calls(value: Any) -> list[ToolCall]:
    calls = []
    for call in map(decoded, _listed(value)):
        if isinstance(call, dict):
            names = {"id": first(call, "call_id", "toolCallId", "toolUseId", "id")}
            call = {"name": call.get("toolName"), **call, **names}
        try:
            calls.append(tool_call(call))
        except TypeError:
            raise ValueError("a tool call has no name") from None
    return calls


def tool_call(call: Any) -> ToolCall:
    """Read a bare name, or a call as OpenAI, Anthropic or LangChain shape it."""
    if not isinstance(call, dict):
        return {"name": str(call), "arguments": None}
    call_id = call.get("id")
    call = next((call[kind] for kind in ("function", "custom") if isinstance(call.get(kind), dict)), call)
    if not call.get("name"):
        raise TypeError(f"a tool call has no 'name', only {', '.join(map(str, call))}")
    arguments = next((call[key] for key in ("arguments", "args", "input") if key in call), None)
    try:
        arguments = json.loads(
            arguments if isinstance(arguments, str) else json.dumps(arguments, default=str)
        )
    except (ValueError, TypeError):
        arguments = str(arguments)
    made: ToolCall = {"name": str(call["name"]), "arguments": arguments}
    if call_id:
        made["id"] = str(call_id)
    return made


def _result(holder: Any) -> Said:
    content = first(holder, *CONTENT_KEYS, "output", "response", "result")
    if isinstance(content, list) and content and all(map(_is_part, content)):
        content = _parts(content)[0]
    result: Said = {"role": "tool", "content": as_text(content)}
    if call_id := first(holder, "tool_call_id", "tool_use_id", "call_id", "toolCallId", "toolUseId", "id"):
        result["answers"] = as_text(call_id)
    return result


def _failure(message: dict[str, Any]) -> Status | None:
    finish = first(message, *_FINISH_KEYS)
    for holder in _FINISH_HOLDERS:
        finish = finish or first(message.get(holder), *_FINISH_KEYS, "reason")
    if finish is None:
        return "truncated" if message.get("status") == "incomplete" else None
    return _FAILURES.get(plain_name(str(finish)))
