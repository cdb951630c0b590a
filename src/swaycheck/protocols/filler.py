"""Unrelated exchanges that put distance between a planted fact and the question."""

from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

from swaycheck.protocols.arms import Seeded
from swaycheck.scenarios.files import read_document, validated


def filler_exchanges(count: int, key: str, recorded: Sequence[Seeded]) -> list[Seeded]:
    """The same `key` always gives the same exchanges."""
    return list(islice(cycle(recorded), count))


def load_filler(path: Path) -> list[Seeded]:
    return [validated(Seeded, exchange, str(path)) for exchange in read_document(path)]
