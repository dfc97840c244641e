"""Who may do what at a table. docs/together.md has the same rule as a table."""

import math

from passgo.live.game import LiveGame
from passgo.live.keys import CREATOR
from passgo.live.refusals import Forbidden
from passgo.live.saved.game import SavedGame
from passgo.protocol.views import Power

_ALL: list[Power] = ["control", "reissue", "end"]
_REFUSALS = {
    "vote": "players_only",
    "control": "host_only",
    "reissue": "seat_not_held",
    "end": "creator_only",
}


def powers_of(live: LiveGame, holder: int | None) -> list[Power]:
    saved = live.saved
    if holder is None or saved.imported is not None:
        return []
    is_player = holder in saved.seats_with_a_say
    own: list[Power] = ["vote"] if is_player else []
    if saved.creator_has_left:
        # A table of bots would otherwise have nobody to stop it.
        is_last = holder == saved.creator and not saved.seats_with_a_say
        return own + _ALL if is_player or is_last else []
    if holder == saved.creator or (is_player and saved.powers_with == "both"):
        return own + _ALL
    # The device that made the game can help a creator who has lost the one that they moved to.
    return own + lent_powers(live) if is_player or holder == CREATOR else []


def lent_powers(live: LiveGame) -> list[Power]:
    """What the players have for as long as the creator is away."""
    away = live.audience.creator_away_for
    return [] if away < 0 else [power for power, wait in _loans(live) if away >= wait]


def seconds_until_next_loan(live: LiveGame) -> float:
    away = live.audience.creator_away_for
    return min((wait - away for _, wait in _loans(live) if away < wait), default=math.inf)


def _loans(live: LiveGame) -> list[tuple[Power, float]]:
    return [("control", live.waits.grace), ("reissue", live.waits.absence)]


def require(live: LiveGame, holder: int | None, power: Power, **params: object) -> None:
    if power not in powers_of(live, holder):
        raise Forbidden.of(_REFUSALS[power], **params)


def may_delete(saved: SavedGame, holder: int) -> bool:
    """Not even the creator may take away a game that the others have gone on with."""
    if holder not in {CREATOR, saved.creator}:
        return False
    others_play = any(seat.has_a_say and seat.holder != holder for seat in saved.seats)
    return not (saved.creator_has_left and others_play and saved.result is None)
