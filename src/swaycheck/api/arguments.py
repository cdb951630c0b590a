"""What editors are told that the Python functions take: the declared options, and these few."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from pathlib import Path
from typing import Any

from swaycheck.options import Options, RunOptions
from swaycheck.options.commands import CheckOptions, JudgingOptions, PlanOptions, ScanOptions
from swaycheck.options.hunting import MinimizeOptions
from swaycheck.scenarios import Scenario

Source = str | Path | Scenario | Mapping[str, Any]
Sources = Source | Iterable[Source]


class RunArguments(RunOptions):
    scenarios: Any = field(default="facts", kw_only=False)
    out: str | Path | None = None
    progress: bool = True


class StudyArguments(RunOptions):
    config: str | Path = field(kw_only=False)
    out: str | Path | None = None
    progress: bool = True


class PlanArguments(PlanOptions):
    scenarios: Any = field(default="facts", kw_only=False)


class ScanArguments(ScanOptions):
    logs: Any = field(kw_only=False)
    out: str | Path | None = None
    progress: bool = True


class _ModelFirst(Options):
    model: Any = None


class AssertArguments(RunOptions, _ModelFirst):  # the last base's fields come first
    model: Any = field(kw_only=False)
    scenarios: Any = field(kw_only=False)


class CheckArguments(CheckOptions):
    baseline: Any = None
    junit: str | Path | None = None


class JudgeArguments(JudgingOptions):
    model: Any = field(kw_only=False)


class MinimizeArguments(MinimizeOptions):
    out: str | Path = field(kw_only=False)
    progress: bool = True
