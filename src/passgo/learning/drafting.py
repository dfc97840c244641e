"""An offer is put together in steps: a partner, then what changes hands, then the cash."""

from typing import Final

from mypy_extensions import i64

from passgo.core import frames
from passgo.core.offers import Offer, Side
from passgo.core.rulebook import Rulebook
from passgo.core.table import Table
from passgo.learning.menu import VALUATIONS, Menu, Pick
from passgo.learning.options import Options, Terms
from passgo.rules.classic.table import ClassicTable
from passgo.rules.junior import swaps
from passgo.rules.junior.table import JuniorTable

NOTHING: Final = Side(0, 0)


def add_openings(options: Options, menu: Menu, table: Table, seat: i64) -> None:
    """A start with each rival, unless neither of the two has anything to trade."""
    me = table.players[seat]
    for rival in table.players:
        cards = menu.classic and len(me.jail_cards) + len(rival.jail_cards) > 0
        if rival is not me and not rival.out and (me.deeds | rival.deeds != 0 or cards):
            draft = Offer(seat, rival.seat, NOTHING, NOTHING)
            options.add(opening_number(menu, table, draft), draft)


def opening_number(menu: Menu, table: Table, offer: Offer) -> i64:
    return menu.trade_with + (offer.to - offer.player) % len(table.players) - 1


def add_steps(options: Options, menu: Menu, rulebook: Rulebook, table: Table, draft: Offer) -> None:
    _add_picks(options, menu, table, draft)
    options.add(menu.cancel, None)
    for terms in possible_terms(menu, rulebook, table, draft):
        options.add(terms.number, terms)


def extended(table: Table, draft: Offer, pick: Pick) -> Offer:
    mine = pick.deed & table.players[draft.player].deeds
    give = Side(0, draft.give.deeds | mine, draft.give.jail_cards + pick.my_card)
    take = Side(0, draft.take.deeds | pick.deed & ~mine, draft.take.jail_cards + pick.their_card)
    return Offer(draft.player, draft.to, give, take)


def with_cash(draft: Offer, cash: i64) -> Offer:
    give = Side(max(cash, 0), draft.give.deeds, draft.give.jail_cards)
    take = Side(max(-cash, 0), draft.take.deeds, draft.take.jail_cards)
    return Offer(draft.player, draft.to, give, take)


def possible_terms(menu: Menu, rulebook: Rulebook, table: Table, draft: Offer) -> list[Terms]:
    """The ways to send a draft that could be accepted.

    The rules only ever set a least and a most for the cash, so where they allow the two extremes
    they need not be asked about the sums between.
    """
    most, least = table.players[draft.player].cash, -table.players[draft.to].cash
    payable = _terms_within(menu, table, draft, least, most)
    if not payable:
        return payable
    lowest, highest = most, least
    for terms in payable:
        lowest, highest = min(lowest, terms.cash), max(highest, terms.cash)
    if _is_possible(rulebook, table, draft, lowest) and _is_possible(
        rulebook, table, draft, highest
    ):
        return payable
    return [terms for terms in payable if _is_possible(rulebook, table, draft, terms.cash)]


def _add_picks(options: Options, menu: Menu, table: Table, draft: Offer) -> None:
    me, partner = table.players[draft.player], table.players[draft.to]
    left = (me.deeds | partner.deeds) & ~(draft.give.deeds | draft.take.deeds)
    if isinstance(table, ClassicTable):
        left &= ~table.built
        if draft.give.jail_cards < len(me.jail_cards):
            options.allow(menu.my_card.number)
        if draft.take.jail_cards < len(partner.jail_cards):
            options.allow(menu.their_card.number)
    for pick in menu.picks:
        if left & pick.deed:
            options.allow(pick.number)


def _terms_within(menu: Menu, table: Table, draft: Offer, least: i64, most: i64) -> list[Terms]:
    mine, theirs = _value(table, draft.give), _value(table, draft.take)
    found = [Terms(menu.no_cash, 0)] if mine or theirs else []
    for place, share in enumerate(VALUATIONS):
        cash = theirs * share // 100 - mine
        if theirs and least <= cash <= most:
            found.append(Terms(menu.for_theirs + place, cash))
        cash = theirs - mine * share // 100
        if mine and least <= cash <= most:
            found.append(Terms(menu.for_mine + place, cash))
    missing = table.decision.amount - table.players[draft.player].cash
    if mine and table.decision.stage is frames.DEBT and 0 < missing <= -least:
        found.append(Terms(menu.for_debt, -missing))
    return found


def _value(table: Table, side: Side) -> i64:
    """Printed prices less any mortgages, and the fine for each Jail card."""
    value, left = side.jail_cards * table.board.fine, side.deeds
    while left:
        deed = table.board.first_in(left)
        left ^= deed.bit
        value += deed.price
        if isinstance(table, ClassicTable) and table.mortgaged & deed.bit:
            value -= deed.mortgage
    return value


def _is_possible(rulebook: Rulebook, table: Table, draft: Offer, cash: i64) -> bool:
    offer = with_cash(draft, cash)
    # This version's masks never change, and they have only sales that clear a Junior debt.
    if isinstance(table, JuniorTable) and swaps.leaves_short(table, offer):
        return False
    return rulebook.trade_refusal(table, offer, True) is None
