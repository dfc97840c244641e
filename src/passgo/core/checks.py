"""The checks that rules of both families are made of. Each returns None when all is well."""

from mypy_extensions import i64

from passgo.core import frames
from passgo.core.frames import Stage
from passgo.core.moves import Move
from passgo.core.player import FREE, Player
from passgo.core.refusal import Refusal, TooLittleCash
from passgo.core.table import Table


def not_now(table: Table) -> Refusal:
    decision = table.decision
    return Refusal("waiting_for_" + decision.stage.name, {"player": decision.player})


def answers(table: Table, move: Move, stage: Stage) -> Refusal | None:
    """The move must answer a decision of this kind, and come from the awaited player."""
    decision = table.decision
    if decision.stage is stage and decision.player == move.player:
        return None
    return not_now(table)


def has_cash(player: Player, amount: i64) -> Refusal | None:
    return None if player.cash >= amount else TooLittleCash(player.seat, amount, player.cash)


def owns(table: Table, seat: i64, space: i64) -> Refusal | None:
    if 0 <= space < table.board.size and table.owner[space] == seat:
        return None
    if not table.board.has_deed(space):
        return Refusal("not_a_deed", {"number": space})
    return Refusal("not_the_owner", {"player": seat, "space": space})


def may_leave_jail(table: Table, move: Move) -> Refusal | None:
    if table.players[move.player].jail == FREE:
        return Refusal("not_in_jail", {"player": move.player})
    return answers(table, move, frames.ROLL)


def may_use_jail_card(table: Table, move: Move) -> Refusal | None:
    refusal = may_leave_jail(table, move)
    if refusal is None and not table.players[move.player].jail_cards:
        return Refusal("no_jail_card", {"player": move.player})
    return refusal


def may_pay_debt(table: Table, move: Move) -> Refusal | None:
    return answers(table, move, frames.DEBT) or has_cash(
        table.players[move.player], table.decision.amount
    )
