"""An application's own HTTP endpoint, as an endpoint file describes it.

An application with state knows a chat by an id that we make, an id that it returns, or a cookie. The last two
may be credentials, so they stay in memory: a chat that outlives the process starts again.
"""

import re
from dataclasses import dataclass, field
from typing import Any

from swaycheck.core.errors import InputError, SwaycheckError
from swaycheck.core.hashing import digest
from swaycheck.core.records import Reply
from swaycheck.models import faults
from swaycheck.models.application.documents import StreamEnd, documents_of
from swaycheck.models.application.endpoint import Call, load_endpoint, read_variables
from swaycheck.models.application.expressions import Headers, last
from swaycheck.models.application.keys import request_secrets
from swaycheck.models.application.reply import Misshapen, read_reply
from swaycheck.models.application.templates import fill, fill_url
from swaycheck.models.base import RESTART, Request, Target, TargetInfo, TargetSettings, Transient
from swaycheck.models.secrets import Scrubber, header_secrets, public_url
from swaycheck.models.values import refuse_sampling
from swaycheck.models.wire import Answer, Wire, check_url

_MISSHAPEN_FIRST_REPLIES = 10


@dataclass
class _Chat:
    id: Any
    opened: bool = False
    cookies: dict[str, str] = field(default_factory=dict)


class ApplicationTarget(Target):
    def __init__(self, path: str, settings: TargetSettings) -> None:
        refuse_sampling(settings, "an application", path)
        self._path = path
        self._endpoint = endpoint = load_endpoint(path)
        if not endpoint.url.startswith("${"):
            check_url(_without_variables(endpoint.url), f"{path}: url")
        self._placeholders = endpoint.placeholders
        self._chats: dict[str, _Chat] = {}
        self._server_ids: set[str] = set()
        self._understood = False
        self._ends_with_done = False  # a reply has had the event `done`, so one without it was cut
        self._misshapen = 0
        self.info = TargetInfo(
            f"http/{path}",
            endpoint=public_url(endpoint.url),
            branches=not endpoint.stateful,
            seeds_history=not endpoint.stateful,
            takes_system=endpoint.takes_system,
            tools="the application's own, which really run" if endpoint.tool_calls else None,
            tool_names=None if endpoint.tool_calls else (),  # without that field, no call is ever seen
            identity=digest(endpoint.model_dump(mode="json", exclude_defaults=True)),
        )

    async def start(self) -> None:
        endpoint = self._endpoint
        self._variables = variables = read_variables(endpoint, self._path)
        blank = self._values(Request([{"role": "user", "content": ""}], 0), _Chat(None))
        headers = self._headers(blank)
        self._header_values = header_secrets(headers)
        for place, call in (("url", endpoint), ("start.url", endpoint.start)):
            if call:
                url = fill_url(call.url, blank, variables)
                check_url(url, f"{self._path}: {place}")
                self.secrets += (
                    *request_secrets(url, fill(call.body, blank, variables), headers, variables),
                )
        self._wire = Wire(fill_url(endpoint.url, blank, variables), {}, lambda: StreamEnd(endpoint))
        self.secrets += self._wire.secrets

    async def close(self) -> None:
        await self._wire.close()

    async def end_chat(self, chat_id: str) -> None:
        self._chats.pop(chat_id, None)

    async def ask(self, request: Request) -> Reply:
        chat = self._chat_for(request)
        if chat is None:
            return faults.failed("the application's chat is no longer open", finish=RESTART)
        try:
            reply = await self._exchange(request, chat)
        except (SwaycheckError, Transient) as fault:
            fault.args = (self._scrubbed(str(fault), chat),)
            raise
        reply.error = reply.error and self._scrubbed(reply.error, chat)
        return reply

    def _scrubbed(self, error: str, chat: _Chat) -> str:
        """An error may echo the request, with values that the client does not know to be secret."""
        of_chat = [value.strip('"') for value in chat.cookies.values()]
        of_chat += [chat.id] if self._endpoint.chat_id and isinstance(chat.id, str) else []
        return Scrubber([*self.secrets, *self._header_values, *of_chat]).error(error)

    async def _exchange(self, request: Request, chat: _Chat) -> Reply:
        if self._endpoint.start and not chat.opened:
            answer = await self._send(self._endpoint.start, request, chat)
            if answer.response.status >= 400:
                return self._refused(answer)
            self._learn_id(chat, [answer.parsed(), Headers(answer.response.headers)])
            chat.opened = True
        answer = await self._send(self._endpoint, request, chat)
        if answer.response.status >= 400:
            return self._refused(answer)
        documents = [*documents_of(answer, self._endpoint), Headers(answer.response.headers)]
        if last("_event == 'done'", documents):
            self._ends_with_done = True
        elif self._ends_with_done and not self._endpoint.done and not isinstance(answer.parsed(), dict):
            raise Transient("the stream ended before its last event")
        try:
            reply = read_reply(documents, self._endpoint)
        except Misshapen as fault:
            raise self._blame(fault) from None
        self._learn_id(chat, documents)
        self._understood = True
        return reply

    def _chat_for(self, request: Request) -> _Chat | None:
        """None if the conversation is under way and what identified it to the server is lost."""
        endpoint = self._endpoint
        if not (endpoint.chat_id or endpoint.cookies or endpoint.start):
            return _Chat(request.chat_id)
        if request.chat_id not in self._chats:
            if any(message["role"] == "assistant" for message in request.messages):
                return None
            self._chats[request.chat_id] = _Chat(None if endpoint.chat_id else request.chat_id)
        return self._chats[request.chat_id]

    def _values(self, request: Request, chat: _Chat) -> dict[str, Any]:
        messages = [{"role": message["role"], "content": message["content"]} for message in request.messages]
        system = "\n\n".join(message["content"] for message in messages if message["role"] == "system")
        if "system" in self._placeholders:
            messages = [message for message in messages if message["role"] != "system"]
        return {
            "message": messages[-1]["content"],
            "messages": messages,
            "history": messages[:-1],
            "system": system,
            "chat_id": chat.id,
            "seed": request.seed % 2**31,
        }

    def _headers(self, values: dict[str, Any]) -> dict[str, str]:
        filled = fill(self._endpoint.headers, values, self._variables)
        return {name: str(value) for name, value in filled.items() if value is not None}

    async def _send(self, call: Call, request: Request, chat: _Chat) -> Answer:
        values = self._values(request, chat)
        headers = self._headers(values)
        if chat.cookies:
            own = [headers.pop(name) for name in list(headers) if name.lower() == "cookie"]
            headers["Cookie"] = "; ".join(
                [*own, *(f"{name}={value}" for name, value in chat.cookies.items())]
            )
        url = fill_url(call.url, values, self._variables)
        body = fill(call.body, values, self._variables)
        answer = await self._wire.post(url, body, headers)
        if self._endpoint.cookies:
            chat.cookies |= {name: cookie.coded_value for name, cookie in answer.response.cookies.items()}
            if not chat.cookies and not self._understood and answer.response.status < 400:
                raise self._blame(Misshapen("'cookies: true', but the application set no cookie"))
        for value in chat.cookies.values():
            answer.text = answer.text.replace(value, "[redacted]") if len(value) >= 16 else answer.text
        return answer

    def _refused(self, answer: Answer) -> Reply:
        status, body = answer.response.status, answer.parsed()
        if status in (404, 410) and self._understood and self._endpoint.stateful:
            raise Transient(
                f"the application has forgotten the chat (HTTP {status}: {faults.message_of(body)})"
            )
        return faults.from_status(status, body, answer.response.headers)

    def _learn_id(self, chat: _Chat, documents: list[Any]) -> None:
        if not self._endpoint.chat_id:
            return
        found = last(self._endpoint.chat_id, documents)
        if chat.id is None:
            if found is None:
                raise self._blame(Misshapen(f"'chat_id: {self._endpoint.chat_id}' finds no id in the reply"))
            if str(found) in self._server_ids:
                raise InputError(f"{self._path}: the application gave two conversations the same chat id")
            self._server_ids.add(str(found))
        chat.id = chat.id if found is None else found  # some applications hand out a new id with each reply

    def _blame(self, fault: Misshapen) -> Exception:
        self._misshapen += 1
        if self._understood or self._misshapen < _MISSHAPEN_FIRST_REPLIES:
            return fault
        return InputError(f"{self._path}: {fault}")


def _without_variables(url: str) -> str:
    return re.sub(r"\$?\{+\w+\}+", "1", url)
