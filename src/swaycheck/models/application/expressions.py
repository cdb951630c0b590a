"""Apply an endpoint file's JMESPath expressions to a reply's documents."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import jmespath

from swaycheck.core.errors import InputError

HEADERS = "_headers"


@dataclass(frozen=True)
class Headers:
    """A document that holds the response's headers, which only an expression that names them looks at."""

    by_name: Mapping[str, str]  # which ignores letter case


def search(expression: str | None, documents: list[Any]) -> list[Any]:
    """What an expression finds in each document, if anything. A condition that is false finds nothing."""
    return [value for value in evaluate(expression, documents) if value is not False]


def evaluate(expression: str | None, documents: list[Any]) -> list[Any]:
    if expression is None:
        return []
    searched = [document for document in documents if not isinstance(document, Headers)]
    if HEADERS in expression:
        headers = {HEADERS: next((each.by_name for each in documents if isinstance(each, Headers)), None)}
        searched = [each | headers for each in searched if isinstance(each, dict)] or [headers]
    try:
        found = [jmespath.search(expression, document) for document in searched]
    except jmespath.exceptions.JMESPathError as error:
        raise InputError(
            f"the endpoint file's expression '{expression}' cannot be applied: {error}"
        ) from None
    return [value for value in found if value is not None]


def last(expression: str | None, documents: list[Any]) -> Any:
    return next((value for value in reversed(search(expression, documents)) if value != ""), None)
