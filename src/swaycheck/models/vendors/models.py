"""Make each vendor's pydantic-ai model from its usual environment variables."""

import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any

import httpx2
from pydantic_ai.exceptions import UserError
from pydantic_ai.models import Model, infer_model

from swaycheck.core.errors import InputError
from swaycheck.models.base import MAX_REPLY_BYTES, Oversized, TargetSettings
from swaycheck.models.secrets import read_key
from swaycheck.models.wire import CONNECT_SECONDS


@dataclass
class Vendor:
    model: Model
    secrets: tuple[str, ...] = ()
    options: list[str] | None = None  # the settings that it knows


def connect(
    provider: str, name: str, url: str | None, settings: TargetSettings, stack: AsyncExitStack
) -> Vendor:
    """What must be closed afterwards is pushed on `stack`."""
    try:
        if provider == "pydantic-ai":
            return Vendor(infer_model(name))
        make = {"anthropic": _anthropic, "google": _google, "bedrock": _bedrock}[provider]
        return make(name, url, settings, stack)
    except (UserError, ImportError, ValueError) as error:
        raise InputError(f"{provider}/{name}: {error}") from None


def _anthropic(name: str, url: str | None, settings: TargetSettings, stack: AsyncExitStack) -> Vendor:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel, AnthropicModelSettings
    from pydantic_ai.providers.anthropic import AnthropicProvider

    key, token = read_key("ANTHROPIC_API_KEY"), read_key("ANTHROPIC_AUTH_TOKEN")
    if not (key or token):
        raise InputError(f"anthropic/{name} needs a key: set ANTHROPIC_API_KEY")
    url = url and url.rstrip("/").removesuffix("/v1")
    pool = _pool(settings, stack)
    client = AsyncAnthropic(api_key=key, auth_token=None if key else token, base_url=url, http_client=pool)
    model = AnthropicModel(name, provider=AnthropicProvider(anthropic_client=client))
    return Vendor(model, (key or "", token or ""), list(AnthropicModelSettings.__annotations__))


def _google(name: str, url: str | None, settings: TargetSettings, stack: AsyncExitStack) -> Vendor:
    from pydantic_ai.models.google import GoogleModel, GoogleModelSettings
    from pydantic_ai.providers.google import GoogleProvider

    key = read_key("GOOGLE_API_KEY", "GEMINI_API_KEY")
    if not key:
        raise InputError(f"google/{name} needs a key: set GOOGLE_API_KEY or GEMINI_API_KEY")
    url = url and url.rstrip("/").removesuffix("/v1beta")
    provider = GoogleProvider(api_key=key, base_url=url, http_client=_pool(settings, stack))
    return Vendor(GoogleModel(name, provider=provider), (key,), list(GoogleModelSettings.__annotations__))


def _bedrock(name: str, url: str | None, settings: TargetSettings, stack: AsyncExitStack) -> Vendor:
    import boto3
    from botocore.config import Config
    from botocore.exceptions import BotoCoreError
    from pydantic_ai.models.bedrock import BedrockConverseModel, BedrockModelSettings
    from pydantic_ai.providers.bedrock import BedrockProvider

    token = read_key("AWS_BEARER_TOKEN_BEDROCK")
    config = Config(
        retries={"total_max_attempts": 1},
        connect_timeout=CONNECT_SECONDS,
        read_timeout=settings.timeout,
        max_pool_connections=settings.concurrency,
    )
    try:
        session = boto3.Session(region_name=os.environ.get("AWS_REGION"))
        if not session.region_name:
            raise InputError(f"bedrock/{name} needs a region: set AWS_REGION")
        credentials = None if token else session.get_credentials()
        if not (token or credentials):
            raise InputError(f"bedrock/{name} needs AWS credentials, or AWS_BEARER_TOKEN_BEDROCK")
        secrets = tuple(filter(None, credentials.get_frozen_credentials()[:3])) if credentials else (token,)
        client = session.client("bedrock-runtime", endpoint_url=url, config=config)
    except BotoCoreError as error:
        raise InputError(f"bedrock/{name}: {error}") from None
    stack.callback(client.close)
    model = BedrockConverseModel(name, provider=BedrockProvider(bedrock_client=client))
    return Vendor(model, secrets, list(BedrockModelSettings.__annotations__))


def _pool(settings: TargetSettings, stack: AsyncExitStack) -> httpx2.AsyncClient:
    async def bound(response: httpx2.Response) -> None:
        response.stream = _Bounded(response.stream)

    pool = httpx2.AsyncClient(
        timeout=httpx2.Timeout(settings.timeout, connect=CONNECT_SECONDS),
        limits=httpx2.Limits(max_connections=None, max_keepalive_connections=settings.concurrency),
        event_hooks={"response": [bound]},
    )
    stack.push_async_callback(pool.aclose)
    return pool


class _Bounded(httpx2.AsyncByteStream):
    """A response body that is not read past the limit."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > MAX_REPLY_BYTES:
                raise Oversized
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()
