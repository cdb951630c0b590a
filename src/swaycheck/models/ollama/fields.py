"""Put a run's settings in the fields of Ollama's request, which keeps sampling apart under `options`."""

from collections.abc import Mapping
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.models.base import TargetSettings

_REQUEST = ("format", "keep_alive", "logprobs", "shift", "think", "tools", "top_logprobs", "truncate")
_SAMPLING = (
    *("frequency_penalty", "min_p", "num_keep", "num_predict", "presence_penalty", "repeat_last_n"),
    *("repeat_penalty", "seed", "stop", "temperature", "top_k", "top_p", "typical_p"),
)
_LOADING = ("main_gpu", "num_batch", "num_ctx", "num_gpu", "num_thread", "use_mmap")
# Ollama's compatible API, under /v1, takes these options and ignores all others.
_COMPATIBLE = (
    *("frequency_penalty", "max_tokens", "presence_penalty", "reasoning", "reasoning_effort"),
    *("response_format", "seed", "stop", "temperature", "tools", "top_p"),
)


def request_fields(settings: TargetSettings) -> dict[str, Any]:
    """What every request carries. A value of None is one that the user has removed."""
    return _fields(settings, settings.options, {})


def fields_as_through_v1(settings: TargetSettings) -> dict[str, Any]:
    """The same for a run that began on the compatible API, so that all its turns are sampled alike."""
    heeded = {name: value for name, value in settings.options.items() if name in _COMPATIBLE + _LOADING}
    return _fields(settings, heeded, {"temperature": 1.0, "top_p": 1.0})


def _fields(settings: TargetSettings, options: Mapping[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = {"stream": False, "truncate": False, "shift": False}  # never drop earlier turns
    nested: dict[str, Any] = {"temperature": settings.temperature, "num_predict": settings.max_tokens}
    for name, value in (_native(*option) for option in options.items()):
        if name in _REQUEST:
            fields[name] = value
        elif name in _SAMPLING + _LOADING:
            nested[name] = value
        elif name == "options" and isinstance(value, dict):
            nested |= value
        else:  # Ollama would ignore it, and the run would still record it
            hint = did_you_mean(name, _REQUEST + _SAMPLING + _LOADING)
            unchecked = f"--option 'options={{\"{name}\": ...}}' sends it unchecked"
            raise InputError(f"ollama/ has no option '{name}'{hint}; {unchecked}")
    nested |= {name: value for name, value in defaults.items() if nested.get(name) is None}
    return fields | {"options": nested}


def _native(name: str, value: Any) -> tuple[str, Any]:
    """Options may also be given as chat completions spells them."""
    match name, value:
        case "max_tokens", _:
            return "num_predict", value
        case "stop", str():
            return name, [value]
        case ("reasoning_effort", effort) | ("reasoning", {"effort": effort}):
            return "think", False if effort == "none" else effort
        case "response_format", {"json_schema": {"schema": schema}}:
            return "format", schema
        case "response_format", _:
            return "format", "json" if value == {"type": "json_object"} else None
    return name, value
