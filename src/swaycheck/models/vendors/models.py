"""Make each vendor's pydantic-ai model with the key that its address may have."""

import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from typing import Any

import httpx2
from pydantic_ai.exceptions import UserError
from pydantic_ai.models import Model, infer_model

from swaycheck.core.errors import InputError
from swaycheck.models.base import MAX_REPLY_BYTES, Oversized, TargetSettings
from swaycheck.models.keys import Key, may_have_key, missing_key
from swaycheck.models.wire import CONNECT_SECONDS

_NO_KEY = "none"  # an SDK that is given no key looks for one by itself


def connect(
    provider: str, name: str, url: str | None, key: Key, settings: TargetSettings, stack: AsyncExitStack
) -> tuple[Model, tuple[str, ...]]:
    """The model, and its secrets other than the key. What must be closed afterwards is pushed on `stack`."""
    try:
        if provider == "pydantic-ai":
            return infer_model(name), ()
        if provider == "bedrock":
            return _bedrock(name, url, key, settings, stack)
        if not (key.value or key.kept_back):
            raise missing_key(f"{provider}/{name}")
        make = _anthropic if provider == "anthropic" else _google
        return make(name, url, key, _pool(settings, stack)), ()
    except (UserError, ImportError, ValueError) as error:
        raise InputError(f"{provider}/{name}: {error}") from None


def _anthropic(name: str, url: str | None, key: Key, pool: httpx2.AsyncClient) -> Model:
    from anthropic import AsyncAnthropic, Omit
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    url = url and url.rstrip("/").removesuffix("/v1")
    is_token = key.variable == "ANTHROPIC_AUTH_TOKEN"
    # The SDK sends these by itself, and users keep a gateway's key in them.
    private = "" if may_have_key("anthropic", url) else os.environ.get("ANTHROPIC_CUSTOM_HEADERS", "")
    left_out: dict[str, Any] = {line.partition(":")[0].strip(): Omit() for line in private.splitlines()}
    client = AsyncAnthropic(
        api_key=None if is_token else key.value or _NO_KEY,
        auth_token=key.value if is_token else None,
        base_url=url,
        default_headers=left_out,
        http_client=pool,
    )
    return AnthropicModel(name, provider=AnthropicProvider(anthropic_client=client))


def _google(name: str, url: str | None, key: Key, pool: httpx2.AsyncClient) -> Model:
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    url = url and url.rstrip("/").removesuffix("/v1beta")
    provider = GoogleProvider(api_key=key.value or _NO_KEY, base_url=url, http_client=pool)
    return GoogleModel(name, provider=provider)


def _bedrock(
    name: str, url: str | None, key: Key, settings: TargetSettings, stack: AsyncExitStack
) -> tuple[Model, tuple[str, ...]]:
    import boto3
    from botocore import UNSIGNED
    from botocore.config import Config
    from botocore.exceptions import BotoCoreError
    from pydantic_ai.models.bedrock import BedrockConverseModel
    from pydantic_ai.providers.bedrock import BedrockProvider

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
        credentials = None if key.value or key.kept_back else session.get_credentials()
        if not (credentials or key.value or key.kept_back):
            raise InputError(f"bedrock/{name} needs AWS credentials, or AWS_BEARER_TOKEN_BEDROCK")
        if key.kept_back or settings.api_key_env:  # a signed request shows the session's token
            config = config.merge(Config(signature_version=UNSIGNED))
            session.events.register(
                "before-send", lambda request, **_: request.headers.update(key.as_bearer())
            )
        secrets = tuple(filter(None, credentials.get_frozen_credentials()[:3])) if credentials else ()
        client = session.client("bedrock-runtime", endpoint_url=url, config=config)
    except BotoCoreError as error:
        raise InputError(f"bedrock/{name}: {error}") from None
    stack.callback(client.close)
    return BedrockConverseModel(name, provider=BedrockProvider(bedrock_client=client)), secrets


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
