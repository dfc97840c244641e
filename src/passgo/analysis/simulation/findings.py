"""The numbers in a simulation's report, which the tables and the charts show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from passgo.editions import Edition


@dataclass(frozen=True)
class Standing:
    """A bot's or a seat's wins, a tie being shared, and the rate's 95% confidence interval."""

    name: str
    wins: float
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Length:
    """In turns. Nine games in ten last from `p5` to `p95`."""

    mean: float
    shortest: int
    p5: int
    median: int
    p95: int
    longest: int


@dataclass(frozen=True)
class Return:
    """A deed's or a group's mean `cost` and `rent` in a game, and the second over the first."""

    name: str
    group: str
    spaces: list[int]
    cost: float
    rent: float
    ratio: float | None


@dataclass(frozen=True)
class FirstOwners(Standing):
    """How those who first held a whole group fared, in the `games` in which anyone held it."""

    group: str
    games: int


@dataclass(frozen=True)
class Lineup:
    """What the tables and the charts say about who played, beyond the bots' names."""

    first: int = 0
    cash: tuple[int | None, ...] = ()
    is_uniform: bool = False
    """The same bot had every seat and the same cash, so its rates of wins differ only by luck."""


@dataclass(frozen=True)
class Findings:
    edition: str
    rules: dict[str, Any]
    seed: int
    games: int
    unfinished: int
    interrupted: bool
    seconds: float = field(compare=False)
    turns: int
    rounds: int
    trades: int
    auctions: int
    bots: list[Standing]
    seats: list[Standing]
    length: Length
    lengths: dict[int, int] = field(repr=False)
    deeds: list[Return] = field(repr=False)
    groups: list[Return] = field(repr=False)
    _edition: Edition = field(repr=False, compare=False)
    # The defaults stand in for these in a report that was pickled without them.
    first_owners: Sequence[FirstOwners] = field(default=(), repr=False)
    _lineup: Lineup = field(default=Lineup(), repr=False, compare=False)


@dataclass(frozen=True)
class Difference:
    """A figure on each side, `after` less `before`, and that difference's 95% interval."""

    name: str
    before: float
    after: float
    difference: float
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Differences:
    """`bots`, `seats` and `unfinished` are shares of the games, and `length` is mean turns."""

    seed: int
    games: int
    interrupted: bool
    changes: dict[str, Any]
    rests_on: list[str]
    alike: bool
    bots: list[Difference]
    seats: list[Difference]
    length: Difference
    unfinished: Difference
    before: Findings = field(repr=False)
    after: Findings = field(repr=False)
