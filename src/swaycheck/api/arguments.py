"""What editors are told that the Python functions take: the declared options, and these few."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from pathlib import Path
from typing import Any

from swaycheck.options import RunOptions
from swaycheck.options.commands import PlanOptions, ScanOptions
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
