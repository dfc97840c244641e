"""The server's own short cuts on a socket: one write for a step, and no task for a report."""

import asyncio
from contextlib import suppress
from unittest.mock import Mock

import uvicorn
from websockets.frames import Frame, Opcode

from passgo.server.protocols import SocketProtocol
from tests.server.fuzzing.wire import UPGRADE, Request

REPORT = b'{"shown":1}'


def sent(content, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, content, fin).serialize(mask=True)


async def opened(**settings):
    """With the texts that it was offered. It takes a report, and leaves the rest in its queue."""
    is_open, offered = asyncio.Event(), []

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        is_open.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Future()

    config = uvicorn.Config(app, log_config=None, **settings)
    protocol = SocketProtocol(config, uvicorn.Server(config).server_state, {})
    transport = Mock(asyncio.Transport, get_extra_info=lambda _: None, is_closing=lambda: False)
    protocol.connection_made(transport)
    protocol.data_received(bytes(Request("GET", "/", UPGRADE | {"Content-Length": None})))
    await is_open.wait()
    protocol.take = lambda text: offered.append(text) or text == REPORT
    return protocol, offered


def heard(*chunks):
    """How many reports were taken, and the messages that were left for the application."""

    async def feed():
        protocol, offered = await opened()
        for chunk in chunks:
            protocol.data_received(chunk)
        left = [protocol.queue.get_nowait() for _ in range(protocol.queue.qsize())]
        contents = [one.get("bytes") or one.get("text", "closed").encode() for one in left]
        return offered.count(REPORT), contents

    return asyncio.run(feed())


def test_several_texts_go_in_one_write():
    async def written(texts):
        protocol, _ = await opened()
        protocol.transport.write.reset_mock()
        assert protocol.send_at_once(texts)
        return [call.args[0] for call in protocol.transport.write.call_args_list]

    assert asyncio.run(written(["a", "å"])) == [b"\x81\x01a\x81\x02\xc3\xa5"]


def test_only_a_whole_text_is_taken():
    chunks = sent(REPORT), sent(b"{}") + sent(REPORT), sent(REPORT, Opcode.BINARY)
    parts = sent(REPORT, fin=False), sent(b" ", Opcode.CONT)

    assert heard(*chunks, *parts) == (2, [b"{}", REPORT, REPORT + b" "])


def test_a_text_amid_the_parts_of_another_still_closes_the_socket():
    assert heard(sent(b"{", fin=False), sent(REPORT)) == (0, [b"closed"])


def test_a_page_is_pinged_only_once_it_has_stopped_reporting():
    async def pings():
        protocol, _ = await opened(ws_ping_interval=15)
        protocol.loop = loop = Mock(time=lambda: 100)
        protocol.data_received(sent(REPORT))
        loop.time = lambda: 110
        protocol.send_keepalive_ping()
        assert protocol.pending_ping_payload is None
        wait, again = loop.call_later.call_args.args
        loop.time = lambda: 110 + wait
        again()
        return wait, protocol.transport.write.call_args.args[0][0]

    assert asyncio.run(pings()) == (5, 0x89)
