"""The browser's shelf in a dict, for testing `passgo.browser` with no browser."""

import asyncio
import json

from passgo.browser.store import ShelfStore


class DictShelf:
    def __init__(self, entries=()):
        self.entries = dict(entries)
        self.is_full = False
        self.touched = 0
        """The entries that have been read or written so far."""

    async def read(self, first, last):
        await asyncio.sleep(0)
        found = [self.entries[key] for key in sorted(self._keys(first, last))]
        self.touched += len(found)
        return found

    async def count(self, first, last):
        return len(await self.read(first, last))

    async def write(self, text):
        await asyncio.sleep(0)
        batch = json.loads(text)
        if any(self.entries.get(key) != held for key, held in batch["expected"].items()):
            return "unexpected"
        if self.is_full:
            return "failed"
        for key in [key for span in batch["removed"] for key in self._keys(*span)]:
            del self.entries[key]
        self.entries |= batch["put"]
        self.touched += len(batch["put"])
        return "stored"

    def _keys(self, first, last):
        return [key for key in self.entries if first <= key <= last]


class DictShelfStore(ShelfStore):
    """The browser's store, as the tests of `live` take one."""

    def __init__(self, entries=()):
        super().__init__(DictShelf(entries), lambda game: None)

    def close(self):
        pass
