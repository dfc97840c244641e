"""Writing off the event loop. Changes that arrive during one commit share the next."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from passgo.live.refusals import Unavailable

Statement = tuple[str, Sequence[object]]
Transaction = Sequence[Statement]

# Stands for the rows in an INSERT that may be merged with others like it.
ROWS = "(rows)"
ROWS_AT_A_TIME = 100
# Under load, waiting this long between commits saves more time than it takes.
SECONDS_TO_GATHER = 0.015

log = logging.getLogger(__name__)


class Writer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.has_failed = False
        self._database = database
        self._thread = ThreadPoolExecutor(1, "passgo-writer")
        self._waiting: list[tuple[Transaction, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def write(self, *change: Statement) -> None:
        """Returns once all of the change is on disk, or raises with none of it there."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((change, stored))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        if not await stored:
            raise Unavailable.of("cannot_store")

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            changes = [change for change, _ in group]
            outcomes = await loop.run_in_executor(self._thread, self._commit, changes)
            self.has_failed = not any(outcomes)
            for (_, stored), outcome in zip(group, outcomes, strict=True):
                if not stored.cancelled():
                    stored.set_result(outcome)
            if len(group) + len(self._waiting) > 2:
                await asyncio.sleep(SECONDS_TO_GATHER)

    def _commit(self, changes: Sequence[Transaction]) -> list[bool]:
        try:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                for statement in _merged(changes):
                    self._database.execute(*statement)
        except Exception as error:  # noqa: BLE001 (whatever it is, those waiting must be told)
            # Unless the disk is at fault, one game's trouble must not fail the others.
            if len(changes) > 1 and not isinstance(error, sqlite3.OperationalError):
                return [self._commit([change])[0] for change in changes]
            log.error("Cannot write to the database: %s", error)
            return [False] * len(changes)
        return [True] * len(changes)


def _merged(changes: Sequence[Transaction]) -> Iterator[Statement]:
    """Few statements, because after each this thread must wait its turn for the interpreter.

    Merged rows go last. That is safe since no two transactions in a group are to the same game.
    """
    inserts: dict[str, list[Sequence[object]]] = {}
    for change in changes:
        for query, values in change:
            if ROWS in query:
                inserts.setdefault(query, []).append(values)
            else:
                yield query, values
    for query, rows in inserts.items():
        marks = f"({','.join('?' * len(rows[0]))})"
        for first in range(0, len(rows), ROWS_AT_A_TIME):
            some = rows[first : first + ROWS_AT_A_TIME]
            values = [value for row in some for value in row]
            yield query.replace(ROWS, ",".join([marks] * len(some))), values
