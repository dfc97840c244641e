"""Running the application under uvicorn."""

import asyncio
import gc
import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import FrameType

import uvicorn
from starlette.applications import Starlette

from passgo.live.host import Host
from passgo.live.limits import Limits
from passgo.live.offered_editions import OfferedEditions
from passgo.live.ports import OwnBots
from passgo.live.waits import Waits
from passgo.server import event_loop, logs
from passgo.server.app import create_app
from passgo.server.awake_clock import AwakeClock
from passgo.server.door import LanDoor
from passgo.server.listening import LOOPBACK, address_of, listen, nearest_address
from passgo.server.protocols import HttpProtocol, SocketProtocol
from passgo.server.thinkers import thinkers
from passgo.storage.store import SqliteStore

LARGEST_MESSAGE = 4096
SECONDS_BETWEEN_PINGS = 15
SECONDS_TO_FINISH = 0.5
SECONDS_TO_GIVE_UP = 5


class Server(uvicorn.Server):
    """Calls `ready` once it is answering. A second socket is the one for phones, at `lan`.

    uvicorn documents neither these methods nor `server_state`. On raising its cap, see that the
    server still stops promptly and quietly: tests/cli/test_resuming.py, tests/server/test_coach.py.
    """

    def __init__(self, app: Starlette, ready: Callable[[], None], lan: str | None = None) -> None:
        config = uvicorn.Config(
            app,
            loop=event_loop.CHOSEN.name,
            http=HttpProtocol,
            log_config=None,
            access_log=False,
            # The owner is known by the true peer, which no header may replace.
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=SECONDS_TO_GIVE_UP,
            ws=SocketProtocol,
            ws_max_size=LARGEST_MESSAGE,
            ws_ping_interval=SECONDS_BETWEEN_PINGS,
            ws_ping_timeout=SECONDS_BETWEEN_PINGS,
            # Compression would keep a large buffer for every socket.
            ws_per_message_deflate=False,
        )
        super().__init__(config)
        self._ready = ready
        self._host: Host = app.state.host
        self._lan = lan

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        own, *for_phones = sockets or []
        self._host.door = self._door = LanDoor(
            own.getsockname()[1],
            lambda: HttpProtocol(self.config, self.server_state, self.lifespan.state),
            lambda: [connection.transport for connection in self.server_state.connections],
        )
        await super().startup([own])
        if self._lan is not None:
            await self._door.begin_at(self._lan, *for_phones)
        self._ready()

    async def on_tick(self, counter: int) -> bool:
        """Ten times a second. By being read, the clock knows that the computer is awake."""
        self._host.clock.now()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._door.stop_accepting()
        cutting_short = asyncio.create_task(self._cut_short())
        await super().shutdown(sockets)
        cutting_short.cancel()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:  # noqa: ARG002
        """Every signal stops it in the same way, which is brief and closes the database.

        uvicorn's own would skip saving the clocks at a second Ctrl-C, and would send SIGTERM again
        afterwards, which ends the process with the last changes still in SQLite's `-wal` file.
        """
        self.should_exit = True

    async def _cut_short(self) -> None:
        """Ends requests that wait for a client or a worker, which uvicorn would log as faults."""
        await asyncio.sleep(SECONDS_TO_FINISH)
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await self._host.thinkers.coach.close()
        await self._host.thinkers.records.close()


def host_on(
    store: SqliteStore,
    waits: Waits,
    limits: Limits,
    offered: OfferedEditions,
    own_bots: OwnBots | None = None,
) -> Host:
    return Host(store, thinkers(waits.thinking), AwakeClock(), waits, limits, offered, own_bots)


def run(
    listeners: list[socket.socket],
    folder: Path,
    limits: Limits,
    offered: OfferedEditions,
    *,
    at_home: bool,
    lan: str | None = None,
    own_bots: OwnBots | None = None,
    ready: Callable[[], None],
) -> None:
    """Serve until interrupted."""
    logs.configure(at_home=at_home)
    allow_open_files()
    with closing(SqliteStore(folder, nearest_address(listeners[0]))) as store:
        app = create_app(host_on(store, Waits(), limits, offered, own_bots), at_home=at_home)
        # A collection stops every table, so it skips what is loaded by now, and comes seldom: not
        # for the objects of a few hundred waiting requests, whose wait it would only lengthen.
        gc.freeze()
        gc.set_threshold(100_000, 10, 8)
        # The writer waits this long for the interpreter after each statement, on a busy server.
        sys.setswitchinterval(0.001)
        server = Server(app, ready, lan)
        # For when the terminal's window is closed, unless `nohup` has asked to ignore that.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, server.handle_exit)
        server.run(listeners)


@contextmanager
def in_background(
    folder: Path, limits: Limits, offered: OfferedEditions, own_bots: OwnBots | None = None
) -> Iterator[str]:
    """Serve from a thread, on a free loopback port and with no log. Gives the address."""
    logging.basicConfig(handlers=[logging.NullHandler()])
    with (
        listen(LOOPBACK, 0) as listener,
        closing(SqliteStore(folder, address_of(listener))) as store,
    ):
        # The port is open already, so a request that comes early only waits.
        app = create_app(host_on(store, Waits(), limits, offered, own_bots), at_home=True)
        server = Server(app, lambda: None)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield address_of(listener)
        finally:
            server.should_exit = True
            thread.join()


def allow_open_files() -> None:
    """A process often starts with room for only 256 or 1,024 sockets, and may ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 65_536, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
