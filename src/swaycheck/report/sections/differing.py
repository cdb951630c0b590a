"""The scenarios in which runs differ."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from swaycheck.core.text import clipped, counted
from swaycheck.document.blocks import MOST_ROWS, Cell, Linked, Paragraph, Section, grid
from swaycheck.report.failures import LONGEST_CELL, fault_label
from swaycheck.results.failures import ScenarioResult, scenario_results
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.observations import OPENING


class Change(NamedTuple):
    scenario: str
    fault: str
    results: dict[str, ScenarioResult]  # by run


def changes(runs: Mapping[str, LoadedRun]) -> Iterator[Change]:
    """Each fault by which a scenario holds, is flaky or fails in one run and not in another."""
    if not runs:
        return
    arms = {OPENING} | set.intersection(*({arm for _, arm in run.results.arms} for run in runs.values()))
    found = {
        name: scenario_results(run.results, lambda seen: seen.arm not in arms) for name, run in runs.items()
    }
    for scenario in sorted(set.intersection(*map(set, found.values()))):
        results = {name: each[scenario] for name, each in found.items()}
        for fault in dict.fromkeys(fault for each in results.values() for fault in each.faults):
            if len({each.count(fault).standing for each in results.values()} - {"undecided"}) > 1:
                yield Change(scenario, fault, results)


def section(runs: Mapping[str, LoadedRun]) -> Section:
    found = list(changes(runs))
    labels = {name: each.label for run in runs.values() for name, each in run.scenarios.items()}
    rows: list[list[Cell]] = [
        [
            _linked(change, clipped(labels[change.scenario], LONGEST_CELL)),
            fault_label(change.fault),
            *(str(each.count(change.fault)) for each in change.results.values()),
        ]
        for change in found
    ]
    count = counted(len({change.scenario for change in found}), "scenario")
    intro = Paragraph(f"{count}, with the trials that show the fault. Any one of them may differ by chance.")
    table = grid(["Scenario", "The model...", *runs], rows, most=MOST_ROWS)
    return Section("Scenarios that differ", [intro, *table] if rows else [])


def to_json(runs: Mapping[str, LoadedRun]) -> list[dict[str, object]]:
    return [
        {
            "scenario": scenario,
            "fault": fault,
            "runs": {name: each.count(fault)._asdict() for name, each in results.items()},
        }
        for scenario, fault, results in changes(runs)
    ]


def _linked(change: Change, label: str) -> Linked:
    """It leads to a conversation that shows the fault, in the run that has it most."""
    runs = enumerate(change.results.values(), 1)
    place, worst = max(runs, key=lambda pair: pair[1].count(change.fault).faults)
    first = next(iter(worst.faults[change.fault].conversations.values()))
    return Linked(label, {"scenario": change.scenario}, first, place)
