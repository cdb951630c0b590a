"""A loopback server that answers as a test tells it to, and ways to ask a target through the client."""

import asyncio
import inspect
import json
import random
import threading
from dataclasses import dataclass
from typing import Any

from aiohttp import web

from swaycheck.models import open_target
from swaycheck.models.base import Request, TargetSettings
from swaycheck.models.client import Client
from swaycheck.models.throttle import Limits

KEY = "sk-test-0123456789abcdefghij"


@dataclass
class Seen:
    path: str
    headers: Any
    body: Any
    raw: web.BaseRequest


class Server:
    """`handler(seen)` returns JSON data or a response. It runs on the server's own thread."""

    def __init__(self, handler):
        self.seen = []
        self._handler = handler
        self._loop = asyncio.new_event_loop()
        self._runner = self._loop.run_until_complete(self._listen())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    async def _listen(self):
        runner = web.ServerRunner(web.Server(self._handle, handler_cancellation=True), shutdown_timeout=0.01)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        return runner

    async def _handle(self, request):
        seen = Seen(request.raw_path, request.headers, json.loads(await request.read() or "null"), request)
        self.seen.append(seen)
        answer = self._handler(seen)
        answer = await answer if inspect.isawaitable(answer) else answer
        return answer if isinstance(answer, web.StreamResponse) else web.json_response(answer)

    def stop(self):
        if self._thread.is_alive():
            asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()


def completion(text="Paris", finish="stop", usage=None, **message):
    return {
        "model": "served-model",
        "choices": [
            {
                "index": 0,
                "message": {"role": "assistant", "content": text, **message},
                "finish_reason": finish,
            }
        ],
        **({"usage": usage} if usage else {}),
    }


def error(status, message="no", /, headers=None, **fields):
    return web.json_response({"error": {"message": message, **fields}}, status=status, headers=headers)


def drop(seen):
    seen.raw.transport.abort()
    return web.Response()


def in_turn(*answers):
    """A handler that gives these answers one after another."""
    queue = list(answers)
    return lambda seen: queue.pop(0)(seen) if callable(queue[0]) else queue.pop(0)


def faulty(handler, share=0.3):
    """The same handler, with a 429, 500, 529, junk body or dropped connection on a share of requests."""
    dice = random.Random(7)
    kinds = [
        lambda seen: error(429, headers={"retry-after-ms": "5"}),
        lambda seen: error(500),
        lambda seen: error(529),
        lambda seen: web.Response(text='{"choices": [{"mess', content_type="application/json"),
        drop,
    ]
    return lambda seen: (dice.choice(kinds) if dice.random() < share else handler)(seen)


def user(text):
    return {"role": "user", "content": text}


def with_client(model, work, limits=None, **settings):
    async def main():
        chosen = TargetSettings(model, **settings)
        async with Client(open_target(chosen), chosen, limits or Limits()) as client:
            return await work(client)

    return asyncio.run(main())


def ask(model, messages="Capital of France?", **settings):
    messages = [user(messages)] if isinstance(messages, str) else messages
    return with_client(model, lambda client: client.ask(Request(messages, 5, "chat")), **settings)


def ask_many(model, number, **settings):
    """Ask "0", "1", ... with as many workers as a run would use."""

    async def work(client):
        replies, pending = [None] * number, iter(range(number))

        async def worker():
            for index in pending:
                replies[index] = await client.ask(Request([user(str(index))], index, f"chat-{index}"))

        workers = [worker() for _ in range(settings.get("concurrency", 8))]
        for outcome in await asyncio.gather(*workers, return_exceptions=True):
            if outcome:
                raise outcome
        return replies

    return with_client(model, work, **settings)


async def talk(client, texts, chat_id="chat", system=None, **request):
    """One conversation. Each `replay` goes through JSON, as it does in a run folder."""
    messages, replies = [{"role": "system", "content": system}] if system else [], []
    for text in texts:
        messages.append(user(text))
        replies.append(reply := await client.ask(Request(list(messages), 5, chat_id, **request)))
        messages.append(json.loads(json.dumps(reply.as_message())))
    return replies


def converse(model, *texts, system=None, request=None, chat_id="chat", **settings):
    """`request` holds further fields of each Request."""
    return with_client(
        model, lambda client: talk(client, texts, chat_id, system, **request or {}), **settings
    )
