"""Giving people time to see what has happened, and to respond, before a bot moves on."""

import time
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from passgo.server.audience import Audience


@dataclass
class _Sighting:
    seq: int
    shown_at: float
    """Until the pages have shown the step, the moment when they will be taken to have."""


class Pacing:
    """Knows when each thing on the table, such as a step, an offer or a claim, was shown."""

    def __init__(self, audience: Audience, longest_showing: float) -> None:
        self._audience = audience
        self._longest_showing = longest_showing
        self._sightings: dict[Hashable, _Sighting] = {}

    def observe(self, seq: int, things: Iterable[Hashable]) -> None:
        """Note what is on the table at this step, and forget the rest."""
        now, earlier = time.monotonic(), self._sightings
        self._sightings = {
            thing: earlier.get(thing) or _Sighting(seq, now + self._longest_showing)
            for thing in things
        }
        for sighting in self._sightings.values():
            if now < sighting.shown_at and self._audience.has_shown(sighting.seq):
                sighting.shown_at = now

    def left(self, thing: Hashable, linger: float = 0) -> float:
        """The seconds until the thing has been in view for `linger` seconds."""
        return max(0, self._sightings[thing].shown_at + linger - time.monotonic())
