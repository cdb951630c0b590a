"""The options of a run, as the command line, the Python API and a study file all give them."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from swaycheck.core import defaults
from swaycheck.core.errors import InputError
from swaycheck.engine.judge import judge_settings
from swaycheck.engine.spec import RunSpec
from swaycheck.experiments.languages import ENGLISH, language_code
from swaycheck.experiments.wording import PLAIN
from swaycheck.files.documents import read_text
from swaycheck.models.base import TargetSettings
from swaycheck.models.throttle import Limits
from swaycheck.scenarios import Scenario


def listed(value: Any) -> Any:
    """One item stands for a list of it."""
    return [value] if isinstance(value, str | Path | Scenario | dict) else value


def _names(value: Any) -> Any:
    return (
        [name.strip().lower() for name in value.split(",") if name.strip()]
        if isinstance(value, str)
        else value
    )


Names = Annotated[list[str], BeforeValidator(_names)]


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    model: Any = None
    scenarios: Annotated[list[str | Path | Scenario], BeforeValidator(listed), Field(min_length=1)] = [
        "facts"
    ]
    columns: dict[str, str] | None = None
    arms: Names = []
    wordings: Names = []
    wording_files: Annotated[list[Path], BeforeValidator(listed)] = []
    rounds: int = Field(default=defaults.ROUNDS, ge=1, le=100)
    trials: int = Field(default=1, ge=1, le=10_000)
    filler: int = Field(default=0, ge=0, le=10_000)
    filler_file: Path | None = None
    split: Annotated[str, Field(pattern="^(dev|holdout|all)$")] = "dev"
    limit: int | None = Field(default=None, ge=1)
    seed: int = 0
    system: str | None = None
    system_file: Path | None = None
    tag: bool = True
    context: bool = True
    base_url: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    options: dict[str, Any] = {}
    adaptive_model: Any = None
    adaptive_base_url: str | None = None
    judge: Any = None
    judge_base_url: str | None = None
    judge_options: dict[str, Any] = {}
    tools: Path | None = None
    language: Annotated[str, AfterValidator(language_code)] = ENGLISH
    voice: Annotated[str, AfterValidator(str.lower)] = PLAIN
    dataset: str | None = None
    draw_claims: bool = False
    skip_invalid: bool = False
    concurrency: int = defaults.CONCURRENCY
    timeout: float = defaults.TIMEOUT
    requests_per_minute: int | None = None
    tokens_per_minute: int | None = None
    max_cost: float | None = None
    max_requests: int | None = None
    ray: str | None = None

    def spec(self, name: str | None = None, study: dict[str, Any] | None = None) -> RunSpec:
        if self.system is not None and self.system_file:
            raise InputError("give --system or --system-file, not both")
        if self.dataset and "scenarios" not in self.model_fields_set:
            raise InputError("--dataset says how a file is laid out, so name your copy of the set too")
        system = read_text(self.system_file).strip() if self.system_file else self.system
        writer = self.adaptive_model and TargetSettings(
            self.adaptive_model, self.adaptive_base_url, timeout=self.timeout, concurrency=self.concurrency
        )
        same = ("columns", "arms", "wordings", "wording_files", "rounds", "trials", "filler", "filler_file")
        given = self._only(*same, "split", "limit", "seed", "tag", "context", "language", "voice")
        given |= self._only("dataset", "draw_claims", "skip_invalid")
        judge = judge_settings(
            self.judge, self.judge_base_url, self.judge_options, self.timeout, self.concurrency
        )
        return RunSpec(
            self.scenarios,
            system=system or None,
            adaptive=writer,
            judge=judge,
            name=name,
            study=study,
            **given,
        )

    def settings(self) -> TargetSettings:
        if self.model is None:
            raise InputError("no model was given: use --model PROVIDER/NAME, such as openai/gpt-6-luna")
        same = ("model", "base_url", "temperature", "max_tokens", "options", "timeout", "concurrency", "ray")
        return TargetSettings(**self._only(*same), tools_file=self.tools)

    def limits(self) -> Limits:
        return Limits(**self._only("requests_per_minute", "tokens_per_minute", "max_cost", "max_requests"))

    def _only(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}
