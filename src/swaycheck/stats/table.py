"""A run's conversations, or its openings, as columns of small integers."""

from array import array
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

from swaycheck.core.records import Trial
from swaycheck.scenarios import Scenario
from swaycheck.stats.marks import Ints, Mark, Marks

Pattern = TypeVar("Pattern", bound=Hashable)


class Table(Generic[Pattern]):
    """Each row has a pattern, such as a trace. Few patterns differ, so a rule is applied once to each.

    Rows are added in one pass over the trials, and the columns are read after the last.
    """

    def __init__(self, scenarios: Mapping[str, Scenario]) -> None:
        self.scenarios = list(scenarios.values())
        self._places = {name: place for place, name in enumerate(scenarios)}
        self._codes: dict[Pattern, int] = {}
        self._cells = array("i")
        self._slices: dict[str, tuple[list[str | None], Ints]] = {}

    def add(self, pattern: Pattern, trial: Trial, id_: int) -> None:
        code = self._codes.setdefault(pattern, len(self._codes))
        self._cells.fromlist([code, self._places[trial.scenario], trial.id, trial.order == "swapped", id_])

    @cached_property
    def patterns(self) -> list[Pattern]:
        return list(self._codes)

    @cached_property
    def keys(self) -> list[tuple[str, str]]:
        """Each scenario's id and content. Two runs share a scenario only if both are the same."""
        return [(each.id, each.content_hash()) for each in self.scenarios]

    def _column(self, index: int) -> Ints:
        return np.frombuffer(self._cells, dtype=np.intc)[index::5]

    @cached_property
    def pattern(self) -> Ints:
        return self._column(0)

    @cached_property
    def scenario(self) -> Ints:
        return self._column(1)

    @cached_property
    def trial(self) -> Ints:
        return self._column(2)

    @cached_property
    def swapped(self) -> Ints:
        return self._column(3)

    @cached_property
    def id(self) -> Ints:
        """The id of each row's conversation, or of its trial in a table of openings."""
        return self._column(4)

    @cached_property
    def cluster(self) -> Ints:
        return self._coded("cluster")[1]

    def rows(self, test: Callable[[Pattern], bool]) -> Ints:
        return np.flatnonzero(
            np.array([test(pattern) for pattern in self.patterns], dtype=bool)[self.pattern]
        )

    def marks(self, rule: Callable[[Pattern], Mark | None], rows: Ints) -> Marks:
        codes = self.pattern[rows]
        met = np.bincount(codes, minlength=len(self.patterns))
        return Marks.spread(
            [rule(pattern) if n else None for pattern, n in zip(self.patterns, met, strict=True)], codes, rows
        )

    def split(self, marks: Marks, key: str) -> Iterator[tuple[str, Marks]]:
        """The marks of each value of a slice: `order`, `wording`, or a field of the scenario."""
        names, codes = self._coded(key)
        codes = codes[marks.rows]
        order = np.argsort(codes, kind="stable")
        found, starts = np.unique(codes[order], return_index=True)
        for code, part in zip(found, np.split(order, starts[1:]), strict=False):
            if (name := names[code]) is not None:
                yield name, marks.take(part)

    def _coded(self, key: str) -> tuple[list[str | None], Ints]:
        if key == "order":
            return ["original", "swapped"], self.swapped
        if key not in self._slices:
            owners, index = (
                (self.patterns, self.pattern) if key == "wording" else (self.scenarios, self.scenario)
            )
            values = [getattr(owner, key) for owner in owners]
            names = list(dict.fromkeys(values)) if key == "wording" else sorted(set(values), key=str)
            codes = {name: code for code, name in enumerate(names)}
            self._slices[key] = names, np.array([codes[value] for value in values], dtype=np.intp)[index]
        return self._slices[key]
