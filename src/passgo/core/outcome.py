"""How a game came out."""

from typing import Any, final

from mypy_extensions import i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class Score:
    """A player's worth, in the parts that it adds up from."""

    def __init__(self, cash: i64, deeds: i64, buildings: i64 = 0, claims: i64 = 0) -> None:
        self.cash = cash
        self.deeds = deeds
        self.buildings = buildings
        self.claims = claims

    def total(self) -> i64:
        return self.cash + self.deeds + self.buildings + self.claims

    def describe(self) -> dict[str, Any]:
        return {
            "cash": self.cash,
            "deeds": self.deeds,
            "buildings": self.buildings,
            "claims": self.claims,
        }


@final
@mypyc_attr(acyclic=True)
class Outcome:
    """The winning seats, every seat's score, and why the game ended."""

    def __init__(self, winners: list[int], scores: list[int], reason: str) -> None:
        self.winners = winners
        self.scores = scores
        self.reason = reason

    def describe(self) -> dict[str, Any]:
        return {"winners": self.winners.copy(), "scores": self.scores.copy(), "reason": self.reason}
