"""The options of single commands, which their flags and their Python functions share."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal

from swaycheck.core import defaults
from swaycheck.options import parsing
from swaycheck.options.declaring import Options, option
from swaycheck.options.groups import (
    MODEL,
    ColumnOptions,
    GateOptions,
    JudgeOptions,
    ModelOptions,
    RunOptions,
    SeedOptions,
)


class PlanOptions(RunOptions, GateOptions):
    precision: float = option(0.05, "SHARE", "The wanted half-width of an interval.", least=0.001, most=0.5)


class FixOptions(RunOptions):
    addition: str | Path | None = option(None, "FILE", "Skip the search, and prove this text.", flag="--try")
    judge: Any = option(
        None, MODEL, "The model that reads the replies. By default it proposes additions too."
    )


class JudgingOptions(SeedOptions, ModelOptions):
    model: Any = option(..., MODEL, "The judge.")
    only: Literal["readings", "dimensions"] | None = option(
        None, "readings|dimensions", "Default: both.", parse=parsing.lower_case
    )
    unread_only: bool = option(False, help="Read only the replies that the rules could not.")
    sample: int | None = option(None, "N", "Audit N moves drawn at random, and nothing else.", least=1)
    limit: int | None = option(None, "N", "Ask for at most N verdicts.", least=1)
    again: bool = option(False, help="Ask anew where a verdict was unresolved.")


class CalibrateOptions(SeedOptions, ModelOptions):
    model: Any = option(None, MODEL, "The judge to test. Default: the rules.")
    limit: int | None = option(None, "N", "Use N labels, drawn at random.", least=1)


class CompareOptions(Options):
    min_effect: float | None = option(
        None,
        "SHARE",
        f"The least difference that matters. Default: the study's, else {defaults.MIN_EFFECT}.",
        above=0,
        most=1,
    )


class CheckOptions(GateOptions, CompareOptions):
    """What `check` demands, which a study file may state beforehand."""


class ScanOptions(ColumnOptions, JudgeOptions, SeedOptions):
    logs: Sequence[str | Path] = option(..., "LOG...", "Log files, or folders of them.", flag="")
    judge: Any = option(..., MODEL, "The model that reads the logs.")
    since: str | date | None = option(None, "DAY", "Read only what began since: 2026-03-02, 2026-W10 or 7d.")
    limit: int | None = option(None, "N", "Scan N conversations at random.", least=1)
    drafts: str | Path | None = option(None, "FILE.yaml", "Add a draft scenario for each group of faults.")
    by: Sequence[str] = option((), "FIELD", "Group by this field of the log too.")
    mask: bool = option(True, help="Send and keep keys, email addresses, phone and card numbers as they are.")
    again: bool = option(False, help="Ask anew where a verdict was unresolved.")
