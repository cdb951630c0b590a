"""The options of single commands, which their flags and their Python functions share."""

from typing import Any, Literal

from swaycheck.core import defaults
from swaycheck.options import parsing
from swaycheck.options.declaring import Options, option
from swaycheck.options.groups import MODEL, GateOptions, ModelOptions, RunOptions, SeedOptions


class PlanOptions(RunOptions, GateOptions):
    precision: float = option(0.05, "SHARE", "The wanted half-width of an interval.", least=0.001, most=0.5)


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
