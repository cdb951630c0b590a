"""Microsoft Entra tokens for Azure. One lasts about an hour, so azure-identity renews it during a run."""

import asyncio

from swaycheck.core.errors import InputError, Stopped

_SCOPE = "https://cognitiveservices.azure.com/.default"


class EntraTokens:
    def __init__(self, model: str) -> None:
        try:
            from azure.identity import DefaultAzureCredential, get_bearer_token_provider
        except ImportError:
            raise InputError(
                f"{model} needs a key: set AZURE_OPENAI_API_KEY or AZURE_OPENAI_AD_TOKEN, "
                "or pip install azure-identity to sign in with Microsoft Entra"
            ) from None
        self._provider = get_bearer_token_provider(DefaultAzureCredential(), _SCOPE)
        self._renewing = asyncio.Lock()

    async def current(self) -> str:
        """The provider keeps a token until it is about to expire, and blocks while it gets the next."""
        from azure.core.exceptions import AzureError

        try:
            async with self._renewing:
                return str(await asyncio.to_thread(self._provider))
        except AzureError as error:
            raise Stopped(
                f"cannot sign in with Microsoft Entra; run `az login` or set AZURE_OPENAI_API_KEY ({error})"
            ) from None
