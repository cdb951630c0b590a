"""The one HTTP connection pool behind chat completions and application endpoints.

It follows no redirect and keeps no cookie, so a key goes only where the user pointed it and two
conversations share nothing. The proxy is resolved once: aiohttp's `trust_env` does so for every request.
"""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from swaycheck.core.errors import InputError
from swaycheck.core.fast_json import encoded
from swaycheck.models.base import MAX_REPLY_BYTES, Oversized, Transient, Unreachable
from swaycheck.models.secrets import public_url, url_secrets

CONNECT_SECONDS = 6
TRAILER_SECONDS = 0.25  # to wait after a stream's last event, which usage figures may still follow

IsLast = Callable[[bytes], bool]  # told each chunk of a body


@dataclass(slots=True)
class Answer:
    response: aiohttp.ClientResponse
    text: str

    def parsed(self) -> Any:
        return parse(self.text)


def parse(text: str) -> Any:
    """JSON if it is that, else the text."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def check_url(url: str, place: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError(f"{place} must be an http:// or https:// address, such as http://127.0.0.1:8000/v1")


class Wire:
    def __init__(self, url: str, headers: dict[str, str], ending: Callable[[], IsLast] | None = None) -> None:
        """`ending` is for streams that may be left open. It is called anew for each response."""
        self._ending = ending
        self._proxy = _proxy_for(url)
        self._place = public_url(url) + (
            f" through the proxy {public_url(self._proxy)}" if self._proxy else ""
        )
        self.secrets = url_secrets(url) + url_secrets(self._proxy or "")
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"Content-Type": "application/json", **headers},
            timeout=aiohttp.ClientTimeout(total=None, sock_connect=CONNECT_SECONDS),
        )

    async def close(self) -> None:
        await self._session.close()

    async def post(self, url: str, body: Any, headers: dict[str, str] | None = None) -> Answer:
        return await self._send("POST", url, encoded(body), headers)

    async def get(self, url: str) -> Answer:
        return await self._send("GET", url, None, None)

    async def _send(
        self, method: str, url: str, data: bytes | None, headers: dict[str, str] | None
    ) -> Answer:
        try:
            async with self._session.request(
                method, url, data=data, headers=headers, proxy=self._proxy, allow_redirects=False
            ) as response:
                text = await _read(response, self._ending() if self._ending else None)
        except aiohttp.ClientConnectorCertificateError as error:
            raise InputError(
                f"the certificate of {self._place} is not trusted ({error.certificate_error}); "
                "point SSL_CERT_FILE at your own authority's"
            ) from None
        except aiohttp.ClientConnectorError as error:
            raise Unreachable(f"cannot connect to {self._place}: {error.os_error}") from None
        except aiohttp.ConnectionTimeoutError:
            raise Unreachable(f"cannot connect to {self._place} within {CONNECT_SECONDS} s") from None
        except aiohttp.ClientHttpProxyError as error:
            raise Unreachable(f"cannot connect to {self._place}: HTTP {error.status}") from None
        except ValueError as error:
            raise InputError(f"cannot send a request to {self._place}: {error}") from None
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError) as error:
            raise Transient(f"the connection to {self._place} broke ({type(error).__name__})") from None
        if 300 <= response.status < 400:
            elsewhere = response.headers.get("Location", "").partition("?")[0]
            raise InputError(f"{self._place} redirects to '{elsewhere}'; give the final address")
        return Answer(response, text)


async def _read(response: aiohttp.ClientResponse, is_last: IsLast | None) -> str:
    is_here = response.content.is_eof() and response.content.total_bytes <= MAX_REPLY_BYTES
    body = response.content.read_nowait() if is_here else await _rest_of(response, is_last)
    try:
        text = body.decode(response.get_encoding(), "replace")
    except (RuntimeError, LookupError):  # it declares no charset that aiohttp knows
        text = body.decode("utf-8", "replace")
    return text.removeprefix("\ufeff")


async def _rest_of(response: aiohttp.ClientResponse, is_last: IsLast | None) -> bytes:
    """A body that did not arrive whole with its headers."""
    body = bytearray()
    try:
        async with asyncio.timeout(None) as patience:
            while chunk := await response.content.readany():
                body += chunk
                if max(len(body), response.content_length or 0) > MAX_REPLY_BYTES:
                    response.close()
                    raise Oversized
                is_open = not response.content.is_eof() and patience.when() is None
                if is_last and is_open and is_last(chunk):
                    patience.reschedule(asyncio.get_running_loop().time() + TRAILER_SECONDS)
    except TimeoutError:
        if not patience.expired():
            raise
        response.close()
        del body[body.rfind(b"\n") + 1 :]  # half a line
    return bytes(body)


def _proxy_for(url: str) -> str | None:
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    check_url(proxy, "the proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY")
    return proxy
