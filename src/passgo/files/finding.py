"""Getting a file's bytes, though its path was typed on another kind of computer."""

import os
from pathlib import Path
from typing import Any

from passgo.errors import InvalidSetup, shown
from passgo.files.decoding import parse_json
from passgo.files.names import look_up


def read_bytes(path: Path, most: int) -> bytes:
    file = shown(str(path))
    try:
        with located(path).open("rb") as opened:
            content = opened.read(most + 1)
    except (OSError, ValueError) as error:
        if isinstance(error, FileNotFoundError) and (longer := _with_ending(path)):
            raise InvalidSetup.of("file_misnamed", file=file, name=shown(str(longer))) from None
        cause = shown(getattr(error, "strerror", None) or str(error))
        raise InvalidSetup.of("cannot_read_file", file=file, cause=cause) from None
    if len(content) > most:
        raise InvalidSetup.of("file_too_large", file=file, count=most)
    return content


def read_json(path: Path, most: int) -> Any:
    return parse_json(read_bytes(path, most), shown(str(path)))


def _with_ending(path: Path) -> Path | None:
    """A file manager hides endings, so `town.toml` may be typed `town`, or saved as `.toml.txt`."""
    names = (Path(f"{path}{ending}") for ending in (".toml", ".json", ".txt"))
    return next((name for name in names if os.path.lexists(name)), None)


def expanded(path: Path) -> Path:
    """No shell expands `--data=~/games`. Unlike Path's, this never raises for an unknown user."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def located(path: Path) -> Path:
    """The path as given if it exists. Otherwise the one that differs only in its spelling."""
    path = expanded(path)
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
