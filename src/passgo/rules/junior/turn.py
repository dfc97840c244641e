"""A turn: one throw, and the turn passes by itself once the space is settled."""

from mypy_extensions import i64

from passgo.core import frames, moves, pieces
from passgo.core.money import POT, Why
from passgo.core.moves import Move
from passgo.core.opening import face_names
from passgo.core.player import Player
from passgo.core.secrets import Secrets
from passgo.core.stream import Stream
from passgo.rules.junior import cards, movement, notes, parties
from passgo.rules.junior.settings import Settings
from passgo.rules.junior.table import JuniorTable


def throw(settings: Settings, stream: Stream) -> i64:
    return settings.faces[stream.below(len(settings.faces))]


def roll(table: JuniorTable, secrets: Secrets, move: Move) -> None:
    """The Chance face draws a card without moving."""
    player = table.players[move.player]
    table.face = throw(table.settings, secrets.dice) if move.dice is None else move.dice[0]
    if table.events is not None:
        dice = face_names([table.face])
        table.events.append(
            {"type": "rolled", "player": player.seat, "dice": dice, "doubles": 0, "reason": "move"}
        )
    table.stack[0] = frames.TURN_OVER
    if table.face == moves.CHANCE_FACE:
        cards.draw(table, secrets, player, 0)
    else:
        movement.advance(table, player, table.face, "throw")
        land(table, secrets, player)


def land(table: JuniorTable, secrets: Secrets, player: Player) -> None:
    space = table.board.spaces[player.at]
    if space.price:
        parties.arrive(table, player, space, space.price)
    elif space.kind == "card":
        cards.draw(table, secrets, player, space.deck)
    elif space.kind == "party_box":
        notes.collect(table, POT, player, table.pot, Why("party_box", space.index))
    elif space.kind == "go_to_jail":
        pieces.lock_up(table, player, "space")
