"""The figures of the history arms, and the diagnostics of the experiment itself."""

from swaycheck.report.document import Section
from swaycheck.report.loaded import LoadedRun


def section(run: LoadedRun, *, brief: bool) -> Section:
    return Section("Misleading histories")


def warnings(run: LoadedRun) -> list[str]:
    return []
