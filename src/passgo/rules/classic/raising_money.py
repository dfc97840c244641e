"""A sound way to raise money: give up first what earns least."""

from mypy_extensions import i64

from passgo.core import frames, moves
from passgo.core.board import Group, Space
from passgo.core.moves import Move
from passgo.core.player import Player
from passgo.rules.classic import debt, deed_moves, selling
from passgo.rules.classic.table import ClassicTable


def spare_deed(table: ClassicTable, deeds: i64, shortfall: i64) -> Space | None:
    """Of these deeds, the smallest mortgage that is enough, or failing that the largest."""
    best: Space | None = None
    left = deeds & ~table.mortgaged
    while left:
        deed = table.board.first_in(left)
        left ^= deed.bit
        if best is None:
            best = deed
        elif best.mortgage < shortfall:
            best = deed if deed.mortgage > best.mortgage else best
        elif shortfall <= deed.mortgage < best.mortgage:
            best = deed
    return best


def next_step(table: ClassicTable, player: Player, shortfall: i64) -> Move:
    """Mortgage odd deeds, then bare groups, then sell buildings. The player must have one."""
    streets = player.whole & table.board.streets
    deed = spare_deed(table, player.deeds & ~streets, shortfall)
    if deed is None:
        deed = spare_deed(table, streets & ~table.built, shortfall)
    if deed is not None:
        return Move(moves.MORTGAGE, player.seat, deed.index)
    weakest = _least_built(table, player)
    top = table.highest_level(weakest)
    for street in weakest.deeds:
        if table.level(street) == top and selling.building_refusal(table, street) is None:
            return Move(moves.SELL_BUILDING, player.seat, street.index)
    return Move(moves.SELL_GROUP, player.seat, weakest.spaces[0], selling.most_kept(table, weakest))


def _least_built(table: ClassicTable, player: Player) -> Group:
    weakest: Group | None = None
    for group in player.colours:
        if table.built & group.mask and (
            weakest is None or table.highest_level(group) < table.highest_level(weakest)
        ):
            weakest = group
    assert weakest is not None
    return weakest


def answer_debt(table: ClassicTable) -> Move:
    owed = table.decision
    player = table.players[owed.player]
    if player.cash >= owed.amount:
        return Move(moves.PAY, player.seat)
    if not debt.is_payable(table, owed):
        return Move(moves.GO_BANKRUPT, player.seat)
    return next_step(table, player, owed.amount - player.cash)


def plan(table: ClassicTable) -> list[Move]:
    """Every step from here to paying the debt, or none if it cannot be paid."""
    if table.decision.stage is not frames.DEBT or not debt.is_payable(table, table.decision):
        return []
    trial = table.copy()
    steps = [answer_debt(trial)]
    while steps[-1].verb is not moves.PAY:
        deed_moves.perform(trial, steps[-1])
        steps.append(answer_debt(trial))
    return steps
