"""A game as it is on disk."""

from dataclasses import dataclass, replace
from typing import Any

from passgo.api.game import Game
from passgo.server.charter import Charter
from passgo.server.seating import Seat


@dataclass(frozen=True)
class Reading:
    """The seconds that the clocks had left, and never a time of day."""

    left: float | None = None
    resumes: bool = False
    """Whether they run as soon as the game is loaded, with no page to wait for."""
    countdowns: dict[str, Any] | None = None


@dataclass(frozen=True)
class Imported:
    """What a record says, in place of a `Game`: it has no secrets to play on from."""

    now: dict[str, Any]
    commitment: str
    dealt: bool
    revealed: dict[str, Any]
    """The seed and the stacked cards, if the game was over."""


@dataclass(frozen=True)
class Saved:
    """Never changed, its `game` included: a change makes a new one, adopted once it is stored."""

    id: str
    charter: Charter
    seats: list[Seat]
    holders: dict[bytes, int]
    """Who holds each key, by its digest."""
    game: Game | None = None
    seq: int = 0
    start: dict[str, Any] | None = None
    opening: list[list[dict[str, Any]]] | None = None
    clocks: Reading = Reading()
    paused: bool = False
    turn_seconds: int | None = None
    rematch: str | None = None
    imported: Imported | None = None

    def with_seat(self, number: int, **changes: Any) -> "Saved":
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=seats)
