"""Selling buildings back to the Bank, at half price and evenly."""

from mypy_extensions import i64

from passgo.core.board import Group, Space
from passgo.core.money import BANK, Why
from passgo.core.refusal import Refusal
from passgo.rules.classic.table import ClassicTable


def resale(group: Group) -> i64:
    return group.house_price // 2


def building_refusal(table: ClassicTable, street: Space) -> Refusal | None:
    """A hotel turns into houses, which the Bank must have."""
    level = table.level(street)
    if level == 0:
        return Refusal("nothing_to_sell", {"space": street.index})
    if table.settings.even_building and level < table.highest_level(street.group):
        return Refusal("sell_evenly", {"group": street.group.name})
    if level == table.settings.hotel and table.houses < table.settings.most_houses:
        return Refusal("too_few_houses", {"count": table.houses})
    return None


def sell_building(table: ClassicTable, street: Space) -> None:
    table.set_level(street.index, table.level(street) - 1, "sold")
    table.pay(BANK, table.owner[street.index], resale(street.group), Why("sale", street.index))


def most_kept(table: ClassicTable, group: Group) -> i64:
    """The most houses that a sale of the group could leave standing."""
    to_be_had = table.houses
    for street in group.deeds:
        to_be_had += table.houses_at(table.level(street))
    return min(min(table.total_level(group) - 1, _without_hotels(table, group)), to_be_had)


def _without_hotels(table: ClassicTable, group: Group) -> i64:
    """The houses that would stand if each hotel were turned back into houses."""
    return table.settings.most_houses * group.size - table.houses_wanting(group)


def group_refusal(table: ClassicTable, street: Space, keep: i64) -> Refusal | None:
    """The sale must sell something, leave no hotel, and keep only houses that can be had."""
    group = street.group
    if keep >= table.total_level(group):
        return Refusal("sells_nothing", {"group": group.name})
    if keep > _without_hotels(table, group):
        return Refusal("leaves_a_hotel", {"group": group.name})
    if keep > most_kept(table, group):
        return Refusal("too_few_houses", {"count": table.houses})
    return None


def _tallest(levels: list[i64]) -> i64:
    tallest: i64 = 0
    for place in range(1, len(levels)):
        if levels[place] > levels[tallest]:
            tallest = place
    return tallest


def sell_group(table: ClassicTable, group: Group, keep: i64) -> None:
    """Always take from the tallest street, the earliest first."""
    sold = table.total_level(group) - keep
    levels = [table.levels[street] for street in group.spaces]
    for _ in range(sold):
        levels[_tallest(levels)] -= 1
    # Houses go back before hotels are broken up, so that the stock never dips below nothing.
    for hotels in (False, True):
        for place, street in enumerate(group.spaces):
            level = table.levels[street]
            if level != levels[place] and (level == table.settings.hotel) == hotels:
                table.set_level(street, levels[place], "sold")
                if table.ledger is not None:
                    refund = (level - levels[place]) * resale(group)
                    table.ledger.accounts[street].cost -= refund
    first = group.spaces[0]
    table.pay(BANK, table.owner[first], sold * resale(group), Why("sale", first, "group", sold))
