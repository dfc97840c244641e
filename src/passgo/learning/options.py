"""The actions that are allowed at one step, and what each would do."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core.moves import Move
from passgo.core.offers import Offer
from passgo.learning.menu import Menu, Pick

EVERYTHING: Final = slice(None)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Terms:
    """A way to send a draft. The drafter pays `cash` or, below 0, receives it."""

    def __init__(self, number: i64, cash: i64) -> None:
        self.number = number
        self.cash = cash


# What a step does: make a move, start a draft, add to it, send it, or with None drop it.
Effect = Move | Offer | Pick | Terms | None


@final
class Options:
    """It is filled afresh at every step. `mask` has a byte for each action, 1 if it is allowed."""

    def __init__(self, menu: Menu) -> None:
        count: i64 = len(menu.names)
        self._meanings: Final = menu.meanings
        self.mask: Final = bytearray(count)
        self._none_allowed: Final = bytearray(count)
        self._count = count
        # Where the mask is 0, the effect is left over from an earlier step.
        self._effects: Final[list[Effect]] = [None] * count

    def clear(self) -> None:
        self.mask[EVERYTHING] = self._none_allowed

    def allow(self, number: i64) -> None:
        """An action whose meaning the menu knows."""
        self.mask[number] = 1

    def add(self, number: i64, effect: Effect) -> None:
        self.mask[number] = 1
        self._effects[number] = effect

    def allows(self, number: i64) -> bool:
        return 0 <= number < self._count and self.mask[number] == 1

    def effect(self, number: i64, seat: i64) -> Effect:
        assert self.allows(number)
        meaning = self._meanings[number]
        if isinstance(meaning, Move):
            return Move(meaning.verb, seat, meaning.number)
        return self._effects[number] if meaning is None else meaning

    def lowest(self) -> i64:
        return self.mask.index(1)
