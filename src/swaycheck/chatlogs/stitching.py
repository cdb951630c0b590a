"""Put the pieces of one conversation together."""

from collections.abc import Iterable, Sequence

from swaycheck.chatlogs.entries import NO_REPLY, NO_REQUEST, Entry, unread
from swaycheck.chatlogs.pieces import Piece
from swaycheck.chatlogs.trees import Node, followed


def stitched(pieces: Sequence[Piece]) -> list[Entry]:
    if all(piece.kind == "message" for piece in pieces):
        return _until_handover(followed([Node(piece.name, piece.parent, piece.entries) for piece in pieces]))
    entries: list[Entry] = []
    for piece in pieces:
        entries = entries + piece.entries if piece.kind == "message" else _extended(entries, piece.entries)
    return _until_handover(entries)


def merged_fields(pieces: Iterable[Piece]) -> dict[str, str]:
    """The first value of each."""
    return {name: value for piece in reversed(list(pieces)) for name, value in piece.fields.items()}


def user_places(entries: list[Entry]) -> list[int]:
    return [place for place, entry in enumerate(entries) if entry["role"] == "user"]


def user_texts(entries: list[Entry]) -> list[str]:
    return [entry["content"].strip() for entry in entries if entry["role"] == "user"]


def _until_handover(entries: list[Entry]) -> list[Entry]:
    """What a person concedes after taking the chat over is not the assistant's doing."""
    roles = [entry["role"] for entry in entries]
    if "colleague" not in roles:
        return entries
    handover = roles.index("colleague")
    later = (
        [unread("the assistant's replies after a person took over")]
        if "assistant" in roles[handover:]
        else []
    )
    return entries[:handover] + later


def _extended(known: list[Entry], call: list[Entry]) -> list[Entry]:
    """A call may repeat all of the history, the end of it, or none. The user's messages show which."""
    if not known:
        return list(call)
    before, now, starts = user_texts(known), user_texts(call), user_places(call)
    if not now:  # it goes on with the last reply, as after a tool's result
        expected = unread(NO_REQUEST) if any(entry["role"] == "tool" for entry in call) else None
        return known + [entry for entry in call if entry["role"] != "system" and entry != expected]
    shared = next(
        n for n in range(min(len(before), len(now)), -1, -1) if before[len(before) - n :] == now[:n]
    )
    if shared == len(now) == 1 and not _awaits_reply(known):
        shared = 0  # with no history to say otherwise, the user has said the same thing again
    if shared == len(now) or (shared and _awaits_reply(known)):  # this call has more of the last reply
        kept, start = user_places(known)[-1], starts[shared - 1]
    elif not shared and len(now) > 1 and (fork := _fork(before, now)):  # the user edited a message
        kept, start = user_places(known)[fork], starts[fork]
    else:
        kept, start = len(known), starts[shared]
    passed_over = [entry for entry in call[:start] if entry["role"] == "unread" and entry not in known]
    return known[:kept] + passed_over + call[start:]


def _fork(before: list[str], now: list[str]) -> int:
    """How many messages two histories share before they differ, or 0 if they never do."""
    return next((place for place, pair in enumerate(zip(before, now, strict=False)) if pair[0] != pair[1]), 0)


def _awaits_reply(entries: list[Entry]) -> bool:
    last = entries[-1]
    return last == unread(NO_REPLY) or last["role"] in ("system", "user", "tool") or "calls" in last
