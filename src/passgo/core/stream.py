"""The one generator: SHA-256 of a seed, a stream's name and a counter."""

from hashlib import sha256
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

BLOCK_SIZE: Final = 32


@final
@mypyc_attr(acyclic=True)
class Stream:
    """Unpredictable draws that anyone with the seed can repeat, in any language."""

    def __init__(self, prefix: bytes, used: i64 = 0, block: bytes = b"") -> None:
        self.prefix = prefix
        self.used = used
        self.block = block

    def copy(self) -> "Stream":
        return Stream(self.prefix, self.used, self.block)

    def skip_to(self, used: i64) -> None:
        self.used = used
        self._hash()

    def below(self, limit: i64) -> i64:
        """A fair draw from 0 to `limit` - 1, for a limit of at most 256."""
        fair = 256 - 256 % limit
        while True:
            offset = self.used % BLOCK_SIZE
            if offset == 0:
                self._hash()
            self.used += 1
            byte = self.block[offset]
            if byte < fair:
                return byte % limit

    def shuffled(self, count: i64) -> list[int]:
        """0 to `count` - 1 in a fair order (Fisher-Yates, from the last place down)."""
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def _hash(self) -> None:
        counter: int = self.used // BLOCK_SIZE
        self.block = sha256(self.prefix + counter.to_bytes(8, "big")).digest()


def open_stream(seed: bytes, name: str) -> Stream:
    return Stream(seed + name.encode())
