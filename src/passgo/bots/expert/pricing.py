"""Finding the cash that makes an exchange best: the gain, times the hope that it is taken."""

import math
from typing import Final, final

from mypy_extensions import i64

from passgo.bots.expert import trade_worth
from passgo.bots.expert.board_odds import odds_of
from passgo.bots.expert.ideas import Idea, groups_of
from passgo.bots.expert.network import Model
from passgo.bots.expert.reading import Reading, welcome_by_chances
from passgo.bots.steady import valuation
from passgo.core.offers import Offer, Side
from passgo.core.player import Player
from passgo.rules.classic import debt, mortgage
from passgo.rules.classic.table import ClassicTable

# The prices tried are those at which the rival gains these multiples of its own gain.
SPLITS: Final = [0.7, -0.2, 0.1, 0.4, 1.05, 1.5]


@final
class Quote:
    """An exchange at a price. `cash` is what it pays, or below nothing is paid.

    `mine` and `theirs` are the gains in chances at that price, and the slopes say how they change
    with it. `value` is what the price is worth, and `promise` what `aim` should be worth.
    """

    def __init__(
        self, model: Model, table: ClassicTable, me: Player, idea: Idea, reading: Reading
    ) -> None:
        self.model: Final = model
        self.table: Final = table
        self.me: Final = me
        self.idea: Final = idea
        self.reading: Final = reading
        rival = idea.rival
        spare = rival.cash - mortgage.interest_on(table, idea.give)
        self.least: i64 = -spare
        money = self._money()
        self.kept: i64 = valuation.cushion(table, me, money)
        self.most: i64 = money - mortgage.interest_on(table, idea.take) - self.kept
        # The least that a rival would take who goes by printed prices, or by colours, and the
        # least that leaves their book value higher.
        theirs = valuation.gain(table, rival, idea.take, idea.give)
        self.by_list: i64 = table.board.rounded_up(self._by_list())
        prudent = min(valuation.cushion(table, rival, rival.cash) - rival.cash, 0)
        self.by_colours: i64 = table.board.rounded_up(max(self._by_colours(theirs), prudent))
        self.by_book: i64 = table.board.rounded_up(rival.cash - spare - theirs + 1)
        # What the printed prices add to a lenient rival's idea of its gain.
        self.shine = model.glamour * (_dearness(table, idea.give) - _dearness(table, idea.take))
        self.cash: i64 = 0
        self.aim: i64 = self.by_colours
        self.mine = self.theirs = self.value = self.promise = 0.0
        self.my_slope = self.their_slope = 0.0
        self.is_weighed = False

    def offer(self, cash: i64) -> Offer:
        give, take = Side(max(cash, 0), self.idea.give), Side(max(-cash, 0), self.idea.take)
        return Offer(self.me.seat, self.idea.rival.seat, give, take)

    def weigh(self, before: list[float]) -> None:
        """Value the price that it aims at, and aim again."""
        cash = self._within_reach(self.aim)
        mine, theirs = trade_worth.gains(
            self.model, self.table, self.offer(cash), self.me.seat, before
        )
        if self.is_weighed and cash != self.cash:
            rise = float(cash - self.cash)
            self.my_slope = min((mine - self.mine) / rise, self.my_slope / 8.0)
            self.their_slope = max((theirs - self.theirs) / rise, self.their_slope / 8.0)
        self.cash, self.mine, self.theirs, self.is_weighed = cash, mine, theirs, True
        self.value = self._worth(cash)
        self._take_aim()

    def welcomes(self, cash: i64, mine: float, theirs: float) -> list[float]:
        """The chance of a yes from each kind of rival that `reading` tells apart."""
        model, booked = self.model, cash >= self.by_book
        lenient = welcome_by_chances(
            mine, theirs + self.shine, model.lenient, model.blur, model.haze
        )
        tough = welcome_by_chances(mine, theirs, model.tough, model.blur, 0.0)
        return [
            1.0 if cash >= self.by_list else 0.0,
            1.0 if cash >= self.by_colours else 0.0,
            lenient if booked else 0.0,
            tough if booked else 0.2 * tough,
        ]

    def _take_aim(self) -> None:
        prices = [self._splitting(split) for split in SPLITS]
        self.aim, self.promise = self._within_reach(prices[0]), 0.0
        for price in [*prices, self.by_list, self.by_colours, self.by_book]:
            cash = self._within_reach(price)
            worth = self._worth(cash)
            if worth > self.promise:
                self.aim, self.promise = cash, worth
        if self.value > 0.95 * self.promise:
            self.aim, self.promise = self.cash, self.value

    def _splitting(self, split: float) -> i64:
        rise = (split * self.mine - self.theirs) / (self.their_slope - split * self.my_slope)
        return self.table.board.rounded_up(self.cash + int(max(min(rise, 1e12), -1e12)))

    def _worth(self, cash: i64) -> float:
        mine = self.mine + self.my_slope * float(cash - self.cash)
        theirs = self.theirs + self.their_slope * float(cash - self.cash)
        if mine <= 0.0 or mine < self.model.modesty * theirs:
            return 0.0
        hope = self.reading.hope(self.welcomes(cash, mine, theirs))
        if hope < self.model.shyness:
            return 0.0
        # The cash must be in hand before it asks, so the interest is lost whatever the answer.
        interest = float(max(cash + self.kept - self.me.cash, 0)) / 10.0 if cash > 0 else 0.0
        return max(mine * math.pow(hope, self.model.doubt) + self.my_slope * interest, 0.0)

    def _within_reach(self, cash: i64) -> i64:
        return min(max(cash, self.least), self.most)

    def _money(self) -> i64:
        """It mortgages deeds outside the trade to pay, but not for a rival who only says no."""
        table, me = self.table, self.me
        if not self.reading.has_traded and self.reading.refusals >= self.model.credit:
            return me.cash
        odd = me.deeds & ~(me.whole & table.board.streets) & ~self.idea.give
        return me.cash + debt.raisable(table, odd & ~groups_of(table, self.idea.take))

    def _by_list(self) -> i64:
        """The difference in printed prices, and a tenth for the rival's trouble."""
        cash: i64 = 1
        for deed in self.table.board.deeds_in(self.idea.give | self.idea.take):
            cash += deed.price * 11 // 10 if self.idea.take & deed.bit else -deed.price
        return cash

    def _by_colours(self, theirs: i64) -> i64:
        """The least that a player who thinks in colours would call fair."""
        mine = valuation.gain(self.table, self.me, self.idea.give, self.idea.take)
        premium = sum([deed.price // 5 for deed in self.table.board.deeds_in(self.idea.take)])
        return max((7 * mine - 10 * theirs) // 17, premium - theirs) + 1


def _dearness(table: ClassicTable, deeds: i64) -> float:
    """By how many average prices these deeds are dearer than average ones."""
    total, unit = 0.0, odds_of(table).unit
    for deed in table.board.deeds_in(deeds):
        total += float(deed.price) / unit - 1.0
    return total
