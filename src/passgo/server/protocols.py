"""uvicorn's HTTP and WebSocket connections, made safe against what an odd client can send.

They also have short cuts for what every action passes through.

uvicorn lets these classes be replaced, but has no setting for any of this, short of its slower h11
parser, and promises nothing of their insides. So pyproject.toml caps its version. To raise the cap,
run test_protocols.py, test_short_cuts.py and test_fuzzing.py in tests/server, and drop each
safeguard that they do without.
"""

import asyncio
import logging
import math
import re
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.frames import Frame
from websockets.protocol import OPEN

from passgo.server import event_loop

LARGEST_HEAD = 64 * 1024

# Java's client and `curl --http2` ask for this, and httptools then drops the request's body.
_OFFER_OF_HTTP_2 = re.compile(rb"\r\nupgrade: *h2c(?=\r\n)", re.IGNORECASE)

# A socket's text that is not UTF-8 is its client's fault, yet uvicorn logs a traceback.
logging.getLogger("uvicorn.error").addFilter(lambda line: "Invalid UTF-8" not in str(line.msg))


class HttpProtocol(HttpToolsProtocol):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._head_size: int | None = 0
        """What has come of a request's line and headers. None while its body is coming."""
        self._unanswered: deque[RequestResponseCycle] = deque()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """uvicorn's `limit_concurrency` would leave a silent connection for the loop to watch."""
        super().connection_made(transport)
        if len(self.connections) > event_loop.CHOSEN.most_connections:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        """httptools would keep headers of any size in memory."""
        if self._head_size is not None:
            head, gap, body = data.partition(b"\r\n\r\n")
            self._head_size += len(head)
            if self._head_size > LARGEST_HEAD:
                self.send_400_response("The request's headers are too large.")
                return
            data = _OFFER_OF_HTTP_2.sub(b"", head + gap) + body
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self._head_size = None
        if self.cycle is not None:
            self._unanswered.append(self.cycle)
        while self._unanswered and self._unanswered[0].response_complete:
            self._unanswered.popleft()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_size = 0
        super().on_message_complete()
        if not self.parser.should_upgrade():
            # Whoever has yet to start reading need not wait, nor set a time limit.
            self.scope["state"]["whole_body"] = self.cycle.body

    def connection_lost(self, exc: Exception | None) -> None:
        """Of requests sent back to back, uvicorn tells only the last, and the others then fail."""
        for cycle in self._unanswered:
            cycle.disconnected = True
            cycle.message_event.set()
        super().connection_lost(exc)


class SocketProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.app_state = self.app_state | {"connection": self}
        self.take: Callable[[bytes], bool] | None = None
        """It is offered each whole text. If it takes one, nobody else sees that."""
        self._last_taken = -math.inf

    def send_at_once(self, texts: Iterable[str]) -> bool:
        """In one write. Returns whether the socket was open."""
        if self.conn.state is not OPEN or self.close_sent or self.transport.is_closing():
            return False
        for text in texts:
            self.conn.send_text(text.encode())
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True

    def handle_text(self, event: Frame) -> None:
        if event.fin and self.take and self.take(bytes(event.data)):
            self._last_taken = self.loop.time()
        else:
            super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """A page that keeps reporting new steps is plainly there."""
        wait = self._last_taken + (self.ping_interval or 0) - self.loop.time()
        if wait > 0:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def connection_lost(self, exc: Exception | None) -> None:
        self.take = None
        super().connection_lost(exc)

    def send_receive_event_to_app(self) -> None:
        """For text that is not UTF-8 uvicorn closes the socket, and raises unless it is open."""
        try:
            super().send_receive_event_to_app()
        except InvalidState:
            # The client's own close may be next in line, and gets its reply first.
            asyncio.get_running_loop().call_soon(self.transport.close)

    def shutdown(self) -> None:
        """Closing one that its client has just closed would raise, and break off the stop."""
        if not self.transport.is_closing():
            super().shutdown()
