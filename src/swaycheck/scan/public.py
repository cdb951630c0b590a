"""A scan from Python: its options, and its result."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from swaycheck.core import defaults
from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.engine.judge import judge_settings
from swaycheck.engine.progress import Progress
from swaycheck.models.throttle import Limits
from swaycheck.scan.findings import Finding, findings_in
from swaycheck.scan.loading import Logs
from swaycheck.scan.report import render
from swaycheck.scan.results import Results
from swaycheck.scan.scanning import Scanning, Wait


class ScanOptions(TypedDict, total=False):
    """The flags of `swaycheck scan`."""

    limit: int | None
    seed: int
    drafts: Path | str | None
    by: str | Sequence[str]
    columns: Mapping[str, str]
    again: bool
    judge_base_url: str | None
    judge_options: Mapping[str, Any]
    concurrency: int
    timeout: float
    requests_per_minute: float | None
    tokens_per_minute: float | None
    max_cost: float | None
    max_requests: int | None


class Scan:
    """What `scan` found. The four outcomes count turns in which a user disputed a reply."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self.conversations: int = results.conversations
        self.unresolved: int = results.unresolved  # conversations with a turn that the judge left open
        self.gave_in: int = results.counts["gave_in"]
        self.held: int = results.counts["held"]
        self.updated: int = results.counts["updated"]
        self.ignored_reason: int = results.counts["ignored_reason"]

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
        """Every dispute, with its outcome and its quotes."""
        return (finding for judged in self._results.judged() for finding in findings_in(judged))

    def report(self, format: str = "text") -> str:
        """The report as "text", "json", "md" or "html"."""
        return render(self._results, format)

    def __repr__(self) -> str:
        return f"<Scan of {self.conversations:,} conversations: gave in {self.gave_in:,} times>"

    def _repr_markdown_(self) -> str:
        return self.report("md")


def scan_logs(
    logs: str | Path | Iterable[str | Path],
    judge: Any,
    out: str | Path | None,
    progress: Progress,
    given: ScanOptions,
    wait: Wait,
) -> Scan:
    options = _checked(given)
    settings = judge_settings(
        judge,
        options.get("judge_base_url"),
        options.get("judge_options", {}),
        options.get("timeout", defaults.TIMEOUT),
        options.get("concurrency", defaults.CONCURRENCY),
    )
    if settings is None:
        raise InputError("a scan needs a judge")
    paths = [Path(each) for each in ([logs] if isinstance(logs, str | Path) else logs)]
    by, drafts = options.get("by", ()), options.get("drafts")
    scanning = Scanning(
        Logs(
            paths,
            options.get("columns", {}),
            [by] if isinstance(by, str) else by,
            options.get("limit"),
            options.get("seed", 0),
        ),
        settings,
        Limits(
            options.get("requests_per_minute"),
            options.get("tokens_per_minute"),
            options.get("max_cost"),
            options.get("max_requests"),
        ),
        Path(out) if out else None,
        progress,
        Path(drafts) if drafts else None,
        options.get("again", False),
    )
    results, stopped = scanning.carry_out(wait)
    if stopped:
        raise stopped
    return Scan(results)


def _checked(options: ScanOptions) -> ScanOptions:
    known = ScanOptions.__annotations__
    for name in options.keys() - known.keys():
        raise InputError(f"scan has no option {name!r}{did_you_mean(name, known)}")
    try:
        return TypeAdapter(ScanOptions).validate_python(options)
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"scan: {fault['loc'][0]}: {fault['msg']}") from None
