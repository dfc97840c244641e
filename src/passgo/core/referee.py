"""Runs a game: checks each move, carries it out, and plays on to the next decision."""

from typing import Final, final

from mypy_extensions import i64

from passgo.core import frames, legality, moves, trades
from passgo.core.moves import Move
from passgo.core.outcome import Outcome
from passgo.core.refusal import Refusal
from passgo.core.rulebook import Rulebook
from passgo.core.secrets import Secrets
from passgo.core.table import NO_LIMIT, Table


@final
class Referee:
    """The only holder of both a table and its secrets."""

    def __init__(self, rulebook: Rulebook, table: Table, secrets: Secrets) -> None:
        self.rulebook: Final = rulebook
        self.table: Final = table
        self.secrets: Final = secrets

    def copy(self) -> "Referee":
        return Referee(self.rulebook, self.table.copy(), self.secrets.copy())

    def start(self, first: i64) -> None:
        self.table.first = first
        self.table.begin_turn(first)
        self._play_on()

    def apply(self, move: Move) -> Refusal | None:
        """Check first, then change: a refused move leaves the game as it was."""
        refusal = legality.refusal(self.rulebook, self.table, move)
        if refusal is not None:
            return refusal
        if move.verb.shared:
            self._perform_shared(move)
        else:
            self.rulebook.perform(self.table, self.secrets, move)
        self._play_on()
        return None

    def _perform_shared(self, move: Move) -> None:
        table = self.table
        if move.offer is not None:
            trades.post(table, move.offer)
        elif move.verb is moves.TIME_UP:
            table.time_is_up = True
            if table.events is not None:
                table.events.append({"type": "time_called"})
        else:
            self._answer_offer(move)

    def _answer_offer(self, move: Move) -> None:
        offer = trades.find(self.table, move.number)
        assert offer is not None
        if move.verb is moves.ACCEPT:
            self.rulebook.trade(self.table, offer)
        else:
            self.table.close_offer(offer, "rejected" if move.verb is moves.REJECT else "withdrawn")

    def _play_on(self) -> None:
        table = self.table
        while True:
            frame = table.stack[-1]
            if frame.stage.asks:
                if not (table.time_is_up and frame.stage.calm):
                    break
                table.end("time")
            elif frame.stage is frames.NEXT_TURN:
                self._next_turn()
            elif frame.stage is frames.SCORING:
                self._score(frame.why.reason, frame.player)
                return
            else:
                self.rulebook.resume(table, self.secrets, table.stack.pop())
        ledger = table.ledger
        if ledger is not None and ledger.groups_changed:
            ledger.note_first_owners(table.players)
        if frame is not table.decision:
            table.decision_id += 1
            table.ask(frame)

    def _next_turn(self) -> None:
        table = self.table
        table.turns += 1
        if table.events is not None:
            worth = [self.rulebook.score(table, player.seat).total() for player in table.players]
            table.events.append({"type": "turn_ended", "player": table.turn, "worth": worth})
        following = table.next_seat(table.turn)
        if _place_in_round(table, following) <= _place_in_round(table, table.turn):
            table.rounds += 1
        table.begin_turn(following)
        if table.round_limit != NO_LIMIT and table.rounds >= table.round_limit:
            table.end("round_limit")

    def _score(self, reason: str, resigner: i64) -> None:
        """The richest player still in wins, and ties share the win. One who resigned cannot."""
        table = self.table
        parts = self.rulebook.final_scores(table)
        scores = [score.total() for score in parts]
        running = [p.seat for p in table.players if not p.out and p.seat != resigner]
        best = max([scores[seat] for seat in running])
        winners = [seat for seat in running if scores[seat] == best]
        for offer in table.offers:
            table.close_offer(offer, "cancelled")
        outcome = Outcome(winners, scores, reason)
        table.outcome = outcome
        table.decision = frames.GAME_OVER
        table.stack = [frames.GAME_OVER]
        if table.events is not None:
            described = [score.describe() for score in parts]
            table.events.append({"type": "ended", **outcome.describe(), "parts": described})


def _place_in_round(table: Table, seat: i64) -> i64:
    if seat < table.first:
        seat += len(table.players)
    return seat - table.first
