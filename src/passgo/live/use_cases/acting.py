"""An action from a client: who may send it, and taking it exactly once."""

import json
from typing import Any

from passgo.api import hosting, status
from passgo.live import access, keys, powers, side_steps
from passgo.live.calls import Call
from passgo.live.forced_moves import time_is_due
from passgo.live.game import LiveGame
from passgo.live.refusals import Conflict
from passgo.live.saved.game import Undo
from passgo.live.use_cases.controls import require_in_person
from passgo.protocol.answers import Forecast, StepTaken
from passgo.protocol.requests import ActionToCheck, ActionToTake
from passgo.records.taking_back import TAKE_BACK


async def check_action(call: Call, sent: ActionToCheck) -> Forecast:
    """Raise what sending the action would, and warn of a throw that had better not be a slip."""
    live, action = await call.live(), sent.action
    holder = access.player_with(live, call.required_key)
    if action == TAKE_BACK:
        _undo(live, holder)
        return {}
    _authorize(live, holder, action)
    # Only a throw that the players made: trying out the game's own would foretell it.
    if not hosting.check(live.game, action).get("dice"):
        return {}
    after = live.game.copy()
    hosting.apply(after, action)
    if after.is_over:
        return {"leads_to": "end"}
    return {} if status.debtor_of(after) is None else {"leads_to": "debt"}


async def send_action(call: Call, sent: ActionToTake) -> StepTaken:
    step = await _step_for(call, sent)
    return {"seq": step["seq"], "events": step["events"]}


async def _step_for(call: Call, sent: ActionToTake) -> dict[str, Any]:
    """The step that the request made, now or when it was first sent."""
    live, key, action = await call.live(), call.required_key, sent.action
    receipt, most_steps = keys.receipt(key, sent.request_id), call.host.limits.steps
    async with live.lock:
        holder = access.player_with(live, key)
        # First, since the game may have been paused, or the seat moved, after the step was made.
        earlier = await live.receipts.step_for(receipt)
        if earlier is not None:
            step: dict[str, Any] = json.loads(earlier)
            return step
        undo = _undo(live, holder) if action == TAKE_BACK else None
        seat = undo.action["player"] if undo else _authorize(live, holder, action)
        game = live.game
        access.require_decision(live, sent.decision_id)
        if live.saved.seq >= most_steps and not status.time_was_called(game) and seat is not None:
            raise Conflict.of("too_many_steps", count=most_steps)
        if seat is not None:
            side_steps.check_share(live.saved, seat, action, most_steps)
        live.audience.note_action(holder)
        if undo is not None:
            return await live.take_back(undo, receipt)
        return await live.take_step(action, receipt, seat)


def _undo(live: LiveGame, holder: int | None) -> Undo:
    undo = live.saved.undo_for(holder)
    if undo is None:
        raise Conflict.of("nothing_to_take_back")
    if live.saved.paused:
        raise Conflict.of("paused")
    return undo


def _authorize(live: LiveGame, holder: int | None, action: object) -> int | None:
    """The seat that acts. An action too malformed to name one passes, for the engine to refuse."""
    seats = live.saved.seats
    if not isinstance(action, dict):
        return None
    player = action.get("player")
    if action.get("type") == "time_up":
        powers.require(live, holder, "end")
        return None
    if type(player) is not int or not 0 <= player < len(seats):
        return None
    access.require_holder(live, holder, player)
    require_in_person(seats[player])
    if live.saved.paused and not live.game.is_over:
        raise Conflict.of("paused")
    # However quick, a throw cannot slip in between the last round and the count.
    if time_is_due(live) and action.get("type") == "roll" and status.is_calm(live.game):
        raise Conflict.of("game_over")
    return player
