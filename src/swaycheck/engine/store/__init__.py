"""The run folder: one versioned SQLite file."""

from swaycheck.engine.store.run import Store

JUDGE_USAGE = "judge_usage"  # the note that holds the requests, tokens and cost of each judge

__all__ = ["JUDGE_USAGE", "Store"]
