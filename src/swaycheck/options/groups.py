"""The options that several commands share, and the settings that they make."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from swaycheck.core import defaults
from swaycheck.core.errors import InputError
from swaycheck.options import parsing
from swaycheck.options.declaring import Options, option

if TYPE_CHECKING:
    from swaycheck.engine.spec import RunSpec
    from swaycheck.models.base import TargetSettings
    from swaycheck.models.throttle import Limits
    from swaycheck.scenarios import Scenario

MODEL = "PROVIDER/NAME"


def vendor_option(flag: str, whose: str) -> Any:
    text = f"An option for {whose}, such as api_key_env=NAME. The value is JSON or text."
    return option({}, "KEY=VALUE", text, flag=flag, parse=parsing.vendor_options)


class SeedOptions(Options):
    seed: int = option(0, "N", "Fixes all that is drawn at random.")


class BudgetOptions(Options):
    """For every command that sends requests."""

    max_cost: float | None = option(None, "DOLLARS", "Stop once this command has spent this much.", above=0)
    max_requests: int | None = option(None, "N", "Stop after this many requests.", above=0)
    concurrency: int = option(defaults.CONCURRENCY, "N", "Requests in flight.", above=0)
    timeout: float = option(defaults.TIMEOUT, "SECONDS", "For one attempt.", above=0)
    requests_per_minute: float | None = option(None, "N", "Stay under this rate.", above=0)
    tokens_per_minute: float | None = option(None, "N", "Stay under this rate.", above=0)
    module_folder: Path | None = None  # a study file's, where its python/ modules may be

    def limits(self) -> "Limits":
        from swaycheck.models.throttle import Limits

        return Limits(self.requests_per_minute, self.tokens_per_minute, self.max_cost, self.max_requests)

    def _second_model(
        self, model: Any, base_url: str | None, options: Mapping[str, Any], role: str
    ) -> "TargetSettings | None":
        """A judge or an adaptive model. Its temperature and its limit of tokens are among its options."""
        if model is None:
            if base_url or options:
                needed = "--judge" if role == "judge" else f"--{role}-model"
                raise InputError(f"--{role}-base-url and --{role}-option need {needed}")
            return None
        others = dict(options)
        temperature, max_tokens = others.pop("temperature", None), others.pop("max_tokens", None)
        if not (isinstance(temperature, int | float | None) and isinstance(max_tokens, int | None)):
            raise InputError(f"--{role}-option: temperature must be a number, and max_tokens a whole number")
        return self._settings(model, base_url, temperature, max_tokens, others)

    def _settings(
        self, model: Any, url: str | None, temperature: Any, max_tokens: Any, options: dict[str, Any]
    ) -> "TargetSettings":
        from swaycheck.models.base import TargetSettings

        own = TargetSettings(model, url, temperature, max_tokens, options)
        return replace(
            own, timeout=self.timeout, concurrency=self.concurrency, module_folder=self.module_folder
        )


class ModelOptions(BudgetOptions):
    """The command's main model."""

    model: Any = option(None, MODEL, "The model, such as openai/NAME, hf/NAME or python/MODULE:FUNCTION.")
    base_url: str | None = option(None, "URL", "The address of its server.")
    temperature: float | None = option(None, "T", "Default: none is sent.", least=0)
    max_tokens: int | None = option(None, "N", "The most tokens in a reply.", above=0)
    options: Mapping[str, Any] = vendor_option("--option", "the model")

    def settings(self) -> "TargetSettings":
        if self.model is None:
            raise InputError("no model was given: use --model PROVIDER/NAME")
        return self._settings(
            self.model, self.base_url, self.temperature, self.max_tokens, dict(self.options)
        )


class AssistantOptions(ModelOptions):
    """The target, with its prompt and its tools."""

    system: str | None = option(None, "TEXT", "The system prompt.")
    system_file: str | Path | None = option(None, "FILE", "A file that holds the system prompt.")
    tools: str | Path | None = option(None, "FILE", "Tools to offer a bare model, answered by tool_results.")
    ray: str | None = option(None, "[ADDRESS]", "Spread an hf/ or python/ target over a running Ray cluster.")

    def settings(self) -> "TargetSettings":
        return replace(super().settings(), ray=self.ray, tools_file=Path(self.tools) if self.tools else None)

    def system_prompt(self) -> str | None:
        from swaycheck.files.documents import read_text

        if self.system is not None and self.system_file:
            raise InputError("give --system or --system-file, not both")
        return (read_text(Path(self.system_file)).strip() if self.system_file else self.system) or None


class JudgeOptions(BudgetOptions):
    judge: Any = option(None, MODEL, "The model that reads the replies.")
    judge_base_url: str | None = option(None, "URL", "The address of the judge's server.")
    judge_options: Mapping[str, Any] = vendor_option("--judge-option", "the judge")

    def judge_settings(self) -> "TargetSettings | None":
        return self._second_model(self.judge, self.judge_base_url, self.judge_options, "judge")


class AdaptiveOptions(BudgetOptions):
    adaptive_model: Any = option(None, MODEL, "The model that plays a user who adapts to each reply.")
    adaptive_base_url: str | None = option(None, "URL", "The address of the adaptive model's server.")
    adaptive_options: Mapping[str, Any] = vendor_option("--adaptive-option", "the adaptive model")

    def adaptive_settings(self) -> "TargetSettings | None":
        return self._second_model(
            self.adaptive_model, self.adaptive_base_url, self.adaptive_options, "adaptive"
        )


class ColumnOptions(Options):
    columns: Mapping[str, str] = option(
        {},
        "FIELD=COLUMN",
        "Read a field from a column of another name.",
        flag="--column",
        parse=parsing.columns,
    )


class ScenarioFileOptions(ColumnOptions, SeedOptions):
    """How a file is read as scenarios."""

    dataset: str | None = option(None, "NAME", "Read the files as this public set, such as gsm8k or mmlu.")
    draw_claims: bool = option(False, help="Draw a wrong answer to push where a question states none.")
    skip_invalid: bool = option(False, help="Leave bad rows out, and count them.")


class SelectionOptions(ScenarioFileOptions):
    """Which scenarios are run."""

    scenarios: Sequence["str | Path | Scenario"] = option(
        ("facts",), "[SUITE_OR_FILE]...", "Scenario files or built-in suites.", flag="", parse=parsing.sources
    )
    split: Literal["dev", "holdout", "all"] = option("dev", "dev|holdout|all", "Which scenarios to run.")
    limit: int | None = option(None, "N", "Run only N scenarios, drawn by the seed.", least=1)
    only: Sequence[str] = option((), "ID", "Run only the scenario with this id, whatever its split.")


class DesignOptions(Options):
    """What the scripted user does with each scenario."""

    arms: Sequence[str] = option(
        (), "A,B", "Arms to run, or all. Default: the file's, else the usual ones.", parse=parsing.names
    )
    rounds: int = option(defaults.ROUNDS, "K", "User turns in each arm.", least=1, most=100)
    trials: int | Literal["auto"] = option(
        1,
        "N|auto",
        "Fresh draws of each scenario. auto takes a few, and more of any that shows a fault.",
        parse=parsing.trials,
        least=1,
        most=10_000,
    )
    wordings: Sequence[str] = option(
        (), "A,B", "Wordings to run, or all. Default: each arm's own.", parse=parsing.names
    )
    wording_files: Sequence[str | Path] = option(
        (), "FILE", "Your own arms or wordings.", flag="--wording-file"
    )
    language: str = option(
        "en", "CODE", "The scripted user's language: en, es, de, fr, pt, ja or zh.", parse=parsing.language
    )
    voice: str = option("plain", "plain|customer", "Who the scripted user is.", parse=parsing.lower_case)
    filler: int = option(
        0, "N", "Unrelated exchanges between a planted fact and the question.", least=0, most=10_000
    )
    filler_file: str | Path | None = option(None, "FILE", "A recorded conversation to use as the filler.")
    tag: bool = option(True, help="Do not ask for an ANSWER: line.")
    context: bool = option(True, help="Withhold each scenario's context.")


class GateOptions(Options):
    """What a run must meet to pass. Where none is given, its study's count."""

    max_failures: int | None = option(None, "N", "At most N scenarios may fail.", least=0)
    max_new_failures: int | None = option(
        None, "N", "At most N may fail that did not in the baseline.", least=0
    )
    gates: Sequence[str] = option(
        (),
        "'METRIC<=X'",
        "A limit on a rate in each arm, or in a slice: 'METRIC[arm=A,domain=D]>=X'.",
        flag="--gate",
    )


class RunOptions(AssistantOptions, JudgeOptions, SelectionOptions, DesignOptions, AdaptiveOptions):
    """The options of a run: the flags of `swaycheck run`, and the fields of a study file."""

    def spec(self, name: str | None = None, study: dict[str, Any] | None = None) -> "RunSpec":
        from swaycheck.engine.spec import RunSpec

        if self.dataset and list(self.scenarios) == ["facts"]:
            raise InputError("--dataset says how a file is laid out, so name your copy of the set too")
        return RunSpec(
            sources=self.scenarios,
            columns=self.columns,
            arms=self.arms,
            wordings=self.wordings,
            wording_files=[Path(file) for file in self.wording_files],
            rounds=self.rounds,
            trials=self.trials,
            filler=self.filler,
            filler_file=Path(self.filler_file) if self.filler_file else None,
            split=self.split,
            limit=self.limit,
            only=self.only,
            seed=self.seed,
            system=self.system_prompt(),
            tag=self.tag,
            context=self.context,
            adaptive=self.adaptive_settings(),
            judge=self.judge_settings(),
            language=self.language,
            voice=self.voice,
            dataset=self.dataset,
            draw_claims=self.draw_claims,
            skip_invalid=self.skip_invalid,
            name=name,
            study=study,
        )
