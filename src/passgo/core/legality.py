"""Checking one move, and listing a seat's moves with the same predicates."""

from passgo.core import moves, trades
from passgo.core.moves import Move
from passgo.core.refusal import Refusal
from passgo.core.rulebook import Rulebook
from passgo.core.table import Table


def refusal(rulebook: Rulebook, table: Table, move: Move) -> Refusal | None:
    """Why a move is not allowed, or None if it is."""
    verb = move.verb
    if table.outcome is not None:
        return Refusal("game_over")
    if verb is moves.TIME_UP:
        return None
    if not 0 <= move.player < len(table.players):
        return Refusal("no_such_seat", {"number": move.player})
    if table.players[move.player].out:
        return Refusal("player_is_out", {"player": move.player})
    if move.offer is not None:
        return rulebook.trade_refusal(table, move.offer, False)
    if verb is moves.REJECT or verb is moves.WITHDRAW:
        return trades.answer_refusal(table, move)
    if verb is moves.ACCEPT:
        return _accept_refusal(rulebook, table, move)
    return rulebook.refusal(table, move)


def _accept_refusal(rulebook: Rulebook, table: Table, move: Move) -> Refusal | None:
    wrong = trades.answer_refusal(table, move)
    offer = trades.find(table, move.number)
    if wrong is not None or offer is None:
        return wrong
    return rulebook.trade_refusal(table, offer, True)


def candidates(rulebook: Rulebook, table: Table, seat: int) -> list[Move]:
    if table.outcome is not None or table.players[seat].out:
        return []
    return rulebook.candidates(table, seat) + trades.answers_to_offers(table, seat)


def legal_moves(rulebook: Rulebook, table: Table, seat: int) -> list[Move]:
    options = candidates(rulebook, table, seat)
    return [move for move in options if refusal(rulebook, table, move) is None]
