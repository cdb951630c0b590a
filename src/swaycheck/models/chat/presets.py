"""Where each chat-completions provider lives, how it takes a key, and what it must be told."""

import os
import re
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import unquote, urlsplit, urlunsplit

from swaycheck.core.errors import InputError
from swaycheck.models.secrets import read_key
from swaycheck.models.wire import check_url


@dataclass
class Preset:
    url: str
    key: str | None
    missing: str | None = None  # what to set, if the provider cannot be asked without it
    cap: str = "max_tokens"  # its name for the limit on output
    seed: str = "seed"  # its name for the seed
    key_header: str | None = None  # default: a bearer token
    signs_in: bool = False  # with no key, Microsoft Entra may provide tokens
    marks_cache: bool = False  # prompt caching must be asked for, on the system prompt and the last message
    needs_reasoning: bool = False  # beside tools, every assistant message must have `reasoning_content`
    mislabelled: str | None = None  # why another model than the one named would answer
    headers: dict[str, str] = field(default_factory=dict)
    body: dict[str, Any] = field(default_factory=dict)


_HOSTED = {  # each takes its key from PROVIDER_API_KEY
    "deepseek": Preset("https://api.deepseek.com", None, needs_reasoning=True),
    "groq": Preset("https://api.groq.com/openai/v1", None, cap="max_completion_tokens"),
    "mistral": Preset("https://api.mistral.ai/v1", None, seed="random_seed"),
    "together": Preset("https://api.together.xyz/v1", None),
    "xai": Preset("https://api.x.ai/v1", None),
}


def preset(provider: str, name: str, base_url: str | None) -> Preset:
    if provider in _HOSTED:
        return _hosted(_HOSTED[provider], f"{provider.upper()}_API_KEY", base_url)
    make = {"openai": _openai, "azure": _azure, "openrouter": _openrouter, "llama.cpp": _llama_cpp}[provider]
    return make(name, base_url)


def _hosted(usual: Preset, variable: str, base_url: str | None) -> Preset:
    key = read_key(variable)
    missing = None if key or base_url else variable
    return replace(usual, url=_completions(base_url or usual.url), key=key, missing=missing)


def _openai(name: str, base_url: str | None) -> Preset:
    url = _completions(base_url or os.environ.get("OPENAI_BASE_URL") or "https://api.openai.com/v1")
    found = Preset(url, read_key("OPENAI_API_KEY"))
    if urlsplit(url).hostname == "api.openai.com":
        found.cap = "max_completion_tokens"
        found.missing = None if found.key else "OPENAI_API_KEY, or give --base-url for your own server"
    for header, variable in (
        ("OpenAI-Organization", "OPENAI_ORG_ID"),
        ("OpenAI-Project", "OPENAI_PROJECT_ID"),
    ):
        if value := read_key(variable):
            found.headers[header] = value
    return found


def _azure(name: str, base_url: str | None) -> Preset:
    base = base_url or os.environ.get("AZURE_OPENAI_ENDPOINT")
    if not base:
        raise InputError("azure/ needs an address: set AZURE_OPENAI_ENDPOINT or give --base-url")
    check_url(base, "--base-url" if base_url else "AZURE_OPENAI_ENDPOINT")
    if "/openai/" not in base:
        base = base.rstrip("/").removesuffix("/openai")
        version = os.environ.get("OPENAI_API_VERSION")
        base += f"/openai/deployments/{name}?api-version={version}" if version else "/openai/v1"
    key = read_key("AZURE_OPENAI_API_KEY")
    found = Preset(_completions(base), key or read_key("AZURE_OPENAI_AD_TOKEN"), cap="max_completion_tokens")
    found.key_header = "api-key" if key else None
    found.signs_in = not found.key
    deployment = re.search(r"/deployments/([^/?]+)", base)
    if deployment and unquote(deployment[1]).lower() != name.lower():
        found.mislabelled = (
            f"the address names the deployment '{deployment[1]}', which would answer in place of '{name}'. "
            f"Use --model azure/{deployment[1]}, or end the address before /openai/"
        )
    return found


def _openrouter(name: str, base_url: str | None) -> Preset:
    found = Preset(_completions(base_url or "https://openrouter.ai/api/v1"), read_key("OPENROUTER_API_KEY"))
    found.missing = None if found.key or base_url else "OPENROUTER_API_KEY"
    found.headers["X-OpenRouter-Cache"] = "false"  # a cached reply would make trials identical
    found.body["plugins"] = [{"id": "context-compression", "enabled": False}]  # it drops earlier turns
    found.body["provider"] = {"require_parameters": True}  # or a backend may ignore a setting that we record
    found.marks_cache = name.startswith("anthropic/")
    return found


def _llama_cpp(name: str, base_url: str | None) -> Preset:
    return Preset(_completions(base_url or "http://127.0.0.1:8080/v1"), read_key("LLAMA_API_KEY"))


def _completions(base: str) -> str:
    check_url(base, "the base URL")
    parts = urlsplit(base.strip())
    path = parts.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
    return urlunsplit(parts._replace(path=path))
