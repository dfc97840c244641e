"""The editions that a server offers. A client names one by id, and never makes it read a file."""

import os
import re
import unicodedata
from collections.abc import Iterable
from copy import copy
from itertools import count
from pathlib import Path, PurePath

from passgo import editions
from passgo.editions import Edition
from passgo.errors import InvalidSetup, shown
from passgo.files.finding import located
from passgo.files.names import look_up

LONGEST_ID = 40
MOST_FILES = 50


def read_edition(given: str) -> tuple[Edition, str | None]:
    """An edition from the command line, with its file's whole path unless it is built in."""
    edition = editions.load(given)
    if look_up(given, editions.BUILT_IN):
        return edition, None
    return edition, os.path.abspath(located(Path(given)))  # noqa: PTH100 (it follows no links)


class OfferedEditions:
    def __init__(self, files: Iterable[str] = ()) -> None:
        self.editions = {name: editions.built_in(name) for name in editions.BUILT_IN}
        self.paths: dict[str, str] = {}
        self._ids: dict[str, str] = {}
        """By each spelling of a file's path that the server was given."""
        for given in files:
            self.add_file(given)

    def add_file(self, given: str) -> str:
        edition, path = read_edition(given)
        if path is None:
            return edition.ref
        name = self._ids[_tidy(given)] = self.add(edition, path)
        return name

    def add(self, edition: Edition, path: str) -> str:
        """Returns its id. The same path again keeps the id, and replaces the edition."""
        name = self._ids.get(_tidy(path)) or self._free_id(path)
        self._ids[_tidy(path)], self.paths[name] = name, path
        self.editions[name] = Edition(name, edition.file)
        return name

    def including(self, board: Edition) -> "OfferedEditions":
        """A copy for one request, so that nobody else is offered the board."""
        wider = copy(self)
        wider.editions = self.editions | {board.ref: board}
        return wider

    def by_id(self, name: object) -> Edition:
        known = look_up(name, self.editions)
        if known is None:
            choices = ", ".join(self.editions)
            raise InvalidSetup.of("unknown_edition", name=shown(name), choices=choices)
        return self.editions[known]

    def by_id_or_path(self, name: object) -> Edition:
        return self.by_id(self._ids.get(_tidy(name), name) if isinstance(name, str) else name)

    def _free_id(self, path: str) -> str:
        if len(self.paths) >= MOST_FILES:
            raise InvalidSetup.of("too_many_editions", count=MOST_FILES)
        words = re.findall(r"[^\W_]+", _tidy(PurePath(path).stem).lower()[:LONGEST_ID])
        stem = "-".join(words) or "edition"
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(name for name in names if look_up(name, self.editions) is None)


def _tidy(path: str) -> str:
    return unicodedata.normalize("NFC", path.strip())
