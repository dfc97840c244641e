"""Trading cash, deeds and Jail cards."""

from typing import Final

from mypy_extensions import i64

from passgo.core import trades
from passgo.core.money import BANK, Why
from passgo.core.offers import Offer
from passgo.core.refusal import Refusal
from passgo.rules.classic import debt, mortgage, rent
from passgo.rules.classic.table import ClassicTable

INTEREST: Final = Why("interest")


def refusal(table: ClassicTable, offer: Offer) -> Refusal | None:
    """Checked when an offer is made, and again when it is accepted."""
    wrong = trades.holdings_refusal(table, offer)
    if wrong is not None:
        return wrong
    built = (offer.give.deeds | offer.take.deeds) & table.built
    if built:
        return mortgage.bare_group_refusal(table, table.board.first_in(built))
    return _solvency_refusal(table, offer, offer.player) or _solvency_refusal(
        table, offer, offer.to
    )


def _solvency_refusal(table: ClassicTable, offer: Offer, seat: i64) -> Refusal | None:
    """Afterwards there must be cash for the interest, and the means for any debt and claims."""
    player = table.players[seat]
    given, received = offer.given_by(seat), offer.received_by(seat)
    interest = mortgage.interest_on(table, received.deeds)
    cash = player.cash - given.cash + received.cash - interest
    if cash < 0:
        return Refusal("no_cash_for_interest", {"player": seat, "amount": interest})
    owed = debt.open_debt(table, seat) + rent.claimed_from(table, seat)
    deeds = player.deeds & ~given.deeds | received.deeds
    if owed and cash + debt.raisable(table, deeds) < owed:
        return Refusal("leaves_debt_unpayable", {"player": seat, "amount": owed})
    return None


def carry_out(table: ClassicTable, offer: Offer) -> None:
    """The offerer makes any mortgage choices first."""
    trades.exchange(table, offer)
    table.pay(offer.player, BANK, mortgage.interest_on(table, offer.take.deeds), INTEREST)
    table.pay(offer.to, BANK, mortgage.interest_on(table, offer.give.deeds), INTEREST)
    mortgage.offer_choices(table, offer.to, offer.give.deeds)
    mortgage.offer_choices(table, offer.player, offer.take.deeds)
