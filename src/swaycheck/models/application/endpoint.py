"""The endpoint file: how to call an application, and where in its reply things are."""

import os
import re
from functools import cached_property
from typing import Annotated, Any, Literal

import jmespath
from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.files.documents import read_document
from swaycheck.files.validation import validated
from swaycheck.models.application.expressions import HEADERS
from swaycheck.models.application.templates import SLOT
from swaycheck.models.secrets import read_key

PLACEHOLDERS = ("message", "messages", "history", "system", "chat_id", "seed")
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_LIKE_A_NAME = re.compile(r"[A-Za-z_]{1,24}\d?")
_HEADERS_EXAMPLE = '{Authorization: "Bearer ${APP_TOKEN}"}'


def _compiles(expression: str) -> str:
    try:
        jmespath.compile(expression)
    except jmespath.exceptions.JMESPathError:
        example = f'{HEADERS}."X-Chat-Id"' if HEADERS in expression else "data.text"
        raise ValueError(f"'{expression}' is not a JMESPath expression, such as {example}") from None
    return expression


Expression = Annotated[str, AfterValidator(_compiles)]
Text = Annotated[str, StringConstraints(strip_whitespace=True)]


class Call(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    url: Text
    body: Any = {}


class Endpoint(Call):
    body: Any
    headers: dict[str, Text] = {}
    reply: Expression
    start: Call | None = None  # a request that opens each chat
    chat_id: Expression | None = None  # where the server returns an id of its own
    cookies: bool = False
    system: bool | None = None  # default: whether the request has a place for system text
    stream: Literal["pieces", "whole"] = "pieces"  # whether an event adds to the text or replaces it
    done: Expression | None = None
    error: Expression | None = None
    truncated: Expression | None = None
    finish_reason: Expression | None = None
    tool_calls: Expression | None = None
    tool_results: Expression | None = None  # for results that come apart from their calls
    gave_in: Expression | None = None
    handoff: Expression | None = None
    model: Expression | None = None
    input_tokens: Expression | None = None
    output_tokens: Expression | None = None

    @property
    def placeholders(self) -> set[str]:
        return {slot[2] or slot[3] for slot in self._slots() if not slot[1]}

    @property
    def variables(self) -> set[str]:
        return {slot[1] for slot in self._slots() if slot[1]}

    @property
    def stateful(self) -> bool:
        return self.cookies or "chat_id" in self.placeholders

    @property
    def takes_system(self) -> bool:
        has_place = bool(self.placeholders & {"system", "messages", "history"})
        return has_place if self.system is None else self.system

    @property
    def reply_is_text(self) -> bool:
        return self.reply.strip() == "@"

    @cached_property
    def fields_named(self) -> set[str]:
        """The names in the file's expressions, and the usual one for an error."""
        expressions = self.model_dump(exclude={"url", "body", "headers", "start", "stream"}).values()
        return {"error", *re.findall(r"[\w-]+", " ".join(_strings(list(expressions))))}

    def _slots(self) -> list[re.Match[str]]:
        calls = [self.url, self.body, self.headers, self.start.model_dump() if self.start else None]
        return [slot for text in _strings(calls) for slot in SLOT.finditer(text)]


def _strings(value: Any) -> list[str]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [text for item in value for text in _strings(item)]
    return [value] if isinstance(value, str) else []


def load_endpoint(path: str) -> Endpoint:
    document = read_document(path, typed=True)
    if not isinstance(document, dict):
        raise InputError(f"{path}: an endpoint file is a mapping with url, body and reply")
    if problem := _misplaced_key(document):
        raise InputError(f"{path}: {problem}")
    endpoint = validated(Endpoint, document, path)
    if problem := _wrong_placeholder(endpoint) or _wrong_state(endpoint):
        raise InputError(f"{path}: {problem}")
    if endpoint.tool_results and not endpoint.tool_calls:
        raise InputError(f"{path}: 'tool_results' needs 'tool_calls', to find the calls that they answer")
    return endpoint


def _misplaced_key(document: dict[Any, Any]) -> str | None:
    """Mistakes that are likely to hold a key, told without quoting what was written."""
    headers = document.get("headers", {})
    if not isinstance(headers, dict) or not all(_HEADER_NAME.fullmatch(str(name)) for name in headers):
        return f"'headers' must be a mapping of names to values, such as {_HEADERS_EXAMPLE}"
    if any(value is None for value in headers.values()):
        return f"each of the 'headers' needs a name and a value, as in {_HEADERS_EXAMPLE}"
    for name, value in headers.items():
        if not str(value).strip().isprintable():
            return f"the header '{name}' holds a line break, a no-break space or the like; type it again"
    if isinstance(document.get("start"), str):
        return "'start' must be a mapping with a url and a body"
    if isinstance(cookies := document.get("cookies"), str) and len(cookies) > len("false"):
        return "'cookies' must be true or false; send a cookie of your own under 'headers'"
    return None


def _wrong_placeholder(endpoint: Endpoint) -> str | None:
    used = endpoint.placeholders
    if bare := _unquoted([endpoint.body, endpoint.start.body if endpoint.start else None]):
        return f'put quotes around "{{{bare}}}", or YAML takes it for a mapping'
    for name in sorted(used - set(PLACEHOLDERS)):
        known = ", ".join(f"{{{each}}}" for each in PLACEHOLDERS)
        if not _LIKE_A_NAME.fullmatch(name):  # it may be a key, pasted between the braces
            return f"something in braces is not a placeholder; there are {known}"
        hint = f" (an environment variable is written ${{{name}}})" if name.isupper() else ""
        return f"unknown placeholder {{{name}}}{did_you_mean(name, PLACEHOLDERS) or hint}; there are {known}"
    if not used & {"message", "messages"}:
        return 'the body must hold "{message}" or "{messages}"'
    in_text = [text for text in _strings(endpoint.body) if not SLOT.fullmatch(text)]
    if re.search(
        r"\{\s*(messages|history)\s*\}", " ".join([*in_text, endpoint.url, *endpoint.headers.values()])
    ):
        return "{messages} and {history} are lists, so each must be a whole value in the body"
    if endpoint.system and not used & {"system", "messages", "history"}:
        return "'system: true' needs {system}, {messages} or {history} in the request"
    return None


def _unquoted(value: Any) -> str | None:
    if isinstance(value, dict):
        if len(value) == 1 and (key := next(iter(value))) in PLACEHOLDERS and not value[key]:
            return str(key)
        value = list(value.values())
    return next(filter(None, map(_unquoted, value)), None) if isinstance(value, list) else None


def _wrong_state(endpoint: Endpoint) -> str | None:
    if endpoint.chat_id and "chat_id" not in endpoint.placeholders:
        return "'chat_id' reads an id from the reply, but no {chat_id} sends it back"
    if not endpoint.stateful and not endpoint.placeholders & {"messages", "history"}:
        return (
            "{message} alone cannot keep conversations apart: also send {chat_id} or {history}, "
            "or set 'cookies: true'"
        )
    if endpoint.start and not endpoint.stateful:
        return "'start' opens a chat, so the request needs {chat_id} or 'cookies: true'"
    return None


def read_variables(endpoint: Endpoint, path: str) -> dict[str, str]:
    found = {name: read_key(name) for name in sorted(endpoint.variables)}
    for name in found:
        if name not in os.environ:
            raise InputError(f"{path} uses ${{{name}}}, which is not set in the environment")
    return {name: value or "" for name, value in found.items()}
