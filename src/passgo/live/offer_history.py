"""The offers made in a game, which keep bots and hints from pestering, even after a restart."""

import json
from collections import deque
from typing import Any

from passgo.editions.schema import MOST_TOKENS
from passgo.live.ports import STEPS_AT_A_TIME, Store
from passgo.live.respite import LONGEST_RESPITE, Respites
from passgo.live.saved.game import SavedGame

# How far back a refusal is looked for. The bots themselves remember longer, until a restart.
STEPS_RECALLED = 2000

_TERMS = ("player", "to", "give", "take")


class OfferHistory:
    """It knows only the latest steps until `recall`, which a game of people alone never needs."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_recalled = False
        self.last_change = 0
        """The last step that did more than open or close an offer, and so outdates a thought."""
        self.respites = Respites()
        self._offered_this_turn: set[int] = set()
        self._turn_began = 0
        self._refused: deque[tuple[int, dict[str, Any]]] = deque()

    async def recall(self, saved: SavedGame) -> None:
        """Hold the game's lock, so that no step is taken meanwhile."""
        if self._is_recalled:
            return
        after = saved.seq - STEPS_RECALLED
        turns = LONGEST_RESPITE * MOST_TOKENS
        texts = await self._store.steps_with(saved.id, "turn_ended", after, turns)
        for event in ("offered", "offer_closed"):
            texts += await self._store.steps_with(saved.id, event, after, STEPS_RECALLED)
        self._offered_this_turn.clear()
        self._refused.clear()
        self.respites = Respites()
        for step in sorted(map(json.loads, set(texts)), key=lambda step: step["seq"]):
            self.note(step)
        self._is_recalled = True

    def note(self, step: dict[str, Any]) -> None:
        if step["action"]["type"] not in {"offer", "reject", "withdraw"}:
            self.last_change = max(self.last_change, step["seq"])
        for event in step["events"]:
            self.respites.note(event)
            kind = event["type"]
            if kind == "turn_ended":
                self._turn_began = step["seq"]
                self._offered_this_turn.clear()
            elif kind == "offered":
                self._offered_this_turn.add(event["player"])
            elif kind == "offer_closed" and event["reason"] in {"rejected", "withdrawn"}:
                self._refused.append((step["seq"], event))
        while self._refused and self._refused[0][0] <= step["seq"] - STEPS_RECALLED:
            self._refused.popleft()

    def has_offered(self, seat: int) -> bool:
        """In this turn."""
        return seat in self._offered_this_turn

    async def this_turn(self, saved: SavedGame) -> list[dict[str, Any]]:
        """Its events so far, or the latest of a very long one."""
        after = max(self._turn_began, saved.seq - STEPS_AT_A_TIME)
        parts = self._store.steps(saved.id, after, saved.seq)
        steps = [json.loads(text) async for texts in parts for text in texts]
        return [event for step in steps for event in step["events"]]

    @property
    def refused(self) -> list[dict[str, Any]]:
        """With those that were withdrawn for want of an answer."""
        return [offer for _, offer in self._refused]

    def allows(self, offer: dict[str, Any], *, is_rescue: bool = False) -> bool:
        """A bot makes one offer a turn, and none that was refused. It is in standard form.

        A Junior debtor's offers are all that keeps the game going, so only this turn's refusals
        hold those back.
        """
        since = self._turn_began if is_rescue else 0
        refused = (old for seq, old in self._refused if seq > since)
        was_refused = any(all(old[key] == offer[key] for key in _TERMS) for old in refused)
        return not was_refused and (is_rescue or not self.has_offered(offer["player"]))
