"""Reading an edition's text from disk, however an editor saved it."""

import codecs
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from passgo.errors import InvalidSetup, shown

MOST_BYTES = 500_000


def read_toml(path: Path) -> dict[str, Any]:
    file = shown(str(path))
    try:
        with path.open("rb") as opened:
            raw = opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise InvalidSetup.of("cannot_read_file", file=file, cause=error.strerror) from None
    if len(raw) > MOST_BYTES:
        raise InvalidSetup.of("file_too_large", file=file, count=MOST_BYTES)
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw[: error.start].count(b"\n") + 1
        raise InvalidSetup.of("not_unicode", file=file, number=line) from None
    lines = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    try:
        return tomllib.loads(lines)
    except (ValueError, RecursionError) as error:
        raise InvalidSetup.of("not_toml", file=file, cause=shown(str(error))) from None
