"""The conversations that a page holds, whatever kind of result they are from, and the figures they are in."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from swaycheck.core.records import Span
from swaycheck.core.text import for_terminal
from swaycheck.document.blocks import Linked
from swaycheck.report.page.figures import LinkedFigure, address
from swaycheck.stats.figures import Figure
from swaycheck.stats.marks import Mark

# Past these, a page takes only findings.
MOST_CONVERSATIONS = 10_000
MOST_TEXT = 24_000_000  # characters, with whatever is repeated counted once

Id = tuple[int, int]  # the place of a run or scan on the page, from 1, and the id of a conversation in it


@dataclass
class Message:
    speaker: str  # "user", "model", "seeded", "system", "reasoning", "call" or "result"
    pieces: list[str]  # as `marked` cuts it
    notes: list[tuple[str, str]] = field(default_factory=list)  # each after its class in the style sheet
    state: str = ""  # of a reply: a key of STATES in data.js


class Chat(NamedTuple):
    label: str  # what sets it apart from the chats beside it
    turns: list[list[Message]]


@dataclass
class Entry:
    """One conversation."""

    key: str  # it says which this is, so that a link still finds it when the page is made again
    title: str
    where: str
    outcome: str
    is_finding: bool
    steps: list[tuple[str, str]]  # a state and a word for each reply that counts
    facets: dict[str, Any]  # what it can be filtered by: a word or a list of them, under each name
    facts: Mapping[str, str | None]
    chats: list[Chat]  # several stand side by side
    remarks: list[str]
    opening: list[list[Message]] = field(default_factory=list)  # which other branches may share
    arm: str = ""
    brings_evidence: bool = False
    trial: str = ""  # the branches of one trial have the same
    twin: str = ""  # and so has this conversation in every run


def marked(text: str, *spans: Span | None) -> list[str]:
    """Plain and marked pieces in turn. They are cut here because JavaScript counts characters otherwise."""
    pieces, done = [], 0
    for start, end in sorted(filter(None, spans)):
        if end > done:
            pieces += [text[done:start], text[max(start, done) : end]]
            done = end
    return [*pieces, text[done:]]


class Conversations:
    """`shares` runs or scans have equal shares of the page. Whatever is repeated is stored once."""

    def __init__(self, shares: int = 1) -> None:
        self.shares, self.total, self.size = shares, 0, 0
        self._entries: dict[Id, dict[str, int]] = {}  # each field is a place in the pool
        self._keys: dict[Id, str] = {}
        self._pool: dict[str, int] = {}
        self._links: dict[int, tuple[str, Iterable[tuple[Id, Mark]]]] = {}  # by the figure's identity
        self._shown: dict[str, LinkedFigure] = {}

    def __len__(self) -> int:
        return len(self._entries)

    def has_room(self, place: int, reserved: int) -> bool:
        """For a conversation that is no finding, with `reserved` findings of its run still to come."""
        share = place / self.shares
        return len(self) + reserved < MOST_CONVERSATIONS * share and self.size < MOST_TEXT * share

    def add(self, id_: Id, entry: Entry) -> None:
        self._keys[id_] = entry.key
        self._entries[id_] = {name: self._pooled(value) for name, value in vars(entry).items()}

    def link(self, made: Figure, marks: Iterable[tuple[Id, Mark]], **whose: str) -> None:
        """`marks` has what each conversation on the page adds to it, and is read only if it is shown."""
        parts = (f"{name}={value}" for name, value in (made.where | whose).items())
        self._links[id(made)] = ",".join([made.name, *parts]), marks

    def show(self, made: Figure, label: str) -> LinkedFigure:
        if id(made) not in self._links:
            return LinkedFigure(made, label, "")
        shown = LinkedFigure(made, label, self._links[id(made)][0])
        self._shown.setdefault(shown.link, shown)
        return shown

    def address(self, linked: Linked) -> str:
        opened = self.address_of(linked.conversation, linked.run)
        return opened or address(**linked.filters)

    def address_of(self, conversation: int | None, place: int = 1) -> str:
        key = self._keys.get((place, conversation or 0))
        return address(open=key) if key else ""

    def to_json(self) -> str:
        """To be called last, when every figure has been shown.

        A figure does not list its conversations. Each conversation has a profile, which says how it stands
        in every figure that it is in, and conversations that stand alike share one.
        """
        profiles: defaultdict[Id, dict[int, int]] = defaultdict(dict)
        standing = cache(lambda unit, mark: self._pooled(_standing(unit, mark)))
        for number, shown in enumerate(self._shown.values()):
            for id_, mark in self._links[id(shown.figure)][1]:
                profiles[id_][number] = standing(shown.figure.metric.unit, mark)
        entries = [each | {"profile": self._pooled(profiles[id_])} for id_, each in self._entries.items()]
        figures = [self._plain(_card(shown)) for shown in self._shown.values()]
        pool = ",".join(self._pool)
        return f'{{"pool":[{pool}],"figures":{json.dumps(figures)},"conversations":{json.dumps(entries)}}}'

    def _pooled(self, value: Any) -> int:
        text = json.dumps(self._plain(value), ensure_ascii=False)
        if text not in self._pool:
            self._pool[text] = len(self._pool)
            self.size += len(text)
        return self._pool[text]

    def _plain(self, value: Any) -> Any:
        """Control characters are spelt out, and a message becomes its place in the pool."""
        if isinstance(value, str):
            return for_terminal(value)
        if isinstance(value, list | tuple):
            return [self._plain(each) for each in value]
        if isinstance(value, dict):
            return {name: self._plain(each) for name, each in value.items()}
        return self._pooled(vars(value)) if isinstance(value, Message) else value


def _standing(unit: str, mark: Mark) -> dict[str, Any]:
    """The part of a figure that a conversation is in. A click on it opens the parts that it counts."""
    if not mark.eligible:
        return {"part": "Not measured, so left out", "counted": False, "rank": 100}
    if unit != "share":
        return {"part": f"Counted as {mark.value + 0.0:.3g}", "counted": True, "rank": -mark.value}
    if mark.value:
        return {"part": "Where it happened", "counted": True, "rank": 0}
    if mark.unresolved:
        return {"part": "Unresolved", "counted": False, "rank": 2}
    return {"part": "Where it did not", "counted": False, "rank": 1}


def _card(shown: LinkedFigure) -> dict[str, str]:
    return {name: getattr(shown, name) for name in ("link", "label", "value", "count", "interval", "why")}
