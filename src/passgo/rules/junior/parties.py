"""Parties: buying one, bringing a gift to one, and running out of presents."""

from mypy_extensions import i64

from passgo.core.board import Space, size_of
from passgo.core.frames import Frame
from passgo.core.money import BANK, Why
from passgo.core.outcome import Score
from passgo.core.player import Player
from passgo.rules.junior import notes, stages
from passgo.rules.junior.table import JuniorTable


def gift(table: JuniorTable, party: Space) -> i64:
    """The price on the space, doubled among older players when the host has the pair."""
    host = table.players[table.owner[party.index]]
    return 2 * party.price if table.settings.older and host.whole & party.bit else party.price


def arrive(table: JuniorTable, player: Player, party: Space, price: i64) -> None:
    """An unowned party must be bought, for `price`."""
    host = table.owner[party.index]
    if host == BANK:
        _buy(table, player, party, price)
    elif host != player.seat:
        amount = gift(table, party)
        why = Why("gift", party.index, "" if amount == party.price else "pair")
        notes.charge(table, player, host, amount, why)


def _buy(table: JuniorTable, player: Player, party: Space, price: i64) -> None:
    if size_of(player.deeds) < table.settings.presents:
        table.stack.append(Frame(stages.TAKE_PARTY, player.seat, party.index, price))
        notes.charge(table, player, BANK, price, Why("purchase", party.index))
    elif player.cash >= price:
        table.stack.append(Frame(stages.GIVE_UP, player.seat, party.index, price))


def take(table: JuniorTable, bought: Frame) -> None:
    reason = "purchase" if bought.amount else "free"
    table.hand_over(table.board.spaces[bought.space], bought.player, reason)


def give_up(table: JuniorTable, old: Space) -> None:
    """The present moves to the new party, and there is no money back for the old one."""
    offered = table.stack.pop()
    table.hand_over(old, BANK, "given_up")
    table.pay(offered.player, BANK, offered.amount, Why("purchase", offered.space))
    take(table, offered)


def decline(table: JuniorTable) -> None:
    offered = table.stack.pop()
    if table.events is not None:
        table.events.append({"type": "declined", "player": offered.player, "space": offered.space})


def score(table: JuniorTable, player: Player) -> Score:
    """Cash and one note a party. Among older players, parties score their prices."""
    if not table.settings.older:
        return Score(player.cash, size_of(player.deeds))
    return Score(player.cash, sum([party.price for party in table.board.deeds_in(player.deeds)]))
