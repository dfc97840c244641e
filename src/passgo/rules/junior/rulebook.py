"""The Junior rules as the referee calls on them: each move goes to the rule that governs it."""

from typing import Any, cast, final

from mypy_extensions import i64

from passgo.core import checks, frames, moves, pieces, trades
from passgo.core.board import Board, Space, members, size_of
from passgo.core.frames import Frame
from passgo.core.money import BANK
from passgo.core.moves import Move
from passgo.core.offers import Offer
from passgo.core.opening import face_names
from passgo.core.outcome import Score
from passgo.core.player import FREE, Player
from passgo.core.refusal import Refusal
from passgo.core.rulebook import Rulebook
from passgo.core.secrets import Secrets
from passgo.core.stream import Stream
from passgo.core.table import Table
from passgo.rules.junior import cards, jail, notes, parties, stages, swaps, turn
from passgo.rules.junior.settings import Settings
from passgo.rules.junior.table import JuniorTable


@final
class JuniorRulebook(Rulebook):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def lay_table(self, board: Board, seats: i64) -> Table:
        players = [Player(seat, self.settings.starting_cash) for seat in range(seats)]
        table = JuniorTable(board, players, [BANK] * board.size, self.settings)
        table.count_bank()
        return table

    def opening_throw(self, stream: Stream) -> list[int]:
        return [turn.throw(self.settings, stream)]

    def arrange(self, table: Table, position: dict[str, Any]) -> Refusal | None:
        return _arrange(cast("JuniorTable", table), position)

    def dice_refusal(self, dice: list[int]) -> Refusal | None:
        if len(dice) == 1 and dice[0] in self.settings.faces:
            return None
        faces = ", ".join([str(face) for face in face_names(self.settings.faces)])
        return Refusal("not_a_face", {"choices": faces})

    def refusal(self, table: Table, move: Move) -> Refusal | None:
        return _refusal(cast("JuniorTable", table), move)

    def perform(self, table: Table, secrets: Secrets, move: Move) -> None:
        _perform(cast("JuniorTable", table), secrets, move)

    def resume(self, table: Table, secrets: Secrets, frame: Frame) -> None:
        junior, player = cast("JuniorTable", table), table.players[frame.player]
        if frame.stage is stages.TAKE_PARTY:
            parties.take(junior, frame)
        elif frame.stage is stages.LAND:
            turn.land(junior, secrets, player)
        else:
            pieces.release(table, player, "fine")

    def trade_refusal(self, table: Table, offer: Offer, accepting: bool) -> Refusal | None:
        return swaps.refusal(cast("JuniorTable", table), offer)

    def trade(self, table: Table, offer: Offer) -> None:
        trades.exchange(table, offer)

    def candidates(self, table: Table, seat: i64) -> list[Move]:
        return _answers(table) if table.decision.player == seat else []

    def fallback(self, table: Table) -> Move:
        return [move for move in _answers(table) if self.refusal(table, move) is None][-1]

    def score(self, table: Table, seat: i64) -> Score:
        return parties.score(cast("JuniorTable", table), table.players[seat])

    def quote(self, table: Table, move: Move) -> dict[str, Any]:
        if move.verb is moves.PAY_FINE:
            return {"cost": table.board.fine}
        if move.verb is moves.PAY or move.verb is moves.GIVE_UP:
            return {"cost": table.decision.amount}
        if move.verb is moves.CHOOSE_SPACE:
            party = table.board.spaces[move.number]
            guest = table.owner[party.index] not in (BANK, move.player)
            return {"cost": parties.gift(cast("JuniorTable", table), party) if guest else 0}
        return {}

    def deed_facts(self, table: Table, deed: Space) -> dict[str, Any]:
        gift = parties.gift(cast("JuniorTable", table), deed)
        return {"rent": gift, "tradable": self.settings.older, "interest": 0}


def _answers(table: Table) -> list[Move]:
    decision = table.decision
    player, seat = table.players[decision.player], decision.player
    if decision.stage is stages.CHOOSE_SPACE:
        return [Move(moves.CHOOSE_SPACE, seat, space) for space in members(decision.amount)]
    if decision.stage is stages.GIVE_UP:
        swaps = [Move(moves.GIVE_UP, seat, space) for space in members(player.deeds)]
        return [*swaps, Move(moves.DECLINE, seat)]
    if decision.stage is frames.DEBT:
        return [Move(moves.PAY, seat), Move(moves.GO_BANKRUPT, seat)]
    if player.jail != FREE:
        return [Move(moves.PAY_FINE, seat), Move(moves.USE_JAIL_CARD, seat)]
    return [Move(moves.ROLL, seat)]


def _refusal(table: JuniorTable, move: Move) -> Refusal | None:
    verb = move.verb
    if verb is moves.ROLL:
        return jail.roll_refusal(table, move)
    if verb is moves.CHOOSE_SPACE:
        refusal = checks.answers(table, move, stages.CHOOSE_SPACE)
        if refusal is None and move.number not in members(table.decision.amount):
            return Refusal("not_on_the_card")
        return refusal
    if verb is moves.GIVE_UP:
        return checks.answers(table, move, stages.GIVE_UP) or checks.owns(
            table, move.player, move.number
        )
    if verb is moves.DECLINE:
        return checks.answers(table, move, stages.GIVE_UP)
    if verb is moves.PAY_FINE:
        return jail.fine_refusal(table, move)
    if verb is moves.USE_JAIL_CARD:
        return checks.may_use_jail_card(table, move)
    if verb is moves.PAY:
        return checks.may_pay_debt(table, move)
    if verb is moves.GO_BANKRUPT:
        return notes.bankruptcy_refusal(table, move)
    if verb is moves.RESIGN:
        return None
    return Refusal("not_in_this_game", {"name": verb.name})


def _perform(table: JuniorTable, secrets: Secrets, move: Move) -> None:
    verb, player = move.verb, table.players[move.player]
    if verb is moves.ROLL:
        turn.roll(table, secrets, move)
    elif verb is moves.CHOOSE_SPACE:
        table.stack.pop()
        cards.go_to_party(table, player, move.number)
    elif verb is moves.GIVE_UP:
        parties.give_up(table, table.board.spaces[move.number])
    elif verb is moves.DECLINE:
        parties.decline(table)
    elif verb is moves.PAY_FINE:
        jail.pay_fine(table, player)
    elif verb is moves.USE_JAIL_CARD:
        jail.use_card(table, secrets, player)
    elif verb is moves.PAY:
        notes.pay_debt(table)
    elif verb is moves.GO_BANKRUPT:
        notes.go_bankrupt(table, player.seat, table.decision.to)
    else:
        notes.resign(table, player.seat)


def _arrange(table: JuniorTable, position: dict[str, Any]) -> Refusal | None:
    settings = table.settings
    for player in table.players:
        if player.out:
            return Refusal("already_won")
        if player.jail > 0:
            return Refusal("jailed_too_long", {"player": player.seat})
        if size_of(player.deeds) > settings.presents:
            return Refusal("too_many_parties", {"player": player.seat, "count": settings.presents})
    for space, given in position["deeds"].items():
        if given["houses"] or given["hotel"] or given["mortgaged"]:
            return Refusal("only_a_party", {"space": space})
    table.count_bank()
    return Refusal("too_many_notes", {"count": settings.notes}) if table.bank < 0 else None
