"""The expert's answer to each Junior decision: the choice that leaves the best chances."""

from mypy_extensions import i64

from passgo.bots.expert import judge, trade_worth, what_if
from passgo.bots.expert.network import Model
from passgo.bots.expert.offer_memory import OfferMemory
from passgo.bots.steady import junior as steady
from passgo.core import frames, moves
from passgo.core.board import Space, members, size_of
from passgo.core.money import BANK
from passgo.core.moves import Move
from passgo.core.offers import Offer, Side
from passgo.core.player import FREE, Player
from passgo.rules.junior import cards, stages, swaps
from passgo.rules.junior.table import JuniorTable


def choose(model: Model, table: JuniorTable, memory: OfferMemory) -> Move:
    decision = table.decision
    me = table.players[decision.player]
    if decision.stage is stages.CHOOSE_SPACE:
        ranked = [(_after_visit(model, table, me, at), at) for at in members(decision.amount)]
        return Move(moves.CHOOSE_SPACE, me.seat, max(ranked)[1])
    if decision.stage is stages.GIVE_UP:
        return _give_up(model, table, me, table.board.spaces[decision.space])
    in_debt = decision.stage is frames.DEBT
    if in_debt and me.cash >= decision.amount:
        return Move(moves.PAY, me.seat)
    if not in_debt and me.jail != FREE:
        return Move(moves.USE_JAIL_CARD if me.jail_cards else moves.PAY_FINE, me.seat)
    if table.settings.older and (memory.may_look(table) or (in_debt and not memory.has_offered)):
        offers = _sales(table, me) if in_debt else _swaps(table, me, memory)
        offer = _best(model, table, memory, offers)
        if offer is not None:
            memory.make(offer, [])
            if in_debt:
                memory.buyers.note(table, offer)
            return moves.proposal(offer)
    return steady.last_resort(table, me, memory.buyers) if in_debt else Move(moves.ROLL, me.seat)


def _after_visit(model: Model, table: JuniorTable, me: Player, space: i64) -> float:
    twin = table.copy()
    twin.stack.pop()
    cards.go_to_party(twin, twin.players[me.seat], space)
    if table.owner[space] == BANK and size_of(me.deeds) < table.settings.presents:
        twin.hand_over(table.board.spaces[space], me.seat, "free")
    if twin.stack[-1].stage is frames.SCORING:
        twin.time_is_up = True
    twin.decision = twin.stack[-1]
    return judge.chances(model, twin)[me.seat]


def _give_up(model: Model, table: JuniorTable, me: Player, new: Space) -> Move:
    best, most = Move(moves.DECLINE, me.seat), judge.chances(model, table)[me.seat]
    for old in table.board.deeds_in(me.deeds):
        twin = what_if.bought(table, new, me.seat, table.decision.amount)
        twin.hand_over(old, BANK, "given_up")
        chance = judge.chances(model, twin)[me.seat]
        if chance > most:
            best, most = Move(moves.GIVE_UP, me.seat, old.index), chance
    return best


def _sales(table: JuniorTable, me: Player) -> list[Offer]:
    missing = table.decision.amount - me.cash
    return [
        Offer(me.seat, rival.seat, Side(0, party.bit), Side(max(missing, party.price), 0))
        for rival in table.rivals(me.seat)
        for party in table.board.deeds_in(me.deeds)
    ]


def _swaps(table: JuniorTable, me: Player, memory: OfferMemory) -> list[Offer]:
    return [
        Offer(me.seat, rival.seat, Side(0, spare.bit), Side(0, wanted.bit))
        for rival in table.rivals(me.seat)
        if memory.may_ask(rival.seat)
        for wanted in table.board.deeds_in(rival.deeds)
        if me.deeds & wanted.group.mask
        for spare in table.board.deeds_in(me.deeds & ~me.whole & ~wanted.group.mask)
    ]


def _best(
    model: Model, table: JuniorTable, memory: OfferMemory, offers: list[Offer]
) -> Offer | None:
    """Of those that look good to the other side, by their gifts, the best for its own chances."""
    best: Offer | None = None
    most = 0.0
    welcome = [
        offer
        for offer in offers
        if memory.may_make(offer, table.settings.notes)
        and swaps.refusal(table, offer) is None
        and steady.suits(table, offer, offer.to)
    ]
    before = judge.chances(model, table) if welcome else []
    for offer in welcome[: int(model.nodes)]:
        gain = trade_worth.gains(model, table, offer, offer.player, before)[0]
        if gain > most:
            best, most = offer, gain
    return best
