"""What the expert remembers of offers: what not to repeat, and how each rival judges."""

import math
from typing import Final, final

from mypy_extensions import i64

from passgo.bots.expert.reading import Reading, signs_of_answer, signs_of_offer
from passgo.bots.steady.selling_parties import Buyers
from passgo.core.offers import Offer
from passgo.core.table import Table

MOST_TRIES: Final = 3
# An idea that it has found wanting is not weighed again for this many rounds.
SHELF_ROUNDS: Final = 4


@final
class OfferMemory:
    def __init__(self) -> None:
        self.last_look: i64 = -1
        self.has_offered = False
        self.waiting: Offer | None = None
        # How likely each kind of rival is to take the waiting offer.
        self.welcomes: list[float] = []
        self.readings: Final[dict[int, Reading]] = {}
        # By rival and deeds: how often they were asked for, and the most that was offered.
        self.tried: Final[dict[tuple[int, int, int], tuple[int, int]]] = {}
        self.shelved: Final[dict[tuple[int, int, int], int]] = {}
        self.buyers: Final = Buyers()
        # The seats that a live table asks it to make no offers to, as a set of bits.
        self.left_alone: i64 = 0

    def may_look(self, table: Table) -> bool:
        """Whether to look for a trade now. This is true once a turn."""
        if table.turns == self.last_look:
            return False
        if table.turns < self.last_look:  # The bot has been sat down at a new game.
            self.waiting = None
            self.readings.clear()
            self.tried.clear()
            self.shelved.clear()
        for reading in self.readings.values():
            reading.forget_a_little()
        self.last_look = table.turns
        self.has_offered = False
        return True

    def reading(self, seat: int) -> Reading:
        if seat not in self.readings:
            self.readings[seat] = Reading()
        return self.readings[seat]

    def note_answer(self, table: Table, likeness: float) -> None:
        """Nobody tells a bot the answer, but the deeds show it."""
        offer = self.waiting
        if offer is None or any(other.player == offer.player for other in table.offers):
            return
        deeds = table.players[offer.player].deeds
        taken = deeds & (offer.take.deeds | offer.give.deeds) == offer.take.deeds
        if self.welcomes:
            reading = self.reading(offer.to)
            reading.has_traded = reading.has_traded or taken
            reading.refusals += int(not taken)
            self._learn(table, offer.to, signs_of_answer(self.welcomes, taken), likeness)
        self.waiting = None

    def note_offer(
        self, table: Table, offer: Offer, likeness: float, suits_list: bool, suits_colours: bool
    ) -> None:
        """An offer that it was made, and whether that suits its maker in either simple way."""
        self.reading(offer.player).has_traded = True
        self._learn(table, offer.player, signs_of_offer(suits_list, suits_colours), likeness)

    def _learn(self, table: Table, seat: int, signs: list[float], likeness: float) -> None:
        """Those who play together tend to judge alike, so it learns a little of the others too."""
        fainter = [math.pow(sign, likeness) for sign in signs]
        for player in table.players:
            self.reading(player.seat).weigh(signs if player.seat == seat else fainter)

    def nobody_trades(self, table: Table, patience: float) -> bool:
        """Its own offers are all that the table has seen, and enough of them were refused."""
        refusals = 0
        for reading in self.readings.values():
            if reading.has_traded:
                return False
            refusals += reading.refusals
        return refusals >= patience and table.offers_made <= refusals + 1

    def may_ask(self, seat: i64) -> bool:
        return not self.left_alone >> seat & 1

    def is_fresh(self, table: Table, to: int, give: int, take: int) -> bool:
        key = to, give, take
        tries = self.tried.get(key, (0, 0))[0]
        return tries < MOST_TRIES and self.shelved.get(key, 0) <= table.rounds

    def shelve(self, table: Table, to: int, give: int, take: int) -> None:
        self.shelved[to, give, take] = table.rounds + SHELF_ROUNDS

    def most_offered(self, to: int, give: int, take: int) -> int | None:
        tried = self.tried.get((to, give, take))
        return None if tried is None else tried[1]

    def may_make(self, offer: Offer, step: int) -> bool:
        """The same deeds are asked for again only on terms that are better by `step`."""
        most = self.most_offered(offer.to, offer.give.deeds, offer.take.deeds)
        return most is None or offer.give.cash - offer.take.cash >= most + step

    def remember(self, offer: Offer) -> None:
        key, cash = (
            (offer.to, offer.give.deeds, offer.take.deeds),
            offer.give.cash - offer.take.cash,
        )
        tries, most = self.tried.get(key, (0, cash))
        self.tried[key] = tries + 1, max(most, cash)

    def make(self, offer: Offer, welcomes: list[float]) -> None:
        self.remember(offer)
        self.has_offered = True
        self.waiting = offer
        self.welcomes = welcomes
