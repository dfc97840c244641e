"""Where a bot does its thinking: on the spot, with the thinker if it searches, or on its own."""

import asyncio
import hmac
from collections.abc import Coroutine
from typing import Any

from passgo.api import status
from passgo.api.bots import bot
from passgo.live import jobs, keys
from passgo.live.bots.own_seat import OwnSeat
from passgo.live.game import LiveGame
from passgo.live.ports import Thinker
from passgo.live.time_left import scene_now

SEARCHING = frozenset({"expert"})


class StillThinking(Exception):
    """The game is woken when there is an answer. Ask again then."""


def seed_for(game_seed: bytes, seat: int) -> int:
    """It follows from the game's seed, but says nothing of that, nor of any throw or card."""
    return int.from_bytes(hmac.digest(game_seed, f"bot {seat}".encode(), "sha256"))


class Mind:
    """It has at most one question with the thinker, so no game can flood that."""

    def __init__(self, name: str, seat: int, live: LiveGame, thinker: Thinker) -> None:
        seed = seed_for(status.seed_of(live.game), seat)
        self._seat = seat
        self._live = live
        self._thinker = thinker
        self._who = name, seed, keys.new_id()
        self._own = OwnSeat(live.own_bots[name], live) if name in live.own_bots else None
        self._bot = None if self._own or name in SEARCHING else bot(name, seed)
        self._question: object = None
        self._thought: asyncio.Task[Any] | None = None

    def consult(self, offer: dict[str, Any] | None = None) -> Any:
        """Its reply to the offer or, with none, its move, for the game as it stands now."""
        live = self._live
        if self._bot is not None:
            return jobs.consult(self._bot, live.game.view(self._seat), offer)
        question, thought = (live.offers.last_change, offer), self._thought
        if thought is not None and not thought.done():
            raise StillThinking
        self._thought = None
        if thought is not None and question == self._question:
            return thought.result()
        self._question, self._thought = question, asyncio.create_task(self._job(offer))
        self._thought.add_done_callback(self._wake_game)
        raise StillThinking

    def _job(self, offer: dict[str, Any] | None) -> Coroutine[Any, Any, Any]:
        live = self._live
        scene, is_unseen = scene_now(live, self._seat), not live.audience.screens
        if self._own is not None:
            return self._own.think(live.game, live.saved.seq, scene, offer, yields=is_unseen)
        people = (number for number, seat in enumerate(live.saved.seats) if seat.plays_in_person)
        left_alone = [number for number in people if number in live.offers.respites]
        return self._thinker.run(
            jobs.consult_cached, self._who, scene, offer, left_alone, yields=is_unseen
        )

    def _wake_game(self, thought: asyncio.Task[Any]) -> None:
        if not thought.cancelled():
            thought.exception()  # Or asyncio would report a stale failure as overlooked.
        self._live.wake.set()
