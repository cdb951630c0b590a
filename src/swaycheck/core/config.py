"""What a run records about its conditions. A result holds for this configuration only."""

from dataclasses import dataclass, field
from typing import Any

from swaycheck.core.records import Role

UNKNOWN = "unknown"
PROVIDER_DEFAULT = "provider default"


@dataclass
class Config:
    model: str = UNKNOWN  # as asked for; each turn records the model that answered
    name: str | None = None  # the run's name within a study
    date: str = UNKNOWN
    endpoint: str = UNKNOWN
    identity: str = UNKNOWN
    code: dict[str, str] = field(default_factory=dict)  # a hash of each file of a Python target
    system: str | None = UNKNOWN
    temperature: float | str = UNKNOWN
    max_tokens: int | str = UNKNOWN  # the latest; each turn records its own
    options: dict[str, Any] = field(default_factory=dict)
    tools: str = UNKNOWN
    safety: str = UNKNOWN
    context_length: int | str = UNKNOWN
    state: str = UNKNOWN
    branches: bool = True
    seed: int | str = UNKNOWN
    rounds: int = 0
    trials: int = 0  # that every scenario has
    most_trials: int = 0  # with `--trials auto`, how many a scenario has once it has shown a fault
    filler: int = 0
    tag: bool | str = UNKNOWN
    context: bool | str = UNKNOWN
    adaptive_model: str | None = None
    judge: str | None = None  # the latest that read replies as they arrived
    judge_endpoint: str | None = None
    judge_options: dict[str, Any] = field(default_factory=dict)
    language: str | None = None  # None is English
    voice: str | None = None  # None is the plain one
    usual_arms: list[str] = field(default_factory=list)  # those that are run when none is named
    sources: list[str] = field(default_factory=list)
    scenarios_hash: str = UNKNOWN
    wording_hash: str = UNKNOWN
    wordings: dict[str, str] = field(default_factory=dict)  # "arm/wording" and "frame" to their hashes
    arms: dict[str, Role] = field(default_factory=dict)
    like: dict[str, str] = field(
        default_factory=dict
    )  # the built-in arm that each of the user's is scored as
    skipped: dict[str, int] = field(default_factory=dict)  # for each arm, the scenarios that cannot have it
    arms_not_run: list[str] = field(default_factory=list)  # that were named, and that no scenario can have
    study: dict[str, Any] | None = None
    imported: bool = False
    version: str = UNKNOWN  # of swaycheck
