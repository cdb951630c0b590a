"""Which vendor options hold a secret, what a run records in their place, and how it notices a change."""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

from swaycheck.models.keys import KEY_OPTION
from swaycheck.models.secrets import credentials, environment_secrets, url_secrets

WITHHELD = "[withheld]"

# Names are matched in snake case. A tokenizer's tokens and a cache's key are settings like any other.
_SECRET_NAME = re.compile(
    r"secret|passw(or)?d|passphrase|authorization|cookie|credential|connection_string"
    r"|(key|token)$|(^|_)(auth|authentication|bearer|jwt|pass|pwd|api_?keys|key_id|access_tokens)$"
)
_SETTING_NAME = re.compile(
    r"(^|_)(stop|start|end|eos|bos|eot|pad|unk|sep|cls|mask|special|image|think|per|max|first|last)_token$"
    r"|(^|_)(cache|sort|routing|partition)_key$"
)
_HEADERS_NAME = re.compile(r"headers?$")
_SCHEMA_NAMES = ("properties", "$defs", "definitions")  # what stands under these is a parameter's name
_KEY_BY_ITS_LOOK = re.compile(r"\b(?:Bearer +|(?=sk-|gsk_|xai-|hf_|AIza))(?=\S*\d)([\w.~+/=-]{20,})")
_ADDRESS = re.compile(r"[a-z][a-z0-9+]{1,20}://[^\s\"'<>\[\]]+")
_HASH_ROUNDS = 200_000  # slow, since a password may be short enough to guess


def withheld(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options as JSON, fit to be stored and shown."""
    return dict(_without_secrets(_as_json(options), []))


def option_secrets(options: Mapping[str, Any]) -> tuple[str, ...]:
    """The values to strip from whatever a server sends back."""
    found: list[str] = []
    _without_secrets(_as_json(options), found)
    return tuple(found)


def holds_withheld(recorded: Any) -> bool:
    return WITHHELD in json.dumps(recorded)


def salted_hash(options: Mapping[str, Any], salt: str | None = None) -> str | None:
    """SALT:HASH of the options, secrets included. None if they hold no secret."""
    if not holds_withheld(withheld(options)):
        return None
    salt = salt or os.urandom(16).hex()
    text = json.dumps(_as_json(options), sort_keys=True)
    return f"{salt}:{hashlib.pbkdf2_hmac('sha256', text.encode(), salt.encode(), _HASH_ROUNDS).hex()}"


def unchanged(options: Mapping[str, Any], recorded: Mapping[str, Any], recorded_hash: str | None) -> bool:
    """Whether these are the options that a run recorded.

    A run from before there were hashes cannot say what it withheld, so any value passes there.
    """
    if recorded_hash:
        return salted_hash(options, recorded_hash.partition(":")[0]) == recorded_hash
    return _fits(_as_json(options), recorded)


def _fits(given: Any, recorded: Any) -> bool:
    if isinstance(given, dict) and isinstance(recorded, dict):
        return given.keys() == recorded.keys() and all(_fits(given[name], recorded[name]) for name in given)
    if isinstance(given, list) and isinstance(recorded, list):
        return len(given) == len(recorded) and all(map(_fits, given, recorded))
    return recorded in (WITHHELD, given)


def _as_json(options: Mapping[str, Any]) -> Any:
    """Which variable holds the key is no condition of a run, so it is neither recorded nor compared."""
    conditions = {name: value for name, value in options.items() if name != KEY_OPTION}
    return json.loads(json.dumps(conditions, default=str))


def _without_secrets(value: Any, found: list[str], name: str = "") -> Any:
    """`value`, which stands under `name`, with its secrets moved to `found`."""
    name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|[- .]", "_", name).lower()
    if _HEADERS_NAME.search(name) and isinstance(value, dict):
        return {header: _withhold(item, found) for header, item in value.items()}
    if _HEADERS_NAME.search(name) or (_SECRET_NAME.search(name) and not _SETTING_NAME.search(name)):
        return _withhold(value, found)
    if isinstance(value, dict):
        is_schema = name in _SCHEMA_NAMES and all(isinstance(item, dict) for item in value.values())
        return {key: _without_secrets(item, found, "" if is_schema else key) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_secrets(item, found) for item in value]
    if isinstance(value, str) and (within := _secrets_within(value)):
        found += within
        return WITHHELD
    return value


def _withhold(value: Any, found: list[str]) -> Any:
    if value is None or isinstance(value, bool):
        return value
    found += [part for text in _texts(value) for part in credentials(text)]
    return WITHHELD


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif value is not None and not isinstance(value, bool):
        yield str(value)


def _secrets_within(text: str) -> list[str]:
    """Keys under an innocent name: from the environment, with a known prefix, or in an address."""
    found = [secret for secret in environment_secrets() if secret in text]
    found += _KEY_BY_ITS_LOOK.findall(text)
    for address in _ADDRESS.findall(text):
        try:
            found += url_secrets(address)
        except ValueError:  # it only began like an address
            continue
    return found
