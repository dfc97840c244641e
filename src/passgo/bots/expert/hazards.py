"""The features of rent on whole colours: what a player stands to take, and to be hit by."""

from mypy_extensions import i64

from passgo.bots.expert.board_odds import BoardOdds
from passgo.bots.expert.outlook import Outlook
from passgo.bots.expert.scales import squash
from passgo.core import frames
from passgo.rules.classic.table import ClassicTable


def add(
    row: list[float], table: ClassicTable, odds: BoardOdds, own: Outlook, outlooks: list[Outlook]
) -> None:
    _add_takings(row, table, odds, own, outlooks)
    _add_dangers(row, table, odds, own, outlooks)
    row.append(float(_wait(table, own)) / float(len(table.players)))


def _add_takings(
    row: list[float], table: ClassicTable, odds: BoardOdds, own: Outlook, outlooks: list[Outlook]
) -> None:
    """The coming round's rent, if it has built and as things will really stand. Then its blows."""
    hoped = takings = blows = usual_blows = 0.0
    for colour in own.colours:
        for visitor in outlooks:
            if visitor is not own:
                chance = odds.enters(visitor.player, colour.group)
                rent = (
                    colour.rent_at_once if _builds_first(table, own, visitor) else colour.rent_now
                )
                hoped += chance * colour.rent_at_once
                takings += chance * min(rent, max(visitor.means, 0.0) + odds.unit)
                blows += chance * _blow(odds, rent, visitor)
                traffic = odds.traffic[colour.group.index]
                usual_blows += traffic * _blow(odds, colour.rent_at_once, visitor)
    row.append(squash(hoped / odds.unit))
    row.append(squash(takings / odds.unit))
    row.append(blows)
    row.append(usual_blows / float(len(outlooks) - 1))


def _add_dangers(
    row: list[float], table: ClassicTable, odds: BoardOdds, own: Outlook, outlooks: list[Outlook]
) -> None:
    """How much its next turn may leave it short, and the blows of that turn and of any throw."""
    short = blows = usual_blows = 0.0
    for owner in outlooks:
        if owner is not own:
            for colour in owner.colours:
                chance = odds.enters(own.player, colour.group)
                rent = colour.rent_at_once if _builds_first(table, owner, own) else colour.rent_now
                short += chance * max(rent - own.liquid / 2.0, 0.0)
                blow = _blow(odds, colour.rent_at_once, own)
                blows += chance * blow
                usual_blows += odds.traffic[colour.group.index] * blow
    row.append(squash(short / odds.unit))
    row.append(blows)
    row.append(usual_blows)


def _blow(odds: BoardOdds, rent: float, visitor: Outlook) -> float:
    """From 0, for a rent that the visitor hardly feels, to 1 for one that it cannot bear."""
    cushion = max(visitor.means, 0.0) + odds.unit / 4.0
    return rent * rent / (rent * rent + cushion * cushion)


def _builds_first(table: ClassicTable, owner: Outlook, visitor: Outlook) -> bool:
    """Players mostly build in their own turn."""
    return owner.player.seat == table.turn or _wait(table, owner) < _wait(table, visitor)


def _wait(table: ClassicTable, own: Outlook) -> i64:
    """The seats that throw before it does."""
    seats: i64 = len(table.players)
    thrown: i64 = 0 if table.stack[0].stage is frames.ROLL else 1
    return (own.player.seat - table.turn - thrown + 2 * seats) % seats
