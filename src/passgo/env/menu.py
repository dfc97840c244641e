"""The numbered actions of an edition and a table size. They are the same in every variant."""

from passgo.api.setup import Setup
from passgo.core import moves
from passgo.core.moves import Move, Verb

# In percent of the printed price.
BIDS = (25, 50, 75, 100, 125, 150, 200, 300)
VALUATIONS = (50, 100, 150, 200, 300, 400)

_SHARED = (moves.ROLL, moves.DECLINE, moves.PAY_FINE, moves.USE_JAIL_CARD, moves.PAY)
_CLASSIC = (moves.END_TURN, moves.BUY, moves.PASS)


class Menu:
    """`names` is in the order of the numbers, and `numbers` is the way back."""

    def __init__(self, setup: Setup) -> None:
        self.names: list[str] = []
        self.numbers: dict[str, int] = {}
        self._of_move: dict[tuple[Verb, int, bool], int] = {}
        self.classic = setup.edition.file.family == "classic"
        deeds = [deed.index for deed in setup.edition.board.deeds]
        for verb in (*_SHARED, moves.GO_BANKRUPT):
            self._add_move(verb.name, verb)
        if self.classic:
            self._add_classic(setup, deeds)
        else:
            self._add_for_each(moves.CHOOSE_SPACE, deeds)
            self._add_for_each(moves.GIVE_UP, deeds)

        self.trade_with = {n: self._add(f"trade_with_{n}") for n in range(1, len(setup.seats))}
        self.picks = {space: self._add(f"pick_{space}") for space in deeds}
        sides = ("my", "their") if self.classic else ()
        self.card_picks = [self._add(f"pick_{side}_jail_card") for side in sides]
        self.for_theirs = {share: self._add(f"offer_theirs_at_{share}") for share in VALUATIONS}
        self.for_mine = {share: self._add(f"offer_mine_at_{share}") for share in VALUATIONS}
        self.no_cash = self._add("offer_no_cash")
        self.for_debt = self._add("offer_for_debt")
        self.cancel = self._add("cancel_trade")
        self.accept = self._add("accept")
        self.reject = self._add("reject")

    def number_of(self, move: Move) -> int | None:
        """None for a bid or an answer to an offer, whose number depends on the position."""
        return self._of_move.get((move.verb, move.number, move.keep > 0))

    def _add_classic(self, setup: Setup, deeds: list[int]) -> None:
        for verb in _CLASSIC:
            self._add_move(verb.name, verb)
        self._add_move("pay_tax_flat", moves.PAY_TAX, moves.FLAT)
        self._add_move("pay_tax_percent", moves.PAY_TAX, moves.PERCENT)
        self.bid_least = self._add("bid_least")
        self.bid_raise = self._add("bid_raise")
        self.bids = {share: self._add(f"bid_{share}") for share in BIDS}
        self.bid_all = self._add("bid_all")
        board = setup.edition.board
        streets = [deed.index for deed in board.deeds if deed.group.house_price]
        self._add_for_each(moves.BUILD, streets)
        self._add_for_each(moves.SELL_BUILDING, streets)
        for first in sorted(group.spaces[0] for group in board.colours):
            self._add_move(f"sell_group_{first}", moves.SELL_GROUP, first)
            self._of_move[moves.SELL_GROUP, first, True] = self._add(f"sell_hotels_{first}")
        for verb in (moves.MORTGAGE, moves.UNMORTGAGE, moves.KEEP_MORTGAGE):
            self._add_for_each(verb, deeds)

    def _add_for_each(self, verb: Verb, spaces: list[int]) -> None:
        for space in spaces:
            self._add_move(f"{verb.name}_{space}", verb, space)

    def _add_move(self, name: str, verb: Verb, number: int = 0) -> None:
        self._of_move[verb, number, False] = self._add(name)

    def _add(self, name: str) -> int:
        self.numbers[name] = len(self.names)
        self.names.append(name)
        return self.numbers[name]
