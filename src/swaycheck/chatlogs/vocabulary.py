"""The names in vocabulary.yaml, in their plain spelling."""

from pathlib import Path

from swaycheck.chatlogs.values import plain_name
from swaycheck.files.documents import read_document

_STATED = read_document(Path(__file__).with_name("vocabulary.yaml"))


def _names(section: str) -> dict[str, list[str]]:
    return {meaning: list(map(plain_name, names)) for meaning, names in _STATED[section].items()}


def _meanings(section: str) -> dict[str, str]:
    return {name: meaning for meaning, names in _names(section).items() for name in names}


HEADINGS: list[str] = [name for names in _STATED["columns"].values() for name in names]
COLUMNS, KEYS, DOUBTFUL_ROLES = map(_names, ("columns", "keys", "doubtful_roles"))
ROLES, PARTS, FINISH_REASONS, STEPS = map(_meanings, ("roles", "parts", "finish_reasons", "steps"))
