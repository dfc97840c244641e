"""The server's own short cuts on a socket, held to what the websockets library does."""

import asyncio
from contextlib import suppress
from random import Random
from unittest.mock import Mock

import pytest
import uvicorn
from websockets.frames import Frame, Opcode

from passgo.server.frames import framed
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


@pytest.mark.parametrize("size", [0, 125, 126, 127, 65_535, 65_536])
def test_texts_are_framed_as_the_library_frames_them(size):
    texts = ["a" * size, "å" * (size // 2)]
    expected = [Frame(Opcode.TEXT, text.encode()).serialize(mask=False) for text in texts]

    assert framed(texts) == b"".join(expected)


def test_only_a_text_that_comes_alone_is_taken():
    chunks = sent(REPORT), sent(b"{}") + sent(REPORT), sent(REPORT, Opcode.BINARY), sent(REPORT)

    assert heard(*chunks) == (2, [b"{}", REPORT, REPORT])


def test_a_report_inside_another_frame_is_not_taken_for_one():
    inner = sent(REPORT)

    assert heard(bytes([0x82, 0x80 + len(inner), 0, 0, 0, 0]), inner) == (0, [inner])


def test_a_text_amid_the_parts_of_another_still_closes_the_socket():
    assert heard(sent(b"{", fin=False), sent(REPORT)) == (0, [b"closed"])


@pytest.mark.parametrize("seed", range(20))
def test_however_frames_are_cut_each_message_arrives_once(seed):
    random = Random(seed)
    texts = random.choices([REPORT, b"{}", b"a" * 125, b"a" * 126], [9, 2, 1, 1], k=12)
    chunks = []
    for data in map(sent, texts):
        cut = random.randrange(1, len(data))
        chunks += [data[:cut], data[cut:]] if random.random() < 0.1 else [data]

    taken, left = heard(*chunks)

    assert taken + left.count(REPORT) == texts.count(REPORT)
    assert [text for text in left if text != REPORT] == [text for text in texts if text != REPORT]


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
