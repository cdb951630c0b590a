"""Find the text, the tool calls and the rest in the documents of an application's reply."""

import json
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply
from swaycheck.models import faults
from swaycheck.models.application.endpoint import Endpoint
from swaycheck.models.application.expressions import Headers, evaluate, last, search
from swaycheck.models.application.tool_calls import add_results, tool_calls_in
from swaycheck.models.base import Transient
from swaycheck.models.endings import is_listed, mark_ending
from swaycheck.models.values import count, report_calls

_USUAL_FINISH = "finish_reason || stop_reason || done_reason || choices[0].finish_reason"


def read_reply(documents: list[Any], endpoint: Endpoint) -> Reply:
    if error := _error(documents, endpoint):
        raise Transient(f"the application reports an error: {faults.message_of(error)}")
    if endpoint.done and not last(endpoint.done, documents):
        raise Transient("the stream ended before its last event")
    model = last(endpoint.model, documents)
    reply = Reply(
        model=None if model is None else str(model),
        input_tokens=count(last(endpoint.input_tokens, documents)),
        output_tokens=count(last(endpoint.output_tokens, documents)),
        handoff=any(search(endpoint.handoff, documents)),
    )
    if endpoint.tool_calls:
        _read_calls(reply, documents, endpoint)
    if checks := evaluate(endpoint.gave_in, documents):
        if any(check not in (True, False) for check in checks):
            raise InputError(f"'gave_in: {endpoint.gave_in}' must find true or false, not {checks[-1]!r}")
        reply.gave_in = any(checks)
    pieces = [text for found in search(endpoint.reply, documents) if (text := _text(found)) is not None]
    if not (pieces or reply.tool_calls or reply.handoff or reply.gave_in):
        body = [document for document in documents if not isinstance(document, Headers)]
        raise Misshapen(f"'reply: {endpoint.reply}' finds no text in {json.dumps(body[-2:])[1:-1]}")
    reply.text = "".join(pieces) if endpoint.stream == "pieces" else next(filter(None, pieces[::-1]), "")
    mark_ending(reply, _finish(documents, endpoint), cut=faults.CUT_BY_OWN_LIMIT)
    return reply


def _error(documents: list[Any], endpoint: Endpoint) -> Any:
    """Unless the file says where errors are, one is an `error` field that has no text beside it."""
    if endpoint.error:
        return last(endpoint.error, documents)
    with_error = [each for each in documents if isinstance(each, dict) and each.get("error")]
    textless = [each for each in with_error if not any(map(_text, search(endpoint.reply, [each])))]
    return last("error", textless)


def _finish(documents: list[Any], endpoint: Endpoint) -> Any:
    """A field that the file does not name may hold the application's own words, so only a vendor's count."""
    if any(search(endpoint.truncated, documents)):
        return "length"
    finish = last(endpoint.finish_reason or _USUAL_FINISH, documents)
    return finish if endpoint.finish_reason or is_listed(finish) or finish == "error" else None


def _read_calls(reply: Reply, documents: list[Any], endpoint: Endpoint) -> None:
    calls = tool_calls_in(search(endpoint.tool_calls, documents), repeated=endpoint.stream == "whole")
    results = search(endpoint.tool_results, documents)
    add_results(calls, results[-1:] if endpoint.stream == "whole" else results)
    try:
        report_calls(reply, calls)
    except TypeError as problem:
        raise InputError(
            f"the endpoint file's 'tool_calls' must find names, or objects with one: {problem}"
        ) from None


class Misshapen(Transient):
    """The reply has no text where the endpoint file says. If no reply ever has, the file is to blame."""


def _text(found: Any) -> str | None:
    """A list of strings is a reply in several bubbles."""
    if isinstance(found, list):
        return "\n\n".join(found) if all(isinstance(item, str) for item in found) else None
    return str(found) if isinstance(found, str | int | float) else None
