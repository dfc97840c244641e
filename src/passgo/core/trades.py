"""Making, answering and carrying out offers. What may be traded is each family's affair."""

from mypy_extensions import i64

from passgo.core import checks, moves, pieces
from passgo.core.board import members
from passgo.core.money import Why
from passgo.core.moves import Move
from passgo.core.offers import Offer, Side
from passgo.core.refusal import Refusal
from passgo.core.table import Table


def find(table: Table, number: i64) -> Offer | None:
    for offer in table.offers:
        if offer.number == number:
            return offer
    return None


def answer_refusal(table: Table, move: Move) -> Refusal | None:
    """The sender may withdraw an offer, and the addressee accept or reject it."""
    offer = find(table, move.number)
    if offer is None:
        return Refusal("no_such_offer")
    entitled = offer.player if move.verb is moves.WITHDRAW else offer.to
    if move.player != entitled:
        return Refusal("not_your_offer", {"player": entitled})
    return None


def answers_to_offers(table: Table, seat: i64) -> list[Move]:
    options: list[Move] = []
    for offer in table.offers:
        if offer.to == seat:
            options.append(Move(moves.ACCEPT, seat, offer.number))
            options.append(Move(moves.REJECT, seat, offer.number))
        elif offer.player == seat:
            options.append(Move(moves.WITHDRAW, seat, offer.number))
    return options


def holdings_refusal(table: Table, offer: Offer) -> Refusal | None:
    """Two players who are in, something besides cash, and each side holds what it gives."""
    if not 0 <= offer.to < len(table.players):
        return Refusal("no_such_seat", {"number": offer.to})
    if offer.to == offer.player:
        return Refusal("trade_with_self")
    if table.players[offer.to].out:
        return Refusal("player_is_out", {"player": offer.to})
    give, take = offer.give, offer.take
    if not (give.deeds or take.deeds or give.jail_cards or take.jail_cards):
        return Refusal("trade_is_a_loan")
    return _side_refusal(table, offer.player, give) or _side_refusal(table, offer.to, take)


def _side_refusal(table: Table, seat: i64, side: Side) -> Refusal | None:
    player = table.players[seat]
    missing = side.deeds & ~player.deeds
    if missing:
        return checks.owns(table, seat, members(missing)[0])
    if side.jail_cards > len(player.jail_cards):
        return Refusal("too_few_jail_cards", {"player": seat})
    return checks.has_cash(player, side.cash)


def post(table: Table, draft: Offer) -> None:
    """A new offer replaces the sender's last to the same player."""
    for earlier in table.offers:
        if earlier.player == draft.player and earlier.to == draft.to:
            table.close_offer(earlier, "replaced")
    table.offers_made += 1
    offer = Offer(draft.player, draft.to, draft.give, draft.take, table.offers_made)
    table.offers += (offer,)
    if table.events is not None:
        table.events.append({"type": "offered", **offer.describe()})


def exchange(table: Table, offer: Offer) -> None:
    table.close_offer(offer, "accepted")
    if table.ledger is not None:
        table.ledger.trades += 1
    _deliver(table, offer.player, offer.to, offer.give)
    _deliver(table, offer.to, offer.player, offer.take)


def _deliver(table: Table, giver: i64, taker: i64, side: Side) -> None:
    table.pay(giver, taker, side.cash, Why("trade"))
    for deed in table.board.deeds_in(side.deeds):
        table.hand_over(deed, taker, "trade")
    for _ in range(side.jail_cards):
        pieces.pass_jail_card(table, table.players[giver], table.players[taker], "trade")
