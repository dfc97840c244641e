"""Moving tokens and cards about the table."""

from mypy_extensions import i64

from passgo.core.board import Card
from passgo.core.money import BANK, seat_or_none
from passgo.core.player import FREE, Player
from passgo.core.secrets import Secrets
from passgo.core.table import Table


def walk(table: Table, player: Player, steps: i64, reason: str) -> bool:
    """Move a token, backwards if `steps` is negative. Says whether it reached GO forwards."""
    reached = player.at + steps
    size = table.board.size
    _put(table, player, reached if 0 <= reached < size else reached % size, steps, reason)
    return reached >= size


def _put(table: Table, player: Player, space: i64, steps: i64, reason: str) -> None:
    if table.events is not None:
        table.events.append(
            {
                "type": "moved",
                "player": player.seat,
                "from": player.at,
                "to": space,
                "steps": steps,
                "reason": reason,
            }
        )
    player.at = space


def lock_up(table: Table, player: Player, reason: str) -> None:
    """Straight to Jail, passing nothing."""
    _put(table, player, table.board.jail, 0, "jail")
    player.jail = 0
    if table.events is not None:
        table.events.append({"type": "jailed", "player": player.seat, "reason": reason})


def release(table: Table, player: Player, reason: str) -> None:
    player.jail = FREE
    if table.events is not None:
        table.events.append({"type": "freed", "player": player.seat, "reason": reason})


def draw(table: Table, secrets: Secrets, player: Player, deck: i64) -> Card:
    """Take the top card. A Jail card is kept, and any other goes to the bottom."""
    card = secrets.piles[deck].pop(0)
    if table.events is not None:
        name = table.board.decks[deck].name
        table.events.append(
            {"type": "card_drawn", "player": player.seat, "deck": name, "card": card.name}
        )
    if card.effect == "jail_free":
        player.jail_cards += (card,)
        _tell_jail_card(table, card, BANK, player.seat, "drawn")
    else:
        secrets.put_under(card)
    return card


def pass_jail_card(table: Table, giver: Player, taker: Player, reason: str) -> None:
    """The card held longest goes first."""
    card = giver.jail_cards[0]
    giver.jail_cards = giver.jail_cards[1:]
    taker.jail_cards += (card,)
    _tell_jail_card(table, card, giver.seat, taker.seat, reason)


def return_jail_card(table: Table, secrets: Secrets, player: Player, reason: str) -> None:
    """The card held longest goes to the bottom of its own deck."""
    card = player.jail_cards[0]
    player.jail_cards = player.jail_cards[1:]
    secrets.put_under(card)
    _tell_jail_card(table, card, player.seat, BANK, reason)


def use_jail_card(table: Table, secrets: Secrets, player: Player) -> None:
    return_jail_card(table, secrets, player, "used")
    release(table, player, "card")


def _tell_jail_card(table: Table, card: Card, giver: i64, taker: i64, reason: str) -> None:
    if table.events is not None:
        table.events.append(
            {
                "type": "jail_card_moved",
                "deck": table.board.decks[card.deck].name,
                "from": seat_or_none(giver),
                "to": seat_or_none(taker),
                "reason": reason,
            }
        )
