"""A Junior debtor's last resort: offering parties to one buyer after another."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from passgo.core.board import size_of
from passgo.core.offers import Offer, Side
from passgo.core.player import Player
from passgo.core.table import Table
from passgo.rules.junior.table import JuniorTable


@final
@mypyc_attr(acyclic=True)
class Buyers:
    """Who has been asked about the debt being decided. Nobody is asked twice."""

    def __init__(self) -> None:
        self.turns: i64 = -1
        self.decision_id: i64 = -1
        self.seats: i64 = 0

    def asked(self, table: Table) -> i64:
        is_same_debt = self.turns == table.turns and self.decision_id == table.decision_id
        return self.seats if is_same_debt else 0

    def note(self, table: Table, offer: Offer) -> None:
        self.seats = self.asked(table) | 1 << offer.to
        self.turns = table.turns
        self.decision_id = table.decision_id


def next_sale(table: JuniorTable, me: Player, buyers: Buyers) -> Offer | None:
    """To the richest who is yet to be asked, if those who are left could cover the debt.

    It asks even one who has reason to refuse, since a person may like to keep the game going.
    """
    missing = table.decision.amount - me.cash
    needed = _fewest_buyers(table, me, missing, buyers.asked(table))
    spare = size_of(me.deeds) - len(needed) + 1
    if not needed or spare < 1:
        return None
    buyer = needed[0]
    room = table.settings.presents - size_of(buyer.deeds)
    wanted = min(missing, buyer.cash)
    lot = _lot(table, me, wanted, min(spare, room))
    price = sum([party.price for party in table.board.deeds_in(lot)])
    asking = min(max(wanted, price), buyer.cash)
    return Offer(me.seat, buyer.seat, Side(0, lot), Side(asking, 0))


def _fewest_buyers(table: JuniorTable, me: Player, missing: i64, asked: i64) -> list[Player]:
    """Richest first and then clockwise, or none if together they have too little."""
    able = [
        rival
        for rival in table.rivals(me.seat)
        if not asked >> rival.seat & 1 and size_of(rival.deeds) < table.settings.presents
    ]
    needed: list[Player] = []
    for _, place in sorted([(-rival.cash, place) for place, rival in enumerate(able)]):
        needed.append(able[place])
        missing -= able[place].cash
        if missing <= 0:
            return needed
    return []


def _lot(table: JuniorTable, me: Player, cash: i64, most: i64) -> i64:
    """The cheapest party that is worth the cash, with the dearest thrown in until one is.

    A party scores its price and brings gifts too, so it is worth anything under twice that.
    """
    left = sorted([(party.price, party.index) for party in table.board.deeds_in(me.deeds)])
    lot: i64 = 0
    while size_of(lot) < most:
        enough = [party for party in left if 2 * party[0] > cash]
        price, space = enough[0] if enough else left[-1]
        lot |= 1 << space
        if enough:
            break
        left.pop()
        cash -= 2 * price
    return lot
