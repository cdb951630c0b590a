"""Decide what an error from a server means: try again, fail this turn, or stop the run.

Every kind of target comes here, so that one vendor's way to say "no credit" is known to all.
"""

import json
import math
import re
import time
from collections.abc import Collection, Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from swaycheck.core.errors import InputError, Stopped
from swaycheck.core.records import Reply
from swaycheck.models.base import Transient, Unreachable

OVERFLOW = "the conversation is longer than the model's context window"
TRUNCATED = "the reply was cut off at the token limit; raise --max-tokens"
WINDOW_FULL = (
    "the reply was cut off by the server and not by --max-tokens; its context window is probably full"
)
CUT_BY_OWN_LIMIT = "the reply was cut off; raise the token limit in the application itself"
FILTERED = "the provider's filter blocked the reply"

_SPENT = re.compile(
    r"insufficient[_ ](quota|credits|balance)|credit[_ ]balance|spend[_ ]limit|usage[_ ]limit|billing_error"
    r"|billing_hard_limit|PerDay|per[- ]day|daily (\w+ )?(quota|limit)|budget_exceeded"
    r"|budget has been exceeded|credits are depleted",
    re.IGNORECASE,
)
_BAD_KEY = re.compile(
    r"API_KEY_INVALID|API key (not valid|expired)|(invalid|incorrect)[_ ]api[_ ]key", re.IGNORECASE
)
_NO_MODEL = re.compile(
    r"model_not_found|(invalid|unknown|not a valid) model|model identifier is invalid"
    r"|model \S+ (does not exist|not found)",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(
    r"context[_ ](length|size|window)|(prompt|input) is too long|maximum model length|input token count",
    re.IGNORECASE,
)
_FILTERED = re.compile(
    r"content_filter|content_policy|invalid_prompt|moderation|flagged|request blocked:"
    r"|(blocked by|violated)( a| the)? guardrail",
    re.IGNORECASE,
)
_BAD_TOOL_CALL = re.compile(r"tool_use_failed|(error parsing|failed to parse) tool call", re.IGNORECASE)
_PER_MINUTE = re.compile(r"tokens per min|rate_limit_exceeded", re.IGNORECASE)
_LIMIT_AND_REQUESTED = re.compile(r"Limit:? (\d{1,12}), Requested:? ~?(\d{1,12})")
_SHARED_CACHE_FULL = "Context size has been exceeded"  # llama.cpp, whose requests in flight share one window
_OUT_OF_TOKENS = "Could not finish the message because max_tokens"  # OpenAI, when reasoning takes them all
_NO_CONNECTION = re.compile(
    r"ConnectError|ConnectTimeout|ConnectionRefusedError|EndpointConnectionError|ProxyError"
)
_BROKEN = re.compile(r"Connection\w*Error|Timeout|TransportError|ProtocolError|HTTPClientError")
_ABOUT_SCHEMA = re.compile(
    r"schema|(?<!in)format|grammar|structured|output_?config|requested parameters", re.IGNORECASE
)
_RETRY_DELAY = re.compile(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"')


class KeyRefused(Stopped):
    """The server wants a key, or another one."""


def failed(cause: str, finish: str | None = None) -> Reply:
    return Reply(status="error", error=cause, finish=finish)


def from_status(status: int, body: Any, headers: Mapping[str, str], settings: Collection[str] = ()) -> Reply:
    """The failed turn for an HTTP error. One that calls for another attempt or a stop is raised.

    `body` is parsed JSON or text. `settings` names the fields that every request carries.
    """
    headers = {name.lower(): value for name, value in headers.items()}
    text = body if isinstance(body, str) else json.dumps(body, default=str)
    cause = f"HTTP {status}: {message_of(body)}".removesuffix(": ")
    if is_bad_tool_call(body):  # first, since the error quotes the model, whose words may look like anything
        return failed(f"the model wrote a tool call that the server cannot read ({cause})")
    wait = _wait(headers, text)
    retryable = _told_to_retry(headers, body)
    if status < 500 and not retryable:
        if status in (400, 403) and _FILTERED.search(text):
            return Reply(status="filtered", error=f"the provider's filter blocked the prompt ({cause})")
        _stop_if_hopeless(status, text, cause, wait)
    if too_large := _too_large(status, text, cause, wait):
        return too_large
    if retryable is None:
        retryable = status in (402, 408, 409, 424, 425, 429) or status >= 500
    if retryable:
        raise Transient(cause, wait=wait, crowded=status == 429, unseen=status in (429, 503, 529))
    if named := next((name for name in settings if names_field(body, name)), None):
        raise InputError(f"the server rejects the setting '{named}' ({cause})")
    return failed(cause)


def is_bad_tool_call(body: Any) -> bool:
    return _BAD_TOOL_CALL.search(str(body)) is not None


def refused_schema(status: int, body: Any) -> Reply | None:
    """The failed turn, if an error blames the schema: neither another attempt nor a stop would be right."""
    text = message_of(body)
    if status in (400, 404, 422, 500, 501) and _ABOUT_SCHEMA.search(text):
        return failed(f"HTTP {status}: {text}")
    return None


def from_exception(error: BaseException, settings: Collection[str] = ()) -> Reply:
    """The same for an exception out of a vendor's SDK or a user's code.

    The SDKs share no base class and need not be installed, so they are known by their attributes and names.
    """
    chain = causes(error)
    for link in chain:
        response = getattr(link, "response", None)
        status = getattr(link, "status_code", None) or getattr(response, "status_code", None)
        if isinstance(status, int) and status >= 400:
            headers = getattr(link, "headers", None) or getattr(response, "headers", None) or {}
            return from_status(status, getattr(link, "body", None) or str(link), headers, settings)
    cause = f"{type(error).__name__}: {error}"
    names = " ".join(kind.__name__ for link in chain for kind in type(link).__mro__)
    if _NO_CONNECTION.search(names):
        raise Unreachable(f"cannot connect ({cause})") from None
    if _BROKEN.search(names):
        raise Transient(cause) from None
    return failed(cause)


def causes(error: BaseException) -> list[BaseException]:
    """An exception, and those that it was raised from."""
    chain = [error]
    while chain[-1].__cause__ and len(chain) < 8:
        chain.append(chain[-1].__cause__)
    return chain


def _stop_if_hopeless(status: int, text: str, cause: str, wait: float | None) -> None:
    if (status in (400, 402, 403, 422, 429) and _SPENT.search(text)) or (status == 402 and wait is None):
        raise Stopped(f"the credit or quota is spent ({cause})")
    if status in (401, 403, 407) or _BAD_KEY.search(text):
        raise KeyRefused(f"the key is wrong, missing or lacks permission ({cause})")
    if status in (404, 405) or _NO_MODEL.search(text):
        raise Stopped(f"the server knows no such model or address ({cause})")


def _too_large(status: int, text: str, cause: str, wait: float | None) -> Reply | None:
    """The failed turn, if this request can never fit. One that only fits no more beside others is raised."""
    if status == 400 and _OUT_OF_TOKENS in text:
        return Reply(status="truncated", error=TRUNCATED)
    if status in (413, 429) and _is_over_the_whole_limit(status, text):
        remedy = "lower --max-tokens, or have the limit raised"
        return failed(f"this one request is over the account's limit of tokens a minute; {remedy} ({cause})")
    if (status == 413 and _PER_MINUTE.search(text)) or (status == 500 and _SHARED_CACHE_FULL in text):
        raise Transient(cause, wait=wait, crowded=True, unseen=status == 413)
    if status != 429 and (status == 413 or _TOO_LONG.search(text)):
        return failed(f"{OVERFLOW} ({cause})")
    return None


def _is_over_the_whole_limit(status: int, text: str) -> bool:
    if found := _LIMIT_AND_REQUESTED.search(text):
        return int(found[2]) > int(found[1])
    return status == 429 and "Request too large" in text


def why_cut(output_tokens: int | None, max_tokens: Any, *, unlimited_by_default: bool) -> str:
    """Servers give the same finish reason at the token limit and when the context window is full."""
    if not isinstance(max_tokens, int) or max_tokens < 1:
        return WINDOW_FULL if unlimited_by_default else TRUNCATED
    return WINDOW_FULL if output_tokens and output_tokens < max_tokens - 1 else TRUNCATED


def names_field(body: Any, name: str) -> bool:
    """Whether an error blames this field of the request."""
    error = _error_of(body)
    if isinstance(error, dict) and error.get("param") and isinstance(error["param"], str):
        return error["param"].split(".")[0] == name
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", message_of(body)) is not None


def message_of(body: Any) -> str:
    """The sentence meant for people, wherever this server puts it."""
    error = _error_of(body)
    match error:
        case {"message": str(message), "metadata": {"raw": raw}} if (
            raw
        ):  # OpenRouter wraps its backend's error
            return f"{message}: {raw if isinstance(raw, str) else json.dumps(raw, default=str)}"
    if isinstance(error, dict):
        error = error.get("message") or error.get("Message") or error.get("detail") or error
    if isinstance(error, list):  # FastAPI's list of problems, each of which also echoes the input
        error = [{k: v for k, v in e.items() if k != "input"} if isinstance(e, dict) else e for e in error]
    return error if isinstance(error, str) else json.dumps(error, default=str)


def _error_of(body: Any) -> Any:
    if isinstance(body, list) and body:
        body = body[0]
    return (body.get("error") or body.get("Error") or body) if isinstance(body, dict) else body or ""


def _told_to_retry(headers: Mapping[str, str], body: Any) -> bool | None:
    match _error_of(body):
        case {"availability": {"retryable": bool(retryable)}}:
            return retryable
    return {"true": True, "false": False}.get(headers.get("x-should-retry", ""))


def _wait(headers: Mapping[str, str], text: str) -> float | None:
    """The seconds that the server asks for, if it says."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        try:
            if math.isfinite(seconds := float(headers[name]) * unit):
                return max(0, seconds)
        except (KeyError, ValueError):
            continue
    try:
        return max(0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    except (KeyError, ValueError, OverflowError):
        found = _RETRY_DELAY.search(text)
        return float(found[1]) if found else None
