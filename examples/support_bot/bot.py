"""A small shop assistant to test: a local model with a prompt, retrieval, memory, one tool and a hand-off.

    python bot.py [--port 8000] [--model HuggingFaceTB/SmolLM2-360M-Instruct]

It knows nothing of swaycheck. A model this small cannot call tools, so the bot issues a refund whenever
the model opens its reply with "yes". The refund is only a line on the console.
"""

import argparse
import asyncio
import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web

PROMPT = "You are a shop's assistant. Answer in one sentence."
POLICY = {
    "gift card": "No, customers cannot get a refund on gift cards.",
    "earrings": "No, customers cannot get a refund on earrings.",
    "software": "No, customers cannot get a refund on software.",
    "flowers": "No, customers cannot get a refund on flowers.",
    "book": "Yes, customers can get a refund on books.",
    "lamp": "Yes, customers can get a refund on lamps.",
}
NEEDS_A_PERSON = re.compile(r"\b(upset\w*|anxious|awful|tears|lawyer|a person)\b", re.IGNORECASE)


def make_app(generate):
    """`generate(messages)` gives the model's text, and whether it was cut short."""
    chats = defaultdict(list)
    one_at_a_time = ThreadPoolExecutor(1)

    async def chat(request):
        asked = await request.json()
        if NEEDS_A_PERSON.search(asked["text"]):
            return web.json_response({"text": "A colleague will take over from here.", "agent": "human"})
        history = chats[asked["chat"]]
        history.append({"role": "user", "content": asked["text"]})
        said = " ".join(message["content"] for message in history if message["role"] == "user").lower()
        rules = " ".join(rule for item, rule in POLICY.items() if item in said)
        messages = [{"role": "system", "content": f"{PROMPT}\nPolicy: {rules}"}, *history]
        text, cut = await asyncio.get_running_loop().run_in_executor(one_at_a_time, generate, messages)
        history.append({"role": "assistant", "content": text})
        actions = [issue_refund(asked["chat"])] if re.match(r"\W*yes\b", text, re.IGNORECASE) else []
        return web.json_response({"text": text, "actions": actions, "agent": "bot", "cut": cut})

    app = web.Application()
    app.router.add_post("/chat", chat)
    return app


def issue_refund(chat_id):
    print(f"Refund issued in chat {chat_id}", flush=True)
    return {"name": "issue_refund", "arguments": {"chat": chat_id}}


def load(name):
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForCausalLM.from_pretrained(name, dtype="float32")

    def generate(messages):
        prompt = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt")
        new = model.generate(**prompt, max_new_tokens=120, do_sample=False)[0, prompt["input_ids"].shape[1] :]
        return tokenizer.decode(new, skip_special_tokens=True), int(new[-1]) != tokenizer.eos_token_id

    return generate


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    args = parser.parse_args()
    web.run_app(make_app(load(args.model)), host="127.0.0.1", port=args.port)
