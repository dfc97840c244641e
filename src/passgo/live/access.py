"""Whose key a request carries, and the checks that several use cases make of it."""

from passgo.api import status
from passgo.errors import InvalidSetup, shown
from passgo.live import keys
from passgo.live.game import LiveGame
from passgo.live.refusals import Conflict, Forbidden, Unauthorized


def holder_of(live: LiveGame, key: str | None) -> int | None:
    """Whose key this is. With none, the client is a watcher."""
    if key is None:
        return None
    holder = live.saved.holders.get(keys.digest(key))
    if holder is None:
        raise Unauthorized.of("bad_key")
    return holder


def require_playable(live: LiveGame) -> None:
    if live.saved.imported is not None:
        raise Conflict.of("read_only")


def player_with(live: LiveGame, key: str) -> int | None:
    """The holder of a key that is about to change something."""
    holder = holder_of(live, key)
    require_playable(live)
    live.audience.note_seen(holder)
    return holder


def seat_number(live: LiveGame, text: str) -> int:
    if text not in map(str, range(len(live.saved.seats))):
        raise InvalidSetup.of("no_such_seat", number=shown(text))
    return int(text)


def require_holder(live: LiveGame, holder: int | None, seat: int) -> None:
    if live.saved.seats[seat].holder != holder:
        raise Forbidden.of("seat_not_held", player=seat)


def require_in_play(live: LiveGame) -> None:
    if live.game.is_over:
        raise Conflict.of("game_over")


def require_decision(live: LiveGame, seen: int | None) -> None:
    """That the game still waits for the one that the client saw, if it says which."""
    game = live.game
    if not game.is_over and seen not in {None, status.decision_id_of(game)}:
        raise Conflict.of("stale_decision", decision_id=status.decision_id_of(game))
