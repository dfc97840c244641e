"""Running the application under uvicorn."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from types import FrameType

import uvicorn
from fastapi import FastAPI

from passgo.server.app import create_app
from passgo.server.hall import Hall
from passgo.server.storage.store import Store
from passgo.server.waits import Waits

LARGEST_MESSAGE = 4096
SECONDS_TO_FINISH = 0.5
SECONDS_TO_GIVE_UP = 5


class Server(uvicorn.Server):
    """Calls `ready` once it is answering."""

    def __init__(self, app: FastAPI, ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            # The owner is known by the true peer, which no header may replace.
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=SECONDS_TO_GIVE_UP,
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            # Compression would keep a large buffer for every socket.
            ws_per_message_deflate=False,
        )
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hangs up on slow clients, whose requests uvicorn would cancel with a traceback."""
        asyncio.get_running_loop().call_later(SECONDS_TO_FINISH, self._hang_up)
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C does not cut short a stop that is brief anyway, and saves the clocks."""
        super().handle_exit(sig, frame)
        self.force_exit = False

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def run(listener: socket.socket, folder: Path, *, at_home: bool, ready: Callable[[], None]) -> None:
    """Serve until interrupted."""
    level = logging.ERROR if at_home else logging.WARNING
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(message)s")
    with closing(Store(folder)) as store:
        Server(create_app(Hall(store, Waits()), at_home=at_home), ready).run([listener])
