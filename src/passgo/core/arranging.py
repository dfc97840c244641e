"""Setting out a position, and refusing one that no game could reach."""

from typing import Any

from mypy_extensions import i64

from passgo.core.board import Board, Card
from passgo.core.player import FREE, Player
from passgo.core.refusal import Refusal
from passgo.core.table import Table


def arrange(table: Table, position: dict[str, Any]) -> Refusal | None:
    """Set out the parts that both families share, from a position of the right shape."""
    table.pot = position["pot"]
    held: list[Card] = []
    for player in table.players:
        refusal = _seat(table.board, player, position["players"][player.seat], held)
        if refusal is not None:
            return refusal
    for space, deed in position["deeds"].items():
        owner: i64 = deed["owner"]
        if not table.board.has_deed(space):
            return Refusal("not_a_deed", {"number": space})
        if not 0 <= owner < len(table.players):
            return Refusal("no_such_seat", {"number": owner})
        table.hand_over(table.board.spaces[space], owner, "dealt")
    for player in table.players:
        if player.out and (player.cash or player.deeds or player.jail_cards or player.jail != FREE):
            return Refusal("out_with_holdings", {"player": player.seat})
    if len([player for player in table.players if not player.out]) <= 1:
        return Refusal("already_won")
    return _turn(table, position["turn"])


def _seat(board: Board, player: Player, given: dict[str, Any], held: list[Card]) -> Refusal | None:
    player.out = given["out"]
    if given["cash"] is not None:
        player.cash = given["cash"]
    elif player.out:
        player.cash = 0
    player.at = given["at"]
    if player.at >= board.size:
        return Refusal("off_the_board", {"player": player.seat, "number": player.at})
    if given["jail"] is not None:
        player.jail = given["jail"]
        if player.at != board.jail:
            return Refusal("jailed_elsewhere", {"player": player.seat, "number": board.jail})
    for name in given["jail_cards"]:
        spare = [c for c in _cards(board, name) if c.effect == "jail_free" and c not in held]
        if not spare:
            return Refusal("no_spare_jail_card", {"player": player.seat, "name": name})
        held.append(spare[0])
        player.jail_cards += (spare[0],)
    return None


def _turn(table: Table, seat: int | None) -> Refusal | None:
    if seat is None:
        seat = table.next_seat(len(table.players) - 1)
    if not 0 <= seat < len(table.players):
        return Refusal("no_such_seat", {"number": seat})
    if table.players[seat].out:
        return Refusal("player_is_out", {"player": seat})
    table.turn = seat
    return None


def _cards(board: Board, name: str) -> list[Card]:
    return [card for deck in board.decks if deck.name == name for card in deck.cards]


def find_top_cards(table: Table, decks: dict[str, list[str]], found: list[Card]) -> Refusal | None:
    """Add to `found` the cards that a position puts on top of the decks."""
    held = [card for player in table.players for card in player.jail_cards]
    for deck, names in decks.items():
        cards = {card.name: card for card in _cards(table.board, deck)}
        if not cards:
            return Refusal("no_such_deck", {"name": deck})
        for name in names:
            if name not in cards:
                return Refusal("no_such_card", {"name": name, "key": deck})
            if cards[name] in held or cards[name] in found:
                return Refusal("card_twice", {"name": name, "key": deck})
            found.append(cards[name])
    return None
