"""Reading a request for a new game."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictStr

from passgo.api import hosting, positions
from passgo.api.bots import BOT_NAMES
from passgo.api.seats import check_count
from passgo.editions import Edition
from passgo.errors import InvalidSetup, shown
from passgo.errors.shapes import Integer, Shape, Whole, read
from passgo.files.names import tidied
from passgo.server.charter import Charter
from passgo.server.keys import CREATOR
from passgo.server.seating import Seat, name_bots
from passgo.server.shelf import Shelf

TurnSeconds = Annotated[Integer, Field(ge=1, le=3600)]


class SeatWish(Shape):
    """A person's `name`, a `bot` or an `open` seat."""

    name: StrictStr | None = None
    token: StrictStr | None = None
    bot: StrictStr | None = None
    open: StrictBool = False


class NewGame(Shape):
    """`edition` may be left to the `position`."""

    edition: StrictStr | None = None
    rules: dict[str, Any] | None = None
    dice: Literal["auto", "manual"] = "auto"
    first: Whole | None = None
    seats: list[SeatWish]
    position: dict[str, Any] | None = None
    turn_seconds: TurnSeconds | None = None
    coach: StrictBool = False


class _Carried(Shape):
    """The parts of a position that are merged with the request. The engine reads the rest."""

    rules: dict[str, Any] | None = None
    players: list[Any]


def found(wish: NewGame, shelf: Shelf) -> tuple[Charter, list[Seat]]:
    """Everything is checked now, by a trial deal, so that no guest joins an impossible game."""
    # Made plain now, since its `decks` go into the record as they are stored.
    position = wish.position and tidied(wish.position, positions.NAMING, "position")
    edition = _edition(shelf, wish.edition, (position or {}).get("edition"))
    check_count(len(wish.seats), edition)
    rules = wish.rules or {}
    players: list[dict[str, Any]] = [{}] * len(wish.seats)
    if position is not None:
        parts = {part: position[part] for part in _Carried.model_fields if part in position}
        carried = read(_Carried, parts, "position")
        players = _players(carried, len(wish.seats))
        rules, position = (carried.rules or {}) | rules, position | {"players": players}
    seats = [_seat(number, seat, players[number]) for number, seat in enumerate(wish.seats)]
    charter = Charter(edition, rules, wish.dice, wish.first, position)
    trial = charter.deal(seats)
    return replace(charter, rules=hosting.setup_of(trial).rules), name_bots(seats)


def _edition(shelf: Shelf, *names: object) -> Edition:
    """By id only, since a path would let a stranger make this machine read a file."""
    named = [shelf.by_id(name) for name in names if name is not None]
    if not named:
        raise InvalidSetup.of("key_missing", key="edition")
    if named[0] is not named[-1]:
        raise InvalidSetup.of("position_edition", name=named[-1].ref, value=named[0].ref)
    return named[0]


def _players(carried: _Carried, seats: int) -> list[dict[str, Any]]:
    if len(carried.players) != seats:
        raise InvalidSetup.of("position_seats", count=len(carried.players), value=seats)
    for number, player in enumerate(carried.players):
        if not isinstance(player, str | dict):
            key = f"position.players.{number}"
            raise InvalidSetup.of("not_a_table", key=key, value=shown(player))
    return [{"name": player} if isinstance(player, str) else player for player in carried.players]


def _seat(number: int, wish: SeatWish, player: dict[str, Any]) -> Seat:
    """What the seat leaves unsaid comes from its player in the position."""
    if wish.open:
        if (wish.name, wish.token, wish.bot) != (None, None, None):
            raise InvalidSetup.of("seat_not_open", key=f"seats.{number}")
        return Seat()
    name = player.get("name") if wish.name is None else wish.name
    token = player.get("token") if wish.token is None else wish.token
    if wish.bot is not None:
        return Seat(name, token, bot=bot_name(wish.bot))
    if name is None:
        raise InvalidSetup.of("key_missing", key=f"seats.{number}.name")
    return Seat(name, token, holder=CREATOR)


def bot_name(name: str) -> str:
    tidy = name.strip().lower()
    if tidy not in BOT_NAMES:
        raise InvalidSetup.of("unknown_bot", name=shown(name), choices=", ".join(BOT_NAMES))
    return tidy
