"""Asking the coach: chances, hints, what a trade would do, and the landing odds."""

from functools import partial
from typing import cast

from passgo.live import access, jobs
from passgo.live.calls import Call
from passgo.live.game import LiveGame
from passgo.live.refusals import Conflict
from passgo.live.time_left import scene_now
from passgo.protocol.answers import Advice, Hint, LandingOdds, WeighedTrade
from passgo.protocol.requests import Trade


async def ask_coach(call: Call) -> Advice:
    """For the game as it stood when asked, which `seq` names."""
    live, coach, thinker = await call.live(), call.host.coach, call.host.thinkers.coach
    holder, address = access.holder_of(live, call.caller.key), call.caller.address
    _require_on(live)
    saved, decision = live.saved, live.game.decision
    scene = scene_now(live, decision.player if decision else 0)
    about = saved.seq, scene.stop

    async def find_hint() -> Hint:
        async with live.lock:
            await live.offers.recall(live.saved)
        history = live.offers.refused, await live.offers.this_turn(saved)
        return cast("Hint", await thinker.run(jobs.hint, scene, *history))

    find_chances = partial(thinker.run, jobs.chances, scene)
    chances = await coach.shared(live, "chances", about, find_chances, address)
    awaited, hint = saved.seats[scene.seat], None
    if decision and holder is not None and awaited.holder == holder and not awaited.leaving:
        hint = await coach.shared(live, "hint", about, find_hint, address)
    return {"seq": saved.seq, "chances": chances, "hint": hint}


async def weigh_trade(call: Call, trade: Trade) -> WeighedTrade:
    live, host = await call.live(), call.host
    _require_on(live)
    access.require_in_play(live)
    seq, scene = live.saved.seq, scene_now(live, 0)
    work = partial(host.thinkers.coach.run, jobs.trade_effect, scene, trade.model_dump())
    effect = await host.coach.within_limits(work, call.caller.address)
    return {"seq": seq, **effect}


async def show_odds(call: Call) -> LandingOdds:
    live, host = await call.live(), call.host
    _require_on(live)
    edition, variant = live.saved.setup.edition, live.saved.setup.rules["variant"]
    work = partial(host.thinkers.coach.run, jobs.landing_odds, edition.ref, edition.data, variant)
    return {"landings": await host.coach.shared(live, "odds", variant, work, call.caller.address)}


def _require_on(live: LiveGame) -> None:
    if not live.saved.coach:
        raise Conflict.of("coach_off")
