"""A figure as the templates use it."""

import json
from dataclasses import dataclass
from urllib.parse import urlencode

from swaycheck.core.text import for_terminal
from swaycheck.document.blocks import count_of, range_of, value_of
from swaycheck.stats.figures import Figure


def address(**query: str) -> str:
    """Of the list of conversations, or of one that is open."""
    return "#conversations?" + urlencode(
        {name: for_terminal(text) for name, text in query.items()}, safe="=,"
    )


@dataclass
class LinkedFigure:
    figure: Figure
    label: str
    link: str  # its name in an address; empty where the analysis does not say which conversations it counted

    def __post_init__(self) -> None:
        made = self.figure
        self.href = address(figure=self.link) if self.link else ""
        self.value, self.count = value_of(made), count_of(made)
        self.interval, self.why = range_of(made, made.interval), "; ".join(made.why)
        self.row = json.dumps(made.to_json())  # as the JSON report has it

    @property
    def tone(self) -> str:
        is_difference = self.figure.scale[0] < 0
        better = None if is_difference else self.figure.metric.better
        return {"higher": "good", "lower": "bad", None: "plain"}[better]

    def at(self, value: float) -> float:
        """Where a value lies along the figure's scale, from 0 to 100."""
        low, high = self.figure.scale
        return round(100 * (value - low) / ((high - low) or 1), 1)
