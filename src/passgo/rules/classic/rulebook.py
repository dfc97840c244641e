"""The classic rules as the referee calls on them: each move goes to the rule that governs it."""

from typing import Any, cast, final

from mypy_extensions import i64

from passgo.core import checks, frames, moves
from passgo.core.board import Board, Space
from passgo.core.frames import Frame
from passgo.core.moves import Move
from passgo.core.offers import Offer
from passgo.core.outcome import Score
from passgo.core.refusal import Refusal
from passgo.core.rulebook import Rulebook
from passgo.core.secrets import Secrets
from passgo.core.stream import Stream
from passgo.core.table import Table
from passgo.rules.classic import (
    auction,
    bankruptcy,
    buying,
    debt,
    deed_moves,
    jail,
    listing,
    quotes,
    raising_money,
    rent,
    scoring,
    setup,
    stages,
    tax,
    trading,
    turn,
    when_allowed,
)
from passgo.rules.classic.settings import Settings
from passgo.rules.classic.table import ClassicTable


@final
class ClassicRulebook(Rulebook):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.ask_for_rent)
        self.settings = settings

    def lay_table(self, board: Board, cash: list[int | None]) -> Table:
        return setup.lay_table(board, self.settings, cash)

    def deal_refusal(self, table: Table) -> Refusal | None:
        return setup.deal_refusal(cast("ClassicTable", table))

    def deal(self, table: Table, stream: Stream) -> None:
        setup.deal(cast("ClassicTable", table), stream)

    def opening_throw(self, stream: Stream) -> list[int]:
        return [stream.below(turn.FACES) + 1, stream.below(turn.FACES) + 1]

    def arrange(self, table: Table, position: dict[str, Any]) -> Refusal | None:
        return setup.arrange(cast("ClassicTable", table), position)

    def dice_refusal(self, dice: list[int]) -> Refusal | None:
        shown = [1 <= face <= turn.FACES for face in dice]
        return None if shown == [True, True] else Refusal("not_two_dice")

    def refusal(self, table: Table, move: Move) -> Refusal | None:
        return _refusal(cast("ClassicTable", table), move)

    def perform(self, table: Table, secrets: Secrets, move: Move) -> None:
        _perform(cast("ClassicTable", table), secrets, move)

    def resume(self, table: Table, secrets: Secrets, frame: Frame) -> None:
        _resume(cast("ClassicTable", table), secrets, frame)

    def trade_refusal(self, table: Table, offer: Offer, accepting: bool) -> Refusal | None:
        classic = cast("ClassicTable", table)
        return trading.refusal(classic, offer) or (
            when_allowed.accepting(classic) if accepting else None
        )

    def trade(self, table: Table, offer: Offer) -> None:
        trading.carry_out(cast("ClassicTable", table), offer)

    def candidates(self, table: Table, seat: i64) -> list[Move]:
        return listing.candidates(cast("ClassicTable", table), table.players[seat])

    def fallback(self, table: Table) -> Move:
        return listing.fallback(cast("ClassicTable", table))

    def rent_claim(self, table: Table) -> Move | None:
        claims = cast("ClassicTable", table).claims
        if claims and table.decision.stage.calm:
            return Move(moves.CLAIM_RENT, claims[0].owner)
        return None

    def score(self, table: Table, seat: i64) -> Score:
        return scoring.worth(cast("ClassicTable", table), table.players[seat])

    def final_scores(self, table: Table) -> list[Score]:
        return scoring.final_scores(cast("ClassicTable", table))

    def quote(self, table: Table, move: Move) -> dict[str, Any]:
        return quotes.quote(cast("ClassicTable", table), move)

    def deed_facts(self, table: Table, deed: Space) -> dict[str, Any]:
        return quotes.deed_facts(cast("ClassicTable", table), deed)

    def debt_plan(self, table: Table) -> list[Move]:
        return raising_money.plan(cast("ClassicTable", table))


def _refusal(table: ClassicTable, move: Move) -> Refusal | None:
    verb = move.verb
    if verb is moves.ROLL:
        for_utility = table.decision.stage is stages.UTILITY_ROLL
        return checks.answers(table, move, stages.UTILITY_ROLL if for_utility else frames.ROLL)
    if verb is moves.END_TURN:
        return checks.answers(table, move, stages.END_TURN)
    if verb.manages:
        return deed_moves.refusal(table, move)
    if verb is moves.BUY:
        return buying.refusal(table, move)
    if verb is moves.DECLINE:
        return checks.answers(table, move, stages.BUY)
    if verb is moves.BID:
        return auction.bid_refusal(table, move)
    if verb is moves.PASS:
        return auction.pass_refusal(table, move)
    if verb is moves.PAY_TAX:
        return checks.answers(table, move, stages.TAX)
    if verb is moves.PAY_FINE:
        return jail.fine_refusal(table, move)
    if verb is moves.USE_JAIL_CARD:
        return checks.may_use_jail_card(table, move)
    if verb is moves.PAY:
        return checks.may_pay_debt(table, move)
    if verb is moves.GO_BANKRUPT:
        return debt.bankruptcy_refusal(table, move)
    if verb is moves.CLAIM_RENT:
        return rent.claim_refusal(table, move)
    if verb is moves.RESIGN:
        return when_allowed.resigning(table, move.player)
    return Refusal("not_in_this_game", {"name": verb.name})


def _perform(table: ClassicTable, secrets: Secrets, move: Move) -> None:
    verb, seat = move.verb, move.player
    if verb is moves.ROLL:
        turn.roll(table, secrets, move)
    elif verb is moves.END_TURN:
        table.stack[0] = frames.TURN_OVER
    elif verb.manages:
        deed_moves.perform(table, move)
    elif verb is moves.BUY:
        buying.buy(table, seat)
    elif verb is moves.DECLINE:
        buying.decline(table, seat)
    elif verb is moves.BID:
        auction.bid(table, seat, move.number)
    elif verb is moves.PASS:
        auction.drop_out(table, seat)
    elif verb is moves.PAY_TAX:
        tax.pay(table, table.players[seat], move.number)
    elif verb is moves.PAY_FINE:
        jail.pay_fine(table, table.players[seat])
    elif verb is moves.USE_JAIL_CARD:
        jail.use_card(table, secrets, table.players[seat])
    elif verb is moves.PAY:
        debt.pay(table)
    elif verb is moves.GO_BANKRUPT:
        bankruptcy.go_bankrupt(table, secrets, table.players[seat])
    elif verb is moves.CLAIM_RENT:
        rent.collect(table, seat)
    else:
        bankruptcy.resign(table, secrets, table.players[seat])


def _resume(table: ClassicTable, secrets: Secrets, frame: Frame) -> None:
    if frame.stage is stages.QUEUED_AUCTION:
        auction.open_for_deed(table, frame.space, frame.to)
        return
    player = table.players[frame.player]
    if frame.stage is stages.LAND:
        turn.land(table, secrets, player)
    elif frame.stage is stages.LEAVE_JAIL:
        turn.leave_jail(table, secrets, player, frame.why.reason)
    else:
        debt.charge(table, player, frame.to, frame.amount, frame.why)
