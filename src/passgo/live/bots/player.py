"""One bot's seat at a live table. Whatever the bot does, it yields a legal action."""

import logging
from typing import Any, NamedTuple

from passgo.api import hosting, status
from passgo.api.game import Game
from passgo.api.values import OpenOffer
from passgo.bots.loop import MOST_SIDE_ACTIONS
from passgo.errors import IllegalAction
from passgo.live.bots.mind import Mind, StillThinking
from passgo.live.game import LiveGame

Move = dict[str, Any]

# These move the game on however often they are repeated.
_PROGRESS = frozenset({"roll", "end_turn", "buy", "bid"})

log = logging.getLogger(__name__)


class Answer(NamedTuple):
    """An `accept` or a `reject`, with the bot's reason."""

    action: Move
    note: dict[str, Any]


class BotPlayer:
    """Its methods raise `StillThinking` until a bot that searches has its answer."""

    def __init__(self, mind: Mind, seat: int, live: LiveGame) -> None:
        self.seat = seat
        self._mind = mind
        self._live = live
        self._turns = -1
        self._side_actions = 0
        self._offered_on: dict[int, int] = {}
        self._counter: tuple[int, Move] | None = None
        """A counter-offer, and the step that it must follow."""

    def choose(self, game: Game) -> Move:
        """Its answer to the decision, or the plainest one if it fails or stalls."""
        if game.turns != self._turns:
            self._turns, self._side_actions = game.turns, 0
        while self._side_actions < MOST_SIDE_ACTIONS:
            try:
                move = hosting.check(hosting.with_own_dice(game), self._mind.consult())
            except StillThinking:
                raise
            except Exception:
                log.exception("A bot failed to choose")
                break
            self._side_actions += move["type"] not in _PROGRESS
            if move.get("player") != self.seat:
                break
            if move["type"] != "offer" or self._may_offer(game, move):
                return move
        return hosting.fallback(game)

    def _may_offer(self, game: Game, offer: Move) -> bool:
        is_junior = status.setup_of(game).edition.file.family == "junior"
        is_rescue = is_junior and status.debtor_of(game) == self.seat
        return self._live.offers.allows(offer, is_rescue=is_rescue)

    def react(self, game: Game, offers: list[OpenOffer]) -> Move | Answer | None:
        """What it does out of turn and at once: deal with offers, or claim rent."""
        own = [offer for offer in offers if offer.player == self.seat]
        self._offered_on = {offer.id: self._offered_on.get(offer.id, game.turns) for offer in own}
        for offer in offers:
            if offer.to == self.seat and (answer := self._answer(game, offer)):
                return answer
        if counter := self._counter_offer(game):
            return counter
        for offer in own:
            if self._has_lapsed(game, offer):
                return {"type": "withdraw", "player": self.seat, "offer": offer.id}
        claim = {"type": "claim_rent", "player": self.seat}
        is_owed = any(owed.owner == self.seat for owed in status.open_claims(game))
        return claim if is_owed and refusal_of(game, claim) is None else None

    def _answer(self, game: Game, offer: OpenOffer) -> Answer | None:
        refusal = refusal_of(game, _acceptance(offer))
        if refusal is not None and _will_pass(refusal):
            return None
        reply = self._reply(offer) if refusal is None else _no("cannot")
        if reply["accept"]:
            return Answer(_acceptance(offer), reply["reason"])
        saved = self._live.saved
        # Between bots it would only be noise for the people who watch.
        if reply["counter"] and saved.seats[offer.player].plays_in_person:
            self._counter = saved.seq + 1, reply["counter"]
        return Answer({"type": "reject", "player": self.seat, "offer": offer.id}, reply["reason"])

    def _reply(self, offer: OpenOffer) -> Any:
        try:
            return self._mind.consult(offer.to_dict())
        except StillThinking:
            raise
        except Exception:
            log.exception("A bot failed to answer an offer")
            return _no("whim")

    def _counter_offer(self, game: Game) -> Move | None:
        if self._counter is None:
            return None
        seq, move = self._counter
        is_due = seq == self._live.saved.seq and refusal_of(game, move) is None
        if is_due and self._live.offers.allows(move):
            return move
        self._counter = None
        return None

    def _has_lapsed(self, game: Game, offer: OpenOffer) -> bool:
        if status.turn_of(game) == self.seat and game.turns > self._offered_on[offer.id]:
            return True
        refusal = refusal_of(game, _acceptance(offer))
        return refusal is not None and not _will_pass(refusal)


def _no(code: str) -> dict[str, Any]:
    return {"accept": False, "reason": {"code": code, "params": {}}, "counter": None}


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
