"""What stays the same from one of an environment's games to the next."""

from typing import Any, Final, final

from mypy_extensions import i64

from passgo.core import frames
from passgo.core.board import Board
from passgo.learning.menu import Menu
from passgo.rules.classic import stages

# The bound of every entry. Only money can reach it, at this many times the starting cash.
HIGHEST: Final = 100
PHASES: Final = [
    *("roll", "utility_roll", "buy", "bid", "place", "tax", "debt", "mortgage_choice"),
    *("end_turn", "choose_space", "give_up", "drafting", "answering", "over"),
]


@final
class Scheme:
    """`rules` has a `max_rounds`, and `unit` is the sum of money that is observed as 1."""

    def __init__(
        self,
        board: Board,
        classic: bool,
        seats: i64,
        rules: dict[str, Any],
        unit: i64,
        offers_per_turn: i64,
    ) -> None:
        self.board: Final = board
        self.seats = seats
        self.unit = unit
        self.menu: Final = Menu(board, classic, seats)
        self.timed: bool = rules["variant"] == "timed"
        limit = rules["max_rounds"]
        self.last_round: i64 = min(limit, rules["minutes"]) if self.timed else limit
        trades = classic or rules["variant"] == "older"
        self.offers_per_turn: i64 = offers_per_turn if trades else 0
        self.trading_stage: Final = stages.END_TURN if classic else frames.ROLL
        # By space, each deed's place among the deeds.
        self.deed_places: Final = bytes(
            [board.deeds.index(space) if space.price else 0 for space in board.spaces]
        )
        # Where each part of an observation is.
        self.layout: Final[dict[str, slice]] = {}
        self.length = 0
        for name, length in _lengths(board, classic, seats, rules).items():
            self.layout[name] = slice(self.length, self.length + length)
            self.length += length


def _lengths(board: Board, classic: bool, seats: int, rules: dict[str, Any]) -> dict[str, int]:
    size, deeds = len(board.spaces), len(board.deeds)
    lengths = {"phase": len(PHASES), "subject": size, "at": seats * size, "owner": deeds * seats}
    lengths |= dict.fromkeys(("actor", "turn", "cash", "jail", "jail_cards", "out"), seats)
    lengths |= {"progress": 1, "pot": 1, "offers_left": 1, "debt": 1, "creditor": seats}
    lengths |= {"partner": seats, "give": deeds, "take": deeds, "trade_cash": 2}
    if not classic:
        return lengths | {"bank_cash": 1}
    lengths |= {"trade_jail_cards": 2, "mortgaged": deeds, "buildings": deeds, "bank_stock": 2}
    lengths |= {"throw": 1, "doubles": 1, "lot_piece": 2, "lot_price": 1, "bid": 1}
    lengths |= {"bidder": seats, "bidders": seats}
    return lengths | ({"unlapped": seats} if rules["lap_before_buying"] else {})
