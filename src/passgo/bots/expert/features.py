"""A classic position as the network sees it: one row of numbers for each player still in."""

from typing import Final

from mypy_extensions import i64

from passgo.bots.expert import hazards, holdings, race
from passgo.bots.expert.board_odds import BoardOdds
from passgo.bots.expert.outlook import Outlook, yield_at
from passgo.bots.expert.scales import SMALL_INCOME, squash
from passgo.bots.steady.building_up import WELL_BUILT
from passgo.core.board import size_of
from passgo.core.player import FREE
from passgo.rules.classic.table import HOUSE, ClassicTable

# A sign for each feature, in the groups that `rows` adds. Training keeps the weights of those
# marked + from falling below nothing. They are the player's own money, and the rent that it buys.
SIGNS: Final = "+++?++???????" + "++?+++" + "?????" + "?" * 8 + "?" * 21 + "++?++?"


def rows(table: ClassicTable, odds: BoardOdds) -> list[list[float]]:
    outlooks = [Outlook(table, odds, player) for player in table.players if not player.out]
    sold: i64 = 0
    for player in table.players:
        sold |= player.deeds
    unsold = 1.0 - float(size_of(sold)) / float(max(len(table.board.deeds), 1))
    described: list[list[float]] = []
    for own in outlooks:
        row = _economy(odds, own, outlooks)
        _add_buying_power(row, table, odds, own, outlooks)
        row.append(float(own.player.at) / float(table.board.size))
        row.append(0.0 if own.player.jail == FREE else 1.0)
        row.append(unsold)
        row.append(2.0 / len(outlooks))
        row.append(table.share_in_bank(HOUSE))
        hazards.add(row, table, odds, own, outlooks)
        holdings.add(row, table, odds, own.player, sold)
        described.append(row)
    _add_race(described, table, odds, outlooks)
    return described


def _economy(odds: BoardOdds, own: Outlook, outlooks: list[Outlook]) -> list[float]:
    """Money and income, alone and beside the rivals'."""
    small = SMALL_INCOME * odds.unit
    worth = at_once = soon = at_best = 0.0
    for other in outlooks:
        if other is not own:
            worth += max(other.worth, 0.0)
            at_once += other.at_once
            soon = max(soon, other.soon)
            at_best = max(at_best, other.at_best)
    rivals = float(len(outlooks) - 1)
    wealth = max(own.worth, 0.0)
    return [
        squash(own.liquid / odds.unit),
        squash(own.worth / odds.unit / 4.0),
        wealth / (wealth + worth / rivals + odds.unit),
        squash(own.now / small),
        squash(own.at_once / small),
        squash(own.soon / small),
        squash(own.at_best / small),
        squash((rivals * own.at_once - at_once) / small / 4.0),
        own.soon / (own.soon + soon + small),
        squash(own.odd_income / small),
        squash(at_once / small),
        squash(soon / small),
        squash(at_best / small),
    ]


def _add_buying_power(
    row: list[float], table: ClassicTable, odds: BoardOdds, own: Outlook, outlooks: list[Outlook]
) -> None:
    """What its best colour would earn if the rest were bought at twice the price, or swapped for.

    Then its money, alone and beside the rivals'.
    """
    bought = swapped = 0.0
    for group in table.board.colours:
        held = size_of(own.player.deeds & group.mask)
        if not held:
            continue
        price = float(2 * (group.size - held) * group.deeds[-1].price)
        houses = float((WELL_BUILT + 1) * group.size * group.house_price)
        built = float(table.total_level(group) * group.house_price)
        spent = min(own.liquid + built + odds.unit - price, houses)
        bought = max(bought, odds.paybacks[group.index] * spent)
        if holdings.has_one_holder(table, group.mask & ~own.player.deeds):
            level = (built + max(own.liquid, 0.0)) / float(group.size * group.house_price)
            level = min(level, float(table.settings.hotel))
            swapped = max(swapped, yield_at(table, odds.yields[group.index], level))
    richest = money = 0.0
    for other in outlooks:
        money += max(other.liquid, 0.0)
        if other is not own:
            richest = max(richest, other.liquid)
    row.append(squash(bought / (SMALL_INCOME * odds.unit)))
    row.append(squash(swapped / (SMALL_INCOME * odds.unit)))
    row.append(squash(richest / odds.unit))
    row.append(min(own.liquid / odds.unit, 12.0))
    row.append(squash(float(own.player.cash) / odds.unit))
    row.append(max(own.liquid, 0.0) / (money + odds.unit))


def _add_race(
    described: list[list[float]], table: ClassicTable, odds: BoardOdds, outlooks: list[Outlook]
) -> None:
    """Its money, its income and the rivals' income, after each of two legs."""
    small = SMALL_INCOME * odds.unit
    money = [outlook.liquid for outlook in outlooks]
    incomes = [outlook.at_once for outlook in outlooks]
    for _ in range(2):
        race.leg(table, odds, outlooks, money, incomes)
        total = 0.0
        for income in incomes:
            total += income
        for place, row in enumerate(described):
            row.append(squash(money[place] / odds.unit / 2.0))
            row.append(squash(incomes[place] / small))
            row.append(squash((total - incomes[place]) / small))
