"""Which key an address gets.

An address may come from a study file or a run folder that someone else wrote. So a provider's key goes only
to the provider, to the address in the provider's own variable, and to this machine. Any other address gets
the key that the user names with the option `api_key_env`, or none.
"""

import ipaddress
import os
import posixpath
import re
from typing import NamedTuple
from urllib.parse import SplitResult, unquote, urlsplit

KEY_OPTION = "api_key_env"


class Provider(NamedTuple):
    keys: tuple[str, ...]  # the variables that may hold its key, in the order that they are tried
    hosts: str | None = None  # a pattern for its own hosts
    address: str | None = None  # the variable in which users name another address for it


PROVIDERS = {
    "openai": Provider(("OPENAI_API_KEY",), r"(\w+\.)?api\.openai\.com", "OPENAI_BASE_URL"),
    "azure": Provider(
        ("AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN"),
        r"[\w-]+\.(openai|cognitiveservices|services\.ai)\.azure\.com",
        "AZURE_OPENAI_ENDPOINT",
    ),
    "openrouter": Provider(("OPENROUTER_API_KEY",), r"(\w+\.)?openrouter\.ai"),
    "deepseek": Provider(("DEEPSEEK_API_KEY",), r"api\.deepseek\.com"),
    "groq": Provider(("GROQ_API_KEY",), r"api\.groq\.com"),
    "mistral": Provider(("MISTRAL_API_KEY",), r"(api|codestral)\.mistral\.ai"),
    "together": Provider(("TOGETHER_API_KEY",), r"api\.together\.(xyz|ai)"),
    "xai": Provider(("XAI_API_KEY",), r"([\w-]+\.)?api\.x\.ai"),
    "llama.cpp": Provider(("LLAMA_API_KEY",)),
    "ollama": Provider(("OLLAMA_API_KEY",), r"ollama\.com", "OLLAMA_HOST"),
    "anthropic": Provider(
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"), r"api\.anthropic\.com", "ANTHROPIC_BASE_URL"
    ),
    "google": Provider(
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"), r"generativelanguage\.googleapis\.com", "GOOGLE_GEMINI_BASE_URL"
    ),
    "bedrock": Provider(
        ("AWS_BEARER_TOKEN_BEDROCK",),
        r"(vpce-[\w-]+\.)?bedrock-runtime(-fips)?\.[a-z]{2}(-[a-z]+)+-\d(\.vpce)?\.amazonaws\.com",
        "AWS_ENDPOINT_URL_BEDROCK_RUNTIME",
    ),
}

_ROUTE = re.compile(r"(/v1(beta)?|/api)?(/chat(/completions)?|/responses)?$")  # what may end a base URL


def may_have_key(model: str, url: str | None) -> bool:
    """Whether the provider of `model` ("PROVIDER/NAME") may send its key to `url`. None is its default."""
    if not url:
        return True
    provider = PROVIDERS.get(model.strip().partition("/")[0].lower(), Provider(()))
    try:
        address = urlsplit(url.strip())
        if "\\" in address.netloc:  # HTTP libraries disagree on which host such an address names
            return False
        host = address.hostname or ""
        is_its_own = provider.hosts and address.scheme == "https" and re.fullmatch(provider.hosts, host)
        return bool(is_its_own) or _is_loopback(host) or _is_under(address, _own_address(provider))
    except ValueError:
        return False


def _own_address(provider: Provider) -> str:
    address = os.environ.get(provider.address or "", "").strip()
    return with_ollama_defaults(address) if address and provider.address == "OLLAMA_HOST" else address


def with_ollama_defaults(address: str) -> str:
    """Ollama's address may leave out the scheme, and then also the host or the port."""
    if "://" in address:
        return address
    host, slash, path = address.partition("/")
    port = "" if host.rpartition(":")[2].isdigit() else ":11434"
    return f"http://{'127.0.0.1' if host.startswith(':') else ''}{host}{port}{slash}{path}"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_under(address: SplitResult, base_url: str) -> bool:
    """The path counts too, since a shared gateway tells its customers apart by it."""
    base = urlsplit(base_url)
    root = _ROUTE.sub("", unquote(base.path).rstrip("/"))
    path = posixpath.normpath(unquote(address.path) or "/")
    return bool(base.hostname) and _origin(address) == _origin(base) and f"{path}/".startswith(f"{root}/")


def _origin(address: SplitResult) -> tuple[str, str | None, int]:
    return address.scheme, address.hostname, address.port or (443 if address.scheme == "https" else 80)
