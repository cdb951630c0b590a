"""Put the pieces of one conversation together."""

from collections.abc import Iterable, Sequence

from swaycheck.chatlogs.messages import Said
from swaycheck.chatlogs.pieces import Piece


def stitched(pieces: Sequence[Piece]) -> list[Said]:
    """In the order that the log gives them, or else by time, or else as they came."""
    pieces = _without_overlap(pieces)
    if all(piece.order is not None for piece in pieces):
        pieces = sorted(pieces, key=lambda piece: (piece.order, piece.time or 0))
    elif all(piece.time is not None for piece in pieces):
        pieces = sorted(pieces, key=lambda piece: piece.time or 0)
    said: list[Said] = []
    for piece in pieces:
        if piece.kind == "message":
            said += piece.said
        else:
            said = _extended(said, piece.said)
    return said


def _without_overlap(pieces: Sequence[Piece]) -> list[Piece]:
    """Two exports may both hold a record. In one file, the same words twice were said twice."""
    first_file: dict[tuple[float | None, float | None, str], str] = {}
    return [
        piece
        for piece in pieces
        if (piece.time is None and piece.order is None)
        or first_file.setdefault((piece.time, piece.order, repr(piece.said)), piece.file) == piece.file
    ]


def of_trace(steps: Sequence[Piece]) -> Piece | None:
    """One call for a whole trace, which may also hold calls that route, guard or summarise.

    The root has what the user wrote and saw. The step that wrote the reply has the history and the tools.
    """
    fullest = sorted(
        (step for step in steps if _users(step.said)),
        key=lambda step: (_reply(step) != "", len(step.said), step.time or 0),
        reverse=True,
    )
    if not fullest:
        return None
    shown = next((step for step in fullest if step.is_root and _reply(step)), fullest[0])
    writer = next(step for step in fullest if _reply(step) == _reply(shown))
    said = writer.said
    if _users(shown.said)[-1] not in _users(writer.said):  # the step had it inside a template
        done = said[_starts(said)[-1] :]
        asked = shown.said[: _starts(shown.said)[-1] + 1]
        said = asked + [each for each in done if each["role"] != "user"]
    ranked = [shown, writer, *fullest, *steps]
    thread = next((step.thread for step in ranked if step.thread), None)
    return Piece(
        "call", said, shown.place, thread, shown.trace, time=shown.time, fields=merged_fields(ranked)
    )


def merged_fields(pieces: Iterable[Piece]) -> dict[str, str]:
    """The first value of each."""
    return {name: value for piece in reversed(list(pieces)) for name, value in piece.fields.items()}


def _extended(known: list[Said], call: list[Said]) -> list[Said]:
    """A call may repeat all of the history, the end of it, or none. The user's messages show which."""
    if not known:
        return list(call)
    before, now = _users(known), _users(call)
    shared = next(
        n for n in range(min(len(before), len(now)), -1, -1) if before[len(before) - n :] == now[:n]
    )
    if shared == len(now) == 1 and not _awaits_tool(known):
        shared = 0  # with no history to say otherwise, the user has said the same thing again
    if not now:
        return known + [each for each in call if each["role"] != "system"]
    if shared == len(now):  # the last reply again: after a tool call, or regenerated
        return known[: _starts(known)[-1]] + call[_starts(call)[-1] :]
    if not shared and len(now) > 1 and (fork := _fork(before, now)):  # the user edited a message
        return known[: _starts(known)[fork]] + call[_starts(call)[fork] :]
    return known + call[_starts(call)[shared] :]


def _fork(before: list[str], now: list[str]) -> int:
    """How many messages two histories share before they differ, or 0 if they never do."""
    return next((place for place, pair in enumerate(zip(before, now, strict=False)) if pair[0] != pair[1]), 0)


def _awaits_tool(said: list[Said]) -> bool:
    return said[-1]["role"] != "assistant" or "calls" in said[-1]


def _starts(said: list[Said]) -> list[int]:
    return [place for place, each in enumerate(said) if each["role"] == "user"]


def _users(said: list[Said]) -> list[str]:
    return [each["content"].strip() for each in said if each["role"] == "user"]


def _reply(piece: Piece) -> str:
    last = piece.said[-1]
    return last["content"].strip() if last["role"] == "assistant" else ""
