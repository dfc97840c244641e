"""Building and lifting mortgages, with cash kept back for the rents ahead."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core import frames, moves
from passgo.core.board import Group, Space
from passgo.core.moves import Move, Verb
from passgo.core.player import UNKNOWN, Player
from passgo.rules.classic import building, debt, mortgage, raising_money, rent, shortage
from passgo.rules.classic.table import ClassicTable

# Rents leap at the third house. Groups are compared there, and it is worth borrowing to get there.
WELL_BUILT: Final = 3


def worst_rent(table: ClassicTable, me: Player) -> i64:
    """The dearest rent on a rival's whole colour."""
    worst: i64 = 0
    for rival in table.players:
        if rival is not me:
            if rival.top_rent == UNKNOWN:
                rival.top_rent = top_rent(table, rival)
            worst = max(worst, rival.top_rent)
    return worst


def top_rent(table: ClassicTable, owner: Player) -> i64:
    top: i64 = 0
    for group in owner.colours:
        street = group.deeds[-1] if table.settings.even_building else _tallest(table, group)
        top = max(top, rent.street_rent(table, owner, street, table.level(street)))
    return top


def _tallest(table: ClassicTable, group: Group) -> Space:
    return table.board.spaces[max([(table.levels[street], street) for street in group.spaces])[1]]


def reserve(table: ClassicTable, me: Player) -> i64:
    return table.board.fine + worst_rent(table, me) // 4


@final
@mypyc_attr(acyclic=True)
class Reserve:
    """The reserve, worked out once for a decision however many houses go up within it."""

    def __init__(self) -> None:
        self.decision = frames.GAME_OVER
        self.decision_id: i64 = 0
        self.amount: i64 = 0

    def now(self, table: ClassicTable, me: Player) -> i64:
        if table.decision is not self.decision or table.decision_id != self.decision_id:
            self.decision = table.decision
            self.decision_id = table.decision_id
            self.amount = reserve(table, me)
        return self.amount


def return_on_building(table: ClassicTable, me: Player, street: Space, level: i64) -> i64:
    """Extra rent for the money, looking as far as the third house."""
    goal = max(level + 1, WELL_BUILT)
    extra = rent.street_rent(table, me, street, goal) - rent.street_rent(table, me, street, level)
    return 100 * extra // ((goal - level) * street.group.house_price)


def is_next(table: ClassicTable, me: Player, street: Space, lowest: i64) -> bool:
    """Whether a street could take a piece, cash and mortgages apart. `lowest` is its group's."""
    level = table.level(street)
    if level == table.settings.hotel or (level > lowest and table.settings.even_building):
        return False
    in_stock = building.stock(table, table.piece_above(level)) > 0
    return in_stock and shortage.lap_refusal(table, me, street) is None


def best_site(table: ClassicTable, me: Player) -> Space | None:
    best: Space | None = None
    best_return: i64 = 0
    for group in me.colours:
        if table.mortgaged & group.mask:
            continue
        lowest = table.lowest_level(group)
        if lowest == table.settings.hotel:
            continue
        for street in group.deeds:
            if is_next(table, me, street, lowest):
                earns = return_on_building(table, me, street, table.level(street))
                if earns > best_return:
                    best, best_return = street, earns
    return best


def improve(table: ClassicTable, me: Player, kept: Reserve) -> Move | None:
    """Free the whole colours, build on them, and only then free the odd deeds."""
    colours = me.whole & table.board.streets
    if not colours and not (me.deeds & table.mortgaged and me.cash > table.board.salary):
        return None
    spare = me.cash - kept.now(table, me)
    if spare <= table.board.salary and _is_out_of_reach(table, me, spare):
        return None
    site = best_site(table, me)
    if site is not None and table.level(site) < WELL_BUILT:
        price = site.group.house_price
        return _afford(table, me, moves.BUILD, site, price - spare)
    if colours & table.mortgaged:
        deed = table.board.first_in(colours & table.mortgaged)
        cost = mortgage.lifting_cost(table, deed)
        return _afford(table, me, moves.UNMORTGAGE, deed, cost - spare)
    if site is not None:
        return Move(moves.BUILD, me.seat, site.index) if spare >= site.group.house_price else None
    if spare > table.board.salary and me.deeds & table.mortgaged:
        deed = table.board.first_in(me.deeds & table.mortgaged)
        if spare - mortgage.lifting_cost(table, deed) > table.board.salary:
            return Move(moves.UNMORTGAGE, me.seat, deed.index)
    return None


def _is_out_of_reach(table: ClassicTable, me: Player, spare: i64) -> bool:
    """Neither the cheapest house nor the next lifting can be had, so no site need be looked for."""
    if not me.colours:
        return True
    least = me.colours[0].house_price
    pawned = me.whole & table.board.streets & table.mortgaged
    if pawned:
        least = min(least, mortgage.lifting_cost(table, table.board.first_in(pawned)))
    return least > spare and not _can_borrow(table, me, least - spare)


def _afford(
    table: ClassicTable, me: Player, wish: Verb, deed: Space, shortfall: i64
) -> Move | None:
    return Move(wish, me.seat, deed.index) if shortfall <= 0 else borrow(table, me, shortfall)


def odd_deeds(table: ClassicTable, me: Player) -> i64:
    """Those that can be mortgaged without touching a whole colour."""
    return me.deeds & ~(me.whole & table.board.streets) & ~table.mortgaged


def _can_borrow(table: ClassicTable, me: Player, shortfall: i64) -> bool:
    return debt.raisable(table, odd_deeds(table, me)) >= shortfall


def borrow(table: ClassicTable, me: Player, shortfall: i64) -> Move | None:
    """Mortgage an odd deed, if odd deeds alone can raise the sum."""
    if not _can_borrow(table, me, shortfall):
        return None
    deed = raising_money.spare_deed(table, odd_deeds(table, me), shortfall)
    return None if deed is None else Move(moves.MORTGAGE, me.seat, deed.index)
