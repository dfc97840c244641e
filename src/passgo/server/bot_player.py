"""One bot's seat at a live table. Whatever the bot does, it yields a legal action."""

import logging
from typing import Any

from passgo.api import hosting
from passgo.api.bots import bot
from passgo.api.game import Game
from passgo.api.values import OpenOffer
from passgo.bots.loop import MOST_SIDE_ACTIONS
from passgo.errors import IllegalAction

Move = dict[str, Any]

# These move the game on however often they are repeated.
_PROGRESS = frozenset({"roll", "end_turn", "buy", "bid"})

log = logging.getLogger(__name__)


class BotPlayer:
    def __init__(self, name: str, seat: int) -> None:
        self.seat = seat
        self._bot = bot(name)
        self._turns = -1
        self._side_actions = 0
        self._offered_on: dict[int, int] = {}

    def choose(self, game: Game) -> Move:
        """Its answer to the decision, or the plainest one if it fails or stalls."""
        if game.turns != self._turns:
            self._turns, self._side_actions = game.turns, 0
        if self._side_actions >= MOST_SIDE_ACTIONS:
            return hosting.fallback(game)
        try:
            chosen = self._bot.choose(game.view(self.seat))
            move = hosting.check(hosting.with_own_dice(game), chosen)
        except Exception:
            log.exception("A bot failed to choose")
            return hosting.fallback(game)
        self._side_actions += move["type"] not in _PROGRESS
        return move if move.get("player") == self.seat else hosting.fallback(game)

    def react(self, game: Game, offers: list[OpenOffer]) -> Move | None:
        """What it does out of turn and at once: answer or withdraw an offer, or claim rent."""
        own = [offer for offer in offers if offer.player == self.seat]
        self._offered_on = {offer.id: self._offered_on.get(offer.id, game.turns) for offer in own}
        for offer in offers:
            if offer.to == self.seat and (answer := self._answer(game, offer)):
                return answer
        for offer in own:
            if self._has_lapsed(game, offer):
                return {"type": "withdraw", "player": self.seat, "offer": offer.id}
        claim = {"type": "claim_rent", "player": self.seat}
        is_owed = any(owed.owner == self.seat for owed in hosting.open_claims(game))
        return claim if is_owed and refusal_of(game, claim) is None else None

    def _answer(self, game: Game, offer: OpenOffer) -> Move | None:
        refusal = refusal_of(game, _acceptance(offer))
        if refusal is not None and _will_pass(refusal):
            return None
        if refusal is None and self._wants(game, offer):
            return _acceptance(offer)
        return {"type": "reject", "player": self.seat, "offer": offer.id}

    def _wants(self, game: Game, offer: OpenOffer) -> bool:
        try:
            return self._bot.answer(game.view(self.seat), offer)
        except Exception:
            log.exception("A bot failed to answer an offer")
            return False

    def _has_lapsed(self, game: Game, offer: OpenOffer) -> bool:
        if hosting.turn_of(game) == self.seat and game.turns > self._offered_on[offer.id]:
            return True
        refusal = refusal_of(game, _acceptance(offer))
        return refusal is not None and not _will_pass(refusal)


def _acceptance(offer: OpenOffer) -> Move:
    return {"type": "accept", "player": offer.to, "offer": offer.id}


def refusal_of(game: Game, move: Move) -> str | None:
    try:
        hosting.check(game, move)
    except IllegalAction as error:
        return error.code
    return None


def _will_pass(refusal: str) -> bool:
    """Whether an action is blocked only for the moment, as during an auction."""
    return refusal.startswith("waiting_for_")
