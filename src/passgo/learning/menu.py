"""The numbered actions of an edition and a table size. They are the same in every variant."""

from typing import Final, final

from mypy_extensions import i64

from passgo.core import moves
from passgo.core.board import Board
from passgo.core.frames import NOBODY
from passgo.core.moves import Move, Verb

NO_NUMBER: Final = -1
# In percent of the printed price.
BIDS: Final[list[i64]] = [25, 50, 75, 100, 125, 150, 200, 300]
VALUATIONS: Final[list[i64]] = [50, 100, 150, 200, 300, 400]

_SHARED: Final = [moves.ROLL, moves.DECLINE, moves.PAY_FINE, moves.USE_JAIL_CARD, moves.PAY]
_CLASSIC: Final = [moves.END_TURN, moves.BUY, moves.PASS]


@final
class Pick:
    """One more thing for a draft: a deed, as its bit, or a Jail card from either side."""

    def __init__(self, number: i64, deed: i64 = 0, my_card: i64 = 0, their_card: i64 = 0) -> None:
        self.number = number
        self.deed = deed
        self.my_card = my_card
        self.their_card = their_card


@final
class Menu:
    """`names` is in the order of the numbers.

    `bids`, `for_theirs`, `for_mine` and `trade_with` are each the first number of a run.
    """

    def __init__(self, board: Board, classic: bool, seats: i64) -> None:
        self.classic = classic
        self.names: Final[list[str]] = []
        # What each number does, unless that depends on the position. A move's seat is left open.
        self.meanings: Final[list[Move | Pick | None]] = []
        # A row for each verb, with a place for each of the move's own numbers, such as its space.
        self._size = board.size
        self._of_verb: Final[list[i64]] = [NO_NUMBER] * (len(moves.VERBS) * board.size)
        self._sell_hotels: Final[list[i64]] = [NO_NUMBER] * board.size
        self.bid_least: i64 = NO_NUMBER
        self.bid_raise: i64 = NO_NUMBER
        self.bids: i64 = NO_NUMBER
        self.bid_all: i64 = NO_NUMBER
        self.dearest: i64 = max([deed.price for deed in board.deeds])
        deeds = [deed.index for deed in board.deeds]
        for verb in [*_SHARED, moves.GO_BANKRUPT]:
            self._add_move(verb.name, verb)
        if classic:
            self._add_classic(board, deeds)
        else:
            self._add_for_each(moves.CHOOSE_SPACE, deeds)
            self._add_for_each(moves.GIVE_UP, deeds)

        self.trade_with = self._add_run("trade_with", list(range(1, seats)))
        self.picks = [Pick(self._add(f"pick_{deed.index}"), deed.bit) for deed in board.deeds]
        self.my_card = Pick(self._add("pick_my_jail_card") if classic else NO_NUMBER, 0, 1, 0)
        self.their_card = Pick(self._add("pick_their_jail_card") if classic else NO_NUMBER, 0, 0, 1)
        for pick in [*self.picks, self.my_card, self.their_card] if classic else self.picks:
            self.meanings[pick.number] = pick
        self.for_theirs = self._add_run("offer_theirs_at", VALUATIONS)
        self.for_mine = self._add_run("offer_mine_at", VALUATIONS)
        self.no_cash = self._add("offer_no_cash")
        self.for_debt = self._add("offer_for_debt")
        self.cancel = self._add("cancel_trade")
        self.accept = self._add("accept")
        self.reject = self._add("reject")

    def number_of(self, move: Move) -> i64:
        """NO_NUMBER for a bid, an offer or an answer, whose number depends on the position."""
        if move.number >= self._size:
            return NO_NUMBER
        if move.keep:
            return self._sell_hotels[move.number]
        return self._of_verb[move.verb.index * self._size + move.number]

    def _add_classic(self, board: Board, deeds: list[int]) -> None:
        for verb in _CLASSIC:
            self._add_move(verb.name, verb)
        self._add_move("pay_tax_flat", moves.PAY_TAX, moves.FLAT)
        self._add_move("pay_tax_percent", moves.PAY_TAX, moves.PERCENT)
        self.bid_least = self._add("bid_least")
        self.bid_raise = self._add("bid_raise")
        self.bids = self._add_run("bid", BIDS)
        self.bid_all = self._add("bid_all")
        streets = [deed.index for deed in board.deeds if deed.group.house_price]
        self._add_for_each(moves.BUILD, streets)
        self._add_for_each(moves.SELL_BUILDING, streets)
        for first in sorted([group.spaces[0] for group in board.colours]):
            self._add_move(f"sell_group_{first}", moves.SELL_GROUP, first)
            self._sell_hotels[first] = self._add(f"sell_hotels_{first}")
        for verb in (moves.MORTGAGE, moves.UNMORTGAGE, moves.KEEP_MORTGAGE):
            self._add_for_each(verb, deeds)

    def _add_for_each(self, verb: Verb, spaces: list[int]) -> None:
        for space in spaces:
            self._add_move(f"{verb.name}_{space}", verb, space)

    def _add_move(self, name: str, verb: Verb, number: int = 0) -> None:
        self._of_verb[verb.index * self._size + number] = self._add(name)
        self.meanings[-1] = Move(verb, NOBODY, number)

    def _add_run(self, stem: str, endings: list[int]) -> i64:
        first = len(self.names)
        for ending in endings:
            self._add(f"{stem}_{ending}")
        return first

    def _add(self, name: str) -> i64:
        self.names.append(name)
        self.meanings.append(None)
        return len(self.names) - 1
