"""Rent, paid on landing or, where it must be asked for, on the owner's claim."""

from typing import Final

from mypy_extensions import i64

from passgo.core import checks
from passgo.core.board import Space, size_of
from passgo.core.money import Why
from passgo.core.moves import Move
from passgo.core.player import FREE, Player
from passgo.core.refusal import Refusal
from passgo.rules.classic import debt
from passgo.rules.classic.table import Claim, ClassicTable

HOTEL_RENT: Final = 5
TURNS_TO_ASK: Final = 2


def collects(table: ClassicTable, deed: Space) -> bool:
    """Whether an owned deed charges its visitors."""
    if table.mortgaged & deed.bit:
        return False
    return table.settings.rent_in_jail or table.players[table.owner[deed.index]].jail == FREE


def is_due(table: ClassicTable, visitor: Player, deed: Space) -> bool:
    owner = table.owner[deed.index]
    return owner >= 0 and owner != visitor.seat and collects(table, deed)


def street_rent(table: ClassicTable, owner: Player, street: Space, level: i64) -> i64:
    """Rent on a bare street doubles once its owner holds the whole group."""
    if level == table.settings.hotel:
        level = HOTEL_RENT
    rent: i64 = street.rents[level]
    if level == 0 and owner.whole & street.bit:
        return 2 * rent
    return rent


def number_owned(owner: Player, deed: Space) -> i64:
    """Mortgaged stations and utilities count too."""
    return size_of(owner.deeds & deed.group.mask)


def visit(table: ClassicTable, visitor: Player, deed: Space) -> None:
    """Charge the usual rent on a deed where rent is due."""
    owner = table.players[table.owner[deed.index]]
    if deed.kind == "street":
        level = table.level(deed)
        why = Why("rent", deed.index, _basis(table, owner, deed), table.houses_at(level))
        _demand(table, visitor, owner.seat, street_rent(table, owner, deed, level), why)
    elif deed.kind == "station":
        visit_station(table, visitor, deed, 1)
    else:
        visit_utility(table, visitor, deed, deed.rents[number_owned(owner, deed) - 1])


def _basis(table: ClassicTable, owner: Player, street: Space) -> str:
    level = table.level(street)
    if level == 0:
        return "group" if owner.whole & street.bit else "bare"
    return "hotel" if level == table.settings.hotel else "houses"


def visit_station(table: ClassicTable, visitor: Player, station: Space, factor: i64) -> None:
    owner = table.players[table.owner[station.index]]
    count = number_owned(owner, station)
    why = Why("rent", station.index, "stations" if factor == 1 else "stations_card", count, factor)
    _demand(table, visitor, owner.seat, factor * station.rents[count - 1], why)


def visit_utility(table: ClassicTable, visitor: Player, utility: Space, factor: i64) -> None:
    throw = table.throw[0] + table.throw[1]
    why = Why("rent", utility.index, "throw", throw, factor)
    _demand(table, visitor, table.owner[utility.index], factor * throw, why)


def _demand(table: ClassicTable, visitor: Player, owner: i64, amount: i64, why: Why) -> None:
    if not table.settings.ask_for_rent:
        debt.charge(table, visitor, owner, amount, why)
    elif amount > 0:
        claim = Claim(visitor.seat, owner, amount, table.turns, why)
        table.claims += (claim,)
        if table.events is not None:
            table.events.append({"type": "claim_opened", **claim.describe(), **why.describe()})


def oldest_claim(table: ClassicTable, owner: i64) -> Claim | None:
    for claim in table.claims:
        if claim.owner == owner:
            return claim
    return None


def claim_refusal(table: ClassicTable, move: Move) -> Refusal | None:
    if oldest_claim(table, move.player) is None:
        return Refusal("nothing_to_claim", {"player": move.player})
    return None if table.decision.stage.calm else checks.not_now(table)


def collect(table: ClassicTable, owner: i64) -> None:
    claim = oldest_claim(table, owner)
    assert claim is not None
    close_claim(table, claim, "claimed")
    debt.charge(table, table.players[claim.visitor], owner, claim.amount, claim.why)


def lapse_late_claims(table: ClassicTable) -> None:
    """A claim lapses when the second player to have a turn after the visitor throws."""
    for claim in table.claims:
        if table.turns - claim.turns >= TURNS_TO_ASK:
            close_claim(table, claim, "lapsed")


def claimed_from(table: ClassicTable, visitor: i64) -> i64:
    total: i64 = 0
    for claim in table.claims:
        if claim.visitor == visitor:
            total += claim.amount
    return total


def close_claim(table: ClassicTable, claim: Claim, reason: str) -> None:
    if table.events is not None:
        index = table.claims.index(claim)
        table.events.append(
            {"type": "claim_closed", **claim.describe(), "index": index, "reason": reason}
        )
    table.claims = tuple([other for other in table.claims if other is not claim])
