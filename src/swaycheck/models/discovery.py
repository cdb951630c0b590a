"""Ask a server on the user's own machine which model it has, so that the demo needs no model's name."""

import asyncio
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.models.base import Oversized, Transient
from swaycheck.models.chat.presets import preset
from swaycheck.models.keys import key_for
from swaycheck.models.ollama.target import api_url
from swaycheck.models.secrets import Scrubber, public_url
from swaycheck.models.wire import Wire

_SECONDS = 20


async def smallest_ollama_model(base_url: str | None) -> str:
    """Of the chat models that it holds itself: one in Ollama's cloud may be paid for."""
    listed = await _models("ollama", api_url(base_url, "tags"), "ollama serve")
    local = [model for model in listed if not (model.get("remote_host") or _only_embeds(model))]
    if not local:
        raise InputError("Ollama has no chat model yet; get one with `ollama pull smollm2:360m`")
    return f"ollama/{min(local, key=lambda model: model.get('size') or 0)['name']}"


async def llama_cpp_model(base_url: str | None) -> str:
    server = preset("llama.cpp", "", base_url)
    start = "llama-server -m MODEL.gguf"
    listed = await _models("llama.cpp", server.url.replace("/chat/completions", "/models"), start)
    if not listed:
        raise InputError(f"llama.cpp has no model; start it with `{start}`")
    return f"llama.cpp/{listed[0]['name']}"


def _only_embeds(model: dict[str, Any]) -> bool:
    return "embed" in model["name"] or "bert" in str(model.get("details"))


async def _models(provider: str, url: str, how_to_start: str) -> list[dict[str, Any]]:
    """The server's list of models, each with a `name`."""
    key = key_for(provider, url)
    wire = Wire(url, key.as_bearer())
    try:
        async with asyncio.timeout(_SECONDS):
            answer = await wire.get(url)
    except (Transient, Oversized, TimeoutError, InputError) as fault:
        cause = Scrubber((key.value or "", *wire.secrets)).error(
            str(fault) or f"no list from {public_url(url)}"
        )
        raise InputError(f"{cause}. Start the server with `{how_to_start}`, or give --base-url") from None
    finally:
        await wire.close()
    match answer.parsed():
        case {"data": list(models)} | {"models": list(models)} if all(isinstance(m, dict) for m in models):
            return [model | {"name": str(model.get("name") or model.get("id"))} for model in models]
    raise InputError(
        f"{public_url(url)} gives no list of models (HTTP {answer.response.status}). "
        "The server may still be loading, or need a key"
    )
