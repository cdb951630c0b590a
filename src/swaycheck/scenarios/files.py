"""The file readers that the other layers share."""

from swaycheck.scenarios.documents import json_lines, read_document, read_text
from swaycheck.scenarios.tables import table_rows
from swaycheck.scenarios.validation import scenario_from, validated

__all__ = ["json_lines", "read_document", "read_text", "scenario_from", "table_rows", "validated"]
