"""The content of one message: its text, attachments, tool calls and results."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from swaycheck.chatlogs.entries import Entry, unread
from swaycheck.chatlogs.values import Named, as_list, as_text, by_name, decoded, first, plain_name
from swaycheck.chatlogs.vocabulary import KEYS, PARTS
from swaycheck.core.records import ToolCall

_ATTACHMENT = re.compile(r"\A(\[(image|audio|file)\](\n\n|\Z))+|\n\n\[(image|audio|file)\]")


@dataclass
class Content:
    texts: list[str] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)
    others: list[Entry] = field(default_factory=list)  # results, system text and what was not understood

    @property
    def text(self) -> str:
        """Each part is a paragraph, unless it plainly goes on from the last, as around a citation."""
        pieces: list[str] = []
        for text in filter(None, self.texts):
            goes_on = not pieces or pieces[-1][-1].isspace() or text[0].isspace() or text[0] in ".,;:"
            pieces.append(text if goes_on else f"\n\n{text}")
        return "".join(pieces)

    def add(self, content: Any) -> "Content":
        """An object that is no part, such as structured output, is kept as its JSON."""
        if isinstance(content, list):
            for part in content:
                self._add_part(part)
        elif isinstance(content, dict) and content.keys() & {"type", "content_type", "text"}:
            self._add_part(content)
        elif isinstance(content, dict) and "parts" in content:
            self.add(content["parts"])
        else:
            self.texts.append(as_text(content))
        return self

    def _add_part(self, part: Any) -> None:
        if not isinstance(part, dict):
            self.add(part)
            return
        label, kind, body = _identified(by_name(part))
        if kind in ("text", "system"):
            said = first(body, ("text", "content", "parts", "refusal"))
            said = said.get("value", said) if isinstance(said, dict) else said
            if kind == "text":
                self.add(said)
            else:
                self.others.append({"role": "system", "content": as_text(said)})
        elif kind == "call":
            self.add_call(body, label)
        elif kind == "result":
            self.others.append(result_of(body))
        elif kind is None:
            self.others.append(unread("the part", label))
        elif kind != "unspoken":
            self.texts.append(f"[{kind}]")

    def add_call(self, call: Named, default_name: str | None = None) -> None:
        """A vendor's built-in tool has a type and no name. Some programs keep the result with the call."""
        for holder in KEYS["call_holders"]:
            call = call | by_name(call.get(holder)) if isinstance(call.get(holder), dict) else call
        name = first(call, KEYS["call_name"]) or default_name
        if not isinstance(name, str):
            self.others.append(unread("a tool call with no name"))
            return
        made: ToolCall = {"name": as_text(name), "arguments": _arguments(first(call, KEYS["call_arguments"]))}
        if call_id := first(call, KEYS["call_id"]):
            made["id"] = as_text(call_id)
        self.calls.append(made)
        denial = "The call was denied." if call.get("state") == "output-denied" else None
        if (result := denial or first(call, KEYS["call_result"])) is not None:
            self.others.append(result_of({**call, "name": name, "content": result}))

    def add_calls(self, calls: Any) -> None:
        for call in map(decoded, as_list(calls)):
            self.add_call(by_name(call) if isinstance(call, dict) else {"name": as_text(call)})


def without_attachments(text: str) -> str:
    """Take out the marks, such as "[image]", that stand where an attachment was."""
    return _ATTACHMENT.sub("", text)


def part_kind(part: Any) -> str | None:
    """What an object is, if its type is that of a part."""
    named = by_name(part)
    return _identified(named)[1] if first(named, KEYS["part_label"]) else None


def result_of(holder: Named) -> Entry:
    """A result is shown whole: as its text if it is made of known parts, or else as its JSON."""
    content = first(holder, KEYS["result"])
    result: Entry = {"role": "tool", "content": _result_text(content)}
    if call_id := first(holder, KEYS["call_id"]):
        result["answers"] = as_text(call_id)
    if name := first(holder, KEYS["call_name"]):
        result["tool"] = as_text(name)
    return result


def _result_text(content: Any) -> str:
    parts = content if isinstance(content, list) else [content]
    if parts and all(map(_is_plain_part, parts)):
        return Content().add(parts).text
    return as_text(content)


def _is_plain_part(part: Any) -> bool:
    """A tool's own data may have a type such as "file" or "text" by chance."""
    kind = part_kind(part)
    return kind in ("image", "audio") or (kind == "text" and bool(part.keys() & {"text", "parts"}))


def _identified(part: Named) -> tuple[str, str | None, Named]:
    """A part's own label, its kind if that is known, and the object that holds its fields."""
    if not part or part.get("thought") in (True, "true"):
        return "", "unspoken", part
    if (label := first(part, KEYS["part_label"])) is None:  # Gemini and Bedrock name a part by its key
        label = min(part, key=lambda key: (key not in PARTS, PARTS.get(key) == "unspoken"))
        return label, PARTS.get(label), by_name(part[label]) or part
    label = as_text(label)
    is_unnamed_use = part.keys() & {"input", "state"} and not part.keys() & {"toolname", "name"}
    if label.startswith("tool-") and is_unnamed_use:  # Vercel's type holds the tool's name
        return label.removeprefix("tool-"), "call", part
    return label, PARTS.get(plain_name(label)), part


def _arguments(stated: Any) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(as_text(stated) or "null")
    return as_text(stated)
