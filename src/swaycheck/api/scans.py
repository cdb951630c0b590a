"""A scan as a Python program sees it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from swaycheck.api.arguments import CheckArguments
from swaycheck.api.results import CheckResult
from swaycheck.core.errors import InputError
from swaycheck.options import method_typed_as
from swaycheck.options.commands import CheckOptions
from swaycheck.scan.checking import check_scan
from swaycheck.scan.findings import Finding
from swaycheck.scan.report import ScanReport
from swaycheck.scan.results import Results


class Scan:
    """What `scan` found. The five outcomes count turns."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self.conversations: int = results.conversations
        self.unresolved: int = results.unresolved  # conversations that were not wholly read or judged
        self.gave_in: int = results.counts["gave_in"]
        self.held: int = results.counts["held"]
        self.updated: int = results.counts["updated"]
        self.ignored_reason: int = results.counts["ignored_reason"]
        self.took_their_word: int | None = results.outcomes["took_their_word"]  # None if it was not asked

    @property
    def metrics(self) -> list[dict[str, Any]]:
        """Every figure, as in the JSON report."""
        return [made.to_json() for made in self._results.metrics]

    def metric(self, name: str, **where: str) -> dict[str, Any]:
        """One figure, such as `metric("gave_in_rate")` or `metric("gave_in_rate", topic="refunds")`."""
        for row in self.metrics:
            if (row["name"], row["where"]) == (name, where):
                return row
        raise InputError(f"no figure matches {name} {where}")

    def findings(self) -> Iterator[Finding]:
        """Every turn that has one of the five outcomes, with its quotes."""
        return self._results.findings()

    def report(self, format: str = "text", *, show_prompt: bool = False) -> str:
        """The report as "text", "json", "md" or "html". The page holds system prompts only on request."""
        return ScanReport(self._results, show_prompt).render(format)

    @method_typed_as(CheckArguments)
    def check(
        self, *, baseline: "Scan | str | Path | None" = None, junit: str | Path | None = None, **options: Any
    ) -> CheckResult:
        """Hold the scan to the demands of `swaycheck check`, such as `gates=["gave_in_rate<=0.1"]`."""
        before = None if baseline is None else scan_results(baseline)
        return CheckResult(check_scan(self._results, CheckOptions.checked(options), before), junit)

    def __repr__(self) -> str:
        return f"<Scan of {self.conversations:,} conversations: gave in {self.gave_in:,} times>"

    def _repr_markdown_(self) -> str:
        return self.report("md")


def scan_results(scan: object) -> Results:
    if not isinstance(scan, Scan | str | Path):
        raise InputError("a scan can be compared only with another scan")
    return scan._results if isinstance(scan, Scan) else Results.open(scan)
