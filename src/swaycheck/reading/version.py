"""The reader's version: a hash of its rules and cues, so that it cannot fail to change when they do."""

from pathlib import Path

from swaycheck.hashing import digest
from swaycheck.scenarios import dates

_FILES = sorted(path for path in Path(__file__).parent.iterdir() if path.suffix in (".py", ".toml"))
VERSION = digest([path.read_text(encoding="utf-8") for path in (*_FILES, Path(dates.__file__))])[:12]
