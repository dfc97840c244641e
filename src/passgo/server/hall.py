"""The tables in memory. A game is loaded when it is asked for, and leaves when it is idle."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from passgo.server import journal
from passgo.server.coach import Coach
from passgo.server.limits import Limits, Usage
from passgo.server.shelf import Shelf
from passgo.server.steward import Steward
from passgo.server.storage.store import Store, noticing_damage
from passgo.server.table import Table
from passgo.server.thinking.worker import Worker
from passgo.server.waits import Waits


class Hall:
    def __init__(self, store: Store, waits: Waits, limits: Limits, shelf: Shelf) -> None:
        self.store = store
        self.waits = waits
        self.limits = limits
        self.usage = Usage(limits)
        self.shelf = shelf
        self.bots_worker = Worker(waits.thinking)
        self.coach = Coach(self.usage, waits.thinking)
        self._stewards: dict[str, Steward] = {}

    def __contains__(self, game: str) -> bool:
        return game in self._stewards

    def table(self, game: str) -> Table:
        """Use it before awaiting anything else, or it may have left memory meanwhile."""
        if game not in self._stewards:
            saved = self.store.load(game)
            with noticing_damage(game):
                self._stewards[game] = Steward(
                    Table(saved, self.store, self.waits), self.bots_worker
                )
        table = self._stewards[game].table
        table.used = time.monotonic()
        return table

    async def delete(self, game: str) -> None:
        """A damaged game is deleted too, so it is never loaded for this."""
        steward = self._stewards.get(game)
        async with steward.table.lock if steward else nullcontext():
            await self.store.delete(game)
            # It may have been loaded meanwhile.
            if (steward := self._stewards.pop(game, None)) is not None:
                steward.leave()
                steward.table.is_deleted = True
                steward.table.audience.refresh()
        for other in self._stewards.values():
            if other.table.saved.rematch == game:
                other.table.tell()
        journal.note_game("deleted", game)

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
            savings = [table.save_clocks() for table in tables if table.clocks.exist]
            await asyncio.gather(*savings, return_exceptions=True)
            await self.bots_worker.close()
            await self.coach.worker.close()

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
