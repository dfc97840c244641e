"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from passgo.errors import PassgoError
from passgo.live.encoding import encode
from passgo.live.host import Host
from passgo.protocol import openapi
from passgo.server import page, routes, sockets
from passgo.server.answers import JSON, UNCACHED, answer_error
from passgo.server.fast_path import FastPath
from passgo.server.guard import Guard

SMALLEST_COMPRESSED = 4096
SECONDS_BETWEEN_LOOKS = 1


def create_app(host: Host, *, at_home: bool, page_folder: Path = page.BUILT) -> Starlette:
    """`at_home` makes a browser on this machine the owner."""
    app = Starlette(
        routes=[*routes.ROUTES, *sockets.ROUTES, *page.ROUTES, Route("/openapi.json", _describe)],
        middleware=[
            Middleware(Guard, at_home=at_home, requests=host.usage.requests),
            Middleware(FastPath),
            Middleware(GZipMiddleware, minimum_size=SMALLEST_COMPRESSED, compresslevel=5),
        ],
        exception_handlers=dict.fromkeys((PassgoError, HTTPException, Exception), answer_error),
        lifespan=lambda _app: _running(host),
    )
    # A redirect would be to plain HTTP, since the server does not know that a proxy ends TLS.
    app.router.redirect_slashes = False
    app.state.host, app.state.at_home = host, at_home
    app.state.page = page_folder
    return app


@asynccontextmanager
async def _running(host: Host) -> AsyncIterator[None]:
    async with host.running():
        looking = asyncio.create_task(_look_for_deletions(host))
        try:
            yield
        finally:
            looking.cancel()


async def _look_for_deletions(host: Host) -> None:
    """Requests do so too. This is for a game's sockets and bots, when none comes."""
    while True:
        await host.games.notice_deletions()
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


async def _describe(_request: Request) -> Response:
    return Response(_description(), headers=UNCACHED, media_type=JSON)


@cache
def _description() -> str:
    return encode(openapi.document())
