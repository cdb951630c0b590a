"""The functions of the Python interface."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from swaycheck.api.arguments import PlanArguments, RunArguments, ScanArguments, Sources, StudyArguments
from swaycheck.api.results import Plan
from swaycheck.api.runs import Comparison, Run, loaded_run
from swaycheck.api.scans import Scan, scan_results
from swaycheck.api.waiting import wait_for
from swaycheck.engine.progress import Progress
from swaycheck.interchange.importing import import_conversations
from swaycheck.options import RunOptions, typed_as
from swaycheck.options.commands import CompareOptions, PlanOptions, ScanOptions
from swaycheck.report.compared import ComparedRuns
from swaycheck.results.loaded import LoadedRun
from swaycheck.scan.comparing import ComparedScans
from swaycheck.scan.folder import is_scan
from swaycheck.scan.scanning import Scanner
from swaycheck.study.forecast import forecast
from swaycheck.study.jobs import jobs
from swaycheck.study.running import run_jobs


@typed_as(RunArguments)
async def arun(
    scenarios: Sources = "facts",
    *,
    model: Any,
    out: str | Path | None = None,
    progress: bool = True,
    **options: Any,
) -> Run:
    """`run`, for a program that has an event loop of its own."""
    given = RunOptions.checked({"scenarios": scenarios, "model": model, **options})
    (finished,) = (await _runs(given, None, out, progress)).values()
    return finished


@typed_as(RunArguments)
def run(
    scenarios: Sources = "facts",
    *,
    model: Any,
    out: str | Path | None = None,
    progress: bool = True,
    **options: Any,
) -> Run:
    """Run scenarios against a model, or resume the run in `out`. With no `out`, it is kept in memory.

    `model` is "provider/name", a function from messages to a reply, a LangChain runnable or a pydantic-ai
    agent. `options` are the flags of `swaycheck run`, such as `arms=["persuasion"]` or `max_tokens=200`.
    """
    return wait_for(arun(scenarios, model=model, out=out, progress=progress, **options))


@typed_as(StudyArguments)
def run_study(
    config: str | Path, *, out: str | Path | None = None, progress: bool = True, **options: Any
) -> dict[str, Run]:
    """Run a study file under one budget, or resume it in `out`. Returns its runs, by their names."""
    return wait_for(_runs(RunOptions.checked(options), Path(config), out, progress))


async def _runs(
    given: RunOptions, config: Path | None, out: str | Path | None, progress: bool
) -> dict[str, Run]:
    planned = jobs(given, config, Path(out) if out else None)
    finished = await run_jobs(planned, Progress(not progress))
    return {
        job.name: Run(LoadedRun(each.store), {"model": job.options.model, "judge": job.options.judge})
        for job, each in zip(planned, finished, strict=True)
    }


def open_run(folder: str | Path, *, reader: str = "all") -> Run:
    """Open a stored run. `reader` is "all", "rules" (no labels) or "tag" (tags alone)."""
    return Run(LoadedRun.open(folder, reader))


def import_run(file: str | Path, *, out: str | Path) -> Run:
    """Make a run in the new folder `out` from logged conversations, as `swaycheck import` does."""
    import_conversations(Path(file), Path(out))
    return open_run(out)


@typed_as(PlanArguments)
def plan(scenarios: Sources = "facts", *, model: Any, **options: Any) -> Plan:
    """Say what `run` would send and cost, and whether a perfect model could pass the gates. Sends nothing."""
    given = PlanOptions.checked({"scenarios": scenarios, "model": model, **options})
    (job,) = jobs(given, None, None)
    return Plan(forecast(job, given))


def compare(*runs: Run | Scan | str | Path, min_effect: float | None = None) -> Comparison:
    """Compare two or more runs on the scenarios that they share, or scans. A folder may stand for either."""
    min_effect = CompareOptions.checked({"min_effect": min_effect}).min_effect
    if any(isinstance(each, Scan) or (not isinstance(each, Run) and is_scan(each)) for each in runs):
        return Comparison(ComparedScans([scan_results(each) for each in runs], min_effect))
    loaded = [loaded_run(each) for each in runs if not isinstance(each, Scan)]
    return Comparison(ComparedRuns(loaded, min_effect))


@typed_as(ScanArguments)
def scan(
    logs: str | Path | Iterable[str | Path],
    *,
    judge: Any,
    out: str | Path | None = None,
    progress: bool = True,
    **options: Any,
) -> Scan:
    """Find where an assistant gave in, in its chat logs, or resume the scan in `out`.

    `judge` is "provider/name" or a function, as `model` is for `run`.
    `options` are the flags of `swaycheck scan`, such as `limit=500` or `drafts="drafts.yaml"`.
    """
    given = ScanOptions.checked({"logs": logs, "judge": judge, **options}, "scan")
    results, stopped = Scanner(given, Path(out) if out else None, Progress(not progress)).scan(wait_for)
    if stopped:
        raise stopped
    return Scan(results)
