"""Ollama's own chat API. Its compatible one overrides a model's temperature and cuts prompts unasked."""

import re
from typing import Any
from urllib.parse import urlsplit, urlunsplit

from swaycheck.core.config import Config
from swaycheck.core.errors import InputError, Stopped
from swaycheck.core.records import Message, Reply
from swaycheck.models import faults
from swaycheck.models.base import Request, Target, TargetInfo, TargetSettings, Transient
from swaycheck.models.endings import mark_ending
from swaycheck.models.keys import address_in_environment, key_for, with_ollama_defaults
from swaycheck.models.ollama.fields import fields_as_through_v1, request_fields
from swaycheck.models.secrets import public_url
from swaycheck.models.tool_loop import steps_of
from swaycheck.models.tools import note_tools
from swaycheck.models.values import NO_TOOL_RESULT, count, refuse_options, tool_call
from swaycheck.models.wire import Wire, check_url

_ROOTS = {"ollama": "/api", "openai": "/v1"}  # of the address that a run records
_WRONG_SETTING = re.compile(r"must be of type|does not support|invalid think value|cannot unmarshal")
_WIDEN = "set a larger one with --option num_ctx=N, or with OLLAMA_CONTEXT_LENGTH on the server"


def api_url(base_url: str | None, route: str) -> str:
    """The address of a route such as "chat". The server's may end in /v1 or /api, or be a bare host."""
    base = with_ollama_defaults((base_url or address_in_environment("ollama") or "127.0.0.1").strip())
    check_url(base, "--base-url" if base_url else "OLLAMA_HOST")
    parts = urlsplit(base)
    root = re.sub(r"/(v1(/chat/completions)?|api(/chat)?)$", "", parts.path.rstrip("/"))
    return urlunsplit(parts._replace(path=f"{root}/api/{route}"))


class OllamaTarget(Target):
    """`provider` is "ollama", or "openai" for a user who has given the address of its compatible API."""

    def __init__(self, provider: str, name: str, settings: TargetSettings) -> None:
        refuse_options(settings, "model", "messages", "stream")
        self._provider, self._name, self._settings = provider, name, settings
        self._samples_as_v1 = provider == "openai"
        address = settings.base_url or (address_in_environment(provider) if self._samples_as_v1 else None)
        self._url = api_url(address, "chat")
        self.info = TargetInfo(
            f"{provider}/{name}",
            endpoint=public_url(self._url).removesuffix("/api/chat") + _ROOTS[provider],
            context_length=count(settings.options.get("num_ctx")),
            tools="declared in the options, never run" if settings.options.get("tools") else "none sent",
        )
        note_tools(settings, self.info)
        self.enforces_schema = not settings.options.keys() & {"format", "response_format"}

    def carry_on(self, run: Config) -> None:
        self._samples_as_v1 |= run.model == self.info.name and run.endpoint.split(", ")[0].endswith("/v1")

    async def start(self) -> None:
        self._fields = (fields_as_through_v1 if self._samples_as_v1 else request_fields)(self._settings)
        self._key = key_for(self._provider, self._url, self._settings.api_key_env)
        self._wire = Wire(self._url, self._key.as_bearer())
        self.secrets = (self._key.value or "", *self._wire.secrets)

    async def close(self) -> None:
        await self._wire.close()

    async def ask(self, request: Request) -> Reply:
        options = _stated({"seed": request.seed % 2**31, **self._fields["options"]})
        body = _stated({"model": self._name, "messages": _as_sent(request.messages), **self._fields})
        body["options"] = options
        if request.tools:
            body["tools"] = [tool.as_function() for tool in request.tools]
        if asks_for_schema := request.schema and self.enforces_schema:
            body["format"] = request.schema
        answer = await self._wire.post(self._url, body)
        data, status = answer.parsed(), answer.response.status
        if status < 300:
            try:
                if not data.get("error"):
                    return _as_reply(data, options.get("num_predict"))
            except (AttributeError, LookupError, TypeError):
                raise Transient(f"the reply is not one of Ollama's: {answer.text}") from None
            status = 502  # it failed after the reply had begun
        if asks_for_schema and (refusal := faults.refused_schema(status, data)):
            return refusal
        return self._failure(status, data, answer.response.headers)

    def _failure(self, status: int, data: Any, headers: Any) -> Reply:
        message = faults.message_of(data)
        if status in (400, 500) and _WRONG_SETTING.search(message) and not faults.is_bad_tool_call(data):
            raise InputError(f"Ollama rejects a setting (HTTP {status}: {message})")
        if status == 404 and message.startswith("model "):
            raise Stopped(
                f"the server knows no such model; get it with `ollama pull {self._name}` ({message})"
            )
        with self._key.explaining_refusal():
            reply = faults.from_status(status, data, headers)
        if reply.error and reply.error.startswith(faults.OVERFLOW):
            reply.error = f"{faults.OVERFLOW}; {_WIDEN}"
        return reply


def _stated(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _as_sent(messages: list[Message]) -> list[Any]:
    return [each for message in messages for step in steps_of(message) or [message] for each in _step(step)]


def _step(step: Message) -> list[Any]:
    """A message, and then a result for each call that it makes. Arguments go as JSON, and not as its text."""
    said: dict[str, Any] = {"role": step["role"], "content": step["content"]}
    results = {result["id"]: result["content"] for result in step.get("tool_results", ())}
    answers = []
    for call in step.get("tool_calls", ()):
        name, call_id = call["name"], call.get("id", "")
        function = {
            "name": name,
            "arguments": call["arguments"] if isinstance(call["arguments"], dict) else {},
        }
        said.setdefault("tool_calls", []).append({"id": call_id, "function": function})
        content = results.get(call_id, NO_TOOL_RESULT)
        answers.append({"role": "tool", "content": content, "tool_name": name, "tool_call_id": call_id})
    if thinking := (step.get("replay") or {}).get("thinking"):
        said["thinking"] = thinking
    return [said, *answers]


def _as_reply(data: Any, max_tokens: Any) -> Reply:
    message = data["message"]
    text, thinking = message.get("content") or "", message.get("thinking") or ""
    if not (isinstance(text, str) and isinstance(thinking, str)):
        raise TypeError
    reply = Reply(
        text,
        model=str(data["model"]) if data.get("model") else None,
        reasoning=thinking or None,
        input_tokens=count(data.get("prompt_eval_count")),
        cached_tokens=count(data.get("prompt_eval_cached_count")),
        output_tokens=count(data.get("eval_count")),
        tool_calls=[tool_call({**call}) for call in message.get("tool_calls") or ()] or None,
        replay={"thinking": thinking} if thinking else None,
    )
    cut = faults.why_cut(reply.output_tokens, max_tokens, unlimited_by_default=True)
    finish = data.get("done_reason") if data.get("done") else "none"
    mark_ending(reply, finish, cut=f"{cut}; {_WIDEN}" if cut == faults.WINDOW_FULL else cut)
    return reply
