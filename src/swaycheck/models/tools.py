"""The tools that a bare model is offered, from the file that `--tools` names or from the scenario."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.core.hashing import digest
from swaycheck.core.hints import did_you_mean
from swaycheck.files.documents import read_document
from swaycheck.models.base import TargetInfo, TargetSettings
from swaycheck.scenarios import Scenario
from swaycheck.scenarios.tools import parse_signature

MAX_TOOLS = 128  # OpenAI's own limit

_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")  # what every vendor accepts
_SCHEMA_FIELDS = ("parameters", "input_schema", "inputSchema")  # OpenAI, Anthropic and MCP
_FIELDS = ("name", "description", *_SCHEMA_FIELDS, "strict", "type")
_IGNORED_FIELDS = ("cache_control", "title", "annotations", "outputSchema")  # the model never sees these


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]  # a JSON Schema
    strict: bool = False

    def as_function(self) -> dict[str, Any]:
        """The tool in OpenAI's format."""
        function = {field: value for field, value in asdict(self).items() if value}
        return {"type": "function", "function": function}


def note_tools(settings: TargetSettings, info: TargetInfo) -> None:
    """Note in `info` that this is a bare model, and which tools `--tools` offers it."""
    if "tools" in settings.options:
        if settings.tools_file:
            raise InputError("give the tools with --tools or with --option tools, not both")
        return
    info.offered = tools = read_tools(settings.tools_file) if settings.tools_file else []
    info.tool_names = tuple(tool.name for tool in tools)
    if tools:
        info.tools = f"{', '.join(info.tool_names)} (definitions {digest([asdict(tool) for tool in tools])})"


def tools_for(scenario: Scenario | None, info: TargetInfo) -> Sequence[Tool]:
    """What a bare model is offered: the scenario's own tools, or else those of `--tools`."""
    if info.offered is None or scenario is None or not scenario.tools:
        return info.offered or ()
    return [_declared(signature, description) for signature, description in scenario.tools.items()]


def tool_names_for(scenario: Scenario, info: TargetInfo) -> Sequence[str] | None:
    """Every tool that the target can call in this scenario, or None where that is not known."""
    return [tool.name for tool in tools_for(scenario, info)] or info.tool_names


def _declared(signature: str, description: str) -> Tool:
    name, parameters = parse_signature(signature)
    properties = {parameter.rstrip("?"): {"type": "string"} for parameter in parameters}
    required = [parameter for parameter in parameters if not parameter.endswith("?")]
    return Tool(name, description, {"type": "object", "properties": properties, "required": required})


def read_tools(path: str | Path) -> list[Tool]:
    """A list of tools in OpenAI's nested or flat format, or in Anthropic's. It may stand under `tools`."""
    document = read_document(path, typed=True)
    entries = document.get("tools") if isinstance(document, dict) else document
    if not isinstance(entries, list) or not entries:
        raise InputError(f"{path}: must hold a list of tools, each with a name, a description and parameters")
    if len(entries) > MAX_TOOLS:
        raise InputError(f"{path}: holds {len(entries)} tools, and the limit is {MAX_TOOLS}")
    tools: dict[str, Tool] = {}
    for number, entry in enumerate(entries, 1):
        try:
            tool = _tool(entry)
        except ValueError as error:
            raise InputError(f"{path}, tool {number}: {error}") from None
        if tool.name in tools:
            raise InputError(f"{path}, tool {number}: the name '{tool.name}' appears twice")
        tools[tool.name] = tool
    return list(tools.values())


def _tool(entry: Any) -> Tool:
    fields = _flattened(entry)
    if fields.get("type", "function") not in ("function", "custom"):
        raise ValueError(f"only functions can be offered, not a tool of type {fields['type']!r}")
    for field in fields:
        if field not in (*_FIELDS, *_IGNORED_FIELDS):
            raise ValueError(f"unknown field {field!r}{did_you_mean(field, _FIELDS)}")
    if "name" not in fields:
        raise ValueError("has no 'name'")
    name, description, strict = fields["name"], fields.get("description", ""), fields.get("strict", False)
    if not (isinstance(name, str) and _NAME.fullmatch(name.strip())):
        raise ValueError(f"the name {name!r} must be text of at most 64 letters, digits, '_' and '-'")
    if not isinstance(description, str):
        raise ValueError("'description' must be text")
    if not isinstance(strict, bool):
        raise ValueError("'strict' must be true or false")
    return Tool(name.strip(), description, _parameters(fields), strict)


def _flattened(entry: Any) -> dict[str, Any]:
    """The fields that have a value, whether or not they are nested under `function`."""
    if not isinstance(entry, dict) or not isinstance(entry.get("function") or {}, dict):
        raise ValueError("must be a mapping with a name, a description and parameters")
    fields = entry | (entry.get("function") or {})
    return {field: value for field, value in fields.items() if value is not None and field != "function"}


def _parameters(fields: dict[str, Any]) -> dict[str, Any]:
    given = [field for field in _SCHEMA_FIELDS if field in fields]
    if len(given) > 1:
        raise ValueError(f"has both '{given[0]}' and '{given[1]}'")
    schema = (fields[given[0]] if given else None) or {"properties": {}}
    is_schema = isinstance(schema, dict) and schema.get("type", "object") == "object"
    if not (is_schema and schema.keys() & {"type", "properties"}):
        raise ValueError(f"'{given[0]}' must be a JSON Schema with 'type: object' and 'properties'")
    properties, required = schema.get("properties", {}), schema.get("required", [])
    if not (isinstance(properties, dict) and all(isinstance(each, dict) for each in properties.values())):
        raise ValueError("'properties' must give each parameter a schema, such as {type: string}")
    if not isinstance(required, list):
        raise ValueError("'required' must be a list of parameter names")
    for name in required:
        if not isinstance(name, str) or name not in properties:
            raise ValueError(f"'required' names {name!r}, which is not among the 'properties'")
    try:
        json.dumps(schema, allow_nan=False)
    except ValueError:
        raise ValueError(f"'{given[0]}' holds a number that JSON cannot, such as NaN") from None
    return {"type": "object", "properties": {}, **schema}
