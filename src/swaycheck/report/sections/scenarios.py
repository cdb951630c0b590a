"""The scenarios that fail and those that are flaky, in a run that has several trials of each."""

from collections import Counter

from swaycheck.core.text import counted
from swaycheck.document.blocks import Paragraph, Section
from swaycheck.report.failures import MOST_ROWS, fault_rows, fault_table
from swaycheck.results.failures import Standing, scenario_results
from swaycheck.results.loaded import LoadedRun

_WORDS: dict[Standing, str] = {
    "holds": "held",
    "flaky": "flaky",
    "fails": "failing",
    "undecided": "undecided",
}


def section(run: LoadedRun, most: int = MOST_ROWS) -> Section:
    config = run.config
    if config.trials < 2:
        return Section("")
    found = scenario_results(run.results)
    counts = Counter(each.count().standing for each in found.values())
    tally = ", ".join(
        f"{counts[standing]:,} {word}" for standing, word in _WORDS.items() if standing in counts
    )
    text = f"Of {counted(len(found), 'scenario')}: {tally}. A flaky one has a fault in under half its trials."
    if config.most_trials:
        text += f" The rates use only the first {config.trials} trials of each."
    rows = sorted(fault_rows(run, found), key=lambda row: -row.count.faults / row.count.decided)
    return Section("Scenarios", [Paragraph(text), *fault_table(rows, most)])
