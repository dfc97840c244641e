"""Setting, changing and withdrawing a secret limit, up to which the host bids for a seat."""

from passgo.api import hosting
from passgo.api.game import Game
from passgo.errors import IllegalAction
from passgo.live import access
from passgo.live.calls import Call
from passgo.live.use_cases.controls import require_in_person
from passgo.protocol.requests import NewBidLimit

# Either may have changed by the time that the limit is needed.
_PASSING_REFUSALS = frozenset({"high_bidder", "not_enough_cash"})


async def limit_bids(call: Call, asked: NewBidLimit) -> str:
    live, key = await call.live(), call.required_key
    async with live.lock:
        holder, number = access.player_with(live, key), access.seat_number(live, call.path["seat"])
        seat, game = live.saved.seats[number], live.game
        access.require_holder(live, holder, number)
        require_in_person(seat)
        access.require_decision(live, asked.decision_id)
        if asked.amount is not None:
            _require_bidder(game, number, asked.amount)
        if asked.amount != seat.bid_limit:
            await live.confide(live.saved.with_seat(number, bid_limit=asked.amount), holder)
    return call.view_of(live)


def _require_bidder(game: Game, seat: int, amount: int) -> None:
    try:
        hosting.check(game, {"type": "bid", "player": seat, "amount": amount})
    except IllegalAction as refusal:
        if refusal.code not in _PASSING_REFUSALS:
            raise
