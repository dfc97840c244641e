"""The layout of a backup file. Each line stands alone, so that damage costs only its own game.

A game is compressed, which makes it far smaller, gives it a checksum, and keeps it byte for byte
through any editor or JSON library.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from passgo.errors import InvalidSetup, shown
from passgo.files.decoding import parse_json_text
from passgo.live.encoding import encode
from passgo.live.ports import Store
from passgo.live.saved import plain
from passgo.live.saved.lines import Line
from passgo.protocol.backups import VERSION, BackupLine
from passgo.records.sizes import LARGEST_RECORD, MEBIBYTE, has_more_values

NAME = "passgo-backup"
LARGEST_BACKUP = 64 * MEBIBYTE
"""In one request. The page sends a larger file in parts."""
MOST_GAMES = 10_000
# Its record, and room for its state, keys and chat.
LARGEST_GAME = LARGEST_RECORD + 8 * MEBIBYTE

_GZIP = 16 + zlib.MAX_WBITS
_MOST_FIELDS = 100
# With the indented lines that follow it, as a formatter leaves them.
_ENTRY = re.compile(r"\S.*+(?:\n[ \t]*+[\"}].*+)*+")
_DECORATION = ("```", "#", "//")


async def packed(store: Store, game: str) -> BackupLine:
    """It reads only the store, so that no game's bots or clocks are woken."""
    saved, packer = await store.load(game), zlib.compressobj(wbits=_GZIP)
    chat = [_plain_line(line) for line in await store.lines(game)]
    more = {"lines": chat, "played": (await store.summary(game))["updated"]}
    parts = [packer.compress(encode(plain.to_plain(saved) | more).encode())]
    async for steps in store.steps(game, 0, saved.seq):
        parts += [packer.compress("".join(f"\n{step}" for step in steps).encode())]
    content = b64encode(b"".join([*parts, packer.flush()])).decode()
    return {"format": "passgo-backup", "version": VERSION, "game": content}


def entries(raw: bytes) -> Iterator[tuple[int, str]]:
    """Each with the number of its line. The file as a whole is refused before the first."""
    if NAME.encode() not in raw.replace(b"\0", b""):
        raise InvalidSetup.of("not_a_backup")
    # A byte that is no text spoils only its own line.
    text = raw.decode(json.detect_encoding(raw), "replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    found = list(islice(_ENTRY.finditer(text), MOST_GAMES + 1))
    if len(found) > MOST_GAMES:
        raise InvalidSetup.of("backup_too_long", count=MOST_GAMES)
    number, counted = 1, 0
    for entry in found:
        number, counted = number + text.count("\n", counted, entry.start()), entry.start()
        # Files that were joined end to end may each have brought a byte order mark.
        bare = entry[0].lstrip("\ufeff").rstrip(", \t")
        # A JSON tool may have gathered the lines in a list.
        if bare.strip("[]") and not bare.startswith(_DECORATION):
            yield number, bare


def content_of(entry: str) -> tuple[Literal["game", "board"], str]:
    """A game, still packed, or a board as JSON."""
    try:
        line = None if has_more_values(entry, _MOST_FIELDS) else parse_json_text(entry, NAME)
    except InvalidSetup:
        line = None
    match line:
        case {"format": "passgo-backup", "version": int(version)} if version != VERSION:
            raise InvalidSetup.of("unknown_format", value=shown(version), count=VERSION)
        case {"format": "passgo-backup", "version": version, "game": str(content)} if (
            version == VERSION
        ):
            return "game", content
        case {"format": "passgo-backup", "version": version, "board": str(content)} if (
            version == VERSION
        ):
            return "board", content
    raise InvalidSetup.of("backup_damaged")


def unpacked(content: str) -> Iterator[str]:
    """The game as JSON, and then each of its steps."""
    unpacker = zlib.decompressobj(_GZIP)
    raw = unpacker.decompress(b64decode(content), LARGEST_GAME + 1)
    if len(raw) > LARGEST_GAME:
        raise InvalidSetup.of("backup_too_large", count=LARGEST_GAME)
    if not unpacker.eof:
        raise InvalidSetup.of("backup_damaged")
    return (line[0].decode() for line in re.finditer(rb".+", raw))


def _plain_line(line: Line) -> dict[str, object]:
    return {name: value for name, value in line._asdict().items() if name != "receipt"}
