"""Parts of a buffer that remember what they show, so that only a change is written.

A step changes few of an observation's hundreds of entries.
"""

import struct
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.learning.options import EVERYTHING, Options
from passgo.learning.scheme import HIGHEST, Scheme

_IN_ORDER: Final = bytes(range(64))
_ONE: Final = struct.pack("f", 1)
FLOAT_SIZE: Final = 4


@final
@mypyc_attr(acyclic=True)
class Amount:
    """One entry, in which `unit` is shown as 1."""

    def __init__(self, vector: Any, place: int, unit: i64) -> None:
        self._vector: Final = vector
        self._place: Final[object] = place
        self._unit = float(unit)
        self._shown: i64 = 0

    def show(self, amount: i64) -> None:
        if amount != self._shown:
            self._shown = amount
            self._vector[self._place] = min(float(amount) / self._unit, float(HIGHEST))


@final
@mypyc_attr(acyclic=True)
class Flags:
    """Entries of 0 or 1, which show a set. `places` says where in the row each member is.

    It writes a float's bytes, which compiled code can do without calling into Python.
    """

    def __init__(self, buffer: bytearray, start: i64, places: bytes, stride: i64) -> None:
        self._buffer: Final = buffer
        self._start = start
        self._stride = stride
        self._places: Final = places
        self._shown: i64 = 0

    def show(self, members: i64) -> None:
        while members != self._shown:
            changed = members ^ self._shown
            bit = changed & -changed
            self._shown ^= bit
            place: i64 = self._places[int(bit).bit_length() - 1]
            first = FLOAT_SIZE * (self._start + self._stride * place)
            for byte in range(FLOAT_SIZE):
                self._buffer[first + byte] = _ONE[byte] if members & bit else 0

    def show_one(self, member: i64) -> None:
        """None at all if it is below 0."""
        if member >= 0:
            self.show(1 << member)
        else:
            self.show(0)


@final
class Mask:
    """A buffer of bytes, which are 1 for the actions that are allowed."""

    def __init__(self, row: Any) -> None:
        self._row: Final = row

    def show(self, options: Options) -> None:
        self._row[EVERYTHING] = options.mask

    def clear(self) -> None:
        self._row[EVERYTHING] = bytes(len(self._row))


@final
class Cells:
    """Hands out the parts of one seat's vector, a `row` of floats in a buffer that starts as zeros.

    Seats are counted clockwise from the one that is looking, so one policy fits them all.
    """

    def __init__(self, scheme: Scheme, seat: int, buffer: bytearray, row: int) -> None:
        self.scheme: Final = scheme
        self._buffer: Final = buffer
        self._floats: Final = memoryview(buffer).cast("f")
        self._start: Final = row * scheme.length
        self.places: Final = bytes([(other - seat) % scheme.seats for other in range(scheme.seats)])

    def amount(self, name: str, unit: i64 = 1, offset: int = 0) -> Amount:
        return Amount(self._floats, self._place(name, offset), unit)

    def money(self, name: str, offset: int = 0) -> Amount:
        return self.amount(name, self.scheme.unit, offset)

    def row(self, name: str, offset: int = 0) -> Flags:
        return self._flags(name, offset, _IN_ORDER)

    def seats(self, name: str) -> Flags:
        return self._flags(name, 0, self.places)

    def deeds(self, name: str, stride: int = 1, offset: int = 0) -> Flags:
        """For a set of spaces. The vector has the deeds alone, in board order."""
        return self._flags(name, offset, self.scheme.deed_places, stride)

    def _flags(self, name: str, offset: int, places: bytes, stride: int = 1) -> Flags:
        return Flags(self._buffer, self._place(name, offset), places, stride)

    def _place(self, name: str, offset: int) -> int:
        start: int = self.scheme.layout[name].start
        return self._start + start + offset
