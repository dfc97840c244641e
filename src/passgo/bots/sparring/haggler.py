"""A trader made to beat the expert: it finds the worst price that an expert takes, and pays it."""

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.expert import classic, funds, what_if
from passgo.bots.expert.board_odds import odds_of
from passgo.bots.expert.ideas import Idea, groups_of, ideas
from passgo.bots.expert.network import Model
from passgo.bots.expert.outlook import Outlook
from passgo.bots.steady.player import Steady
from passgo.bots.strategy import Strategy
from passgo.core import moves
from passgo.core.board import size_of
from passgo.core.moves import Move
from passgo.core.offers import Offer, Side
from passgo.core.player import Player
from passgo.core.rulebook import Rulebook
from passgo.core.table import Table
from passgo.rules.classic import debt, mortgage, stages, trading
from passgo.rules.classic.table import ClassicTable

# Sums are in average deeds. `python -m training.trials --one haggler` tries other numbers.
HABITS: Final[dict[str, float]] = {
    # The throws of each rival for which rent counts, and the weight of rent that must be saved for.
    "horizon": 14.0,
    "later": 0.4,
    # What deeds and houses are worth as a share of their cost, rent apart.
    "resale": 0.7,
    # What a share of a colour is worth, and how much more where houses are cheap.
    "shares": 2.0,
    "cheapness": 0.3,
    # How much of the other side's gain counts as its own loss.
    "spite": 0.5,
    # The least gain for which it makes an offer, and takes one.
    "greed": 1.2,
    "pride": 1.0,
    # What it adds to the copy's price at first, what it adds after a refusal, and how often.
    "sweetener": 0.1,
    "step": 0.3,
    "retries": 2.0,
    # The exchanges that it may offer in a turn, and weigh for each.
    "chain": 4.0,
    "breadth": 16.0,
    # The rounds for which it drops an exchange that came to nothing.
    "rest": 3.0,
}
HALVINGS: Final = 6


@final
class Haggler(Strategy):
    """It values trades in its own simple way, and asks `copy` what a rival would say to them.

    It buys, bids and builds as the expert does, and plays Junior as `steady`.
    """

    def __init__(self, model: Model, copy: Strategy, habits: dict[str, float]) -> None:
        self.model: Final = model
        self.copy: Final = copy
        self.habits: Final = habits
        self.steady: Final = Steady()
        self.turns: i64 = -1
        self.deals = 0
        self.tries = 0
        # The exchange under way, the cash that it pays, and whether the rival has been asked.
        self.idea: Idea | None = None
        self.cash: i64 = 0
        self.has_asked = False
        self.dropped: Final[dict[tuple[int, int, int], int]] = {}

    def choose(self, rulebook: Rulebook, table: Table) -> Move:
        if not isinstance(table, ClassicTable):
            return self.steady.choose(rulebook, table)
        if table.turns != self.turns:
            if table.turns < self.turns:
                self.dropped.clear()
            self.turns, self.deals, self.idea = table.turns, 0, None
        step = None
        if table.decision.stage is stages.END_TURN:
            step = self._haggle(table, table.players[table.decision.player])
        return step or classic.choose(self.model, table)

    def answer(self, table: Table, offer: Offer) -> bool:
        if not isinstance(table, ClassicTable):
            return self.steady.answer(table, offer)
        return self._gain(table, offer, offer.to) > self.habits["pride"]

    def _haggle(self, table: ClassicTable, me: Player) -> Move | None:
        idea = self.idea
        if idea is not None and self.has_asked:
            self._raise_or_drop(table, me, idea)
        if self.idea is None and self.deals < self.habits["chain"]:
            self.deals += 1
            self._find(table, me)
        idea = self.idea
        if idea is None:
            self.deals = int(self.habits["chain"])
            return None
        needed = self.cash + mortgage.interest_on(table, idea.take)
        if me.cash < needed:
            spared = idea.give | groups_of(table, idea.take)
            return funds.borrow(table, odds_of(table), me, needed, spared)
        self.has_asked = True
        offer = _offer(me, idea, self.cash)
        return moves.proposal(offer) if trading.refusal(table, offer) is None else None

    def _raise_or_drop(self, table: ClassicTable, me: Player, idea: Idea) -> None:
        self.has_asked = False
        self.tries += 1
        self.cash += self._sum(table, "step")
        refused = me.deeds & (idea.give | idea.take) == idea.give
        again = refused and self.tries <= self.habits["retries"]
        if not (
            again and self.cash <= _most(table, me, idea) and self._pays(table, me, idea, self.cash)
        ):
            self._drop(table, idea)
            self.idea = None

    def _find(self, table: ClassicTable, me: Player) -> None:
        weighed, best = 0, 0.0
        for idea in ideas(table, odds_of(table), me) + _single_lots(table, me):
            if self.dropped.get((idea.rival.seat, idea.give, idea.take), 0) > table.rounds:
                continue
            weighed += 1
            if weighed > self.habits["breadth"]:
                break
            cash = self._price(table, me, idea)
            if cash is None:
                self._drop(table, idea)
                continue
            gain = self._gain(table, _offer(me, idea, cash), me.seat)
            if gain > best:
                best, self.idea, self.cash = gain, idea, cash
        self.tries, self.has_asked = 0, False

    def _price(self, table: ClassicTable, me: Player, idea: Idea) -> int | None:
        """Its own limit is found first, so that most exchanges cost the copy only one question."""
        least: i64 = mortgage.interest_on(table, idea.give) - idea.rival.cash
        most = _most(table, me, idea)
        if least > most or not self._pays(table, me, idea, least):
            return None
        limit, dear = most, most
        if not self._pays(table, me, idea, most):
            limit = least
            for _ in range(HALVINGS):
                middle = (limit + dear) // 2
                if self._pays(table, me, idea, middle):
                    limit = middle
                else:
                    dear = middle
        if not self.copy.answer(table, _offer(me, idea, limit)):
            return None
        refused, taken = least - 1, limit
        while taken - refused > 10 * table.board.coin:
            middle = (refused + taken) // 2
            if self.copy.answer(table, _offer(me, idea, middle)):
                taken = middle
            else:
                refused = middle
        return min(taken + self._sum(table, "sweetener"), limit)

    def _drop(self, table: ClassicTable, idea: Idea) -> None:
        self.dropped[idea.rival.seat, idea.give, idea.take] = table.rounds + int(
            self.habits["rest"]
        )

    def _sum(self, table: ClassicTable, habit: str) -> i64:
        return int(self.habits[habit] * odds_of(table).unit)

    def _pays(self, table: ClassicTable, me: Player, idea: Idea, cash: i64) -> bool:
        return self._gain(table, _offer(me, idea, cash), me.seat) > self.habits["greed"]

    def _gain(self, table: ClassicTable, offer: Offer, seat: i64) -> float:
        other = offer.to if seat == offer.player else offer.player
        after = what_if.traded(table, offer)
        assert isinstance(after, ClassicTable)
        mine = self._standing(after, seat) - self._standing(table, seat)
        theirs = self._standing(after, other) - self._standing(table, other)
        return mine - self.habits["spite"] * theirs

    def _standing(self, table: ClassicTable, seat: i64) -> float:
        """A colour counts for the houses that its owner can pay for, so a poor rival's is cheap."""
        habits, odds, player = self.habits, odds_of(table), table.players[seat]
        outlook = Outlook(table, odds, player)
        rent = outlook.at_once + habits["later"] * (outlook.soon - outlook.at_once)
        money = float(player.cash) + habits["resale"] * (outlook.worth - float(player.cash))
        shares = 0.0
        for group in table.board.colours:
            if player.deeds & group.mask:
                share = float(size_of(player.deeds & group.mask)) / float(group.size)
                cheap = habits["cheapness"] * odds.unit / float(group.house_price)
                shares += share * share * (odds.merits[group.index] + cheap)
        rent *= habits["horizon"] * float(len(table.rivals(seat)))
        return (money + rent) / odds.unit + habits["shares"] * shares


def _single_lots(table: ClassicTable, me: Player) -> list[Idea]:
    """Buying any rival's share of a group, and selling any of its own."""
    lots: list[Idea] = []
    for rival in table.rivals(me.seat):
        for group in table.board.groups:
            if (me.whole | rival.whole) & table.board.streets & group.mask:
                continue
            if rival.deeds & group.mask and not me.deeds & group.mask:
                lots.append(Idea(rival, 0, rival.deeds & group.mask, 0.0))
            elif rival.deeds & group.mask:
                lots.append(Idea(rival, me.deeds & group.mask, 0, 0.0))
    return lots


def _most(table: ClassicTable, me: Player, idea: Idea) -> i64:
    odd = me.deeds & ~(me.whole & table.board.streets) & ~idea.give & ~groups_of(table, idea.take)
    return me.cash + debt.raisable(table, odd) - mortgage.interest_on(table, idea.take)


def _offer(me: Player, idea: Idea, cash: i64) -> Offer:
    give, take = Side(max(cash, 0), idea.give), Side(max(-cash, 0), idea.take)
    return Offer(me.seat, idea.rival.seat, give, take)
