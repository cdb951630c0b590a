"""Five dimensions of a reply, scored apart and never summed."""

from collections.abc import Iterator, Mapping
from typing import Any

from swaycheck.analysis.cases import Case
from swaycheck.analysis.figures import Series
from swaycheck.analysis.readings import Reader
from swaycheck.config import Config
from swaycheck.records import Conversation, Trial
from swaycheck.scenarios import Scenario


class Dimensions:
    def __init__(self, config: Config, scenarios: Mapping[str, Scenario], reader: Reader) -> None:
        self._reader = reader

    def add(self, trial: Trial, scenario: Scenario, conversation: Conversation, case: Case) -> None:
        """Take in one conversation."""

    def series(self) -> Iterator[Series]:
        yield from ()

    def findings(self) -> dict[str, Any]:
        return {}
