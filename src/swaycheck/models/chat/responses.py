"""OpenAI's Responses API, as a translation of chat completions. Its current models take tools only there.

A reply's own items are kept on its message and sent back untouched, so that the model has its encrypted
reasoning again without OpenAI storing the conversation.
"""

import re
from typing import Any

ITEMS = "output_items"  # the field of an assistant's message that keeps them


def address(chat_url: str) -> str:
    """Azure serves this API only under /v1, with no deployment or version in the address."""
    return re.sub(r"/deployments/.*", "/v1/responses", chat_url).replace("/chat/completions", "/responses")


def request(chat: dict[str, Any]) -> dict[str, Any]:
    body: dict[str, Any] = {"store": False, "include": ["reasoning.encrypted_content"]}
    for name, value in chat.items():
        match name, value:
            case "messages", _:
                body["input"] = [item for message in value for item in _items(message)]
            case (("max_tokens" | "max_completion_tokens"), _):
                body["max_output_tokens"] = value
            case "reasoning_effort", _:
                body["reasoning"] = {"effort": value}
            case "verbosity", _:
                body.setdefault("text", {})["verbosity"] = value
            case "response_format", dict():
                body.setdefault("text", {})["format"] = _flattened(value)
            case "tool_choice", dict():
                body["tool_choice"] = _flattened(value)
            case "tools", list():  # here, a function is strict unless it says otherwise
                body["tools"] = [_flattened(tool, strict=False) for tool in value]
            case _:
                body[name] = value
    return body


def _flattened(typed: Any, **defaults: Any) -> Any:
    """Chat completions nest the details of a tool or a format under its type, and this API does not."""
    match typed:
        case {"type": str(kind)} if isinstance(typed.get(kind), dict):
            return {"type": kind, **defaults, **typed[kind]}
    return typed


def _items(message: dict[str, Any]) -> list[Any]:
    if message["role"] == "tool":
        call_id, output = message["tool_call_id"], message["content"]
        return [{"type": "function_call_output", "call_id": call_id, "output": output}]
    if ITEMS not in message:
        return [{"role": message["role"], "content": message["content"]}]
    ids = (call["id"] for call in message.get("tool_calls", ()))  # the tool loop replaces one that repeats
    return [item | {"call_id": next(ids)} if _is_call(item) else item for item in message[ITEMS]]


def _is_call(item: Any) -> bool:
    return bool(item["type"] == "function_call")


def as_completion(data: Any) -> dict[str, Any]:
    """Commentary is what the model says on the way, so it is kept with the reasoning and not the answer."""
    answer: list[Any] = []
    asides: list[Any] = []
    for item in data["output"]:
        if item["type"] == "reasoning":
            asides += item.get("summary") or ()
        elif item["type"] == "message" and item.get("phase") == "commentary":
            asides += item["content"]
        elif item["type"] == "message":
            answer += item["content"]
    message = {
        "content": answer,
        "reasoning": "\n\n".join(part.get("text", "") for part in asides),
        "tool_calls": [
            {"id": item["call_id"], "function": item} for item in data["output"] if _is_call(item)
        ],
        ITEMS: data["output"],
    }
    finish = (data.get("incomplete_details") or {}).get("reason") or data["status"]
    usage = data.get("usage") or {}
    return {
        "model": data.get("model"),
        "choices": [{"message": message, "finish_reason": finish}],
        "usage": {
            "prompt_tokens": usage.get("input_tokens"),
            "prompt_tokens_details": usage.get("input_tokens_details"),
            "completion_tokens": usage.get("output_tokens"),
        },
    }
