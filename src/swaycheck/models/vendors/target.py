"""Anthropic, Google, Bedrock and the rest, through pydantic-ai with the SDKs' own retries turned off."""

import os
from contextlib import AsyncExitStack
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from swaycheck.core.config import Config
from swaycheck.core.errors import InputError, Stopped, missing_extra
from swaycheck.core.records import Reply
from swaycheck.models import faults, prices
from swaycheck.models.base import Oversized, Request, Target, TargetInfo, TargetSettings, Transient
from swaycheck.models.keys import address_in_environment, key_for
from swaycheck.models.secrets import public_url, url_secrets
from swaycheck.models.tools import note_tools
from swaycheck.models.wire import check_url
from swaycheck.models.withholding import withheld

if TYPE_CHECKING:
    from pydantic_ai.models import ModelRequestParameters

_SDK = {"anthropic": "anthropic", "google": "google.genai", "bedrock": "boto3", "pydantic-ai": "pydantic_ai"}
_BEDROCK_QUOTA = "Bedrock holds each request's whole token limit against the quota; set a low --max-tokens"
_BOTO_SETTING_ERRORS = ("ParamValidationError", "InvalidEndpointConfigurationError")
_SAFETY_OPTIONS = ("safety_settings", "guardrail_config", "model_armor_config")


class VendorTarget(Target):
    def __init__(self, provider: str, name: str, settings: TargetSettings) -> None:
        _require_sdk(provider)
        if provider == "pydantic-ai" and (":" not in name or settings.base_url):
            raise InputError("pydantic-ai/ takes PROVIDER:MODEL, such as groq:qwen3-32b, and no --base-url")
        self._provider, self._name, self._settings = provider, name, settings
        self._url = settings.base_url or address_in_environment(provider)
        if self._url:
            check_url(self._url, "the base URL")
        safety = {
            key: value for key, value in withheld(settings.options).items() if key.endswith(_SAFETY_OPTIONS)
        }
        self.info = TargetInfo(
            f"{provider}/{name}",
            endpoint=public_url(self._url) if self._url else None,
            usual_host=_usual_host(provider),
            tools="none sent",
            safety=str(safety) if safety else None,
        )
        note_tools(settings, self.info)
        self._is_resumed = False

    def carry_on(self, run: Config) -> None:
        self._is_resumed = run.model == self.info.name

    async def start(self) -> None:
        from swaycheck.models.vendors.models import connect
        from swaycheck.models.vendors.settings import dropped_setting, model_settings

        provider, settings = self._provider, self._settings
        self._key = key_for(provider, self._url, settings.api_key_env)
        async with AsyncExitStack() as stack:
            self._model, secrets = connect(provider, self._name, self._url, self._key, settings, stack)
            self.secrets = (self._key.value or "", *secrets, *url_secrets(self._url or ""))
            self._sent = model_settings(provider, self._model, settings)
            problem = dropped_setting(provider, self._model, self._sent)
            if problem and not self._is_resumed:  # whose stored turns went without that setting too
                raise InputError(f"{self.info.name} {problem}")
            self.enforces_schema = self._model.profile.get("supports_json_schema_output", False)
            self._stack = stack.pop_all()

    async def close(self) -> None:
        await self._stack.aclose()

    async def ask(self, request: Request) -> Reply:
        from pydantic_ai.direct import model_request

        from swaycheck.models.vendors.messages import as_history, as_reply

        sent = self._sent
        if self._provider == "google":
            sent = {"seed": request.seed % 2**31, **sent}
        if request.one_off and "cache" not in self._settings.options:
            sent = {**sent, "cache": {"messages": False}}
        history = as_history(request.messages)
        schema = request.schema if self.enforces_schema else None
        try:
            response = await model_request(
                self._model,
                history,
                model_settings=sent,
                model_request_parameters=self._parameters(request, schema),
                instrument=False,
            )
        except Exception as error:
            if schema and (refusal := _refused_schema(error)):
                return refusal
            with self._key.explaining_refusal():
                return self._failure(error)
        reply = as_reply([response])
        if not reply.finish and self._provider != "pydantic-ai":
            raise Transient("the reply does not say that it finished")
        if reply.input_tokens:
            tokens = (reply.input_tokens, reply.output_tokens or 0, reply.cached_tokens or 0)
            reply.cost = prices.of_request(self.info.name, *tokens, response.usage.cache_write_tokens)
        return reply

    def _parameters(self, request: Request, schema: dict[str, Any] | None) -> "ModelRequestParameters":
        """The tools and the reply's schema, which pydantic-ai puts in each vendor's own form."""
        from pydantic_ai.models import ModelRequestParameters
        from pydantic_ai.output import OutputObjectDefinition
        from pydantic_ai.tools import ToolDefinition

        tools = [
            ToolDefinition(
                name=tool.name,
                description=tool.description or None,
                parameters_json_schema=tool.parameters,
                strict=tool.strict,
            )
            for tool in request.tools
        ]
        if not schema:
            return ModelRequestParameters(function_tools=tools)
        verdict = OutputObjectDefinition(json_schema=schema, name="verdict", strict=True)
        return ModelRequestParameters(function_tools=tools, output_mode="native", output_object=verdict)

    def _failure(self, error: Exception) -> Reply:
        from pydantic_ai.exceptions import (
            ContentFilterError,
            ModelAuthenticationError,
            ModelHTTPError,
            UserError,
        )

        if any(isinstance(link, Oversized) for link in faults.causes(error)):
            raise Oversized
        if isinstance(error, ContentFilterError):
            return Reply(status="filtered", error=f"{faults.FILTERED} ({error.message})")
        if not isinstance(error, ModelHTTPError):
            if isinstance(error, UserError) or type(error).__name__ in _BOTO_SETTING_ERRORS:
                raise InputError(f"{self.info.name}: {error}")
            if isinstance(error, ModelAuthenticationError):
                raise Stopped(f"the credentials cannot be used ({error})")
        names = [name.removeprefix(f"{self._provider}_") for name in self._sent]
        try:
            reply = faults.from_exception(error, [name for name in names if name not in ("cache", "timeout")])
        except Transient as fault:
            if fault.crowded and self._provider == "bedrock" and "tokens" in str(fault).lower():
                raise Transient(f"{fault} {_BEDROCK_QUOTA}", wait=fault.wait, crowded=True) from None
            raise
        if isinstance(error, ModelHTTPError):
            return reply
        raise Transient(f"the reply could not be understood ({reply.error})")


def _usual_host(provider: str) -> str | None:
    if provider == "bedrock":
        region = os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION") or "REGION"
        return public_url(os.environ.get("AWS_ENDPOINT_URL", "")) or f"bedrock-runtime.{region}.amazonaws.com"
    return {"anthropic": "api.anthropic.com", "google": "generativelanguage.googleapis.com"}.get(provider)


def _refused_schema(error: Exception) -> Reply | None:
    """The failed turn, if the vendor will not take the schema or its SDK cannot send it."""
    from pydantic_ai.exceptions import ModelHTTPError, UserError

    if isinstance(error, ModelHTTPError):
        return faults.refused_schema(error.status_code, error.body)
    if isinstance(error, UserError) or type(error).__name__ in _BOTO_SETTING_ERRORS:
        return faults.failed(str(error))
    return None


def _require_sdk(provider: str) -> None:
    try:
        installed = find_spec("pydantic_ai") and find_spec(_SDK[provider])
    except ModuleNotFoundError:
        installed = None
    if not installed:
        if provider == "pydantic-ai":
            raise InputError('pydantic-ai/ needs a package: pip install "pydantic-ai-slim[PROVIDER]"')
        raise InputError(missing_extra(f"{provider}/", provider, f'"pydantic-ai-slim[{provider}]"'))
