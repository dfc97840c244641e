"""What a deed earns from one opponent at each level of building, and how soon that repays it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from passgo.analysis.odds.chain import Throw
from passgo.core.board import Space
from passgo.rules.classic.turn import FACES

MEAN_THROW = FACES + 1


@dataclass(frozen=True)
class Level:
    """`basis` is "alone", "group", "houses", "hotel" or "owned", and `count` how many of those.

    Turns are one opponent's. `payback_turns` is None for what never earns.
    """

    basis: str
    count: int
    cost: int
    rent_per_turn: float
    payback_turns: float | None


def _level(basis: str, count: int, cost: int, income: float) -> Level:
    return Level(basis, count, cost, income, cost / income if income else None)


def street_levels(street: Space, visits: Sequence[Throw], most_houses: int) -> list[Level]:
    """Here and below, a visit's chance is per turn."""
    often = sum(visit.chance for visit in visits)
    price, house, rents = street.price, street.group.house_price, street.rents
    alone = [_level("alone", 0, price, often * rents[0])] if len(street.group.spaces) > 1 else []
    houses = [
        _level("houses", count, price + count * house, often * rents[count])
        for count in range(1, most_houses + 1)
    ]
    hotel = _level("hotel", 1, price + (most_houses + 1) * house, often * rents[-1])
    return [*alone, _level("group", 0, price, often * 2 * rents[0]), *houses, hotel]


def owned_levels(deed: Space, visits: Sequence[Throw]) -> list[Level]:
    """A station or a utility, by how many of its group the owner holds."""

    def due(visit: Throw, rent: int) -> int:
        factor = visit.rest.factor
        if deed.kind == "station":
            return rent * (factor or 1)
        return factor * MEAN_THROW if factor else rent * visit.pips

    return [
        _level("owned", count, deed.price, sum(visit.chance * due(visit, rent) for visit in visits))
        for count, rent in enumerate(deed.rents[: len(deed.group.spaces)], start=1)
    ]


def party_levels(party: Space, visits: Sequence[Throw], *, pairs_double: bool) -> list[Level]:
    income = int(party.price) * sum(visit.chance for visit in visits)
    alone = [_level("alone", 0, party.price, income)] if len(party.group.spaces) > 1 else []
    return [*alone, _level("group", 0, party.price, 2 * income if pairs_double else income)]


def group_levels(deeds: Iterable[Sequence[Level]]) -> list[Level]:
    """The sums for a whole group in one hand, built evenly."""
    levels = []
    for parts in zip(*deeds, strict=True):
        basis, count = parts[0].basis, parts[0].count
        if basis != "alone" and (basis != "owned" or count == len(parts)):
            cost = sum(part.cost for part in parts)
            levels.append(_level(basis, count, cost, sum(part.rent_per_turn for part in parts)))
    return levels
