"""An action from a client: who may send it, and taking it exactly once."""

import json
from typing import Any

from passgo.api import hosting
from passgo.server import keys
from passgo.server.refusals import Conflict, Forbidden, Unauthorized
from passgo.server.table import Table


def holder_of(table: Table, key: str | None) -> int | None:
    """Whose key this is. With none, the client is a watcher."""
    if key is None:
        return None
    holder = table.saved.holders.get(keys.digest(key))
    if holder is None:
        raise Unauthorized.of("bad_key")
    return holder


def require_creator(table: Table, key: str) -> None:
    if holder_of(table, key) != keys.CREATOR:
        raise Forbidden.of("creator_only")


def check(table: Table, key: str, action: object) -> None:
    """Raise what sending the action would."""
    _authorize(table, key, action)
    hosting.check(table.game, action)


async def act(
    table: Table, key: str, action: object, request_id: str | int, decision_id: int | None
) -> dict[str, Any]:
    """The step that the request made, now or when it was first sent."""
    receipt = keys.receipt(key, request_id)
    async with table.lock:
        _authorize(table, key, action)
        earlier = table.store.step_for(table.saved.id, receipt)
        if earlier is not None:
            step: dict[str, Any] = json.loads(earlier)
            return step
        decision = table.game.decision
        if decision is not None and decision_id not in {None, decision.id}:
            raise Conflict.of("stale_decision", decision_id=decision.id)
        return await table.take_step(action, receipt)


def _authorize(table: Table, key: str, action: object) -> None:
    """An action too malformed to name a seat passes, for the engine to refuse."""
    holder, seats = holder_of(table, key), table.saved.seats
    if not isinstance(action, dict):
        return
    player = action.get("player")
    if action.get("type") == "time_up":
        require_creator(table, key)
    elif type(player) is int and 0 <= player < len(seats) and seats[player].holder != holder:
        raise Forbidden.of("seat_not_held", player=player)
