"""Finding the step that a request has already made, mostly without asking the store."""

from passgo.live.ports import Store
from passgo.live.saved.game import SavedGame

# Two receipts that begin alike cost only a needless look in the store.
_BYTES_KEPT = 4


class Receipts:
    """It knows them all for a game that has been in memory since before its first step."""

    def __init__(self, saved: SavedGame, store: Store) -> None:
        self._game = saved.id
        self._store = store
        self._knows_all = saved.seq == 0
        self._beginnings = bytearray()

    def note(self, receipt: bytes) -> None:
        self._beginnings += receipt[:_BYTES_KEPT]

    async def step_for(self, receipt: bytes) -> str | None:
        if self._knows_all and receipt[:_BYTES_KEPT] not in self._beginnings:
            return None
        return await self._store.step_for(self._game, receipt)
