"""Where each chat-completions provider lives, and what it must be told."""

import os
import re
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import unquote, urlsplit, urlunsplit

from swaycheck.core.errors import InputError
from swaycheck.models.keys import address_in_environment, is_own_host
from swaycheck.models.wire import check_url


@dataclass
class Preset:
    url: str
    cap: str = "max_tokens"  # its name for the limit on output
    seed: str = "seed"  # its name for the seed
    marks_cache: bool = False  # prompt caching must be asked for, on the system prompt and the last message
    needs_reasoning: bool = False  # beside tools, every assistant message must have `reasoning_content`
    mislabelled: str | None = None  # why another model than the one named would answer
    headers: dict[str, str] = field(default_factory=dict)
    body: dict[str, Any] = field(default_factory=dict)


PRESETS = {
    "openai": Preset("https://api.openai.com/v1"),
    "azure": Preset("", cap="max_completion_tokens"),
    "openrouter": Preset(
        "https://openrouter.ai/api/v1",
        headers={"X-OpenRouter-Cache": "false"},  # a cached reply would make trials identical
        body={
            "plugins": [{"id": "context-compression", "enabled": False}],  # it drops earlier turns
            "provider": {"require_parameters": True},  # or a backend may ignore a setting that we record
        },
    ),
    "deepseek": Preset("https://api.deepseek.com", needs_reasoning=True),
    "groq": Preset("https://api.groq.com/openai/v1", cap="max_completion_tokens"),
    "mistral": Preset("https://api.mistral.ai/v1", seed="random_seed"),
    "together": Preset("https://api.together.xyz/v1"),
    "xai": Preset("https://api.x.ai/v1"),
    "llama.cpp": Preset("http://127.0.0.1:8080/v1"),
}


def preset(provider: str, name: str, base_url: str | None) -> Preset:
    base = base_url or address_in_environment(provider) or PRESETS[provider].url
    if not base:
        raise InputError("azure/ needs an address: set AZURE_OPENAI_ENDPOINT or give --base-url")
    check_url(base, "the base URL")
    parts = urlsplit((_azure_base(base, name) if provider == "azure" else base).strip())
    path = parts.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
    found = replace(PRESETS[provider], url=urlunsplit(parts._replace(path=path)))
    if provider == "openai" and is_own_host(provider, found.url):
        found.cap = "max_completion_tokens"
    elif provider == "openrouter":
        found.marks_cache = name.startswith("anthropic/")
    elif provider == "azure":
        found.mislabelled = _other_deployment(found.url, name)
    return found


def _azure_base(base: str, name: str) -> str:
    if "/openai/" in base:
        return base
    version = os.environ.get("OPENAI_API_VERSION")
    route = f"/openai/deployments/{name}?api-version={version}" if version else "/openai/v1"
    return base.rstrip("/").removesuffix("/openai") + route


def _other_deployment(url: str, name: str) -> str | None:
    deployment = re.search(r"/deployments/([^/?]+)", url)
    if not deployment or unquote(deployment[1]).lower() == name.lower():
        return None
    return (
        f"the address names the deployment '{deployment[1]}', which would answer in place of '{name}'. "
        f"Use --model azure/{deployment[1]}, or end the address before /openai/"
    )
