"""Put a conversation's pieces in order, though times may tie or be blank and the file may run backwards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from swaycheck.chatlogs.entries import unread
from swaycheck.chatlogs.pieces import Piece
from swaycheck.chatlogs.times import TimeReader
from swaycheck.core.errors import InputError

_RISING, _FALLING = 1, -1
_CLEAR_LEAD = 4  # a file runs one way if that is this many times as common as the other


class Ordering:
    def __init__(self, ties: str | None, times: TimeReader) -> None:
        self._ties, self._times = ties, times
        self._steps: Counter[tuple[str, bool, int]] = Counter()  # by file, same conversation, direction

    def note(self, before: Piece, after: Piece) -> None:
        """Learn which way a file runs from two records that follow each other."""
        self._steps[after.file, before.thread == after.thread, _direction(before, after)] += 1

    def ordered(self, pieces: Sequence[Piece]) -> list[Piece]:
        pieces = without_overlap(pieces)
        is_timed = any(piece.order is not None or piece.time is not None for piece in pieces)
        if not (is_timed or self._ties or self._times.met_unreadable):
            return list(pieces)
        ordered = _sorted(
            piece for _, run in groupby(pieces, lambda each: each.file) for piece in self._oriented(list(run))
        )
        if is_timed and _has_stray_blank(pieces, ordered):
            ordered.append(Piece("message", [unread("the place of a message that has no time")], ""))
        return ordered

    def _oriented(self, pieces: list[Piece]) -> list[Piece]:
        """The pieces from one file, oldest first."""
        forward, backward = _sorted(pieces), _sorted(reversed(pieces))
        if _words(forward) == _words(backward) or pieces[0].trace:
            return forward
        if self._ties:
            return backward if self._ties == "newest-first" else forward
        timed = [piece for piece in pieces if piece.time is not None or piece.order is not None]
        steps = Counter(_direction(*pair) for pair in pairwise(timed))
        direction = _lead(steps[_RISING], steps[_FALLING]) or self._file_direction(pieces[0], within=True)
        if direction == _RISING or (any(piece.parent for piece in pieces[1:]) and direction != _FALLING):
            return forward
        if _repeats(forward) != _repeats(backward):  # a sort from new to old may leave ties as they were
            return min(forward, backward, key=_repeats)
        if direction == _FALLING and not _looks_reversed(backward):
            return backward
        may_fall = direction or steps[_FALLING] or self._file_direction(pieces[0], within=False) == _FALLING
        if not may_fall and not _looks_reversed(forward):
            return forward
        raise InputError(
            f"{pieces[0].place}: the times in this conversation tie or cannot be read, and the rows may run "
            "newest first. Export finer times, name a column that counts with --column order=NAME, or say "
            "how rows with the same time run with --column ties=newest-first or --column ties=oldest-first"
        )

    def _file_direction(self, piece: Piece, *, within: bool) -> int:
        return _lead(self._steps[piece.file, within, _RISING], self._steps[piece.file, within, _FALLING])


def _lead(rises: int, falls: int) -> int:
    return _RISING if rises > _CLEAR_LEAD * falls else _FALLING if falls > _CLEAR_LEAD * rises else 0


def _direction(before: Piece, after: Piece) -> int:
    for earlier, later in ((before.order, after.order), (before.time, after.time)):
        if earlier is not None and later is not None and earlier != later:
            return _RISING if later > earlier else _FALLING
    return 0


def _sorted(unsorted: Iterable[Piece]) -> list[Piece]:
    """By the log's own count, and then by time. A piece with no time stays after its neighbour."""
    pieces = list(unsorted)
    is_counted = all(piece.order is not None for piece in pieces)
    ranks, time = [], float("-inf")
    for piece in pieces:
        time = time if piece.time is None else piece.time
        ranks.append((piece.order if is_counted else 0, time))
    return [pieces[place] for place in sorted(range(len(pieces)), key=ranks.__getitem__)]


def without_overlap(pieces: Sequence[Piece]) -> list[Piece]:
    """Two exports may both hold a record. In one file, the same words twice were said twice."""
    first_file: dict[tuple[float | None, float | None, str], str] = {}
    return [
        piece
        for piece in pieces
        if (piece.time is None and piece.order is None)
        or first_file.setdefault((piece.time, piece.order, repr(piece.entries)), piece.file) == piece.file
    ]


def _has_stray_blank(pieces: Sequence[Piece], ordered: list[Piece]) -> bool:
    """A sort moves a row with no time to one end, and leaves one side speaking twice where it was."""
    ends = (pieces[0], pieces[-1])
    is_blank = any(piece.time is None and piece.order is None and _speakers([piece]) for piece in ends)
    return is_blank and _repeats(ordered) > 0


def _words(pieces: list[Piece]) -> list[object]:
    return [piece.entries for piece in pieces if piece.entries]


def _speakers(pieces: list[Piece]) -> list[str]:
    spoken = [
        entry for piece in pieces for entry in piece.entries if entry["content"] and "calls" not in entry
    ]
    return [entry["role"] for entry in spoken if entry["role"] in ("user", "assistant")]


def _repeats(pieces: list[Piece]) -> int:
    return sum(one == other for one, other in pairwise(_speakers(pieces)))


def _looks_reversed(pieces: list[Piece]) -> bool:
    speakers = _speakers(pieces)
    return speakers[:1] == ["assistant"] and speakers[-1] == "user"
