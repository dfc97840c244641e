"""Keeping a game going: pausing, the turn timer, the coach, stand-ins and leaving."""

from dataclasses import replace

from passgo.errors import InvalidSetup
from passgo.live import access, powers
from passgo.live.calls import Call
from passgo.live.game import LiveGame
from passgo.live.refusals import Conflict, Forbidden
from passgo.live.saved.seats import Seat, held_by
from passgo.live.use_cases import lobby
from passgo.protocol.requests import Controls, SeatChange


async def control_game(call: Call, asked: Controls) -> str:
    live = await call.live()
    async with live.lock:
        holder = access.player_with(live, call.required_key)
        powers.require(live, holder, "control")
        # The chat outlasts the game, and so must its switch.
        is_about_play = asked.model_fields_set != {"chat"}
        if asked.paused or (is_about_play and live.saved.game is not None):
            access.require_in_play(live)
        changes = asked.model_dump(exclude_unset=True)
        if asked.paused and not live.saved.paused:
            changes["paused_by"] = live.saved.voting_seat(holder)
        await live.change(replace(live.saved, **changes))
    return call.view_of(live)


async def change_seat(call: Call, change: SeatChange) -> str:
    if len(change.model_dump(exclude_none=True)) != 1:
        raise InvalidSetup.of("one_seat_change")
    live, key = await call.live(), call.required_key
    async with live.lock:
        holder, number = access.player_with(live, key), access.seat_number(live, call.path["seat"])
        is_own = live.saved.seats[number].holder == holder
        if not is_own:
            powers.require(live, holder, "control")
        if change.stand_in is None:
            await lobby.give_away(live, number, change.bot, holder)
        else:
            await _set_stand_in(live, number, change.stand_in, is_own)
    return call.view_of(live)


async def _set_stand_in(live: LiveGame, number: int, wanted: bool, is_own: bool) -> None:
    seat = live.saved.seats[number]
    access.require_in_play(live)
    require_in_person(seat)
    if wanted and not is_own and seat.holder in live.audience.connected:
        raise Conflict.of("seat_connected")
    reason = "chosen" if is_own else seat.stand_in or "away"
    await live.change(live.saved.with_seat(number, stand_in=reason if wanted else None))


async def welcome_back(live: LiveGame, holder: int | None) -> None:
    """Whoever connects takes their seats back from the stand-ins that were sent for them."""
    if holder is None:
        return
    async with live.lock:
        saved = live.saved
        for number in held_by(saved.seats, holder):
            if saved.seats[number].stand_in == "away":
                saved = saved.with_seat(number, stand_in=None)
        if saved is not live.saved:
            await live.change(saved)


async def leave_seat(call: Call) -> str:
    """The scheduler resigns for the seat as soon as the rules allow."""
    live, key = await call.live(), call.required_key
    async with live.lock:
        holder, number = access.player_with(live, key), access.seat_number(live, call.path["seat"])
        saved = live.saved
        access.require_holder(live, holder, number)
        if saved.game is None:
            await live.change(lobby.vacated(saved, number, None))
        elif not saved.game.is_over:
            await live.change(saved.with_seat(number, leaving=True, stand_in=None, transfer=None))
    return call.view_of(live)


def require_person(seat: Seat) -> None:
    if seat.holder is None:
        raise Conflict.of("not_a_person")
    if seat.leaving:
        raise Conflict.of("seat_has_left")


def require_in_person(seat: Seat) -> None:
    """That its person may play it."""
    require_person(seat)
    if seat.stand_in == "voted":
        raise Forbidden.of("voted_out")
