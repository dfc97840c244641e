"""Everything that a client is told about a game, and so the one place to keep its secrets."""

from typing import Any

from passgo.api import hosting
from passgo.api.game import Game
from passgo.server.keys import CREATOR
from passgo.server.saved import Saved
from passgo.server.seating import held_by
from passgo.server.table import Table

RECORD_FORMAT = 1

_BEFORE_THE_START: dict[str, Any] = {
    "position": None,
    "decision": None,
    "legal": [],
    "result": None,
    "turns": 0,
    "worth": [],
    "choices": [],
    "facts": {},
    "plan": [],
}


def view(table: Table, holder: int | None) -> dict[str, Any]:
    """The game now, with what the holder's seats may do."""
    saved, clock = table.saved, table.clock
    yours = held_by(saved.seats, holder)
    return {
        "seq": saved.seq,
        "seats": [seat.describe() for seat in saved.seats],
        "yours": yours,
        "creator": holder == CREATOR,
        "clock": {"left": round(clock.left, 3), "running": clock.running} if clock else None,
        **(_in_play(saved.game, len(saved.seats), yours) if saved.game else _BEFORE_THE_START),
    }


def setting(saved: Saved) -> dict[str, Any]:
    """What never changes once the game has started."""
    charter = saved.charter
    return {
        "id": saved.id,
        "edition": charter.edition.ref,
        "data": charter.edition.data,
        "rules": charter.rules,
        "dice": charter.dice,
        "start": saved.start,
        "opening": saved.opening,
    }


def record_heading(saved: Saved) -> dict[str, Any]:
    """The record, less its steps."""
    seats = [seat.describe() for seat in saved.seats]
    heading = {"format": RECORD_FORMAT, **setting(saved), "seats": seats, "result": None}
    if saved.game is None or saved.game.result is None:
        return heading
    return heading | {
        "result": saved.game.result.to_dict(),
        "seed": hosting.seed_of(saved.game).hex(),
        "decks": (saved.charter.position or {}).get("decks", {}),
    }


def _in_play(game: Game, seats: int, yours: list[int]) -> dict[str, Any]:
    decision, result = game.decision, game.result
    owes = decision is not None and decision.kind == "debt" and decision.player in yours
    return {
        "position": game.position(),
        "decision": decision.to_dict() if decision else None,
        "legal": [action.to_dict() for seat in yours for action in game.legal_actions(seat)],
        "result": result.to_dict() if result else None,
        "turns": game.turns,
        "worth": [game.worth(seat) for seat in range(seats)],
        "choices": [choice for seat in yours for choice in hosting.choices(game, seat)],
        "facts": hosting.deed_facts(game),
        "plan": hosting.debt_plan(game) if owes else [],
    }
