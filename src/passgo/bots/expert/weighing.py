"""Whether a trade is good for one of its sides."""

from mypy_extensions import i64

from passgo.bots.expert import judge, supposing
from passgo.bots.expert.network import Model
from passgo.core.offers import Offer
from passgo.core.table import Table
from passgo.rules.classic.table import ClassicTable


def margin(table: Table, offer: Offer) -> i64:
    """What a trade must gain in money, so that no round of trades lives off small errors."""
    total = table.board.fine // 10
    for deed in table.board.deeds_in(offer.give.deeds | offer.take.deeds):
        total += deed.price // 20
    return total


def gains(
    model: Model, table: Table, offer: Offer, seat: i64, before: list[float]
) -> tuple[float, float]:
    """What a trade does for a seat's chances, less the margin, and for the other side's."""
    other = offer.to if seat == offer.player else offer.player
    twin = supposing.traded(table, offer)
    if isinstance(table, ClassicTable):
        twin.players[seat].cash -= margin(table, offer)
    after = judge.chances(model, twin)
    return after[seat] - before[seat], after[other] - before[other]


def suits(model: Model, table: Table, offer: Offer, seat: i64) -> bool:
    given, received = offer.given_by(seat), offer.received_by(seat)
    if not (given.cash or given.deeds or given.jail_cards or received.deeds):
        return True
    mine, theirs = gains(model, table, offer, seat, judge.chances(model, table))
    return mine > 0.0 and mine >= model.envy * theirs
