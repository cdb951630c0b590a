"""Chat completions: OpenAI, its presets, and any compatible server. This is the hot path."""

from typing import Any

from swaycheck.core.config import Config
from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply
from swaycheck.models import faults, prices
from swaycheck.models.base import Request, Target, TargetInfo, TargetSettings, Transient
from swaycheck.models.chat import messages
from swaycheck.models.chat.entra import EntraTokens
from swaycheck.models.chat.presets import preset
from swaycheck.models.secrets import public_url
from swaycheck.models.tools import offered_tools
from swaycheck.models.values import refuse_options
from swaycheck.models.wire import Wire

_NO_BACKEND = "can handle the requested parameters"  # OpenRouter, when none of its backends takes them all


class ChatTarget(Target):
    def __init__(self, provider: str, name: str, settings: TargetSettings) -> None:
        refuse_options(settings, "model", "messages", "stream", "n")
        self._name = name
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
        if offered := offered_tools(settings, self.info):
            self._fields["tools"] = [tool.as_function() for tool in offered]
        self.enforces_schema = "response_format" not in settings.options

    def carry_on(self, run: Config) -> None:
        if run.model == self.info.name and self.info.endpoint in run.endpoint.split(", "):
            self._preset.mislabelled = None  # its stored turns came from this same address

    async def start(self) -> None:
        found = self._preset
        if found.missing:
            raise InputError(f"{self.info.name} needs a key: set {found.missing}")
        if found.mislabelled:
            raise InputError(found.mislabelled)
        self._entra = EntraTokens(self.info.name) if found.signs_in else None
        headers = dict(found.headers)
        if found.key:
            headers[found.key_header or "Authorization"] = (
                found.key if found.key_header else f"Bearer {found.key}"
            )
        self._wire = Wire(found.url, headers)
        self.secrets = (found.key or "", *self._wire.secrets)

    async def close(self) -> None:
        await self._wire.close()

    async def ask(self, request: Request) -> Reply:
        body = self._body(request)
        headers = await self._signed_in(self._entra) if self._entra else None
        answer = await self._wire.post(self._preset.url, body, headers)
        data, status = answer.parsed(), answer.response.status
        if status < 300:
            try:
                if not (error := data.get("error") or data["choices"][0].get("error")):
                    return self._read(data, body)
            except (AttributeError, LookupError, TypeError):
                raise Transient(f"the reply is not a chat completion: {answer.text}") from None
            data, status = {"error": error}, _status_inside(error)
        if status in (400, 404, 422):
            self._adapt(body, data)
        asked_for_schema = "response_format" in body and "response_format" not in self._fields
        if asked_for_schema and (refusal := faults.refused_schema(status, data)):
            return refusal
        if status == 404 and _NO_BACKEND in faults.message_of(data):
            names = ", ".join(name for name in self._fields if name not in self._preset.body)
            raise InputError(f"no backend of {self.info.name} takes all of these settings: {names}")
        return faults.from_status(status, data, answer.response.headers, self._fields)

    def _body(self, request: Request) -> dict[str, Any]:
        sent = messages.as_sent(request.messages)
        if self._preset.marks_cache:
            sent = messages.with_cache_marks(sent)
        if self._preset.needs_reasoning and "tools" in self._fields:
            sent = messages.with_reasoning(sent)
        body = {"model": self._name, "messages": sent, **self._fields}
        if self._sends_seed:
            body[self._preset.seed] = request.seed % 2**31
        if request.schema and self.enforces_schema:
            verdict = {"name": "verdict", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": verdict}
        return body

    async def _signed_in(self, entra: EntraTokens) -> dict[str, str]:
        token = await entra.current()
        if token not in self.secrets:
            self.secrets = (*self.secrets, token)
        return {"Authorization": f"Bearer {token}"}

    def _read(self, data: Any, body: dict[str, Any]) -> Reply:
        reply = messages.as_reply(data, has_tools="tools" in body)
        if reply.status == "truncated" and not reply.error:
            cap = body.get("max_completion_tokens") or body.get("max_tokens")
            is_llama_cpp = "timings" in data
            reply.error = faults.why_cut(reply.output_tokens, cap, unlimited_by_default=is_llama_cpp)
        if reply.cost is None and reply.input_tokens and (written := messages.tokens_written_to_cache(data)):
            tokens = (reply.input_tokens, reply.output_tokens or 0, reply.cached_tokens or 0, written)
            reply.cost = prices.of_request(self.info.name, *tokens)
        return reply

    def _adapt(self, body: dict[str, Any], error: Any) -> None:
        """Compatible servers differ on two fields that we choose, so learn which kind this one is."""
        seed, message = self._preset.seed, faults.message_of(error)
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
