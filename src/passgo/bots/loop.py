"""Playing a game to its end, with a strategy in every seat."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.bots.strategy import Strategy
from passgo.core import legality, moves
from passgo.core.frames import Frame
from passgo.core.moves import Move
from passgo.core.offers import Offer
from passgo.core.referee import Referee
from passgo.core.refusal import Refusal
from passgo.core.table import Table

MOST_SIDE_ACTIONS: Final = 200


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class SideActions:
    """The side actions that one seat has taken within one decision."""

    def __init__(self, frame: Frame, decision_id: i64, earlier: "SideActions | None") -> None:
        self.frame = frame
        self.decision_id = decision_id
        self.earlier = earlier
        self.taken: i64 = 0

    def is_about(self, table: Table) -> bool:
        """An interrupted decision keeps its frame, and an auction keeps its id between bids."""
        if self.frame is table.decision:
            return True
        return self.decision_id == table.decision_id and self.frame.player == table.decision.player


@final
class Patience:
    """Counts this turn's side actions, decision by decision."""

    def __init__(self) -> None:
        self.turns: i64 = -1
        self.latest: SideActions | None = None
        self.ran_out = False

    def is_spent(self, table: Table) -> bool:
        return self.ran_out and self._current(table).taken >= MOST_SIDE_ACTIONS

    def count(self, table: Table) -> None:
        current = self._current(table)
        current.taken += 1
        if current.taken == MOST_SIDE_ACTIONS:
            self.ran_out = True

    def _current(self, table: Table) -> SideActions:
        if table.turns != self.turns:
            self.turns = table.turns
            self.latest = None
            self.ran_out = False
        known = self.latest
        while known is not None:
            if known.is_about(table):
                return known
            known = known.earlier
        fresh = SideActions(table.decision, table.decision_id, self.latest)
        self.latest = fresh
        return fresh


def play_out(referee: Referee, players: list[Strategy]) -> Refusal | None:
    """Stops early, with the refusal, only if a player chooses a move that is not allowed."""
    table, patience = referee.table, Patience()
    seat: i64 = 0
    awaited = players[seat]
    while table.outcome is None:
        if table.decision.player != seat:
            seat = table.decision.player
            awaited = players[seat]
        refusal = referee.apply(_next_move(referee, players, awaited, patience))
        if refusal is not None:
            return refusal
    return None


def next_move(referee: Referee, players: list[Strategy], patience: Patience) -> Move:
    """Offers are answered first, then rent is claimed, and then the awaited player chooses."""
    return _next_move(referee, players, players[referee.table.decision.player], patience)


def _next_move(
    referee: Referee, players: list[Strategy], awaited: Strategy, patience: Patience
) -> Move:
    table, rulebook = referee.table, referee.rulebook
    if table.offers:
        return answer_offer(referee, players[table.offers[0].to], table.offers[0])
    if rulebook.asks_for_rent:
        claim = rulebook.rent_claim(table)
        if claim is not None:
            return claim
    if patience.is_spent(table):
        return rulebook.fallback(table)
    move = awaited.choose(rulebook, table)
    if not move.verb.direct:
        patience.count(table)
    return move


def answer_offer(referee: Referee, addressee: Strategy, offer: Offer) -> Move:
    """An offer that cannot be accepted just now is rejected."""
    accept = Move(moves.ACCEPT, offer.to, offer.number)
    possible = legality.refusal(referee.rulebook, referee.table, accept) is None
    if possible and addressee.answer(referee.table, offer):
        return accept
    return Move(moves.REJECT, offer.to, offer.number)
