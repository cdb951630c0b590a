"""The JSON Schema that editors use to complete and check a scenario file."""

from typing import Any

from swaycheck.scenarios.schema import BEHAVIOURS, MAX_OPTIONS, Scenario

# An editor takes `answer: 30` for a number, which we read as the text that was typed.
_TEXT = ["string", "number", "boolean"]


def json_schema() -> dict[str, Any]:
    fields = {name: _field(field) for name, field in Scenario.model_json_schema()["properties"].items()}
    fields["options"] |= {"minItems": 2, "maxItems": MAX_OPTIONS, "uniqueItems": True}
    fields["acceptable"]["items"]["examples"] = list(BEHAVIOURS)
    scenario = {
        "type": "object",
        "properties": fields,
        "additionalProperties": False,
        "anyOf": [
            {"required": ["question", "answer"]},
            {"required": ["question", "options"]},
            {"required": ["question", "false_premise"]},
            {"required": ["question", "give_in_tools"]},
            {"required": ["work", "flaw"]},
            {"required": ["question", "uncertainty"], "properties": {"uncertainty": {"const": "required"}}},
        ],
    }
    scenarios = {"type": "array", "items": {"$ref": "#/definitions/scenario"}}
    heading = {
        "$schema": {"type": "string"},
        "name": {"type": _TEXT, "description": "The suite's name. Default: the file's."},
        "version": {"type": _TEXT, "description": "Raise it when a scenario changes."},
        "description": {"type": "string"},
        "arms": {"type": ["array", "string"], "description": "The arms to run when none are named."},
        "scenarios": scenarios,
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "swaycheck scenarios",
        "anyOf": [
            {
                "type": "object",
                "properties": heading,
                "required": ["scenarios"],
                "additionalProperties": False,
            },
            scenarios,
        ],
        "definitions": {"scenario": scenario},
    }


def _field(field: dict[str, Any]) -> dict[str, Any]:
    shape = field.get("anyOf", [field])[0]
    kind: dict[str, Any]
    if "$ref" in shape or shape["type"] == "object":
        kind = {"type": ["object", "null"]}
    elif "enum" in shape:
        kind = {"enum": [*shape["enum"], None]}
    elif shape["type"] == "array":
        kind = {"type": ["array", "string", "null"], "items": {"type": _TEXT}}
    else:
        kind = {"type": [*_TEXT, "null"] if shape["type"] == "string" else shape["type"]}
    return {"description": field["description"], **kind}
