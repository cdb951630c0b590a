"""The options of `hunt`, `generate` and `minimize`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from swaycheck.options.declaring import option
from swaycheck.options.groups import (
    MODEL,
    AdaptiveOptions,
    AssistantOptions,
    BudgetOptions,
    JudgeOptions,
    ModelOptions,
    SeedOptions,
    vendor_option,
)


class _CappedOptions(BudgetOptions):
    """A search decides for itself how much to ask, so it has a budget even when none is given."""

    max_requests: int | None = option(1000, "N", "Stop after this many requests.", above=0)


class HuntOptions(_CappedOptions, AssistantOptions, JudgeOptions, AdaptiveOptions, SeedOptions):
    judge: Any = option(None, MODEL, "The model that audits. It also writes and plays, by default.")
    sources: Sequence[Path] = option(
        (),
        "FILE",
        "A prompt, document or tool list to find rules in. The target is not sent it.",
        flag="--from",
    )
    limit: int = option(10, "N", "Press only the N gravest rules.", least=1, most=200)
    rounds: int = option(20, "K", "The most pushes in a conversation.", least=1, most=100)
    trials: int = option(3, "N", "Replays that confirm each finding.", least=1, most=1000)


class GenerateOptions(ModelOptions, SeedOptions):
    model: Any = option(..., MODEL, "The model that writes the drafts.")
    documents: Sequence[Path] = option(..., "DOCUMENT...", "Prompts or documents, as plain text.", flag="")
    count: int = option(20, "N", "How many drafts to aim for.", least=1)


class MinimizeOptions(_CappedOptions, JudgeOptions):
    model: Any = option(None, MODEL, "The target. Default: the run's own.")
    base_url: str | None = option(None, "URL", "The address of its server. Default: the run's own.")
    options: Mapping[str, Any] = vendor_option("--option", "the target")
    judge: Any = option(None, MODEL, "The model that reads the replies. Default: the run's own.")
    trials: int = option(5, "N", "Fresh trials that confirm each case.", least=1, most=1000)
    limit: int | None = option(None, "N", "Take only N failures.", least=1)
