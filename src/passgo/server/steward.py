"""The steps that no client asks for: the bots' moves, and calling time."""

import asyncio
import logging
import math
import time
from contextlib import suppress

from passgo.server.bots import Bots
from passgo.server.refusals import Unavailable
from passgo.server.table import Table
from passgo.server.waits import Waits

log = logging.getLogger(__name__)


class Steward:
    """Attends one table for as long as it is in memory."""

    def __init__(self, table: Table, waits: Waits) -> None:
        self.table = table
        self.is_resting = False
        self._waits = waits
        self._bots: Bots | None = None
        self._checkpoint = time.monotonic() + waits.checkpoint
        self._task = asyncio.create_task(self._attend())

    def leave(self) -> None:
        self._task.cancel()

    async def _attend(self) -> None:
        table = self.table
        while True:
            self.is_resting = False
            try:
                async with table.lock:
                    table.stirred.clear()
                    wait = await self._do_what_is_due()
            except Unavailable:
                await asyncio.sleep(self._waits.retry)
                continue
            except Exception:
                log.exception("A table's bots or clock failed")
                wait = math.inf
            self.is_resting = wait == math.inf
            with suppress(TimeoutError):
                async with asyncio.timeout(None if self.is_resting else wait):
                    await table.stirred.wait()

    async def _do_what_is_due(self) -> float:
        """Returns the seconds until anything more could be due."""
        table = self.table
        if table.saved.game is None:
            return math.inf
        wait = await self._keep_time()
        self._bots = self._bots or Bots(table, self._waits)
        move = self._bots.next_move()
        if not isinstance(move, dict):
            return min(wait, move)
        await table.take_step(move)
        return 0

    async def _keep_time(self) -> float:
        table, clock = self.table, self.table.clock
        if clock is None:
            return math.inf
        if clock.running and clock.left == 0:
            await table.take_step({"type": "time_up"})
        if not table.clock_is_saved or (clock.running and time.monotonic() >= self._checkpoint):
            await table.save_clock()
            self._checkpoint = time.monotonic() + self._waits.checkpoint
        return min(clock.left, self._checkpoint - time.monotonic()) if clock.running else math.inf
