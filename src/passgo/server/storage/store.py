"""Reading saved games, and the one way to write them."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from passgo.server.refusals import NotFound, Unavailable
from passgo.server.saved import Saved
from passgo.server.storage import database, rows
from passgo.server.storage.writer import Writer

STEPS_AT_A_TIME = 200

log = logging.getLogger(__name__)


class Store:
    """Reads are small and indexed, and in WAL mode never wait, so they run on the event loop."""

    def __init__(self, folder: Path) -> None:
        file = database.prepare(folder)
        self._reader = database.connect(file)
        # Left to SQLite, one bad byte would fail the listing of every game.
        self._reader.text_factory = lambda text: text.decode(errors="replace")
        self.writer = Writer(database.connect(file))

    def close(self) -> None:
        self._reader.close()
        self.writer.close()

    def load(self, game: str) -> Saved:
        found = self._read("SELECT * FROM games JOIN snapshots ON game = id WHERE id = ?", game)
        if not found:
            raise NotFound.of("no_such_game")
        if found[0]["format"] != rows.FORMAT:
            raise Unavailable.of("unknown_format", value=found[0]["format"], count=rows.FORMAT)
        keys = self._read("SELECT digest, holder FROM keys WHERE game = ?", game)
        try:
            return rows.read_game(found[0], {key["digest"]: key["holder"] for key in keys})
        except Exception as error:
            log.error("A saved game is damaged: %r", error)
            raise Unavailable.of("game_damaged") from error

    def summaries(self) -> list[dict[str, Any]]:
        """Every game that can be read, the last played first."""
        listed = []
        for row in self._read(
            "SELECT id, charter, seats, turns, result, updated, state IS NOT NULL AS started"
            " FROM games JOIN snapshots ON game = id WHERE format = ? ORDER BY updated DESC",
            rows.FORMAT,
        ):
            with suppress(Exception):
                listed.append(rows.read_summary(row))
        return listed

    def steps(self, game: str, after: int, last: int) -> Iterator[list[str]]:
        """The steps as JSON text, a few at a time, so that a long game never holds up the rest."""
        query = "SELECT step FROM steps WHERE game = ? AND seq > ? AND seq <= ? ORDER BY seq"
        for low in range(after, last, STEPS_AT_A_TIME):
            high = min(low + STEPS_AT_A_TIME, last)
            yield [row["step"] for row in self._read(query, game, low, high)]

    def step_for(self, game: str, receipt: bytes) -> str | None:
        """The step that a request has already made, if it has."""
        found = self._read("SELECT step FROM steps WHERE game = ? AND receipt = ?", game, receipt)
        return found[0]["step"] if found else None

    def _read(self, query: str, *values: object) -> list[sqlite3.Row]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            log.error("Cannot read the database: %s", error)
            raise Unavailable.of("cannot_read") from error
