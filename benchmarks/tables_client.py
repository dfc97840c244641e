"""A table of four pages, as the server meets them.

It speaks HTTP and WebSocket by hand because it shares the machine with the server: a library
client costs more for each message than the server does, and would saturate first. For the same
reason it parses only the two parts of a view that it needs.
"""

import asyncio
import json
import os
import re
from itertools import count
from typing import Any

PLAYERS = 4
DEEDS = [n for n in range(40) if n not in {0, 2, 4, 7, 10, 17, 20, 22, 30, 33, 36, 38}]
# Every deed is owned, so that views are as large as late in a game, and nobody runs out of cash.
NEW_GAME = {
    "edition": "abba",
    "seats": [{"name": "Player 1"}, *[{"open": True}] * (PLAYERS - 1)],
    "position": {
        "players": [{"cash": 1_000_000}] * PLAYERS,
        "deeds": {str(space): {"owner": n % PLAYERS} for n, space in enumerate(DEEDS)},
    },
}
PREFERRED = ("roll", "end_turn", "pay_tax", "pay")

_LENGTH = re.compile(rb"content-length: (\d+)")
_SEQ = re.compile(rb'"seq":(\d+)')
_DECODER = json.JSONDecoder()


def field(view: bytes, name: bytes) -> Any:
    """The last with this name, which is the view's own if a part of it has one too."""
    start = view.rindex(b'"%s":' % name) + len(name) + 3
    return _DECODER.raw_decode(view[start:].decode())[0]


class Requests:
    """One kept-alive connection."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: dict, key: str | None = None) -> bytes:
        if self.streams is None or self.streams[0].at_eof():
            self.close()
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        content = json.dumps(body)
        bearer = f"Authorization: Bearer {key}\r\n" if key else ""
        writer.write(
            f"POST /api/games{path} HTTP/1.1\r\nHost: localhost\r\n{bearer}"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
            f"{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(_LENGTH.search(head)[1]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(answer)
        return answer

    def close(self) -> None:
        if self.streams is not None:
            self.streams[1].close()
        self.streams = None


class Page(asyncio.Protocol):
    """Follows a game, and reports each step as shown the moment its view arrives."""

    def __init__(self, table: "Table", key: str, after: int) -> None:
        self.table, self.key, self.heard = table, key, after
        self.seq, self.view = -1, b""
        self.pending, self.is_open = b"", False

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        transport.write(
            f"GET /api/games/{self.table.id}/live?after={self.heard} HTTP/1.1\r\n"
            "Host: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )

    def connection_lost(self, _error: Exception | None) -> None:
        self.table.fail("A socket closed.")

    def data_received(self, data: bytes) -> None:
        data = self.pending + data
        if not self.is_open and b"\r\n\r\n" in data:
            self.is_open, data = True, data.partition(b"\r\n\r\n")[2]
            self.send(1, json.dumps({"key": self.key, "page": True}).encode())
        while self.is_open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            self.hear(data[0] & 15, data[start:end])
            data = data[end:]
        self.pending = data

    def hear(self, opcode: int, message: bytes) -> None:
        if opcode == 9:
            self.send(10, message)
        elif message.startswith(b'{"view"'):
            self.seq, self.view = int(_SEQ.search(message)[1]), message
            self.send(1, b'{"shown":%d}' % self.seq)
            self.table.notice()
        elif message.startswith(b'{"seq":%d,' % (self.heard + 1)):
            self.heard += 1
        else:
            self.table.fail(f"After step {self.heard} came {message!r}.")

    def send(self, opcode: int, message: bytes) -> None:
        self.transport.write(bytes([128 | opcode, 128 | len(message), 0, 0, 0, 0]) + message)


class Table:
    def __init__(self, port: int) -> None:
        self.requests = Requests(port)
        self.pages: list[Page] = []
        self.seq = 0
        self._ids = count()
        self._arrival: asyncio.Future[None] | None = None

    async def found(self) -> "Table":
        post = self.requests.post
        created = json.loads(await post("", NEW_GAME))
        self.id, self.keys = created["id"], [created["key"]]
        for seat in range(1, PLAYERS):
            guest = {"name": f"Player {seat + 1}", "request_id": os.urandom(16).hex()}
            self.keys.append(json.loads(await post(f"/{self.id}/join", guest))["key"])
        await post(f"/{self.id}/start", {}, self.keys[0])
        await self.connect()
        return self

    async def connect(self, missed: int = 0) -> None:
        """Returns once all four pages have the steps that they missed, and the view."""
        loop = asyncio.get_running_loop()
        self.pages = [Page(self, key, self.seq - missed) for key in self.keys]
        self._arrival = loop.create_future()
        for page in self.pages:
            await loop.create_connection(lambda page=page: page, "127.0.0.1", self.requests.port)
        await self._arrival

    async def act(self) -> None:
        """Returns once the action is answered, and all four pages have its step and the view."""
        decision = field(self.pages[0].view, b"decision")
        page = self.pages[decision["player"]]
        legal = field(page.view, b"legal")
        action = next(action for action in legal if action["type"] in PREFERRED)
        self.seq += 1
        self._arrival = asyncio.get_running_loop().create_future()
        body = {"action": action, "request_id": next(self._ids), "decision_id": decision["id"]}
        await self.requests.post(f"/{self.id}/actions", body, page.key)
        await self._arrival

    def notice(self) -> None:
        if not self._arrival.done() and all(p.seq == p.heard == self.seq for p in self.pages):
            self._arrival.set_result(None)

    def fail(self, cause: str) -> None:
        if not self._arrival.done():
            self._arrival.set_exception(RuntimeError(cause))

    def close(self) -> None:
        self.requests.close()
        for page in self.pages:
            page.transport.close()
