"""What each deed cost and earned, and how each group's first owner fared, over many games."""

from typing import Final, final

from mypy_extensions import i64

from passgo.core.board import NOWHERE, Board, Group
from passgo.core.frames import NOBODY
from passgo.core.money import Why
from passgo.core.player import Player


@final
class Account:
    """`cost` is what the Bank got for a deed and its buildings, less what it paid back for them."""

    def __init__(self) -> None:
        self.cost: i64 = 0
        self.rent: i64 = 0


@final
class FirstOwner:
    """Who first held a whole group in this game, and in how many `games` anyone has."""

    def __init__(self, group: Group) -> None:
        self.group: Final = group
        self.seat: i64 = NOBODY
        self.games: i64 = 0
        self.shares_won: i64 = 0


@final
class Ledger:
    """A simulation's stand-in for events, which would cost more than the games themselves."""

    def __init__(self, board: Board) -> None:
        self.accounts: Final = [Account() for _ in board.spaces]
        self.trades: i64 = 0
        self.auctions: i64 = 0
        self.first_owners: Final = [FirstOwner(group) for group in board.groups]
        # The rest is about this game alone. `claimed` has the spaces of groups with a first owner.
        self.bankrupt: tuple[int, ...] = ()
        self.claimed: i64 = 0
        self.groups_changed = False

    def begin_game(self, players: list[Player]) -> None:
        self.bankrupt = ()
        self.claimed = 0
        for first in self.first_owners:
            first.seat = NOBODY
        self.note_first_owners(players)

    def note_first_owners(self, players: list[Player]) -> None:
        """Called at a decision, so neither half a trade nor the last estate of a game counts."""
        self.groups_changed = False
        for player in players:
            fresh = player.whole & ~self.claimed
            if fresh:
                self.claimed |= fresh
                for first in self.first_owners:
                    if fresh & first.group.mask:
                        first.seat = player.seat
                        first.games += 1

    def credit_win(self, seat: i64, shares: i64) -> None:
        for first in self.first_owners:
            if first.seat == seat:
                first.shares_won += shares

    def enter(self, amount: i64, why: Why) -> None:
        if why.space == NOWHERE:
            return
        reason = why.reason
        if reason == "rent" or reason == "gift":
            self.accounts[why.space].rent += amount
        elif reason == "building" or reason == "purchase" or reason == "auction":
            self.accounts[why.space].cost += amount
        elif reason == "sale" and not why.basis:
            self.accounts[why.space].cost -= amount
