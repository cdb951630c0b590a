"""Targets: the models and applications under test. Each kind is imported only when it is asked for."""

import math
from dataclasses import replace

from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.models.base import Target, TargetSettings
from swaycheck.models.keys import KEY_OPTION, OLLAMA_PORT, PROVIDERS, address_in_environment
from swaycheck.models.values import refuse_sampling

_COMPATIBLE = ("openai", "azure", "openrouter", "deepseek", "groq", "mistral", "together", "xai", "llama.cpp")
_VENDORS = ("anthropic", "google", "bedrock", "pydantic-ai")
_PROVIDERS = (*_COMPATIBLE, "ollama", *_VENDORS, "hf", "python", "http")


def open_target(settings: TargetSettings) -> Target:
    """Check the settings and make their target. Nothing is loaded or sent, and no key is needed yet."""
    _check_numbers(settings)
    provider, name = _split(settings.model) if isinstance(settings.model, str) else ("python", "")
    if KEY_OPTION in settings.options:
        settings = _with_key_apart(settings, provider)
    if settings.tools_file and provider not in (*_COMPATIBLE, "ollama", *_VENDORS):
        why = "an application brings its own" if provider in ("python", "http") else "it cannot call them"
        raise InputError(f"--tools cannot be offered to {provider}/: {why}. Name a model behind a server")
    if isinstance(settings.model, Target) and not settings.ray:
        refuse_sampling(settings, settings.model.info.name, "your own code")
        return settings.model
    if settings.ray:
        if provider not in ("hf", "python"):
            raise InputError(f"--ray spreads hf/ and python/ targets only, not {provider}/")
        from swaycheck.models.ray.pool import RayTarget

        return RayTarget(settings)
    if provider == "ollama" or (provider == "openai" and _is_at_ollama(settings)):
        from swaycheck.models.ollama.target import OllamaTarget

        return OllamaTarget(provider, name, settings)
    if provider in _COMPATIBLE:
        from swaycheck.models.chat.target import ChatTarget

        return ChatTarget(provider, name, settings)
    if provider == "hf":
        from swaycheck.models.local.target import HFTarget

        return HFTarget(name, settings)
    if provider == "python":
        from swaycheck.models.python.target import PythonTarget

        return PythonTarget(settings)
    if provider == "http":
        from swaycheck.models.application.target import ApplicationTarget

        return ApplicationTarget(name, settings)
    from swaycheck.models.vendors.target import VendorTarget

    return VendorTarget(provider, name, settings)


def _is_at_ollama(settings: TargetSettings) -> bool:
    """Ollama's compatible API cuts a long prompt unasked, so its own is used in its place."""
    return f":{OLLAMA_PORT}/v1" in (settings.base_url or address_in_environment("openai") or "")


def _with_key_apart(settings: TargetSettings, provider: str) -> TargetSettings:
    if provider not in PROVIDERS:
        raise InputError(f"{provider}/ takes no {KEY_OPTION}: it has no --base-url, and finds its own keys")
    options = dict(settings.options)
    return replace(settings, api_key_env=str(options.pop(KEY_OPTION)).strip(), options=options)


def _split(model: str) -> tuple[str, str]:
    if model.startswith(("http://", "https://")):
        raise InputError(
            "--model takes PROVIDER/NAME, not an address: use openai/NAME with --base-url, or http/FILE.yaml"
        )
    provider, slash, name = model.strip().partition("/")
    known = f"the providers are {', '.join(_PROVIDERS)}"
    if not slash or not name:
        raise InputError(f"--model '{model}' must be PROVIDER/NAME, such as openai/gpt-6-luna; {known}")
    if provider.lower() not in _PROVIDERS:
        raise InputError(f"unknown provider '{provider}'{did_you_mean(provider, _PROVIDERS)}; {known}")
    return provider.lower(), name


def _check_numbers(settings: TargetSettings) -> None:
    positive = {
        "--max-tokens": settings.max_tokens,
        "--timeout": settings.timeout,
        "--concurrency": settings.concurrency,
    }
    for flag, value in positive.items():
        if value is not None and not 0 < value < math.inf:
            raise InputError(f"{flag} must be above 0, not {value}")
    if settings.temperature is not None and not 0 <= settings.temperature < math.inf:
        raise InputError(f"--temperature must be 0 or more, not {settings.temperature}")
