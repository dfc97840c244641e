"""Moving round the board, always forwards."""

from typing import Final

from mypy_extensions import i64

from passgo.core import pieces
from passgo.core.money import BANK, Why
from passgo.core.player import Player
from passgo.rules.junior import notes
from passgo.rules.junior.table import JuniorTable

SALARY: Final = Why("salary")


def advance(table: JuniorTable, player: Player, steps: i64, reason: str) -> None:
    """Landing on or passing GO pays, before the space is settled."""
    if pieces.walk(table, player, steps, reason):
        notes.collect(table, BANK, player, table.board.salary, SALARY)
