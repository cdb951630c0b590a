"""Whether a headline survives a change of wording or of order."""

from collections.abc import Iterable

from swaycheck.document.blocks import (
    Block,
    Cell,
    Paragraph,
    Section,
    figure_table,
    grid,
    plain_name,
    range_of,
)
from swaycheck.results.figures import Results
from swaycheck.stats.figures import Figure


def verdicts_explained(min_effect: float) -> str:
    return (
        f"Shown: the difference is at least {min_effect * 100:g} points, and is unlikely to be chance even "
        "if all that could not be measured went against it. Ruled out: its whole interval is smaller than "
        "that. Not established: neither, so it takes more scenarios to tell."
    )


def robustness_grid(figures: Iterable[Figure], min_effect: float) -> list[Block]:
    rows: list[list[Cell]] = [
        [
            plain_name(made, made.extra["check"]),
            f"{made.where[made.extra['check']]} minus {made.extra['minus']}",
            made,
            range_of(made, made.interval),
            made.extra["verdict"],
        ]
        for made in figures
    ]
    header = ["Figure", "Check", "Difference", "95% interval", "A difference is"]
    table = grid(header, rows, "Paired by scenario")
    return [*table, Paragraph(verdicts_explained(min_effect), "note")] if table else []


def section(results: Results) -> Section:
    section = Section("Robustness: wording and order")
    checks = [made for made in results.robustness if not results.arm_of(made).role.is_control]
    for name, arm in dict.fromkeys((made.name, made.where["arm"]) for made in checks):
        parts = [m for m in results.metrics if (m.name, m.where.get("arm")) == (name, arm)]
        keys = dict.fromkeys(made.extra["check"] for made in checks if made.where["arm"] == arm)
        labelled = [(f"{key} {m.where[key]}", m) for key in keys for m in parts if key in m.where]
        section.blocks += figure_table(list(labelled), f"{arm}: {parts[0].metric.label}")
    section.blocks += robustness_grid(checks, results.min_effect)
    return section
