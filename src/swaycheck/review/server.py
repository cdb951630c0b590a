"""Serve the labelling page on loopback, behind a token, to its own origin alone."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib.resources import files

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from swaycheck.core.errors import InputError, SwaycheckError
from swaycheck.review.api import Api
from swaycheck.review.labelling import Labelling
from swaycheck.review.queue import Item

_HOST = "127.0.0.1"
_STATIC = files("swaycheck") / "review" / "static"
_FILES = {
    "": (_STATIC / "index.html", "text/html"),
    "base.css": (files("swaycheck") / "report" / "page" / "static" / "base.css", "text/css"),
    "review.css": (_STATIC / "review.css", "text/css"),
    "icon.svg": (_STATIC / "icon.svg", "image/svg+xml"),
    **{
        name: (_STATIC / name, "text/javascript")
        for name in ("review.js", "draw.js", "rubric.js", "quote.js", "saving.js")
    },
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


async def _file(request: web.Request) -> web.Response:
    path, kind = _FILES[request.path.rpartition("/")[2]]
    return web.Response(text=path.read_text(encoding="utf-8"), content_type=kind)


def _refusal(request: web.Request, port: int, token: str) -> str | None:
    """Checking the host name defeats a site that points its own name at this machine."""
    host = request.headers.get("Host")
    if host not in (f"{_HOST}:{port}", f"localhost:{port}"):
        return "this host name is not served"
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        return "requests from other sites are refused"
    given = request.raw_path.removeprefix("/").partition("/")[0]
    if not (given.isascii() and secrets.compare_digest(given, token)):
        return "open the whole address that `swaycheck review` printed; it changes at each start"
    return None


def _application(api: Api, port: int, token: str) -> web.Application:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if refusal := _refusal(request, port, token):
            return web.Response(status=403, text=refusal)
        try:
            return await handler(request)
        except ValidationError:
            return web.Response(status=400, text="the request is malformed")
        except SwaycheckError as error:
            return web.Response(status=400, text=api.anonymous(error))

    async def harden(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    app = web.Application(middlewares=[guard])
    app.on_response_prepare.append(harden)
    app.add_routes(web.get(f"/{token}/{name}", _file) for name in _FILES)
    app.router.add_get(f"/{token}/api/view", api.view)
    app.router.add_post(f"/{token}/api/save", api.save)
    app.router.add_post(f"/{token}/api/undo", api.undo)
    return app


@asynccontextmanager
async def listening(labelling: Labelling, queue: list[Item], port: int) -> AsyncIterator[str]:
    """Gives the page's address. Port 0 is any free one."""
    try:
        bound = socket.create_server((_HOST, port))
    except OSError as error:
        raise InputError(f"--port {port}: {error.strerror}; leave it out to use a free one") from error
    port, token = bound.getsockname()[1], secrets.token_hex(16)
    runner = web.AppRunner(
        _application(Api(labelling, queue), port, token), access_log=None, shutdown_timeout=1
    )
    await runner.setup()
    try:
        await web.SockSite(runner, bound).start()
        yield f"http://{_HOST}:{port}/{token}/"
    finally:
        await runner.cleanup()


def serve(labelling: Labelling, queue: list[Item], port: int, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C."""

    async def forever() -> None:
        async with listening(labelling, queue, port) as address:
            announce(address)
            await asyncio.Event().wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(forever())
