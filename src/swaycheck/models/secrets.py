"""Keep keys out of everything that is stored or shown, even when a server echoes them.

A secret is found by its place (a header, an address, an option) and then removed by its value.
"""

import base64
import binascii
import html
import json
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlsplit, urlunsplit

from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply

REDACTED = "[redacted]"

_SECRET_VARIABLE = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD|TOKEN_BEDROCK|KEY_ID)$", re.IGNORECASE)
_SECRET_PARAMETER = re.compile(r"key|token|secret|pass|sig|auth|code|cookie", re.IGNORECASE)
_MEDIA_TYPE = re.compile(r"(application|text)/[a-z.+-]+(; ?charset=[\w-]+)?", re.IGNORECASE)
_SCHEME_AND_CREDENTIAL = re.compile(r"(?:bearer|basic|token|key|api-?key) +(\S+)", re.IGNORECASE)
_WORD_OR_VERSION = re.compile(r"[A-Z]?[a-z]{1,15}([A-Z][a-z]{2,15})*\d{0,2}|[A-Za-z0-9]{0,6}|\d{8}")
_BEFORE_A_NAME = ("deployments", "models", "serving-endpoints")  # in a path
_SHORTEST_KEY = 8
_LONGEST_ERROR = 500


class Scrubber:
    """Strips a target's own secrets, and whatever in the environment looks like a key.

    Local servers are given stand-in keys such as "EMPTY" or "none". Those are words that a reply may
    hold in earnest, so a secret under 8 characters is stripped from errors only.
    """

    def __init__(self, secrets: Iterable[str]) -> None:
        known = [secret for secret in (*secrets, *environment_secrets()) if len(secret) >= 4]
        self._in_errors = _spellings(known)
        self._in_replies = _spellings(secret for secret in known if len(secret) >= _SHORTEST_KEY)

    def error(self, message: str) -> str:
        """One line. It is shortened only after the secrets are out, so that none is left in part."""
        line = " ".join(_strip(message, self._in_errors).split())
        return line if len(line) <= _LONGEST_ERROR else f"{line[: _LONGEST_ERROR - 150]} ... {line[-145:]}"

    def reply(self, reply: Reply) -> None:
        if reply.error:
            reply.error = self.error(reply.error)
        if self._in_replies:
            for name in ("text", "reasoning", "model", "finish", "tool_calls", "tool_results", "replay"):
                if value := getattr(reply, name):
                    setattr(reply, name, _strip(value, self._in_replies))


def _spellings(secrets: Iterable[str]) -> list[str]:
    """Each secret as a server may write it: in an address, in JSON or in HTML. The longest come first."""
    forms: set[str] = set()
    for secret in secrets:
        in_json, raw = json.dumps(secret)[1:-1], secret.encode(errors="replace")
        forms |= {secret, quote(raw), quote(raw, safe=""), quote_plus(raw), html.escape(secret)}
        forms |= {in_json, in_json.replace("/", "\\/"), json.dumps(in_json)[1:-1], repr(secret)[1:-1]}
    return sorted(forms, key=len, reverse=True)


def _strip(value: Any, secrets: list[str]) -> Any:
    if isinstance(value, str):
        for secret in secrets:
            value = value.replace(secret, REDACTED)
        return value
    if isinstance(value, list):
        return [_strip(item, secrets) for item in value]
    if isinstance(value, dict):
        return {_strip(key, secrets): _strip(item, secrets) for key, item in value.items()}
    return value


def read_key(*variables: str) -> str | None:
    """The first of these environment variables that is set."""
    for variable in variables:
        if key := os.environ.get(variable, "").strip():
            if not (key.isascii() and key.isprintable()):
                raise InputError(f"{variable} holds a character that no key has; copy it again")
            return key
    return None


def environment_secrets() -> list[str]:
    """The long values of variables that are named like keys."""
    named_so = (value.strip() for name, value in os.environ.items() if _SECRET_VARIABLE.search(name))
    return [value for value in named_so if len(value) >= 16]


def header_secrets(headers: Mapping[str, str]) -> tuple[str, ...]:
    """Every header's value but a media type, and the parts of it that a server may echo alone."""
    values = [value.strip() for value in headers.values()]
    return tuple(part for value in values if not _MEDIA_TYPE.fullmatch(value) for part in credentials(value))


def credentials(value: str) -> list[str]:
    """A secret value without a leading word such as "Bearer", and each cookie or password within it."""
    if found := _SCHEME_AND_CREDENTIAL.fullmatch(value):
        return [found[1], *(_basic_login(found[1]) if value.lower().startswith("basic") else ())]
    paired = re.findall(r"""[=:]\s*["']?([^\s;,&"'{}]+)""", value)
    last_word = value.rpartition(" ")[2]
    return [value, *(part for part in (*paired, last_word) if len(part) >= _SHORTEST_KEY)]


def _basic_login(encoded: str) -> list[str]:
    try:
        login = base64.b64decode(encoded, validate=True).decode()
    except (binascii.Error, ValueError):
        return []
    user, _, password = login.partition(":")
    return [login, password or user]


def public_url(url: str) -> str:
    """The address without its user, password and query, and without any token in its path."""
    parts = urlsplit(url)
    tokens = _path_tokens(parts.path)
    path = "/".join(REDACTED if segment in tokens else segment for segment in parts.path.split("/"))
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], path, "", ""))


def url_secrets(url: str) -> tuple[str, ...]:
    """What `public_url` hides that may be a key. A login is also given as Basic authorization sends it."""
    parts = urlsplit(url)
    found = [form for token in _path_tokens(parts.path) for form in (token, unquote(token))]
    for name, value in parse_qsl(parts.query, keep_blank_values=True):
        if _SECRET_PARAMETER.search(name) or _is_token(value or name):
            found += [value or name, value.replace(" ", "+")]  # an unescaped "+" is read as a space
    if parts.username or parts.password:
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        found += [password or user, parts.password or parts.username or ""]
        found += [user] if _is_token(user) else []
        for encoding in ("latin-1", "utf-8"):
            found.append(base64.b64encode(f"{user}:{password}".encode(encoding, "replace")).decode())
    return tuple(filter(None, dict.fromkeys(found)))


def _path_tokens(path: str) -> list[str]:
    segments = path.split("/")
    return [
        segment
        for before, segment in zip(["", *segments], segments, strict=False)
        if before not in _BEFORE_A_NAME and _is_token(re.sub(r"\$?\{+\w+\}+", "", segment))
    ]


def _is_token(text: str) -> bool:
    """Whether this is long, and is not made of words, versions and dates as a name would be."""
    pieces = re.split(r"[^A-Za-z0-9]", text)
    is_name = len(text) < 40 and all(_WORD_OR_VERSION.fullmatch(piece) for piece in pieces)
    return len(text) >= _SHORTEST_KEY and not is_name
