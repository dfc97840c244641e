"""An operator's work on the saved games, which is safe while a server uses them."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from passgo.errors import InvalidSetup, shown
from passgo.files.writing import not_written
from passgo.live.logs import ID_SHOWN
from passgo.protocol.answers import Summary
from passgo.storage import database, rows
from passgo.storage.folder import FILE_NAME, lock_folder, naming_faults

DAY = 24 * 60 * 60
# A server's writes wait while games are deleted. SQLite has them try again every tenth of a second.
SECONDS_TO_WRITE = 0.1
SECONDS_TO_GIVE_WAY = 0.15


class Entry(NamedTuple):
    id: str
    updated: float
    summary: Summary | None
    """`None` for a game that is damaged, or that a later version wrote."""


class Upkeep:
    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self._folder = folder
        self._database = connection

    def entries(self, before: float) -> list[Entry]:
        """The games last played before this time of day, the latest first."""
        query = (
            "SELECT id, format, setup, seats, read_only, turns, result,"
            " coalesce(updated, 0) AS updated, state IS NOT NULL AS started"
            " FROM games LEFT JOIN snapshots ON game = id"
            " WHERE coalesce(updated, 0) < ? ORDER BY updated DESC"
        )
        found = self._database.execute(query, [before])
        return [Entry(row["id"], row["updated"], _summary(row)) for row in found]

    def whole_id(self, typed: str) -> str:
        """From as much of its start as the log shows, or more."""
        start = typed.strip().lower()
        query = "SELECT id FROM games WHERE id >= ? ORDER BY id LIMIT 2"
        near = self._database.execute(query, [shown(start)])
        found: list[str] = [game for (game,) in near if game.startswith(start)]
        if len(start) < ID_SHOWN or len(found) != 1:
            raise InvalidSetup.of("not_a_games_id", value=shown(typed), count=ID_SHOWN)
        return found[0]

    def delete(self, games: Iterable[str], before: float) -> int:
        """Returns how many. One that has been played since `before` stays."""
        self._bring_up_to_date()
        waiting, count = list(games), 0
        while waiting:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                until = time.monotonic() + SECONDS_TO_WRITE
                count += self._delete(waiting.pop(), before)
                while waiting and time.monotonic() < until:
                    count += self._delete(waiting.pop(), before)
            if waiting:
                time.sleep(SECONDS_TO_GIVE_WAY)
        if count:
            # The latest stay, so their numbers are never used again.
            self._database.execute("DELETE FROM deletions WHERE deleted < ?", [time.time() - DAY])
        return count

    def back_up(self, file: Path) -> None:
        """A copy of one moment, for its owner's eyes only. It never overwrites a file."""
        try:
            file.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise not_written(file, error) from None
        try:
            with closing(sqlite3.connect(file.absolute())) as copy:
                self._database.backup(copy)
        except BaseException as error:
            file.unlink()
            if isinstance(error, sqlite3.OperationalError):
                name = shown(str(file))
                raise InvalidSetup.of("results_not_written", file=name, cause=str(error)) from None
            raise

    def _delete(self, game: str, before: float) -> int:
        query = (
            "DELETE FROM games WHERE id = ?"
            " AND NOT EXISTS (SELECT 1 FROM snapshots WHERE game = id AND updated >= ?)"
        )
        count = self._database.execute(query, [game, before]).rowcount
        if count:
            notice = "INSERT INTO deletions (game, deleted) VALUES (?, ?)"
            self._database.execute(notice, [game, time.time()])
        return count

    def _bring_up_to_date(self) -> None:
        """Not under an earlier version's server, which would not notice a deletion either."""
        if not database.is_up_to_date(self._database, self._folder / FILE_NAME):
            with closing(lock_folder(self._folder)):
                database.migrate(self._database)


@contextmanager
def upkeep_of(folder: Path) -> Iterator[Upkeep]:
    """It makes nothing, so that a mistyped folder is not taken for an empty one."""
    file = folder / FILE_NAME
    with naming_faults(folder):
        if not file.is_file() or not file.stat().st_size:
            raise InvalidSetup.of("no_saved_games", file=shown(str(folder)))
        with closing(database.connect(file)) as connection:
            database.is_up_to_date(connection, file)
            connection.text_factory = rows.lenient_text
            yield Upkeep(folder, connection)


def _summary(row: sqlite3.Row) -> Summary | None:
    with suppress(Exception):
        if row["format"] == rows.FORMAT:
            return rows.read_summary(row)
    return None
