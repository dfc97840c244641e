"""A game as it is on disk."""

from dataclasses import dataclass
from typing import Any

from passgo.api.game import Game
from passgo.server.charter import Charter
from passgo.server.seating import Seat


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
    clock_left: float | None = None
    clock_resumes: bool = False
    """Whether the clock runs as soon as the game is loaded, with no page to wait for."""
