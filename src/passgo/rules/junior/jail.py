"""Jail: on the next turn a prisoner pays, or uses the card, and then throws as usual."""

from passgo.core import checks, frames, pieces
from passgo.core.frames import Frame
from passgo.core.money import BANK, Why
from passgo.core.moves import Move
from passgo.core.player import FREE, Player
from passgo.core.refusal import Refusal
from passgo.core.secrets import Secrets
from passgo.rules.junior import notes, stages
from passgo.rules.junior.table import JuniorTable


def roll_refusal(table: JuniorTable, move: Move) -> Refusal | None:
    refusal = checks.answers(table, move, frames.ROLL)
    if refusal is None and table.players[move.player].jail != FREE:
        return Refusal("leave_jail_first", {"player": move.player})
    return refusal


def fine_refusal(table: JuniorTable, move: Move) -> Refusal | None:
    """A prisoner with neither money nor card still answers with the fine, and cannot pay."""
    player = table.players[move.player]
    refusal = checks.may_leave_jail(table, move)
    if refusal is None and player.jail_cards:
        return checks.has_cash(player, table.board.fine)
    return refusal


def pay_fine(table: JuniorTable, player: Player) -> None:
    table.stack[0] = Frame(frames.ROLL, player.seat)
    table.stack.append(Frame(stages.LEAVE_JAIL, player.seat))
    notes.charge(table, player, BANK, table.board.fine, Why("fine"))


def use_card(table: JuniorTable, secrets: Secrets, player: Player) -> None:
    pieces.use_jail_card(table, secrets, player)
    table.stack[0] = Frame(frames.ROLL, player.seat)
