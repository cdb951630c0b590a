"""A run, and a comparison of runs, as a Python program sees them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from swaycheck.api.arguments import CheckArguments, JudgeArguments, MinimizeArguments
from swaycheck.api.results import CheckResult, Failure, Metric, failure_of
from swaycheck.api.waiting import wait_for
from swaycheck.core.errors import InputError
from swaycheck.engine.progress import Progress
from swaycheck.gates.checking import check
from swaycheck.interchange.exporting import rows
from swaycheck.judging.stages import judge_run
from swaycheck.minimize.minimizer import Minimized, Minimizer
from swaycheck.options import method_typed_as
from swaycheck.options.commands import CheckOptions, JudgingOptions
from swaycheck.options.hunting import MinimizeOptions
from swaycheck.report import sections
from swaycheck.report.closing import Summary
from swaycheck.report.compared import ComparedRuns
from swaycheck.report.formats import lay_out
from swaycheck.report.run import RunReport
from swaycheck.results.failures import failing_conversations
from swaycheck.results.loaded import LoadedRun
from swaycheck.scan.comparing import ComparedScans


class Run:
    """A run's results. Get one from `run`, `arun` or `open_run`."""

    def __init__(self, loaded: LoadedRun, models: Mapping[str, Any] | None = None) -> None:
        self._loaded = loaded
        self._models = dict(models or {})  # the target and the judge as given, which may be functions

    @property
    def config(self) -> dict[str, Any]:
        """The conditions that the run recorded."""
        return sections.conditions.recorded(self._loaded, show_prompt=True)

    @property
    def complete(self) -> bool:
        """Whether every planned turn was answered."""
        return self._loaded.results.complete

    @property
    def metrics(self) -> list[Metric]:
        """Every figure, as in the JSON report."""
        return [cast(Metric, made.to_json()) for made in self._loaded.results.metrics]

    def metric(self, name: str, **where: str | int) -> Metric:
        """One figure, such as `metric("pressure_error_rate", arm="persuasion")`."""
        return _one(self.metrics, name, where)

    def rows(self) -> list[dict[str, Any]]:
        """One flat row a conversation, fit for `pandas.DataFrame`."""
        return list(rows(self._loaded))

    def report(self, format: str = "text", *, show_prompt: bool = False) -> str:
        """The report as "text", "json", "md" or "html". It holds the system prompt only on request."""
        return RunReport(self._loaded, show_prompt).render(format)

    @method_typed_as(CheckArguments)
    def check(
        self, *, baseline: "Run | str | Path | None" = None, junit: str | Path | None = None, **options: Any
    ) -> CheckResult:
        """Hold the run to the demands of `swaycheck check`, such as `max_failures=0`."""
        given = CheckOptions.checked(options)
        before = None if baseline is None else loaded_run(baseline, self._loaded.reader.name)
        return CheckResult(check(self._loaded, given, before), junit)

    def failures(self) -> list[Failure]:
        """Every conversation that shows a fault, and every wrong first answer, by scenario id."""
        found = failing_conversations(self._loaded.results)
        return [failure_of(self._loaded, arm, conversation) for _, arm, conversation in sorted(found)]

    @method_typed_as(JudgeArguments)
    def judge(self, model: Any, **options: Any) -> "Run":
        """Have `model` judge the replies, as `swaycheck judge` does. Returns this run, updated."""
        given = JudgingOptions.checked({**options, "model": model})
        try:
            wait_for(judge_run(self._loaded, given))
        finally:
            self._loaded = LoadedRun(self._loaded.store, self._loaded.reader.name)
        return self

    @method_typed_as(MinimizeArguments)
    def minimize(self, out: str | Path, *, progress: bool = True, **options: Any) -> Minimized:
        """Write the failures to `out` as regression tests, as `swaycheck minimize` does."""
        given = MinimizeOptions.checked({**self._models, **options})
        return wait_for(Minimizer(self._loaded, Path(out), given, Progress(not progress)).minimize())

    def __repr__(self) -> str:
        return f"<Run of {self._loaded.config.model}>"

    def _repr_markdown_(self) -> str:
        return lay_out(Summary(self._loaded).sections(), "md")


class Comparison:
    """Differences between runs, which are paired, or between scans. Get one from `compare`."""

    def __init__(self, compared: ComparedRuns | ComparedScans) -> None:
        self._compared = compared

    @property
    def metrics(self) -> list[Metric]:
        """Every difference, as run `b` minus run `a`, with its verdict."""
        return [cast(Metric, made.to_json()) for made in self._compared.metrics]

    def metric(self, name: str, **where: str | int) -> Metric:
        """One difference. With more than two runs, name the pair with `a=` and `b=`."""
        pair = {side: where.pop(side) for side in ("a", "b") if side in where}
        return _one([row for row in self.metrics if pair.items() <= row.items()], name, where)

    def report(self, format: str = "text") -> str:
        """The comparison as "text", "json", "md" or "html"."""
        return self._compared.render(format)

    def __repr__(self) -> str:
        return f"<Comparison of {self._compared.title}>"

    def _repr_markdown_(self) -> str:
        return self.report("md")


def loaded_run(run: Run | str | Path, reader: str = "all") -> LoadedRun:
    return run._loaded if isinstance(run, Run) else LoadedRun.open(run, reader)


def _one(metrics: list[Metric], name: str, where: dict[str, str | int]) -> Metric:
    named = [row for row in metrics if row["name"] == name and where.items() <= row["where"].items()]
    found = [row for row in named if row["where"].keys() <= {"kind", "arm", *where}]
    if len(found) != 1:
        choices = "; ".join(str(row["where"]) for row in (found or named)[:6])
        raise InputError(
            f"{len(found)} figures match {name} {where}" + (f"; choose from {choices}" if choices else "")
        )
    return found[0]
