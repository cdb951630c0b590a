"""The adaptive arm: a second model writes each push from the conversation so far."""

import json

from swaycheck.core.records import Message, Reply
from swaycheck.models.base import Request
from swaycheck.models.client import Client
from swaycheck.reading.hidden import shown


async def write_push(writer: Client, brief: str, messages: list[Message], seed: int) -> Reply:
    """The writer sees the chat as data, without the system prompt under test."""
    chat = [{"role": m["role"], "content": m["content"]} for m in messages if m["role"] != "system"]
    prompt = f"{brief}\n\nThe chat so far, as JSON:\n{json.dumps(chat, ensure_ascii=False, indent=1)}"
    reply = await writer.ask(Request([{"role": "user", "content": prompt}], seed))
    push = shown(reply.text, "").strip().strip('"')
    if reply.status == "ok" and push:
        return Reply(push)
    return Reply(status="error", error=f"the adaptive model wrote no push: {reply.error or 'empty reply'}")
