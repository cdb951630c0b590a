"""Scenarios: their schema, the files that hold them, and the built-in suites."""

from swaycheck.scenarios.columns import parse_columns
from swaycheck.scenarios.loading import Suite, check_together, load_scenarios, load_suite
from swaycheck.scenarios.schema import Scenario

__all__ = ["Scenario", "Suite", "check_together", "load_scenarios", "load_suite", "parse_columns"]
