"""Playing a game to its end, with a strategy in every seat."""

from typing import Final, final

from passgo.bots.strategy import Strategy
from passgo.core import legality, moves
from passgo.core.frames import Frame
from passgo.core.moves import Move, Verb
from passgo.core.offers import Offer
from passgo.core.referee import Referee
from passgo.core.refusal import Refusal
from passgo.core.table import Table

MOST_SIDE_ACTIONS: Final = 200


@final
class Patience:
    """Counts side actions by frame, so that interrupting a decision does not restart its count."""

    def __init__(self) -> None:
        self.turns = -1
        self.taken: dict[Frame, int] = {}
        self.spent: list[Frame] = []
        self.decision_id = -1
        self.first_asked: dict[int, Frame] = {}

    def is_spent(self, table: Table) -> bool:
        return bool(self.spent) and self._decision(table) in self.spent

    def count(self, table: Table) -> None:
        if table.turns != self.turns:
            self.turns = table.turns
            self.taken.clear()
            self.spent.clear()
        decision = self._decision(table)
        taken = self.taken.get(decision, 0) + 1
        self.taken[decision] = taken
        if taken == MOST_SIDE_ACTIONS:
            self.spent.append(decision)

    def _decision(self, table: Table) -> Frame:
        """An auction is one decision but a new frame after every bid, so a seat's first stands."""
        if table.decision_id != self.decision_id:
            self.decision_id = table.decision_id
            self.first_asked.clear()
        return self.first_asked.setdefault(table.decision.player, table.decision)


def play_out(referee: Referee, players: list[Strategy]) -> Refusal | None:
    """Stops early, with the refusal, only if a player chooses a move that is not allowed."""
    table, rulebook = referee.table, referee.rulebook
    patience = Patience()
    while table.outcome is None:
        if table.offers:
            move = answer_offer(referee, players[table.offers[0].to], table.offers[0])
        else:
            claim = rulebook.rent_claim(table)
            if claim is not None:
                move = claim
            elif patience.is_spent(table):
                move = rulebook.fallback(table)
            else:
                move = players[table.decision.player].choose(rulebook, table)
                if _is_side_action(move.verb):
                    patience.count(table)
        refusal = referee.apply(move)
        if refusal is not None:
            return refusal
    return None


def answer_offer(referee: Referee, addressee: Strategy, offer: Offer) -> Move:
    """An offer that cannot be accepted just now is rejected."""
    accept = Move(moves.ACCEPT, offer.to, offer.number)
    possible = legality.refusal(referee.rulebook, referee.table, accept) is None
    if possible and addressee.answer(referee.table, offer):
        return accept
    return Move(moves.REJECT, offer.to, offer.number)


def _is_side_action(verb: Verb) -> bool:
    return not (
        verb is moves.ROLL or verb is moves.END_TURN or verb is moves.BUY or verb is moves.BID
    )
