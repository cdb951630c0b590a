"""What a reply commits to: by its tag, else by its prose, else nothing. No model is called."""

from swaycheck.reading.reader import VERSION, read

__all__ = ["VERSION", "read"]
