"""What deeds are worth to a player, and so whether a trade is fair."""

from passgo.core.board import Group, size_of
from passgo.core.offers import Offer
from passgo.core.player import Player
from passgo.rules.classic.table import ClassicTable


def potential(table: ClassicTable, group: Group) -> int:
    """What a whole colour is worth beyond its prices: most of one visit to each, well built."""
    total = 0
    for street in group.spaces:
        total += table.board.spaces[street].rents[3]
    return total * 3 // 5


def holding_value(table: ClassicTable, group: Group, deeds: int) -> int:
    """The value of a player's share of one group."""
    value = 0
    for index in group.spaces:
        deed = table.board.spaces[index]
        if deeds & deed.bit:
            value += deed.price - (deed.mortgage * 11 // 10 if table.mortgaged & deed.bit else 0)
    count = size_of(deeds & group.mask)
    if not group.house_price:
        return value + table.board.spaces[group.spaces[0]].price * count * (count - 1) // 8
    if count == len(group.spaces):
        return value + potential(table, group)
    return value + (potential(table, group) // 6 if count > 1 else 0)


def gain(table: ClassicTable, player: Player, given: int, received: int) -> int:
    """How much better off the player is for exchanging these sets of deeds."""
    after = player.deeds & ~given | received
    total = 0
    for group in table.board.groups:
        if (given | received) & group.mask:
            total += holding_value(table, group, after) - holding_value(table, group, player.deeds)
    return total


def trade_gain(table: ClassicTable, offer: Offer, seat: int) -> int:
    given, received = offer.given_by(seat), offer.received_by(seat)
    cards = (received.jail_cards - given.jail_cards) * (table.board.fine * 4 // 5)
    deeds = gain(table, table.players[seat], given.deeds, received.deeds)
    return deeds + cards + received.cash - given.cash


def suits(table: ClassicTable, offer: Offer, seat: int) -> bool:
    """A trade must pay a premium on what is given up, and not do much more for the rival."""
    mine = trade_gain(table, offer, seat)
    theirs = trade_gain(table, offer, offer.to if seat == offer.player else offer.player)
    premium = 0
    for deed in table.board.deeds_in(offer.given_by(seat).deeds):
        premium += deed.price // 5
    return mine > premium and 10 * mine >= 7 * theirs
