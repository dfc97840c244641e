"""Leaving alone a person who takes no offers, for a round longer after each."""

from collections import Counter
from typing import Any

# In rounds, so that someone who has changed their mind is asked again in the end.
LONGEST_RESPITE = 10


class Respites:
    """One begins when an offer is made, so it also spares a person who never answers.

    A round is counted each time that the person's own turn ends.
    """

    def __init__(self) -> None:
        self._offers: Counter[int] = Counter()
        self._rounds_left: Counter[int] = Counter()

    def note(self, event: dict[str, Any]) -> None:
        if event["type"] == "turn_ended":
            self._rounds_left[event["player"]] -= 1
        elif event["type"] == "offered":
            self._end(event["player"])
            seat = event["to"]
            self._offers[seat] += 1
            self._rounds_left[seat] = min(self._offers[seat], LONGEST_RESPITE)
        elif event["type"] == "offer_closed" and event["reason"] == "accepted":
            self._end(event["to"])

    def __contains__(self, seat: int) -> bool:
        return self._rounds_left[seat] > 0

    def _end(self, seat: int) -> None:
        del self._offers[seat], self._rounds_left[seat]
