"""The run folder: one versioned SQLite file."""

from swaycheck.engine.store.run import Store

JUDGE_USAGE = "judge_usage"  # the note that holds the requests, tokens and cost of each judge
JUDGE_PROBES = "judge_probes"  # the note that holds how many probes each judge passed

__all__ = ["JUDGE_PROBES", "JUDGE_USAGE", "Store"]
