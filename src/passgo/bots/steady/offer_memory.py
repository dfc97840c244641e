"""A bot's memory of its own offers, so that it does not pester."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from passgo.bots.steady.selling_parties import Buyers
from passgo.core.offers import Offer
from passgo.core.table import Table


@final
@mypyc_attr(acyclic=True)
class OfferMemory:
    """At most one offer a turn, and never the same deeds to the same player twice.

    A Junior debtor does more, and asks each of the `buyers` once.
    """

    def __init__(self) -> None:
        self.last_look: i64 = -1
        self.last_offer: i64 = -1
        self.made: list[Offer] = []
        self.buyers = Buyers()

    def may_look(self, table: Table) -> bool:
        """Whether to look for a trade now. This is true once a turn."""
        if table.turns < self.last_look:
            self.made.clear()  # The bot has been sat down at a new game.
            self.last_offer = -1
        fresh = table.turns != self.last_look
        self.last_look = table.turns
        return fresh

    def may_make(self, offer: Offer) -> bool:
        """True the first time only."""
        if self.has_made(offer.player, offer.to, offer.give.deeds, offer.take.deeds):
            return False
        self.made.append(offer)
        return True

    def has_made(self, seat: i64, to: i64, give: i64, take: i64) -> bool:
        for made in self.made:
            is_same = made.take.deeds == take and made.give.deeds == give
            if is_same and made.to == to and made.player == seat:
                return True
        return False
