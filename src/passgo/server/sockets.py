"""A game's feed over a WebSocket."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from passgo.errors import PassgoError
from passgo.live import feed
from passgo.live.encoding import shaped
from passgo.live.host import Host
from passgo.protocol.operations import FEED
from passgo.protocol.requests import Greeting
from passgo.server import logs
from passgo.server.addresses import client_address
from passgo.server.protocols import SocketProtocol
from passgo.server.statuses import TooSlow, status_of

# A refusal closes the socket with this plus its HTTP status, and its code as the reason.
REFUSED = 4000


class SocketChannel:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._connection: SocketProtocol = socket.state.connection

    async def send(self, *texts: str) -> None:
        if not self._connection.writable.is_set():
            await self._connection.writable.wait()
        if not self._connection.send_at_once(texts):
            raise WebSocketDisconnect

    def intercept(self, take: Callable[[bytes], bool]) -> None:
        self._connection.take = take

    async def receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        content: str | bytes = message.get("text") or message.get("bytes") or ""
        return content


async def follow_game(socket: WebSocket) -> None:
    await socket.accept()
    host: Host = socket.app.state.host
    address = client_address(socket.scope, at_home=socket.app.state.at_home)
    game, after = socket.path_params["game"], socket.query_params.get("after", "0")
    with suppress(WebSocketDisconnect):
        try:
            host.usage.requests.spend(address)
            with host.usage.sockets.one_for(address):
                channel = SocketChannel(socket)
                greeting = await _greeting(channel, host.waits.greeting)
                await feed.follow(host, channel, game, after, greeting, address)
        except PassgoError as error:
            logs.note_limit(error)
            with suppress(RuntimeError):
                await socket.close(REFUSED + status_of(error), error.code)


async def _greeting(channel: SocketChannel, seconds: float) -> Greeting:
    try:
        async with asyncio.timeout(seconds):
            return shaped(await channel.receive(), Greeting)
    except TimeoutError:
        raise TooSlow.of("no_first_message") from None


ROUTES = [WebSocketRoute(FEED, follow_game)]
