"""Reading the files that a simulation is given, however an editor saved them."""

import json
import os
from os import PathLike
from pathlib import Path
from typing import Any

from passgo.errors import InvalidSetup, shown

MOST_POSITION_BYTES = 100_000
# A position's deepest part, an offer's list of deeds, is five levels down.
DEEPEST = 8

File = str | PathLike[str]


def path_of(file: object, key: str) -> Path:
    name = os.fspath(file) if isinstance(file, PathLike) else file
    if not isinstance(name, str) or "\0" in name:
        raise InvalidSetup.of("not_a_path", key=key, value=shown(file))
    return Path(os.path.expanduser(name))  # noqa: PTH111 (never raises)


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as opened:
            content = opened.read(most + 1)
    except OSError as error:
        cause = error.strerror
        raise InvalidSetup.of("cannot_read_file", file=shown(str(path)), cause=cause) from None
    if len(content) > most:
        raise InvalidSetup.of("file_too_large", file=shown(str(path)), count=most)
    return content


def read_position(path: Path) -> Any:
    """Given bytes, `json` tells UTF-8, UTF-16 and UTF-32 apart, with or without a BOM."""
    content, file = read_bytes(path, MOST_POSITION_BYTES), shown(str(path))
    try:
        position = json.loads(content, object_pairs_hook=_each_key_once)
    except UnicodeDecodeError as error:
        line = content[: error.start].count(b"\n") + 1
        raise InvalidSetup.of("not_unicode", file=file, number=line) from None
    except ValueError as error:
        raise InvalidSetup.of("position_not_json", file=file, cause=shown(str(error))) from None
    except RecursionError:
        raise InvalidSetup.of("position_too_deep", file=file, count=DEEPEST) from None
    if _is_deeper(position, DEEPEST):
        raise InvalidSetup.of("position_too_deep", file=file, count=DEEPEST)
    return position


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Otherwise the last would silently win, as when two players are given the same deed."""
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise InvalidSetup.of("key_twice_in_position", key=shown(key))
        table[key] = value
    return table


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(part, levels - 1) for part in parts)


def not_written(path: Path, error: OSError) -> InvalidSetup:
    return InvalidSetup.of("results_not_written", file=shown(str(path)), cause=error.strerror)


def format_of(path: Path, formats: tuple[str, ...]) -> str:
    ending = path.suffix.lower()
    if ending not in formats:
        raise InvalidSetup.of("results_format", file=shown(str(path)), choices=", ".join(formats))
    return ending.removeprefix(".")
