"""A table to value, from a position at any point of a turn. It cannot be played on."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from passgo.api.setup import Setup
from passgo.core import frames
from passgo.core.frames import Frame
from passgo.core.money import BANK, UNSAID
from passgo.core.player import FREE
from passgo.core.table import Table
from passgo.editions import Edition
from passgo.rules.classic.table import Claim, ClassicTable


def sketch(edition: Edition, position: Mapping[str, Any], *, is_to_throw: bool = False) -> Table:
    """Taken on trust: between two events a position need not be one that the rules allow."""
    seats, rules = position["players"], tuple(position["rules"].items())
    table = _setup(edition, len(seats), rules).lay_table()
    table.turn, table.pot = position["turn"] or 0, position["pot"]
    if is_to_throw:
        table.begin_turn(table.turn)
    for player, given in zip(table.players, seats, strict=True):
        player.cash, player.at, player.out = given["cash"], given["at"], given["out"]
        player.jail = FREE if given["jail"] is None else given["jail"]
        cards = [card for deck in table.board.decks for card in deck.cards if given["jail_cards"]]
        freeing = tuple(card for card in cards if card.effect == "jail_free")
        player.jail_cards = freeing[: len(given["jail_cards"])]
    for space, given in position["deeds"].items():
        _lay_deed(table, int(space), given)
    owed = position.get("debt")
    if owed is not None:
        creditor = BANK if owed["to"] is None else owed["to"]
        table.decision = Frame(frames.DEBT, owed["player"], amount=owed["amount"], to=creditor)
        table.stack.append(table.decision)
    if isinstance(table, ClassicTable):
        table.set_lapped(seats)
        claims = position.get("claims", ())
        table.claims = tuple(Claim(c["player"], c["to"], c["amount"], 0, UNSAID) for c in claims)
    return table


@lru_cache(maxsize=16)
def _setup(edition: Edition, seats: int, rules: tuple[tuple[str, Any], ...]) -> Setup:
    return Setup(edition, seats, dict(rules), "auto")


def _lay_deed(table: Table, space: int, given: Mapping[str, Any]) -> None:
    deed = table.board.spaces[space]
    table.hand_over(deed, given["owner"], "dealt")
    if isinstance(table, ClassicTable):
        if given["mortgaged"]:
            table.mortgaged |= deed.bit
        if given["hotel"] or given["houses"]:
            table.set_level(space, given["houses"] or table.settings.hotel, "built")
