"""The paths that an analysis is given, to read and to write."""

import os
from os import PathLike
from pathlib import Path

from passgo.errors import InvalidSetup, shown
from passgo.files.finding import expanded

File = str | PathLike[str]


def path_of(file: object, key: str) -> Path:
    name = os.fspath(file) if isinstance(file, PathLike) else file
    if not isinstance(name, str) or "\0" in name:
        raise InvalidSetup.of("not_a_path", key=key, value=shown(file))
    return expanded(Path(name))


def format_of(path: Path, formats: tuple[str, ...]) -> str:
    ending = path.suffix.lower()
    if ending not in formats:
        raise InvalidSetup.of("results_format", file=shown(str(path)), choices=", ".join(formats))
    return ending.removeprefix(".")
