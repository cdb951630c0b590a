"""Messages as vendors and frameworks log them, read into entries."""

from collections.abc import Mapping
from typing import Any, cast

from swaycheck.chatlogs.entries import Entry, unread
from swaycheck.chatlogs.parts import Content, part_kind, result_of
from swaycheck.chatlogs.speakers import Speakers, stated_role
from swaycheck.chatlogs.times import TimeReader
from swaycheck.chatlogs.trees import Node, followed
from swaycheck.chatlogs.values import Named, as_list, as_text, by_name, first, plain_name
from swaycheck.chatlogs.vocabulary import COLUMNS, FINISH_REASONS, KEYS
from swaycheck.core.records import Status

_NO_ROLE = "a message with no role"
_TEXT_KEYS = (*COLUMNS["content"], "contents", "refusal")


class MessageReader:
    def __init__(self, speakers: Mapping[str, str] | None = None) -> None:
        self.speakers = Speakers(speakers or {})

    def read(self, value: Any, speaker: str | None = None, end: str | None = None) -> list[Entry]:
        """Text that names no role is the `speaker`'s. `end` is the id of the last message in a tree."""
        if value is None or value == "" or value == []:
            return []
        if isinstance(value, dict):
            return self._read_object(value, speaker)
        if not isinstance(value, list) or _is_content(value):
            return _entries(speaker, {"content": value}) if speaker else [unread(_NO_ROLE)]
        if len(value) == 2 and isinstance(value[0], str) and plain_name(value[0]) in self.speakers.roles:
            return self.read({"role": value[0], "content": value[1]})
        if any(isinstance(item, dict) and _is_in_tree(item) for item in value):
            return self._read_tree(value, speaker, end)
        entries: list[Entry] = []
        for item in value:
            found = self.read(item, speaker)
            is_known = found or not by_name(item) or is_message(item) or part_kind(item)
            entries += found if is_known else [_stranger(by_name(item))]
        is_plain_data = speaker and all(entry == unread(_NO_ROLE) for entry in entries)
        return [] if is_plain_data else entries

    def _read_object(self, value: dict[str, Any], speaker: str | None) -> list[Entry]:
        message = _unpacked(value)
        if (name := stated_role(message)) is not None:
            if (role := self.speakers.role_of(name)) is None:
                return [unread("the role", name)]
            if not message.keys() & {*_TEXT_KEYS, *KEYS["message_calls"]} and _has_unknown_keys(value):
                return [unread("a message with no text")]
            return _entries(role, message)
        if (kind := part_kind(value)) in ("call", "result", "unspoken"):  # these may stand beside messages
            return _entries("call" if kind == "call" else "items", {"content": [value]})
        if speaker is None:
            return [_stranger(message)]
        return _entries(speaker, {"content": [value]}) if kind else self._unwrapped(message, speaker)

    def _unwrapped(self, holder: Named, speaker: str) -> list[Entry]:
        before: list[Entry] = []
        if speaker == "user":
            before += self.read(first(by_name(holder.get("config")) | holder, KEYS["system"]), "system")
            before += self.read(first(holder, ("chathistory", "history")), "user")
        wrappers = KEYS.get(f"{speaker}_wrappers", [])
        for key in (*COLUMNS["messages"], *wrappers, *COLUMNS["content"], *KEYS["other_wrappers"]):
            inner = holder.get(key)
            if key in ("choices", "candidates") and isinstance(inner, list):
                inner = inner[:1]
            if key == "parts" and inner:
                return before + _entries(speaker, holder)
            if found := self.read(inner, speaker):
                return before + _finished(found, holder)
        return _entries(speaker, holder) if speaker == "assistant" and holder.get("toolcalls") else []

    def _read_tree(self, items: list[Any], speaker: str | None, end: str | None) -> list[Entry]:
        """Replies are nested under `children`, where the latest ends the path, or each names its parent."""
        nodes: list[Node] = []
        is_nested, latest, times = any(map(_children, items)), 0.0, TimeReader("month-first")
        waiting: list[tuple[Any, str | None]] = [(item, None) for item in reversed(items)]
        lone_root = None  # one with no children, such as a system message, comes before the next
        while waiting:
            item, above = waiting.pop()
            named, children = by_name(item), _children(item)
            own_id, parent = links_of(named)
            own_id = own_id or f"#{len(nodes)}"
            is_bare = "children" in named and not named.keys() & {*_TEXT_KEYS, *COLUMNS["role"]}
            nodes.append(
                Node(own_id, above or lone_root or parent, [] if is_bare else self.read(item, speaker))
            )
            lone_root = own_id if is_nested and not above and not children else None
            waiting += [(child, own_id) for child in reversed(children)]
            time, _ = times.read(first(named, COLUMNS["time"]) or 0, "")
            if is_nested and not children and time and time >= latest:
                latest, end = time, own_id
        return followed(nodes, end)


def is_message(value: Any) -> bool:
    return isinstance(value, dict) and stated_role(_unpacked(value)) is not None


def links_of(named: Named) -> tuple[str | None, str | None]:
    """A message's own id and its parent's. A bare `parent` counts only beside `children`."""
    parents = (*KEYS["parent_message"], *(("parent", "parentid") if "children" in named else ()))
    return as_text(first(named, KEYS["message_id"])) or None, as_text(first(named, parents)) or None


def _children(item: Any) -> list[dict[str, Any]]:
    return [child for child in as_list(by_name(item).get("children")) if isinstance(child, dict)]


def _is_in_tree(item: dict[str, Any]) -> bool:
    return any(key == "children" or plain_name(key) in KEYS["parent_message"] for key in item)


def _is_content(items: list[Any]) -> bool:
    """Whether a list holds the parts of one message."""
    has_text = any(isinstance(item, dict) and item.get("type") in ("text", "input_text") for item in items)
    return has_text and not any(map(is_message, items))


def _has_unknown_keys(message: dict[str, Any]) -> bool:
    """Whether its text may be under a name that is not known, as opposed to blank."""
    names = set(map(plain_name, message))
    return names.isdisjoint(_TEXT_KEYS) and not names <= {*KEYS["of_a_message"], *COLUMNS["role"], "result"}


def _stranger(named: Named) -> Entry:
    label = first(named, KEYS["part_label"])
    return unread("the item", label) if label else unread(_NO_ROLE)


def _unpacked(value: dict[str, Any]) -> Named:
    """LangChain wraps a message in one of two ways, and others put it inside a record or an event."""
    named = by_name(value)
    if "lc" in named and isinstance(named.get("kwargs"), dict) and isinstance(named.get("id"), list):
        return {"type": named["id"] and named["id"][-1], **by_name(named["kwargs"])}
    if "type" in named and isinstance(named.get("data"), dict) and stated_role(named):
        return {"type": named["type"], **by_name(named["data"])}
    for key in () if "role" in named else ("message", "content"):
        if is_message(named.get(key)):
            finishes = {
                name: named[name] for name in (*KEYS["finish"], *KEYS["finish_holders"]) if name in named
            }
            return finishes | _unpacked(named[key])
    return named


def _entries(role: str, message: Named) -> list[Entry]:
    """The entries of one message. The role "items" is for results and reasoning that stand alone."""
    stated = next((message[key] for key in _TEXT_KEYS if message.get(key, []) != []), None)
    content = Content()
    if role == "tool":
        if by_name(stated).get("type") == "function" and "function" in by_name(stated):
            return []  # Langfuse lists the tools on offer as if they were messages
        is_wrapped = (
            isinstance(stated, list) and stated and all(part_kind(each) == "result" for each in stated)
        )
        return content.add(stated).others if is_wrapped else [result_of(message)]
    if role == "call" and not (isinstance(stated, list) and all(map(part_kind, stated))):
        content.add_calls(message if stated is None else stated)  # ShareGPT writes the call as the text
    else:
        content.add(stated)
    if role in ("assistant", "call"):
        return _reply(content, message)
    if message.get("attachments") or message.get("files") or message.get("images"):
        content.texts.append("[image]" if message.get("images") else "[file]")
    entries = content.others  # Anthropic sends results in the user's name
    if content.calls:
        entries.insert(0, {"role": "assistant", "content": "", "calls": content.calls})
    if content.text and message.get("instructions"):  # pydantic-ai keeps them with each request
        entries.append({"role": "system", "content": as_text(message["instructions"])})
    if role != "items" and (content.text or not (entries or isinstance(stated, list | dict))):
        entries.append(cast(Entry, {"role": role, "content": content.text}))
    return entries


def _reply(content: Content, message: Named) -> list[Entry]:
    """LangChain may hold one call three times: as a part, in `tool_calls`, and as the vendor sent it."""
    held = Content()
    for holder in (message, by_name(message.get("additionalkwargs"))):
        for key in KEYS["message_calls"] if not held.calls else ():
            held.add_calls(holder.get(key))
    if audio := by_name(message.get("audio")):
        content.add(audio.get("transcript", "[audio]"))
    reply: Entry = {"role": "assistant", "content": content.text}
    if calls := content.calls + [call for call in held.calls if call not in content.calls]:
        reply["calls"] = calls
    others = content.others + [entry for entry in held.others if entry not in content.others]
    results = [result_of(by_name(result)) for result in as_list(message.get("toolresults"))]
    return _finished([reply], message) + others + results


def _finished(entries: list[Entry], holder: Named) -> list[Entry]:
    """Mark the last entry if its finish reason says that the reply failed."""
    finish = first(holder, KEYS["finish"])
    for key in KEYS["finish_holders"]:
        finish = finish or first(by_name(holder.get(key)), (*KEYS["finish"], "reason"))
    finish = finish or ("length" if holder.get("status") == "incomplete" else "stop")
    status = FINISH_REASONS.get(plain_name(str(finish).rpartition(".")[2]))  # an enum prints with its class
    if status is None:
        return [*entries, unread("the finish reason", finish)]
    if status != "ok":
        entries[-1]["status"] = cast(Status, status)
    return entries
