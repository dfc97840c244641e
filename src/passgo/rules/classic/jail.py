"""The ways out of Jail: the fine, a card, or doubles."""

from typing import Final

from passgo.core import checks, frames, pieces
from passgo.core.frames import Frame
from passgo.core.money import Why
from passgo.core.moves import Move
from passgo.core.player import Player
from passgo.core.refusal import Refusal
from passgo.core.secrets import Secrets
from passgo.rules.classic import debt, stages
from passgo.rules.classic.table import ClassicTable

FINE: Final = Why("fine")


def fine_refusal(table: ClassicTable, move: Move) -> Refusal | None:
    """Before throwing, the fine comes from cash in hand."""
    return checks.may_leave_jail(table, move) or checks.has_cash(
        table.players[move.player], table.board.fine
    )


def pay_fine(table: ClassicTable, player: Player) -> None:
    table.pay(player.seat, debt.collector(table), table.board.fine, FINE)
    pieces.release(table, player, "fine")
    table.stack[0] = Frame(frames.ROLL, player.seat)


def use_card(table: ClassicTable, secrets: Secrets, player: Player) -> None:
    pieces.use_jail_card(table, secrets, player)
    table.stack[0] = Frame(frames.ROLL, player.seat)


def throw_for_doubles(table: ClassicTable, player: Player) -> None:
    """Doubles free a prisoner. After the last failed throw the fine is owed. Either then moves."""
    first, second = table.throw
    table.stack[0] = Frame(stages.END_TURN, player.seat)
    if first == second:
        table.stack.append(Frame(stages.LEAVE_JAIL, player.seat, why=Why("doubles")))
        return
    player.jail += 1
    last = player.jail == table.settings.jail_throws
    if table.events is not None:
        table.events.append(
            {"type": "jail_throw_failed", "player": player.seat, "count": player.jail, "last": last}
        )
    if last:
        table.stack.append(Frame(stages.LEAVE_JAIL, player.seat, why=FINE))
        debt.charge(table, player, debt.collector(table), table.board.fine, FINE)
