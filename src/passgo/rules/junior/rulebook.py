"""The Junior rules as the referee calls on them: each move goes to the rule that governs it."""

from typing import Any, cast, final

from mypy_extensions import i64

from passgo.core import checks, moves, pieces, trades
from passgo.core.board import Board, Space
from passgo.core.frames import Frame
from passgo.core.money import BANK
from passgo.core.moves import Move
from passgo.core.offers import Offer
from passgo.core.opening import face_names
from passgo.core.outcome import Score
from passgo.core.player import seat_players
from passgo.core.refusal import Refusal
from passgo.core.rulebook import Rulebook
from passgo.core.secrets import Secrets
from passgo.core.stream import Stream
from passgo.core.table import Table
from passgo.rules.junior import (
    cards,
    jail,
    listing,
    notes,
    parties,
    quotes,
    setup,
    stages,
    swaps,
    turn,
)
from passgo.rules.junior.settings import Settings
from passgo.rules.junior.table import JuniorTable


@final
class JuniorRulebook(Rulebook):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings

    def lay_table(self, board: Board, cash: list[int | None]) -> Table:
        players = seat_players(cash, self.settings.starting_cash)
        table = JuniorTable(board, players, [BANK] * board.size, self.settings)
        table.count_bank()
        return table

    def deal_refusal(self, table: Table) -> Refusal | None:
        return setup.deal_refusal(cast("JuniorTable", table))

    def opening_throw(self, stream: Stream) -> list[int]:
        return [turn.throw(self.settings, stream)]

    def arrange(self, table: Table, position: dict[str, Any]) -> Refusal | None:
        return setup.arrange(cast("JuniorTable", table), position)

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
        return listing.answers(table) if table.decision.player == seat else []

    def fallback(self, table: Table) -> Move:
        return [move for move in listing.answers(table) if self.refusal(table, move) is None][-1]

    def score(self, table: Table, seat: i64) -> Score:
        return parties.score(cast("JuniorTable", table), table.players[seat])

    def quote(self, table: Table, move: Move) -> dict[str, Any]:
        return quotes.quote(cast("JuniorTable", table), move)

    def deed_facts(self, table: Table, deed: Space) -> dict[str, Any]:
        return quotes.deed_facts(cast("JuniorTable", table), deed)


def _refusal(table: JuniorTable, move: Move) -> Refusal | None:
    verb = move.verb
    if verb is moves.ROLL:
        return jail.roll_refusal(table, move)
    if verb is moves.CHOOSE_SPACE:
        return cards.choice_refusal(table, move)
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
        cards.choose(table, player, move.number)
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
