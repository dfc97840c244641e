"""What each deed cost and earned, summed over any number of games."""

from typing import Final, final

from mypy_extensions import i64

from passgo.core.board import NOWHERE, Board
from passgo.core.money import Why


@final
class Account:
    """`cost` is what the Bank got for a deed and its buildings, less what it paid back for them."""

    def __init__(self) -> None:
        self.cost: i64 = 0
        self.rent: i64 = 0


@final
class Ledger:
    """A simulation's stand-in for events, which would cost more than the games themselves."""

    def __init__(self, board: Board) -> None:
        self.accounts: Final = [Account() for _ in board.spaces]
        self.trades: i64 = 0
        self.auctions: i64 = 0

    def enter(self, amount: i64, why: Why) -> None:
        if why.space == NOWHERE:
            return
        account, reason = self.accounts[why.space], why.reason
        if reason == "rent" or reason == "gift":
            account.rent += amount
        elif reason == "building" or reason == "purchase" or reason == "auction":
            account.cost += amount
        elif reason == "sale" and not why.basis:
            account.cost -= amount
