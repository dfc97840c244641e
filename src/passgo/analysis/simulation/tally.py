"""Sums over games. All are whole numbers, so they add up alike however the games are shared out."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple


class Row(NamedTuple):
    """One game. `winners` are seats, and a game stopped by the round limit has none."""

    game: int
    seed: int
    rotation: int
    turns: int
    rounds: int
    trades: int
    auctions: int
    reason: str
    winners: tuple[int, ...]
    scores: list[int]


@dataclass
class Tally:
    """Its size is bounded by the board and the round limit, not by the number of games."""

    games: int = 0
    rounds: int = 0
    trades: int = 0
    auctions: int = 0
    # Games, by rotation and winning seats, and by their length in turns.
    endings: Counter[tuple[int, tuple[int, ...]]] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    # Money, by space.
    costs: Counter[int] = field(default_factory=Counter)
    rents: Counter[int] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.rounds += other.rounds
        self.trades += other.trades
        self.auctions += other.auctions
        self.endings.update(other.endings)
        self.lengths.update(other.lengths)
        self.costs.update(other.costs)
        self.rents.update(other.rents)


class Batch(NamedTuple):
    """What a worker sends back. `rows` is empty unless they were asked for."""

    tally: Tally
    rows: list[Row]
    seconds: float
    compiled: bool
