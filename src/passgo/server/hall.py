"""The tables in memory. A game is loaded when it is asked for, and leaves when it is idle."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from passgo.server.steward import Steward
from passgo.server.storage.store import Store
from passgo.server.table import Table
from passgo.server.waits import Waits


class Hall:
    def __init__(self, store: Store, waits: Waits) -> None:
        self.store = store
        self.waits = waits
        self._stewards: dict[str, Steward] = {}

    def __contains__(self, game: str) -> bool:
        return game in self._stewards

    def table(self, game: str) -> Table:
        """Use it before awaiting anything else, or it may have left memory meanwhile."""
        if game not in self._stewards:
            self._stewards[game] = Steward(Table(self.store.load(game), self.store), self.waits)
        table = self._stewards[game].table
        table.used = time.monotonic()
        return table

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            sweeping.cancel()
            for steward in self._stewards.values():
                steward.leave()
            tables = [steward.table for steward in self._stewards.values()]
            savings = [table.save_clock() for table in tables if table.clock is not None]
            await asyncio.gather(*savings, return_exceptions=True)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self.waits.idle / 4)
            for game in list(self._stewards):
                if self._is_idle(self._stewards[game]):
                    self._stewards.pop(game).leave()

    def _is_idle(self, steward: Steward) -> bool:
        table = steward.table
        if not steward.is_resting or table.lock.locked() or table.audience.screens:
            return False
        return time.monotonic() - table.used > self.waits.idle
