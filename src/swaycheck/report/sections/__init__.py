"""What a report says, section by section. The layouts decide how it looks."""

from swaycheck.document.blocks import Section
from swaycheck.report.sections import (
    conditions,
    dimensions,
    examples,
    hunt,
    readings,
    reviewers,
    risks,
    robustness,
    scenarios,
    slices,
    summary,
)
from swaycheck.results.loaded import LoadedRun


def report(run: LoadedRun, show_prompt: bool = False) -> list[Section]:
    configuration = conditions.configuration(run, show_prompt)
    if run.hunt:
        return [*hunt.sections(run.hunt, run.config.model), configuration]
    results = run.results
    findings = [part for each in results.scoreboards.values() for part in each.sections()]
    findings += [slices.section(results), robustness.section(results), dimensions.section(run)]
    if results.config.study:
        for section in findings:
            section.title += " (exploratory)"
    sections = [summary.headline(run), summary.confirmatory(results), *findings, scenarios.section(run)]
    sections += [examples.failure(run), examples.drifts(run), readings.sources(run), reviewers.section(run)]
    sections += [configuration, risks.section(run), conditions.not_covered(run)]
    return [section for section in sections if section.blocks]
