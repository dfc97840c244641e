"""The features of a player's shares of colours, and of what it has to bargain with."""

from mypy_extensions import i64

from passgo.bots.expert.board_odds import BoardOdds
from passgo.bots.expert.scales import squash
from passgo.bots.steady.building_up import WELL_BUILT
from passgo.core.board import size_of
from passgo.core.player import Player
from passgo.rules.classic.table import ClassicTable


def add(row: list[float], table: ClassicTable, odds: BoardOdds, player: Player, sold: i64) -> None:
    _add_shares(row, table, odds, player, sold)
    _add_whole(row, table, odds, player)
    best = total = 0.0
    for rival in table.players:
        if rival is not player and rival.deeds:
            swap = _swap(table, odds, player, rival)
            best, total = max(best, swap), total + swap
    row.append(best)
    row.append(total)


def _add_shares(
    row: list[float], table: ClassicTable, odds: BoardOdds, player: Player, sold: i64
) -> None:
    """A colour counts by its merit, by how `rich` its rent is and by how `quick` it pays back."""
    foothold = quick_share = quick_square = for_sale = keys = 0.0
    nearly = rich_nearly = cheap_nearly = one_away = 0.0
    alone = quick_alone = 0.0
    between_two = rich_between_two = quick_between_two = 0.0
    for group in table.board.colours:
        mine = player.deeds & group.mask
        if not mine:
            continue
        merit, quick = odds.merits[group.index], 20.0 * odds.paybacks[group.index]
        rich = odds.yields[group.index][WELL_BUILT] / odds.unit
        held, missing = size_of(mine), group.mask & ~mine
        share = float(held) / float(group.size)
        foothold += merit
        quick_share += quick * share
        quick_square += quick * quick * share * share
        for_sale += merit * share * float(size_of(missing & ~sold))
        if held + 1 >= group.size:
            nearly += merit
            rich_nearly += rich
            cheap_nearly += odds.unit / float(group.house_price)
            one_away += 0.0 if missing & sold else merit
        if not missing & sold:
            alone += merit * share * share
            quick_alone += quick * share * share
        if has_one_holder(table, missing):
            between_two += merit
            rich_between_two += rich
            quick_between_two += quick
            keys += merit if held == 1 and missing else 0.0
    row.extend([foothold, quick_share, quick_square, for_sale, keys])
    row.extend([nearly, rich_nearly, cheap_nearly, one_away, alone, quick_alone])
    row.extend([between_two, rich_between_two, quick_between_two])


def _add_whole(row: list[float], table: ClassicTable, odds: BoardOdds, player: Player) -> None:
    merits = riches = best = quickest = houses = 0.0
    for group in player.colours:
        merits += odds.merits[group.index]
        riches += odds.yields[group.index][WELL_BUILT] / odds.unit
        best = max(best, odds.merits[group.index])
        quickest = max(quickest, 20.0 * odds.paybacks[group.index])
        for street in group.deeds:
            houses += float(table.houses_at(table.level(street)))
    row.extend([squash(merits), squash(riches), best, quickest])
    row.append(houses / float(max(table.settings.houses, 1)))


def _swap(table: ClassicTable, odds: BoardOdds, player: Player, rival: Player) -> float:
    """The merit of the second best colour that the two hold between them."""
    best = second = 0.0
    both = player.deeds | rival.deeds
    for group in table.board.colours:
        if both & group.mask == group.mask and not (player.whole | rival.whole) & group.mask:
            second = max(second, min(best, odds.merits[group.index]))
            best = max(best, odds.merits[group.index])
    return second


def has_one_holder(table: ClassicTable, deeds: i64) -> bool:
    """True of no deeds at all, so that finishing a colour loses none of its features."""
    for player in table.players:
        if player.deeds & deeds == deeds:
            return True
    return False
