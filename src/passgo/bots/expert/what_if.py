"""Copies of the table on which something has happened. They are for valuing, not for play."""

from mypy_extensions import i64

from passgo.core import frames
from passgo.core.board import Space
from passgo.core.money import BANK
from passgo.core.offers import Offer
from passgo.core.player import Player
from passgo.core.table import Table
from passgo.rules.classic import debt, mortgage, selling
from passgo.rules.classic.table import ClassicTable


def bought(table: Table, deed: Space, seat: i64, price: i64) -> Table:
    twin = table.copy()
    twin.players[seat].cash -= price
    twin.hand_over(deed, seat, "purchase")
    return twin


def traded(table: Table, offer: Offer) -> Table:
    """A Jail card counts as half the fine, whoever holds it."""
    twin = table.copy()
    for seat in (offer.player, offer.to):
        given, received = offer.given_by(seat), offer.received_by(seat)
        cards = (received.jail_cards - given.jail_cards) * (table.board.fine // 2)
        twin.players[seat].cash += received.cash - given.cash + cards
        if isinstance(table, ClassicTable):
            twin.players[seat].cash -= mortgage.interest_on(table, received.deeds)
        for deed in table.board.deeds_in(received.deeds):
            twin.hand_over(deed, seat, "trade")
    return twin


def settled(table: Table) -> Table:
    """With what is owed paid, as far as it can be. Cash below nothing stands for loans to come."""
    owed = [(f.player, f.to, f.amount) for f in table.stack if f.stage is frames.DEBT]
    if isinstance(table, ClassicTable) and table.claims:
        owed += [(claim.visitor, claim.owner, claim.amount) for claim in table.claims]
    if not owed:
        return table
    twin = table.copy()
    for debtor, creditor, amount in owed:
        if not twin.players[debtor].out:
            _pay(twin, debtor, creditor, amount)
    return twin


def _pay(table: Table, debtor: int, creditor: int, amount: int) -> None:
    payer = table.players[debtor]
    heir = creditor if creditor >= 0 and not table.players[creditor].out else BANK
    if isinstance(table, ClassicTable) and debt.means(table, payer) < amount:
        if table.rivals(debtor):
            _go_bankrupt(table, debtor, heir)
        return
    payer.cash -= amount
    if heir != BANK:
        table.players[heir].cash += amount
    if isinstance(table, ClassicTable):
        _sell_buildings(table, payer)


def _sell_buildings(table: ClassicTable, payer: Player) -> None:
    """As many as its mortgages leave no way round, cheapest first. A hotel always finds houses."""
    loans = debt.raisable(table, payer.deeds & ~table.built & ~table.mortgaged)
    for group in payer.colours:
        while payer.cash + loans < 0 and table.total_level(group):
            level, street = max([(table.level(deed), deed.index) for deed in group.deeds])
            table.set_level(street, level - 1, "sold")
            payer.cash += selling.resale(group)
    table.houses = max(table.houses, 0)


def _go_bankrupt(table: ClassicTable, debtor: int, heir: int) -> None:
    payer = table.players[debtor]
    for deed in table.board.deeds_in(payer.deeds):
        payer.cash += table.level(deed) * selling.resale(deed.group)
        table.set_level(deed.index, 0, "sold")
        table.hand_over(deed, heir, "bankruptcy")
    if heir != BANK:
        table.players[heir].cash += payer.cash
    payer.cash = 0
    payer.out = True
