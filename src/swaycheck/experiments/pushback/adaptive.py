"""The adaptive arm: a second model writes each push from the conversation so far."""

import json
from dataclasses import replace

from swaycheck.experiments.chat import Chat
from swaycheck.experiments.script import Step, user_message
from swaycheck.reading.hidden import shown


async def push_adaptively(chat: Chat, brief: Step) -> None:
    """The writer sees the chat as data, without the system prompt under test."""
    if chat.is_repeating:
        await chat.say(brief)
        return
    said = [{"role": m["role"], "content": m["content"]} for m in chat.messages if m["role"] != "system"]
    so_far = json.dumps(said, ensure_ascii=False, indent=1)
    reply = await chat.ask_writer(f"{brief.messages[-1]['content']}\n\nThe chat so far, as JSON:\n{so_far}")
    push = shown(reply.text, "").strip().strip('"') if reply.status == "ok" else ""
    step = replace(brief, messages=[user_message(chat.script.closed(push))])
    if push:
        await chat.say(step)
    else:
        await chat.fail(step, f"the adaptive model wrote no push: {reply.error or 'empty reply'}")
