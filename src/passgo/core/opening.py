"""Starting a new game: the deal, and the throw for who goes first."""

from typing import Any

from mypy_extensions import i64

from passgo.core.frames import NOBODY
from passgo.core.moves import CHANCE_FACE
from passgo.core.referee import Referee
from passgo.core.rulebook import Rulebook
from passgo.core.secrets import shuffle
from passgo.core.stream import open_stream
from passgo.core.table import Table


def open_game(rulebook: Rulebook, table: Table, seed: bytes, first: i64) -> Referee:
    """Start on a newly laid table. If `first` is NOBODY the players throw for it."""
    rulebook.deal(table, open_stream(seed, "deal"))
    if first == NOBODY:
        first = throw_for_first(rulebook, len(table.players), seed, [])
    referee = Referee(rulebook, table, shuffle(table, seed))
    referee.start(first)
    return referee


def throw_for_first(
    rulebook: Rulebook, seats: i64, seed: bytes, rounds: list[list[dict[str, Any]]]
) -> i64:
    """The highest throw starts, and those tied throw again. Each round is added to `rounds`."""
    stream = open_stream(seed, "opening")
    tied = list(range(seats))
    while len(tied) > 1:
        throws = [(seat, rulebook.opening_throw(stream)) for seat in tied]
        rounds.append([{"player": seat, "dice": face_names(dice)} for seat, dice in throws])
        highest = max([sum(dice) for _, dice in throws])
        tied = [seat for seat, dice in throws if sum(dice) == highest]
    return tied[0]


def face_names(dice: list[int]) -> list[object]:
    return ["chance" if face == CHANCE_FACE else face for face in dice]
