"""Bidding for those who have set a limit, as they might have bid themselves."""

import hmac
import math
from collections.abc import Sequence
from typing import Any

from passgo.api import status
from passgo.live.bots.player import Move
from passgo.live.game import LiveGame
from passgo.live.saved.game import SavedGame
from passgo.protocol.views import BidLimit


class LimitBidder:
    """It never passes: that would show where a limit lay, and the person may want to go on."""

    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self._bid: tuple[int, int] | None = None
        self._since = 0.0

    def next_move(self) -> Move | float:
        """A bid to make now, or the seconds until one is due, which are infinite if none is."""
        live = self._live
        auction = status.auction_of(live.game)
        if auction is None or live.saved.paused:
            return math.inf
        bid = status.decision_id_of(live.game), auction["bid"]
        if bid != self._bid:
            self._bid, self._since = bid, live.clock.now()
        move = _next_bid(live.saved, auction, status.turn_of(live.game))
        if move is None:
            return math.inf
        # The wait varies, and owes nothing to any limit.
        whim = hmac.digest(status.seed_of(live.game), f"bid {bid}".encode(), "sha256")[0] / 256
        left = self._since + live.waits.bidding * (1 + whim) - live.clock.now()
        return move if left <= 0 or live.clocks.has_run_out("auction") else left


def limits_of(saved: SavedGame, seats: Sequence[int]) -> list[BidLimit]:
    """For the view of whoever holds these seats."""
    auction = status.auction_of(saved.game) if saved.has_bid_limits and saved.game else None
    if auction is None:
        return []
    limits = {seat: amount for seat in seats if (amount := saved.seats[seat].bid_limit)}
    covered = {*_allowed_bids(saved, auction), auction["bidder"]}
    return [
        {"player": seat, "amount": amount, "outbid": seat not in covered}
        for seat, amount in limits.items()
        if seat in auction["bidders"]
    ]


def _allowed_bids(saved: SavedGame, auction: dict[str, Any]) -> dict[int, range]:
    """What each limit that is not spent could still bid."""
    allowed = {}
    for number in auction["bidders"]:
        seat = saved.seats[number]
        if saved.game and seat.bid_limit and not seat.leaving:
            possible = status.possible_bids(saved.game, number)
            allowed[number] = range(possible.start, min(possible.stop, seat.bid_limit + 1))
    return {number: bids for number, bids in allowed.items() if bids}


def _next_bid(saved: SavedGame, auction: dict[str, Any], turn: int) -> Move | None:
    """The highest limit goes straight past the next highest, so two bids settle any number.

    Of equal limits, the first clockwise from the seat whose `turn` it is counts as the higher.
    """
    seats = len(saved.seats)
    allowed, leader = _allowed_bids(saved, auction), auction["bidder"]
    if not allowed.keys() - {leader}:
        return None
    seat, *rivals = sorted(allowed, key=lambda one: (-allowed[one][-1], (one - turn) % seats))
    most = allowed[seat][-1]
    if seat == leader:
        # The leader cannot raise its own bid, so a rival does, and leaves it room to answer.
        seat, beaten = rivals[0], auction["bid"]
        most = min(allowed[seat][-1], most - 1)
    else:
        beaten = allowed[rivals[0]][-1] if rivals else auction["bid"]
    lot = auction["lot"]
    price = saved.setup.edition.board.spaces[lot].price if isinstance(lot, int) else 0
    step = _round_step(max(price, beaten) // 10)
    amount = (beaten // step + 1) * step
    if amount > most:
        # Bidding the limit itself would announce it.
        amount = min(beaten + 1, most)
    return {"type": "bid", "player": seat, "amount": max(amount, allowed[seat].start)}


def _round_step(most: int) -> int:
    """1, 2 or 5 times a power of ten: the largest that is no more than `most`, and at least 1."""
    power: int = 10 ** (len(str(most)) - 1)
    return next((times * power for times in (5, 2) if times * power <= most), power)
