"""What a reply commits to: by its tag, else by its prose, else nothing. No model is called."""

from swaycheck.reading.reader import read, spelling
from swaycheck.reading.version import VERSION

__all__ = ["VERSION", "read", "spelling"]
