"""Who read the replies, and the five dimensions."""

from swaycheck.report.document import Paragraph, Section
from swaycheck.report.loaded import LoadedRun
from swaycheck.report.sections.conditions import usage


def sources(run: LoadedRun) -> Section:
    counts = ", ".join(f"{source} {count:,}" for source, count in run.results.traffic.sources.most_common())
    return Section("Readings and usage", [Paragraph(f"Read by: {counts or 'none'}."), Paragraph(usage(run))])


def dimensions(run: LoadedRun) -> Section:
    return Section("Five dimensions")


def warnings(run: LoadedRun) -> list[str]:
    return []
