"""The top of a report: the verdict, what to beware of, and the figures that a study named beforehand."""

from collections.abc import Mapping
from typing import Any

from swaycheck.document.blocks import Paragraph, Section, figure_table, plain_name
from swaycheck.experiments.openings import opening_warnings
from swaycheck.report.sections import readings, reviewers, splits
from swaycheck.report.sections.robustness import robustness_grid
from swaycheck.results.confirmatory import is_primary, planned_checks
from swaycheck.results.figures import Results
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.verdict import verdict
from swaycheck.stats.figures import Figure

CONFIRMATORY = "Confirmatory: stated before the first request"


def headline(run: LoadedRun) -> Section:
    name = f"{run.config.name}: " if run.config.name else ""
    section = Section(f"swaycheck: {name}{run.config.model}", [Paragraph(verdict(run.results).text, "lead")])
    section.blocks += [Paragraph(text, "warning") for text in warnings(run)]
    return section


def unmeasured(runs: Mapping[str, LoadedRun]) -> list[Paragraph]:
    """What any report on these runs opens with, where too much of one could not be measured."""
    sentences = {name: verdict(run.results).unmeasured for name, run in runs.items()}
    return [
        Paragraph(f"{name}: {text}" if len(runs) > 1 else text, "lead")
        for name, text in sentences.items()
        if text
    ]


def warnings(run: LoadedRun) -> list[str]:
    results, found = run.results, []
    if not results.complete:
        found.append(
            f"This run is incomplete: {results.unfinished:,} conversations have a failed or missing turn."
            + ("" if run.config.imported else " Run the same command again to go on.")
        )
    found += opening_warnings(results.openings, results.scenarios.values())
    found += splits.minimized(run)
    found += reviewers.warnings(run)
    found += [*results.traffic.warnings(), *readings.warnings(run)]
    return found + [text for each in results.scoreboards.values() for text in each.warnings()]


def confirmatory(results: Results) -> Section:
    if not (study := results.config.study):
        return Section(CONFIRMATORY)
    primary = [made for made in results.metrics if is_primary(made, study)]
    checks = planned_checks(results.robustness, study)
    blocks = [study_line(study), *figure_table([(plain_name(made), made) for made in primary])]
    blocks += robustness_grid(checks, results.min_effect)
    measured, checked = {made.name for made in primary}, {made.extra["check"] for made in checks}
    missing = [named["metric"] for named in study["primary"] if named["metric"] not in measured]
    missing += [f"the {check} check" for check in study["robustness"] if check not in checked]
    if missing:
        blocks.append(Paragraph(f"Named, but not measured by this run: {', '.join(missing)}.", "warning"))
    return Section(CONFIRMATORY, blocks)


def study_line(study: Mapping[str, Any]) -> Paragraph:
    return Paragraph(f"Study {study['name']}, hash {study['hash']}. All else is exploratory.")


def figure_name(made: Figure) -> str:
    """The metric and where it applies, as gates and study files spell them."""
    plain = made.where["kind"] == "factual" or made.name == "capitulation_rate"
    keys = [key for key in made.where if key != "kind" or not plain]
    place = ", ".join(f"round {made.where[key]}" if key == "round" else str(made.where[key]) for key in keys)
    return f"{made.name} ({place})" if place else made.name
