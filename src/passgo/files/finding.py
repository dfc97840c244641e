"""Getting a file's bytes, though its path was typed on another kind of computer."""

import os
from pathlib import Path

from passgo.errors import InvalidSetup, shown
from passgo.files.names import look_up


def read_bytes(path: Path, most: int) -> bytes:
    file = shown(str(path))
    try:
        with located(path).open("rb") as opened:
            content = opened.read(most + 1)
    except (OSError, ValueError) as error:
        cause = shown(getattr(error, "strerror", None) or str(error))
        raise InvalidSetup.of("cannot_read_file", file=file, cause=cause) from None
    if len(content) > most:
        raise InvalidSetup.of("file_too_large", file=file, count=most)
    return content


def located(path: Path) -> Path:
    """The path as given if it exists. Otherwise the one that differs only in its spelling."""
    path = Path(os.path.expanduser(path))  # noqa: PTH111 (unlike Path's, these never raise)
    if os.path.lexists(path):
        return path
    found = Path()
    for part in path.parts:
        if os.path.lexists(found / part):
            found /= part
            continue
        try:
            name = look_up(part, [entry.name for entry in found.iterdir()])
        except (OSError, ValueError):
            name = None
        if name is None:
            return path
        found /= name
    return found
