"""Debts: what cash covers is paid at once, and anything more waits for the debtor."""

from mypy_extensions import i64

from passgo.core import checks, frames
from passgo.core.frames import Frame
from passgo.core.money import BANK, EVERYONE, POT, Why
from passgo.core.moves import Move
from passgo.core.player import Player
from passgo.core.refusal import Refusal
from passgo.rules.classic import selling
from passgo.rules.classic.table import ClassicTable


def collector(table: ClassicTable) -> i64:
    """Where taxes, fines and card payments go."""
    return POT if table.settings.free_parking_pot else BANK


def charge(table: ClassicTable, debtor: Player, creditor: i64, amount: i64, why: Why) -> None:
    if debtor.cash >= amount:
        settle(table, debtor.seat, debtor.seat, creditor, amount, why)
    else:
        table.stack.append(Frame(frames.DEBT, debtor.seat, why.space, amount, creditor, why))


def settle(
    table: ClassicTable, payer: i64, debtor: i64, creditor: i64, amount: i64, why: Why
) -> None:
    """Pay a debt from the payer's purse. One to everyone is shared evenly among the others."""
    if creditor == EVERYONE:
        rivals = table.rivals(debtor)
        for rival in rivals:
            table.pay(payer, rival.seat, amount // len(rivals), why)
    else:
        table.pay(payer, creditor, amount, why)


def pay(table: ClassicTable) -> None:
    debt = table.stack.pop()
    settle(table, debt.player, debt.player, debt.to, debt.amount, debt.why)


def open_debt(table: ClassicTable, seat: i64) -> i64:
    """What the seat has been asked to pay, even while a mortgage choice interrupts."""
    for frame in table.stack:
        if frame.stage is frames.DEBT and frame.player == seat:
            return frame.amount
    return 0


def raisable(table: ClassicTable, deeds: i64) -> i64:
    """Half the cost of the buildings on these deeds, and the mortgages still to be had."""
    total: i64 = 0
    left = deeds & ~table.mortgaged
    while left:
        deed = table.board.first_in(left)
        left ^= deed.bit
        total += deed.mortgage
        if table.built & deed.bit:
            total += table.level(deed) * selling.resale(deed.group)
    return total


def means(table: ClassicTable, player: Player) -> i64:
    return player.cash + raisable(table, player.deeds)


def is_payable(table: ClassicTable, debt: Frame) -> bool:
    return means(table, table.players[debt.player]) >= debt.amount


def bankruptcy_refusal(table: ClassicTable, move: Move) -> Refusal | None:
    refusal = checks.answers(table, move, frames.DEBT)
    if refusal is None and is_payable(table, table.decision):
        return Refusal("debt_is_payable", {"player": move.player, "amount": table.decision.amount})
    return refusal
