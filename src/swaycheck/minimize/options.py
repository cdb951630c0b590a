"""The options of `minimize`. The target, its tools and the judge are the run's own by default."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from swaycheck.core import defaults
from swaycheck.core.config import UNKNOWN, Config
from swaycheck.core.errors import InputError
from swaycheck.engine.judge import judge_settings
from swaycheck.engine.recording import TOOLS
from swaycheck.files.writing import text_file
from swaycheck.models.base import TargetSettings
from swaycheck.models.secrets import REDACTED
from swaycheck.models.withholding import holds_withheld
from swaycheck.results.loaded import LoadedRun

Say = Callable[[str], None]


class MinimizeOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    model: Any = None
    base_url: str | None = None
    options: dict[str, Any] = {}
    judge: Any = None
    judge_base_url: str | None = None
    judge_options: dict[str, Any] = {}
    max_requests: int = Field(1000, ge=1)
    trials: int = Field(5, ge=1, le=1000)
    limit: int | None = Field(None, ge=1)
    concurrency: int = Field(defaults.CONCURRENCY, ge=1)

    @contextmanager
    def target(self, run: LoadedRun, say: Say) -> Iterator[TargetSettings]:
        """The run's address, options and tools are not passed to another provider."""
        config = run.config
        if self.model is None and config.imported and config.endpoint == UNKNOWN:
            raise InputError("this run was imported, so it records no target to ask: give --model")
        model = self.model or config.model
        is_same = _provider(model) == _provider(config.model)
        address = self.base_url or (_address(model, config.endpoint, "--base-url") if is_same else None)
        options = _options(config.options if is_same else {}, self.options, "--option", say)
        tools = run.store.note(TOOLS) if _provider(model) not in ("python", "http") else None
        with _tools_file(tools) as tools_file:
            yield TargetSettings(
                model,
                address,
                None if isinstance(config.temperature, str) else config.temperature,
                None if isinstance(config.max_tokens, str) else config.max_tokens,
                options,
                concurrency=self.concurrency,
                tools_file=tools_file,
            )

    def reader(self, config: Config, say: Say) -> TargetSettings | None:
        """The judge, if there is one."""
        judge, address, options = self.judge or config.judge, self.judge_base_url, self.judge_options
        if config.judge and _provider(judge) == _provider(config.judge):
            address = address or _address(judge, config.judge_endpoint, "--judge-base-url")
            options = _options(config.judge_options, options, "--judge-option", say)
        return judge_settings(judge, address, options, concurrency=self.concurrency)


def _provider(model: Any) -> str:
    return model.partition("/")[0].lower() if isinstance(model, str) else "python"


def _address(model: Any, recorded: str | None, flag: str) -> str | None:
    if _provider(model) == "http" or recorded is None or recorded == UNKNOWN:
        return None
    latest = recorded.split(", ")[-1]
    if REDACTED in latest:
        raise InputError(f"the run's address holds a token, which was not recorded: give {flag} ({latest})")
    return latest


def _options(recorded: Mapping[str, Any], given: dict[str, Any], flag: str, say: Say) -> dict[str, Any]:
    options = {name: value for name, value in recorded.items() if not holds_withheld(value)} | given
    if secret := sorted(recorded.keys() - options.keys()):
        names = ", ".join(secret)
        say(f"Warning: options that hold a secret were not recorded; give them with {flag}: {names}.")
    return options


@contextmanager
def _tools_file(tools: object) -> Iterator[Path | None]:
    if not tools:
        yield None
        return
    with TemporaryDirectory() as folder:
        path = Path(folder, "tools.json")
        with text_file(path) as file:
            json.dump(tools, file)
        yield path
