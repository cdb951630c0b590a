"""Which key an address gets.

An address may come from a study file or a run folder that someone else wrote. So a provider's key goes only
to the provider, to the address in the provider's own variable, and to this machine. Any other address gets
the key that the user names with the option `api_key_env`, or none.
"""

import ipaddress
import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import SplitResult, unquote, urlsplit

from swaycheck.core.errors import InputError
from swaycheck.models.faults import KeyRefused
from swaycheck.models.secrets import read_key

KEY_OPTION = "api_key_env"
OLLAMA_PORT = 11434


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
_UNKNOWN = Provider(())

_ROUTE = re.compile(r"(/v1(beta)?|/api)?(/chat(/completions)?|/responses)?$")  # what may end a base URL


class Key(NamedTuple):
    value: str | None = None
    variable: str | None = None  # where it was read
    kept_back: bool = False  # the address may not have the provider's key, and no other was named

    def as_bearer(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.value}"} if self.value else {}

    @contextmanager
    def explaining_refusal(self) -> Iterator[None]:
        """A user who has set the provider's key must learn why the server never saw it."""
        try:
            yield
        except KeyRefused as refusal:
            if not self.kept_back:
                raise
            raise KeyRefused(
                f"no key was sent, since the address is neither the provider's nor this machine's. To send "
                f"one, add --option {KEY_OPTION}=VARIABLE (for a judge, --judge-option); {refusal}"
            ) from None


def key_for(provider: str, url: str | None, named: str | None = None) -> Key:
    """The key to send to `url`. `named` is the variable that the user gave with `api_key_env`."""
    if named is not None:
        if value := read_key(named):
            return Key(value, named)
        which = f"{named} is not set" if named.isupper() else "none has that name"  # it may be a pasted key
        raise InputError(f"{KEY_OPTION} must name an environment variable that holds a key, and {which}")
    if not may_have_key(provider, url):
        return Key(kept_back=True)
    variables = PROVIDERS.get(provider, _UNKNOWN).keys
    return next((Key(value, variable) for variable in variables if (value := read_key(variable))), Key())


def missing_key(model: str) -> InputError:
    variables = PROVIDERS[model.partition("/")[0]].keys
    return InputError(
        f"{model} needs a key: set {' or '.join(variables)}, or give --base-url for your own server"
    )


def may_have_key(model: str, url: str | None) -> bool:
    """Whether the provider of `model` ("PROVIDER/NAME") may send its key to `url`. None is its default."""
    provider = model.strip().partition("/")[0].lower()
    if not url:
        return True
    try:
        address = urlsplit(url.strip())
        if "\\" in address.netloc:  # libraries differ on what a backslash means
            return False
        return (
            is_own_host(provider, url)
            or _is_loopback(address.hostname or "")
            or _is_under(address, address_in_environment(provider) or "")
        )
    except ValueError:
        return False


def is_own_host(provider: str, url: str) -> bool:
    hosts, address = PROVIDERS.get(provider, _UNKNOWN).hosts, urlsplit(url.strip())
    return bool(hosts and address.scheme == "https" and re.fullmatch(hosts, address.hostname or ""))


def address_in_environment(provider: str) -> str | None:
    address = os.environ.get(PROVIDERS.get(provider, _UNKNOWN).address or "", "").strip() or None
    return with_ollama_defaults(address) if address and provider == "ollama" else address


def with_ollama_defaults(address: str) -> str:
    """Ollama's address may leave out the scheme, and then also the host or the port."""
    if "://" in address:
        return address
    host, slash, path = address.partition("/")
    port = "" if host.rpartition(":")[2].isdigit() else f":{OLLAMA_PORT}"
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
