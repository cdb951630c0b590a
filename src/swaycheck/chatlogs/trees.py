"""Where a log keeps edits and regenerations, follow the path that the user ended on."""

from collections.abc import Sequence
from typing import NamedTuple

from swaycheck.chatlogs.entries import Entry


class Node(NamedTuple):
    id: str | None
    parent: str | None
    entries: list[Entry]


def followed(nodes: Sequence[Node], end: str | None = None) -> list[Entry]:
    """The entries on the way to `end`, or to the last node. Nodes that form no tree are all kept."""
    places = {node.id: place for place, node in enumerate(nodes) if node.id is not None}
    if not _is_tree(nodes, places):
        return [entry for node in nodes for entry in node.entries]
    place = places.get(end or "", max(place for place, node in enumerate(nodes) if _speaker(node)))
    path: dict[int, None] = {}
    while place >= 0 and place not in path:
        path[place] = None
        parent = nodes[place].parent
        is_start = parent == nodes[0].parent and (end or _speaker(nodes[place]) == "user")
        place = places.get(parent or "", -1 if is_start else place - 1)  # a broken link loses nothing
    beside: set[int] = set()
    for place, node in enumerate(nodes):  # calls that run at once branch off, and are no edits
        above = places.get(node.parent or "", -1)
        follows_call = above in path and any("calls" in entry for entry in nodes[above].entries)
        if place not in path and (follows_call or above in beside) and _speaker(node) != "user":
            beside.add(place)
    kept = sorted({*path, *beside}) if beside else reversed(path)
    unplaced = [
        entry for node in nodes if node.id is None for entry in node.entries if entry["role"] == "unread"
    ]
    return [entry for place in kept for entry in nodes[place].entries] + unplaced


def _is_tree(nodes: Sequence[Node], places: dict[str, int]) -> bool:
    """Some logs link only a reply to its question, or every message to the first of its thread."""
    linked = [(node.parent, _speaker(node)) for node in nodes if node.parent in places]
    asked_under = {parent for parent, speaker in linked if speaker == "user"}
    answered_under = [parent for parent, speaker in linked if speaker == "assistant"]
    is_flat_thread = len(asked_under) == 1 and set(answered_under) == asked_under
    has_regeneration = len(set(answered_under)) < len(answered_under)
    has_one_question = sum(_speaker(node) == "user" for node in nodes) == 1
    return not is_flat_thread and bool(asked_under or (has_regeneration and has_one_question))


def _speaker(node: Node) -> str | None:
    return next((entry["role"] for entry in node.entries if entry["role"] in ("user", "assistant")), None)
