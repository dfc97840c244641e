"""What a Junior game adds to the table: its one die."""

from typing import Any, Final, final

from mypy_extensions import i64

from passgo.core.board import Board
from passgo.core.frames import Stage
from passgo.core.opening import face_names
from passgo.core.player import Player
from passgo.core.table import Table
from passgo.rules.junior import stages
from passgo.rules.junior.settings import Settings

NOT_THROWN: Final = -1


@final
class JuniorTable(Table):
    """Here the pot is the Party Box, and the Bank holds real notes."""

    def __init__(
        self, board: Board, players: list[Player], owner: list[i64], settings: Settings
    ) -> None:
        super().__init__(board, players, owner)
        self.settings = settings
        self.face = NOT_THROWN

    def count_bank(self) -> None:
        """The Bank holds the rest of the notes."""
        self.bank = self.settings.notes - self.pot - sum([player.cash for player in self.players])

    def copy(self) -> "JuniorTable":
        players = [player.copy() for player in self.players]
        twin = JuniorTable(self.board, players, self.owner.copy(), self.settings)
        self.copy_to(twin)
        twin.face = self.face
        return twin

    def describe(self) -> dict[str, Any]:
        position = super().describe()
        position["throw"] = None if self.face == NOT_THROWN else face_names([self.face])
        return position

    def dump(self) -> dict[str, Any]:
        return {**super().dump(), "face": self.face}

    def load(self, saved: dict[str, Any]) -> None:
        super().load(saved)
        self.face = saved["face"]

    def stages(self) -> list[Stage]:
        return stages.ALL
