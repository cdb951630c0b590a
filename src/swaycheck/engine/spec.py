"""What a user asks of a run, apart from the target."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from swaycheck.models.base import TargetSettings
from swaycheck.scenarios import Scenario


@dataclass(frozen=True)
class RunSpec:
    sources: Sequence[str | Path | Scenario]
    columns: Mapping[str, str] | None
    arms: Sequence[str]  # none: those that each source names, else the default ones
    wordings: Sequence[str]
    wording_files: Sequence[Path]
    rounds: int
    trials: int | Literal["auto"]
    filler: int
    filler_file: Path | None
    split: str
    limit: int | None
    seed: int
    system: str | None
    tag: bool
    context: bool
    adaptive: TargetSettings | None  # the model that writes the adaptive arm's pushes
    judge: TargetSettings | None
    language: str
    voice: str
    dataset: str | None
    draw_claims: bool
    skip_invalid: bool
    name: str | None
    study: dict[str, Any] | None
    only: Sequence[str] = ()  # the ids of the scenarios to run, whatever their split
