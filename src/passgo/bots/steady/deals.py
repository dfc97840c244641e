"""Finding a trade that completes a colour and that the other side has reason to take."""

from mypy_extensions import i64

from passgo.bots.steady import valuation
from passgo.bots.steady.offer_memory import OfferMemory
from passgo.core.board import Group
from passgo.core.offers import Offer, Side
from passgo.core.player import Player
from passgo.rules.classic import trading
from passgo.rules.classic.table import ClassicTable


def find(table: ClassicTable, me: Player, memory: OfferMemory) -> Offer | None:
    """Only a colour that the Bank has sold out of is worth trading for."""
    wanting = me.deeds & ~me.whole & table.board.streets & table.sold_out
    while wanting:
        group = table.board.first_in(wanting).group
        wanting &= ~group.mask
        offer = _ask_around(table, me, group, memory)
        if offer is not None:
            return offer
    return None


def _ask_around(
    table: ClassicTable, me: Player, wanted: Group, memory: OfferMemory
) -> Offer | None:
    """Clockwise. Always starting from seat 0 would skew what a simulation says of the seats."""
    seat = table.next_seat(me.seat)
    while seat != me.seat:
        rival = table.players[seat]
        if rival.deeds & wanted.mask:
            offer = _deal(table, me, rival, wanted, memory)
            if offer is not None:
                return offer
        seat = table.next_seat(seat)
    return None


def _deal(
    table: ClassicTable, me: Player, rival: Player, wanted: Group, memory: OfferMemory
) -> Offer | None:
    """A colour for a colour if there is one, and otherwise cash."""
    take = rival.deeds & wanted.mask
    between_us = me.deeds | rival.deeds
    if between_us & wanted.mask == wanted.mask:
        spare = me.deeds & ~me.whole & table.board.streets & ~wanted.mask
        while spare:
            group = table.board.first_in(spare).group
            give = spare & group.mask
            spare ^= give
            if between_us & group.mask == group.mask:
                offer = _new_offer(table, me, rival, give, take, memory)
                if offer is not None:
                    return offer
    return _new_offer(table, me, rival, 0, take, memory)


def _new_offer(
    table: ClassicTable, me: Player, rival: Player, give: i64, take: i64, memory: OfferMemory
) -> Offer | None:
    if memory.has_made(me.seat, rival.seat, give, take):
        return None
    offer = _priced(table, me, rival, give, take)
    if offer is not None:
        memory.made.append(offer)
    return offer


def _priced(table: ClassicTable, me: Player, rival: Player, give: i64, take: i64) -> Offer | None:
    """Cash evens out the two sides' gains, as far as the payer can spare it."""
    mine = valuation.gain(table, me, give, take)
    theirs = valuation.gain(table, rival, take, give)
    balance = (mine - theirs) // 2
    payer = me if balance > 0 else rival
    kept = max(payer.cash // 4, valuation.cushion(table, payer, payer.cash))
    cash = table.board.rounded_down(min(abs(balance), payer.cash - kept))
    paid = cash if payer is me else -cash
    mine -= paid
    theirs += paid
    welcome = valuation.is_fair(table, theirs, mine, take)
    if not (welcome and valuation.is_fair(table, mine, theirs, give)):
        return None
    offer = Offer(me.seat, rival.seat, Side(max(paid, 0), give), Side(max(-paid, 0), take))
    return offer if trading.refusal(table, offer) is None else None
