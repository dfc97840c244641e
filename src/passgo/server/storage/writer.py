"""Writing off the event loop. Changes that arrive during one commit share the next."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from passgo.server.refusals import Unavailable

Statement = tuple[str, Sequence[object]]
Change = Sequence[Statement]

log = logging.getLogger(__name__)


class Writer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.has_failed = False
        self._database = database
        self._thread = ThreadPoolExecutor(1, "passgo-writer")
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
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

    def _commit(self, changes: Sequence[Change]) -> list[bool]:
        try:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                for change in changes:
                    for statement in change:
                        self._database.execute(*statement)
        except Exception as error:  # noqa: BLE001 (whatever it is, those waiting must be told)
            # Unless the disk is at fault, one game's trouble must not fail the others.
            if len(changes) > 1 and not isinstance(error, sqlite3.OperationalError):
                return [self._commit([change])[0] for change in changes]
            log.error("Cannot write to the database: %s", error)
            return [False] * len(changes)
        return [True] * len(changes)
