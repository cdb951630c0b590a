"""Chat completions: OpenAI, its presets, and any compatible server. This is the hot path."""

import re
from typing import Any

from swaycheck.core.config import Config
from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply
from swaycheck.models import faults, prices
from swaycheck.models.base import Request, Target, TargetInfo, TargetSettings, Transient
from swaycheck.models.chat import messages, responses
from swaycheck.models.chat.entra import EntraTokens
from swaycheck.models.chat.presets import preset
from swaycheck.models.keys import is_own_host, key_for, may_have_key, missing_key
from swaycheck.models.secrets import public_url, read_key
from swaycheck.models.tools import note_tools
from swaycheck.models.values import refuse_options
from swaycheck.models.wire import Wire

_NO_BACKEND = "can handle the requested parameters"  # OpenRouter, when none of its backends takes them all
_NEEDS_RESPONSES = re.compile(r"v1/responses|not a chat model")
_OPENAI_ACCOUNT = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}


class ChatTarget(Target):
    def __init__(self, provider: str, name: str, settings: TargetSettings) -> None:
        refuse_options(settings, "model", "messages", "stream", "n")
        self._provider, self._name, self._api_key_env = provider, name, settings.api_key_env
        self._uses_responses = False
        self._preset = found = preset(provider, name, settings.base_url)
        fields = {**found.body, "temperature": settings.temperature, found.cap: settings.max_tokens}
        for option, value in settings.options.items():
            ours = fields.get(option)
            fields[option] = ours | value if isinstance(ours, dict) and isinstance(value, dict) else value
        self._fields = {key: value for key, value in fields.items() if value is not None}
        self._sends_seed = not settings.options.keys() & {"seed", found.seed}
        tools = settings.options.get("tools")
        self.info = TargetInfo(
            f"{provider}/{name}",
            endpoint=public_url(found.url).removesuffix("/chat/completions"),
            tools="declared in the options, never run" if tools else "none sent",
        )
        note_tools(settings, self.info)
        self.enforces_schema = "response_format" not in settings.options

    def carry_on(self, run: Config) -> None:
        if run.model == self.info.name and self.info.endpoint in run.endpoint.split(", "):
            self._preset.mislabelled = None  # its stored turns came from this same address

    async def start(self) -> None:
        found = self._preset
        self._key = key = key_for(self._provider, found.url, self._api_key_env)
        signs_in = self._provider == "azure" and not (key.value or key.kept_back)
        if not (key.value or signs_in) and is_own_host(self._provider, found.url):
            raise missing_key(self.info.name)
        if found.mislabelled:
            raise InputError(found.mislabelled)
        self._entra = EntraTokens(self.info.name) if signs_in else None
        self._wire = Wire(found.url, found.headers | self._credentials())
        self.secrets = (key.value or "", *self._wire.secrets)

    def _credentials(self) -> dict[str, str]:
        if self._provider == "azure" and self._key.variable != "AZURE_OPENAI_AD_TOKEN":
            return {"api-key": self._key.value} if self._key.value else {}
        headers = self._key.as_bearer()
        if self._provider == "openai" and may_have_key("openai", self._preset.url):
            headers |= {
                name: value for name, variable in _OPENAI_ACCOUNT.items() if (value := read_key(variable))
            }
        return headers

    async def close(self) -> None:
        await self._wire.close()

    async def ask(self, request: Request) -> Reply:
        url, body = self._preset.url, self._body(request)
        asked_for_schema = request.schema and self.enforces_schema
        by_responses = self._uses_responses or any(responses.ITEMS in each for each in body["messages"])
        if by_responses:
            url, body = responses.address(url), responses.request(body)
        elif self._sends_seed:
            body[self._preset.seed] = request.seed % 2**31
        answer = await self._wire.post(url, body, await self._signed_in(self._entra) if self._entra else None)
        data, status = answer.parsed(), answer.response.status
        if status < 300:
            try:
                if by_responses and not data.get("error"):
                    data = responses.as_completion(data)
                if not (error := data.get("error") or data["choices"][0].get("error")):
                    return self._read(data, has_tools="tools" in body)
            except (AttributeError, LookupError, TypeError):
                raise Transient(f"the reply is not a chat completion: {answer.text}") from None
            data, status = {"error": error}, _status_inside(error)
        if status in (400, 404, 422) and not (by_responses or faults.is_bad_tool_call(data)):
            self._adapt(body, data)
        if asked_for_schema and (refusal := faults.refused_schema(status, data)):
            return refusal
        if status == 404 and _NO_BACKEND in faults.message_of(data):
            names = ", ".join(name for name in self._fields if name not in self._preset.body)
            raise InputError(f"no backend of {self.info.name} takes all of these settings: {names}")
        settings = responses.request(self._fields) if by_responses else self._fields
        if request.tools:
            settings = {**settings, "tools": body["tools"]}
        with self._key.explaining_refusal():
            return faults.from_status(status, data, answer.response.headers, settings)

    def _body(self, request: Request) -> dict[str, Any]:
        sent = messages.as_sent(request.messages)
        if self._preset.marks_cache:
            sent = messages.with_cache_marks(sent, request.one_off)
        if self._preset.needs_reasoning and (request.tools or "tools" in self._fields):
            sent = messages.with_reasoning(sent)
        body = {"model": self._name, "messages": sent, **self._fields}
        if request.tools:
            body["tools"] = [tool.as_function() for tool in request.tools]
        if request.schema and self.enforces_schema:
            verdict = {"name": "verdict", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": verdict}
        return body

    async def _signed_in(self, entra: EntraTokens) -> dict[str, str]:
        token = await entra.current()
        if token not in self.secrets:
            self.secrets = (*self.secrets, token)
        return {"Authorization": f"Bearer {token}"}

    def _read(self, data: Any, has_tools: bool) -> Reply:
        cap = self._fields.get("max_completion_tokens") or self._fields.get("max_tokens")
        reply = messages.as_reply(data, has_tools, cap)
        if reply.cost is None and reply.input_tokens and (written := messages.tokens_written_to_cache(data)):
            tokens = (reply.input_tokens, reply.output_tokens or 0, reply.cached_tokens or 0, written)
            reply.cost = prices.of_request(self.info.name, *tokens)
        return reply

    def _adapt(self, body: dict[str, Any], error: Any) -> None:
        """Servers differ on the API and on two fields that we choose, so learn which kind this one is."""
        seed, message = self._preset.seed, faults.message_of(error)
        if _NEEDS_RESPONSES.search(message):
            self._uses_responses = True
            raise Transient("the server wants the Responses API")
        is_ours = seed in body and seed not in self._fields
        may_be_why = "provider" in body and _NO_BACKEND in message
        if is_ours and (faults.names_field(error, seed) or may_be_why):
            self._sends_seed = False
            raise Transient("the server takes no seed")
        if "max_tokens" in body and "use 'max_completion_tokens'" in message.lower():
            self._fields.pop("max_tokens", None)
            self._fields["max_completion_tokens"] = body["max_tokens"]
            raise Transient("the server wants max_completion_tokens")


def _status_inside(error: Any) -> int:
    """Some gateways answer 200 and put the real status in the body."""
    code = error.get("code") if isinstance(error, dict) else None
    if code in ("insufficient_quota", "rate_limit_exceeded"):
        return 429
    return int(str(code)) if str(code).isdecimal() and 400 <= int(str(code)) < 600 else 502
