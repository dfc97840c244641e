"""Taxes: a flat sum, or where the space offers it a share of everything owned."""

from mypy_extensions import i64

from passgo.core import moves
from passgo.core.board import Space
from passgo.core.frames import Frame
from passgo.core.money import Why
from passgo.core.player import Player
from passgo.rules.classic import debt, stages
from passgo.rules.classic.table import ClassicTable


def levy(table: ClassicTable, player: Player, space: Space) -> None:
    """The Short Game leaves no choice."""
    if space.tax_percent and not table.settings.short:
        table.stack.append(Frame(stages.TAX, player.seat, space.index))
    else:
        _charge(table, player, space, moves.FLAT)


def pay(table: ClassicTable, player: Player, method: i64) -> None:
    _charge(table, player, table.board.spaces[table.stack.pop().space], method)


def taxable(table: ClassicTable, player: Player) -> i64:
    """Cash, the printed price of every deed (mortgaged too) and the cost of buildings."""
    total = player.cash
    for deed in table.board.deeds:
        if player.deeds & deed.bit:
            total += deed.price + table.level(deed) * deed.group.house_price
    return total


def share(space: Space, base: i64) -> i64:
    return (base * space.tax_percent + 99) // 100


def _charge(table: ClassicTable, player: Player, space: Space, method: i64) -> None:
    if method == moves.FLAT:
        debt.charge(table, player, debt.collector(table), space.tax, Why("tax", space.index))
    else:
        base = taxable(table, player)
        why = Why("tax", space.index, "percent", base, space.tax_percent)
        debt.charge(table, player, debt.collector(table), share(space, base), why)
