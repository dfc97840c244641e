"""One visit to a game's WebSocket, with valid and broken messages."""

import json
from contextlib import suppress
from urllib.parse import quote

from passgo.locales import catalogue
from tests.server.fuzzing import spoiling
from tests.server.fuzzing.wire import (
    BINARY,
    CLOSE,
    PING,
    TEXT,
    UPGRADE,
    Request,
    frame,
    strict_json,
)

# The protocol's own: done, malformed, not UTF-8, too large, and the server is stopping.
PLAIN_CLOSINGS = {1000, 1002, 1007, 1009, 1012}
BROKEN_FRAMES = [
    frame(TEXT, b"\xff"),
    frame(TEXT, b"\xed\xa0\x80"),
    frame(TEXT, b" " * 60_000),
    frame(0x01, b" " * 3000) + frame(0x80, b" " * 3000),
    frame(0x80, b"continues nothing"),
    frame(0x83, b"unknown kind"),
    frame(PING, b" " * 200),
    frame(CLOSE, b"\x00"),
    frame(CLOSE, (1000).to_bytes(2)),
    b"\x81\x02{}",
]


def follow(visitor, game):
    random = visitor.random
    after = random.choice([0, 0, random.randrange(30), random.choice(spoiling.NUMBERS)])
    text = random.choice(spoiling.TEXTS) if random.random() < 0.1 else str(after)
    path = f"{game.path}/live?after={quote(text, errors='surrogatepass')}"
    greeting = {"key": random.choice([*game.keys, None]), "page": random.random() < 0.7}
    greeting["chat"] = random.random() < 0.5
    said = [greeting, *({"shown": random.randrange(40)} for _ in range(random.randrange(4)))]
    shown = random.randrange(40)
    frames = [_framed(random, message) for message in said]
    if is_broken := random.random() < 0.15:
        frames.insert(random.randint(0, len(frames)), random.choice(BROKEN_FRAMES))
    with visitor.connect() as connection:
        visitor.send_on(connection, Request("GET", path, UPGRADE | {"Content-Length": None}))
        visitor.counts["sockets"] += 1
        if random.random() < 0.05:
            return
        assert connection.answer().status == 101
        visitor.last_sent = [path, *(one[:200] for one in frames)]
        visitor.counts["messages"] += len(frames) + 1
        with suppress(ConnectionError):
            connection.send(b"".join(frames) + frame(TEXT, b'{"ping": 1}'))
        if random.random() < 0.2:
            return
        # A close frame can be lost when the server hangs up with input still unread.
        with suppress(*[ConnectionError] * (is_broken or max(map(len, frames)) > 4096)):
            if _listen(connection, game, after if text == str(after) else None):
                # Alone and with no space, as a page sends it.
                connection.send(frame(TEXT, b'{"shown":%d}' % shown))


def _framed(random, message):
    is_spoilt = random.random() < 0.2
    content = spoiling.spoilt_json(random, message) if is_spoilt else json.dumps(message).encode()
    return frame(random.choice([TEXT, TEXT, TEXT, BINARY]), content)


def _listen(connection, game, after):
    """Until the answer to the ping, or a closing with a reason. Gives whether it is open."""
    while True:
        opcode, content = connection.message()
        if opcode == CLOSE:
            code, reason = int.from_bytes(content[:2]), content[2:].decode()
            is_refusal = 4400 <= code < 4500 and f"refusal.{reason}" in catalogue("en")
            assert is_refusal or code in PLAIN_CLOSINGS, (code, reason)
            return False
        message = strict_json(content) if opcode == TEXT else {}
        if "pong" in message:
            return True
        for said in message.get("chat", []):
            game.note_message(said)
        if "seq" in message:
            assert after is None or message["seq"] == max(after, 0) + 1
            after = message["seq"]
            game.note_step(message)
