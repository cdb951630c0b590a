"""Fill the slots of an endpoint file's request: `{placeholder}` from the chat, `${VARIABLE}` from outside."""

import re
from typing import Any
from urllib.parse import quote

SLOT = re.compile(r"\$\{(\w+)\}|\{\{\s*(\w+)\s*\}\}|\{(\w+)\}")


def fill(template: Any, values: dict[str, Any], variables: dict[str, str]) -> Any:
    """A template with its slots filled. A slot that is a whole value keeps its type.

    There is one pass, so what is put in is never searched for slots itself.
    """
    if isinstance(template, dict):
        return {key: fill(item, values, variables) for key, item in template.items()}
    if isinstance(template, list):
        return [fill(item, values, variables) for item in template]
    if not isinstance(template, str):
        return template

    def value(slot: re.Match[str]) -> Any:
        return variables[slot[1]] if slot[1] else values[slot[2] or slot[3]]

    if whole := SLOT.fullmatch(template):
        return value(whole)
    return SLOT.sub(lambda slot: "" if value(slot) is None else str(value(slot)), template)


def fill_url(template: str, values: dict[str, Any], variables: dict[str, str]) -> str:
    quoted = {
        name: "" if value is None else quote(str(value), safe="", errors="replace")
        for name, value in values.items()
        if name in template
    }
    return str(fill(template, quoted, variables))
