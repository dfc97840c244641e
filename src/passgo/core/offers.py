"""A proposed trade."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core.board import mask_of, members


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Side:
    """What one player hands over. `deeds` is a set of spaces."""

    def __init__(self, cash: i64, deeds: i64, jail_cards: i64 = 0) -> None:
        self.cash = cash
        self.deeds = deeds
        self.jail_cards = jail_cards

    def describe(self) -> dict[str, Any]:
        return {"cash": self.cash, "deeds": members(self.deeds), "jail_cards": self.jail_cards}


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Offer:
    """`player` would hand `give` to seat `to`, in return for `take`."""

    def __init__(self, player: i64, to: i64, give: Side, take: Side, number: i64 = 0) -> None:
        self.player = player
        self.to = to
        self.give: Final = give
        self.take: Final = take
        self.number = number

    def involves(self, seat: i64) -> bool:
        return seat == self.player or seat == self.to

    def given_by(self, seat: i64) -> Side:
        return self.give if seat == self.player else self.take

    def received_by(self, seat: i64) -> Side:
        return self.take if seat == self.player else self.give

    def describe(self) -> dict[str, Any]:
        return {
            "id": self.number,
            "player": self.player,
            "to": self.to,
            "give": self.give.describe(),
            "take": self.take.describe(),
        }


def load_offer(saved: dict[str, Any]) -> Offer:
    give, take = _load_side(saved["give"]), _load_side(saved["take"])
    return Offer(saved["player"], saved["to"], give, take, saved["id"])


def _load_side(saved: dict[str, Any]) -> Side:
    return Side(saved["cash"], mask_of(saved["deeds"]), saved["jail_cards"])
