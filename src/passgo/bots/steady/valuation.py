"""What deeds are worth to a player, and so whether a trade is fair."""

from mypy_extensions import i64

from passgo.bots.steady.building_up import worst_rent
from passgo.core.board import Group, size_of
from passgo.core.offers import Offer
from passgo.core.player import Player
from passgo.rules.classic.table import ClassicTable


def potential(group: Group) -> i64:
    """What a whole colour is worth beyond its prices: most of one visit to each, well built."""
    visits: i64 = group.rents[3]
    return visits * 3 // 5


def _set_value(group: Group, deeds: i64) -> i64:
    """What a player's share of one group is worth beyond its deeds, one by one."""
    count = size_of(deeds & group.mask)
    if not group.house_price:
        return group.deeds[0].price * count * (count - 1) // 8
    if count == group.size:
        return potential(group)
    if count > 1:
        return potential(group) // 6
    return 0


def gain(table: ClassicTable, player: Player, given: i64, received: i64) -> i64:
    """How much better off the player is for exchanging these sets of deeds."""
    before = player.deeds
    after = before & ~given | received
    total: i64 = 0
    moved = before ^ after
    while moved:
        deed = table.board.first_in(moved)
        moved ^= deed.bit
        value = deed.price
        if table.mortgaged & deed.bit:
            value -= deed.mortgage * 11 // 10
        total += value if after & deed.bit else -value
        if not moved & deed.group.mask:
            total += _set_value(deed.group, after) - _set_value(deed.group, before)
    return total


def trade_gain(table: ClassicTable, offer: Offer, seat: i64) -> i64:
    given, received = offer.given_by(seat), offer.received_by(seat)
    cards = (received.jail_cards - given.jail_cards) * (table.board.fine * 4 // 5)
    deeds = gain(table, table.players[seat], given.deeds, received.deeds)
    return deeds + cards + received.cash - given.cash


def suits(table: ClassicTable, offer: Offer, seat: i64) -> bool:
    mine = trade_gain(table, offer, seat)
    theirs = trade_gain(table, offer, offer.to if seat == offer.player else offer.player)
    fair = is_fair(table, mine, theirs, offer.given_by(seat).deeds)
    return fair and not is_ruinous(table, offer, seat)


def cushion(table: ClassicTable, player: Player, money: i64) -> i64:
    """The part of its money that no trade may take, once a rival's rent is more than a salary."""
    worst = worst_rent(table, player)
    if worst <= table.board.salary:
        return 0
    return min(worst, money) // 2


def is_ruinous(table: ClassicTable, offer: Offer, seat: i64) -> bool:
    """A colour is no use to one who must mortgage it for the next rent."""
    player = table.players[seat]
    paid = offer.given_by(seat).cash - offer.received_by(seat).cash
    return paid > 0 and player.cash - paid < cushion(table, player, player.cash)


def is_fair(table: ClassicTable, mine: i64, theirs: i64, given: i64) -> bool:
    """A trade must not do much more for the rival, and must pay a premium on what is given up."""
    if 10 * mine < 7 * theirs:
        return False
    premium: i64 = 0
    while given:
        deed = table.board.first_in(given)
        given ^= deed.bit
        premium += deed.price // 5
    return mine > premium
