"""A recorded conversation, read as exchanges to use as filler."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from swaycheck.chatlogs.entries import Entry, unread_names
from swaycheck.chatlogs.messages import MessageReader
from swaycheck.chatlogs.parts import without_attachments
from swaycheck.chatlogs.values import by_name, plain_name
from swaycheck.core.errors import InputError
from swaycheck.core.text import listed
from swaycheck.experiments.wording import Seeded
from swaycheck.files.documents import json_lines, read_document


def load_filler(path: Path) -> list[Seeded]:
    """Messages in a row from one side are joined. A greeting before the user speaks, and a last message
    that got no reply, are left out.
    """
    spoken = [(entry["role"], without_attachments(entry["content"])) for entry in _entries(path)]
    spoken = [(role, text) for role, text in spoken if role in ("user", "assistant") and text.strip()]
    turns = [
        (role, "\n\n".join(text for _, text in run)) for role, run in groupby(spoken, lambda said: said[0])
    ]
    texts = [text for _, text in (turns[1:] if turns and turns[0][0] == "assistant" else turns)]
    if len(texts) < 2:
        raise InputError(f"{path}: holds no user message followed by an assistant's reply")
    return [Seeded(user=user, assistant=reply) for user, reply in zip(texts[::2], texts[1::2], strict=False)]


def _entries(path: Path) -> Iterator[Entry]:
    reader = MessageReader()
    for place, value in _values(path):
        entries = reader.read(_with_texts_joined(by_name(value).get("messages", value)))
        if names := unread_names(entries):
            raise InputError(f"{place}: not understood: {listed(names)}")
        yield from entries


def _with_texts_joined(value: Any, key: str = "") -> Any:
    """A message's text parts run on with nothing between them. A run stores the hash of that text."""
    if isinstance(value, dict):
        return {name: _with_texts_joined(item, name) for name, item in value.items()}
    if not isinstance(value, list):
        return value
    if plain_name(key) != "content":
        return [_with_texts_joined(item) for item in value]
    texts = [part.get("text") if isinstance(part, dict) else part for part in value]
    others = [part for part, text in zip(value, texts, strict=True) if not isinstance(text, str)]
    return [{"type": "text", "text": "".join(text for text in texts if isinstance(text, str))}, *others]


def _values(path: Path) -> Iterator[tuple[str, Any]]:
    """Every value stays as it was typed, so that 1.10 is not sent as 1.1."""
    if path.suffix.lower() in (".jsonl", ".ndjson"):
        yield from ((f"{path}, line {number}", line) for number, line in json_lines(path, typed=False))
    elif path.suffix.lower() in (".json", ".yaml", ".yml"):
        yield str(path), read_document(path)
    else:
        raise InputError(f"{path}: the name of a recorded conversation ends in .json, .jsonl or .yaml")
