"""What is in the box, and whether the rules for older players are on."""

from typing import final

from mypy_extensions import i64


@final
class Settings:
    """`starting_cash` is each player's share of the notes."""

    def __init__(
        self, variant: str, starting_cash: i64, notes: i64, presents: i64, faces: list[int]
    ) -> None:
        self.older = variant == "older"
        self.starting_cash = starting_cash
        self.notes = notes
        self.presents = presents
        self.faces = faces
