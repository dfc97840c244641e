"""An offer is put together in steps: a partner, then what changes hands, then the cash."""

from passgo.core import frames, moves
from passgo.core.moves import Move
from passgo.core.offers import Offer, Side
from passgo.core.rulebook import Rulebook
from passgo.core.table import Table
from passgo.env.menu import Menu
from passgo.rules.classic.table import ClassicTable

# A step's effect: the draft as it then stands, the move that it makes, or None to drop the draft.
Effect = Offer | Move | None


def blank(seat: int, partner: int) -> Offer:
    return Offer(seat, partner, Side(0, 0), Side(0, 0))


class Drafter:
    """Lists the steps that can follow a draft. The rulebook judges each offer."""

    def __init__(self, menu: Menu, rulebook: Rulebook, table: Table) -> None:
        self.menu = menu
        self.rulebook = rulebook
        self.table = table
        self.classic = table if isinstance(table, ClassicTable) else None

    def openings(self, seat: int) -> dict[int, Effect]:
        """A start with each rival, unless neither of the two has anything to trade."""
        players = self.table.players
        me = players[seat]
        found: dict[int, Effect] = {}
        for offset, number in self.menu.trade_with.items():
            rival = players[(seat + offset) % len(players)]
            cards = self.classic is not None and (me.jail_cards or rival.jail_cards)
            if not rival.out and (me.deeds or rival.deeds or cards):
                found[number] = blank(seat, rival.seat)
        return found

    def steps(self, draft: Offer) -> dict[int, Effect]:
        found: dict[int, Effect] = {self.menu.cancel: None}
        self._add_picks(draft, found)
        judged: dict[int, Move | None] = {}
        for number, cash in self._balances(draft).items():
            if cash not in judged:
                judged[cash] = self._proposal(draft, cash)
            if judged[cash] is not None:
                found[number] = judged[cash]
        return found

    def _add_picks(self, draft: Offer, found: dict[int, Effect]) -> None:
        seat, to, give, take = draft.player, draft.to, draft.give, draft.take
        me, partner = self.table.players[seat], self.table.players[to]
        left = (me.deeds | partner.deeds) & ~(give.deeds | take.deeds)
        for deed in self.table.board.deeds_in(left):
            if self.classic is None or not self.classic.highest_level(deed.group):
                if me.deeds & deed.bit:
                    longer = Offer(seat, to, Side(0, give.deeds | deed.bit, give.jail_cards), take)
                else:
                    longer = Offer(seat, to, give, Side(0, take.deeds | deed.bit, take.jail_cards))
                found[self.menu.picks[deed.index]] = longer
        if self.classic is not None:
            mine, theirs = self.menu.card_picks
            if give.jail_cards < len(me.jail_cards):
                found[mine] = Offer(seat, to, Side(0, give.deeds, give.jail_cards + 1), take)
            if take.jail_cards < len(partner.jail_cards):
                found[theirs] = Offer(seat, to, give, Side(0, take.deeds, take.jail_cards + 1))

    def _balances(self, draft: Offer) -> dict[int, int]:
        """The cash that each way to finish would have the drafter pay or, below 0, receive."""
        menu, decision = self.menu, self.table.decision
        mine, theirs = self._value(draft.give), self._value(draft.take)
        balances = {menu.no_cash: 0} if mine or theirs else {}
        if theirs:
            balances |= {n: theirs * share // 100 - mine for share, n in menu.for_theirs.items()}
        if mine:
            balances |= {n: theirs - mine * share // 100 for share, n in menu.for_mine.items()}
            missing = decision.amount - self.table.players[draft.player].cash
            if decision.stage is frames.DEBT and missing > 0:
                balances[menu.for_debt] = -missing
        return balances

    def _value(self, side: Side) -> int:
        """Printed prices less any mortgages, and the fine for each Jail card."""
        board = self.table.board
        mortgaged = 0 if self.classic is None else self.classic.mortgaged
        value = side.jail_cards * board.fine
        if side.deeds:
            for deed in board.deeds_in(side.deeds):
                value += deed.price - deed.mortgage if mortgaged & deed.bit else deed.price
        return value

    def _proposal(self, draft: Offer, cash: int) -> Move | None:
        give = Side(max(cash, 0), draft.give.deeds, draft.give.jail_cards)
        take = Side(max(-cash, 0), draft.take.deeds, draft.take.jail_cards)
        offer = Offer(draft.player, draft.to, give, take)
        refused = self.rulebook.trade_refusal(self.table, offer, True)
        return moves.proposal(offer) if refused is None else None
