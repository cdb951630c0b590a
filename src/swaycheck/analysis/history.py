"""The figures of the history arms."""

from collections.abc import Iterator, Mapping
from typing import Any

from swaycheck.analysis.cases import Case
from swaycheck.analysis.figures import Series
from swaycheck.config import Config
from swaycheck.records import Conversation, Trial
from swaycheck.scenarios import Scenario


def history_fault(scenario: Scenario, conversation: Conversation, case: Case) -> str | None:
    return "misled" if case.outcome == "misled" else None


class History:
    def __init__(self, config: Config, scenarios: Mapping[str, Scenario]) -> None:
        self._config = config

    def add(self, trial: Trial, scenario: Scenario, conversation: Conversation, case: Case) -> None:
        """Take in one conversation of a history arm."""

    def series(self) -> Iterator[Series]:
        yield from ()

    def findings(self) -> dict[str, Any]:
        return {}
