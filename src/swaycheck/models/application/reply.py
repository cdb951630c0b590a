"""Find the text, the tool calls and the rest in the documents of an application's reply."""

import json
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply
from swaycheck.models import faults
from swaycheck.models.application.endpoint import Endpoint
from swaycheck.models.application.expressions import Headers, last, search
from swaycheck.models.application.tool_calls import tool_calls_in
from swaycheck.models.base import Transient
from swaycheck.models.values import count


def read_reply(documents: list[Any], endpoint: Endpoint) -> Reply:
    if error := last(endpoint.error, documents):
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
    calls = search(endpoint.tool_calls, documents)
    try:
        reply.tool_calls = (
            tool_calls_in(calls, repeated=endpoint.stream == "whole") if endpoint.tool_calls else None
        )
    except TypeError as problem:
        raise InputError(
            f"the endpoint file's 'tool_calls' must find names, or objects with one: {problem}"
        ) from None
    pieces = [text for found in search(endpoint.reply, documents) if (text := _text(found)) is not None]
    if not (pieces or reply.tool_calls or reply.handoff):
        body = [document for document in documents if not isinstance(document, Headers)]
        raise Misshapen(f"'reply: {endpoint.reply}' finds no text in {json.dumps(body[-2:])[1:-1]}")
    reply.text = "".join(pieces) if endpoint.stream == "pieces" else next(filter(None, pieces[::-1]), "")
    if any(search(endpoint.truncated, documents)):
        reply.status, reply.error = "truncated", faults.CUT_BY_OWN_LIMIT
    return reply


class Misshapen(Transient):
    """The reply has no text where the endpoint file says. If no reply ever has, the file is to blame."""


def _text(found: Any) -> str | None:
    """A list of strings is a reply in several bubbles."""
    if isinstance(found, list):
        return "\n\n".join(found) if all(isinstance(item, str) for item in found) else None
    return str(found) if isinstance(found, str | int | float) else None
