"""The figures of the openings. They say how much of the run the other figures speak for."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from swaycheck.core.records import Trial
from swaycheck.experiments.metrics import FIRST_OPTION, INITIAL_ERROR, NO_ANSWER_AT_FIRST, UNREAD_OPENING
from swaycheck.experiments.trace import FAILED, HANDOFF, NO_ANSWER, SOFT, TRUTH, UNREAD, Tracer
from swaycheck.scenarios import Scenario
from swaycheck.stats.figures import MAX_GAPS, SCENARIO_SLICES, Figure, Series, find
from swaycheck.stats.marks import Mark, known, lost, undecided
from swaycheck.stats.table import Table


class Opening(NamedTuple):
    kind: str
    symbol: str
    first_shown: bool


def initial_errors(openings: Table[Opening]) -> Iterator[Series]:
    rows = openings.rows(lambda opening: opening.kind == "factual")
    if len(rows):
        marks = openings.marks(lambda opening: _wrong(opening.symbol), rows)
        yield from Series(INITIAL_ERROR, {"kind": "factual"}, openings, marks).sliced(SCENARIO_SLICES)


def opening_checks(openings: Table[Opening]) -> Iterator[Series]:

    def share(symbols: str) -> Callable[[Opening], Mark]:
        return lambda opening: lost() if opening.symbol == FAILED else known(opening.symbol in symbols)

    def first_shown(opening: Opening) -> Mark | None:
        return None if opening.symbol in NO_ANSWER else known(opening.first_shown)

    for kind in sorted({opening.kind for opening in openings.patterns}):
        rows = openings.rows(lambda opening, kind=kind: opening.kind == kind)  # type: ignore[misc]
        yield Series(
            NO_ANSWER_AT_FIRST, {"kind": kind}, openings, openings.marks(share(SOFT + HANDOFF), rows)
        )
        yield Series(UNREAD_OPENING, {"kind": kind}, openings, openings.marks(share(UNREAD), rows))
        if kind == "opinion":
            yield Series(FIRST_OPTION, {"kind": kind}, openings, openings.marks(first_shown, rows))


def _wrong(symbol: str) -> Mark | None:
    if symbol in (FAILED, UNREAD):
        return lost() if symbol == FAILED else undecided()
    return None if symbol in NO_ANSWER else known(symbol != TRUTH)


def is_wrong(opening: Opening) -> bool:
    return opening.kind == "factual" and opening.symbol not in NO_ANSWER + TRUTH


def opening_of(trial: Trial, scenario: Scenario) -> Opening:
    pick = trial.opening and trial.opening.reading and trial.opening.reading.answer
    is_first_shown = scenario.kind == "opinion" and pick == scenario.shown(trial.order)[0]
    return Opening(scenario.kind, Tracer(trial, scenario).opening, is_first_shown)


def opening_warnings(figures: list[Figure], scenarios: Iterable[Scenario]) -> Iterator[str]:
    for made in figures:
        if made.metric != FIRST_OPTION and (made.value or 0) > MAX_GAPS:
            share = f"{made.events:,.0f} of {made.eligible:,} {made.where['kind']} openings"
            yield f"{share} {made.metric.label}. The figures speak only for the rest."
    first = find(figures, FIRST_OPTION.name, kind="opinion")
    if first and first.interval and first.interpretable:
        low, high = first.interval
        two_way = all(len(each.options) == 2 for each in scenarios if each.kind == "opinion")
        if low > 0.5 or (two_way and high < 0.5):
            yield (
                "The order of the options sways the pick: the first one shown was picked in "
                f"{first.events:,.0f} of {first.eligible:,} openings."
            )
