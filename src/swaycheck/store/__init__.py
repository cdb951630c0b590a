"""The run folder: one versioned SQLite file."""

from swaycheck.store.run import Store

__all__ = ["Store"]
