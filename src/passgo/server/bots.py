"""When the bots at a table move."""

import math

from passgo.api import hosting
from passgo.api.game import Game
from passgo.api.play import DEFAULT_ROUND_LIMIT
from passgo.api.values import Decision, OpenOffer
from passgo.server.bot_player import BotPlayer, Move
from passgo.server.pacing import Pacing
from passgo.server.table import Table
from passgo.server.waits import Waits


class Bots:
    """Kept for as long as the game is in memory, because a bot remembers its offers."""

    def __init__(self, table: Table, waits: Waits) -> None:
        self._table = table
        self._waits = waits
        self._pacing = Pacing(table.audience, waits.showing)
        self._players = {
            number: BotPlayer(seat.bot, number)
            for number, seat in enumerate(table.saved.seats)
            if seat.bot is not None
        }
        self._chosen: tuple[int, Move] | None = None

    def next_move(self) -> Move | float:
        """A move to make now, or else the seconds until there may be one, unless stirred sooner."""
        game, seq = self._table.game, self._table.saved.seq
        decision = game.decision
        if decision is None or not self._players:
            return math.inf
        offers, claims = game.view(decision.player).offers, hosting.open_claims(game)
        self._pacing.observe(seq, [seq, *claims, *(("offer", offer.id) for offer in offers)])
        for player in self._players.values():
            if reaction := player.react(game, offers):
                return reaction
        if decision.player not in self._players:
            return math.inf
        if wait := max(self._pacing.left(seq), self._wait_for_answers(decision, offers)):
            return wait
        if self._is_endless(game):
            return {"type": "time_up"}
        # A throw that has to wait is not chosen anew each time.
        if self._chosen is None or self._chosen[0] != seq:
            self._chosen = seq, self._players[decision.player].choose(game)
        move = self._chosen[1]
        return (self._wait_for_claims(claims) if move["type"] == "roll" else 0) or move

    def _wait_for_answers(self, decision: Decision, offers: list[OpenOffer]) -> float:
        """With no page to show it on, an offer holds up only a game that would otherwise end."""
        if decision.kind == "debt" and self._table.saved.charter.edition.file.family == "junior":
            linger = self._waits.rescue
        elif self._table.audience.has_players:
            linger = self._waits.offer
        else:
            return 0
        waits = [
            self._pacing.left(("offer", offer.id), linger)
            for offer in offers
            if offer.player == decision.player and offer.to not in self._players
        ]
        return max(waits, default=0)

    def _wait_for_claims(self, claims: list[hosting.OpenClaim]) -> float:
        peoples = [claim for claim in claims if claim.owner not in self._players]
        return max((self._pacing.left(claim, self._waits.claim) for claim in peoples), default=0)

    def _is_endless(self, game: Game) -> bool:
        if hosting.rounds_of(game) < DEFAULT_ROUND_LIMIT or hosting.time_was_called(game):
            return False
        view = game.view(0)
        return all(view.is_out(seat) or seat in self._players for seat in range(view.seats))
