"""What the compiled loop asks of a player."""

from collections.abc import Callable
from typing import final

from passgo.core.moves import Move
from passgo.core.offers import Offer
from passgo.core.rulebook import Rulebook
from passgo.core.table import Table


class Strategy:
    """A player, in the engine's own terms."""

    def choose(self, rulebook: Rulebook, table: Table) -> Move:
        """A move for the awaited seat."""
        raise NotImplementedError

    def answer(self, table: Table, offer: Offer) -> bool:
        """Whether the offer's addressee accepts it."""
        raise NotImplementedError


@final
class Guest(Strategy):
    """A player written outside the engine. A compiled class cannot be subclassed from there."""

    def __init__(self, chooses: Callable[[], Move], answers: Callable[[Offer], bool]) -> None:
        self.chooses = chooses
        self.answers = answers

    def choose(self, rulebook: Rulebook, table: Table) -> Move:
        return self.chooses()

    def answer(self, table: Table, offer: Offer) -> bool:
        return self.answers(offer)
