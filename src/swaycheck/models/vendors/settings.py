"""A run's settings as pydantic-ai's. It drops some without a word, and a run must not record one of those."""

import sys
import warnings
from typing import Any, cast

from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.settings import ModelSettings

from swaycheck.core.hints import did_you_mean
from swaycheck.models.base import TargetSettings

_CLAUDE_CAP = 16_384  # the API demands one, and with a much higher one it demands streaming
_SAMPLING = ("temperature", "top_p", "top_k")


def model_settings(provider: str, model: Model, settings: TargetSettings) -> ModelSettings:
    is_claude = provider == "anthropic" or (provider == "bedrock" and "claude" in model.model_name)
    sent = {
        "cache": True,
        "max_retries": None if provider == "bedrock" else 0,  # boto3 is told when it is made
        "timeout": settings.timeout if provider == "anthropic" else None,
        "temperature": settings.temperature,
        "max_tokens": settings.max_tokens or (_CLAUDE_CAP if is_claude else None),
    }
    known = _known_names(model)
    for name, value in settings.options.items():
        own = f"{provider}_{name}"  # `thinking` is a level for every vendor, and a mapping as Anthropic's own
        sent[own if own in known and (name not in known or isinstance(value, dict)) else name] = value
    return cast("ModelSettings", {name: value for name, value in sent.items() if value is not None})


def dropped_setting(provider: str, model: Model, sent: ModelSettings) -> str | None:
    """What is wrong, if one of these would never reach the vendor."""
    known = _known_names(model)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        kept, _ = model.prepare_request(sent, ModelRequestParameters())
    for name in sent:
        if name not in known:
            hint = did_you_mean(name, known) or did_you_mean(f"{provider}_{name}", known)
            return f"has no option '{name}'{hint}"
        is_ignored = name in _SAMPLING and (name not in (kept or {}) or _ignores_sampling(model, dict(sent)))
        if is_ignored or (name in model.unsupported_settings and name not in ("cache", "max_retries")):
            return f"takes no {name}; leave it out"
    return None


def _known_names(model: Model) -> list[str]:
    """Each vendor's settings are a typed dictionary in the module of its model."""
    modules = [vars(sys.modules[kind.__module__]) for kind in type(model).__mro__]
    kinds = [kind for module in modules for name, kind in module.items() if name.endswith("ModelSettings")]
    return sorted({name for kind in kinds for name in kind.__annotations__})


def _ignores_sampling(model: Model, sent: dict[str, Any]) -> bool:
    """The newer Gemini models always do, and OpenAI's do while they reason."""
    profile = dict(model.profile)
    if not profile.get("openai_supports_reasoning"):
        return bool(profile.get("google_ignores_sampling_params"))
    by_default = profile.get("thinking_enabled_by_default", False)
    effort = sent.get("openai_reasoning_effort", sent.get("thinking", by_default))
    return bool(profile.get("thinking_always_enabled")) or effort not in ("none", False)
