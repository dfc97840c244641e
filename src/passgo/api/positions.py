"""Starting a game from a position."""

import os
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, StrictBool, StrictStr, field_validator

from passgo import editions
from passgo.api import rules
from passgo.api.setup import Setup
from passgo.core import arranging
from passgo.core.board import Card
from passgo.core.referee import Referee
from passgo.core.secrets import shuffle
from passgo.core.table import Table
from passgo.errors import InvalidSetup
from passgo.errors.shapes import Cash, Shape, Whole, bounded_table, fault, read
from passgo.files.finding import located, read_json
from passgo.files.names import tidied

MOST_BYTES = 100_000
NAMING = rules.NAMING | {"token", "jail_cards", "decks"}


def _space_number(key: Any) -> Any:
    """JSON has only text keys."""
    digits = isinstance(key, str) and key.isascii() and key.isdigit() and len(key) < 10
    return int(key) if digits else key


_SpaceKey = Annotated[Whole, BeforeValidator(_space_number)]


class _Player(Shape):
    name: Any = None
    token: Any = None
    cash: Cash | None = None
    at: Whole = 0
    jail: Whole | None = None
    jail_cards: list[StrictStr] = Field(default=[])
    out: StrictBool = False
    lapped: StrictBool = True


class _Deed(Shape):
    owner: Whole
    houses: Whole = 0
    hotel: StrictBool = False
    mortgaged: StrictBool = False


class _Position(Shape):
    edition: Any
    players: list[_Player]
    rules: Any = None
    turn: Whole | None = None
    pot: Cash = 0
    deeds: Annotated[dict[_SpaceKey, _Deed], bounded_table()] = Field(default={})
    decks: Annotated[dict[StrictStr, list[StrictStr]], bounded_table()] = Field(default={})
    # What `position()` adds. A position starts a turn, so these are not read.
    bank: Any = None
    offers: Any = None
    auction: Any = None
    debt: Any = None
    claims: Any = None
    throw: Any = None
    doubles: Any = None

    @field_validator("players", mode="before")
    @classmethod
    def _names_alone(cls, players: Any) -> Any:
        if not isinstance(players, list | tuple):
            return players
        return [{"name": player} if isinstance(player, str) else player for player in players]

    @field_validator("deeds", mode="before")
    @classmethod
    def _each_space_once(cls, deeds: Any) -> Any:
        if isinstance(deeds, dict) and len({_space_number(key) for key in deeds}) < len(deeds):
            raise fault("repeated_id")
        return deeds


class Arrangement(NamedTuple):
    """A checked position, from which any number of games can begin."""

    setup: Setup
    table: Table
    on_top: list[Card]

    def begin(self, seed: bytes) -> Referee:
        table = self.table.copy()
        referee = Referee(self.setup.rulebook, table, shuffle(table, seed))
        referee.secrets.put_on_top(self.on_top)
        referee.start(table.turn)
        return referee


def read_position(path: Path) -> Any:
    """A position's file as data, with its names made plain. `arrange` checks it."""
    data = tidied(read_json(path, MOST_BYTES), NAMING, "position")
    edition = data.get("edition") if isinstance(data, dict) else None
    if isinstance(edition, str) and edition.lower().endswith(".toml"):
        # An edition's file that is not in the working folder may have travelled with the position.
        places = (located(folder / edition) for folder in (Path(), path.parent))
        data["edition"] = str(next(filter(os.path.isfile, places), edition))
    return data


def arrange(position: object, dice: object) -> Arrangement:
    given = read(_Position, tidied(position, NAMING, "position"), "position")
    if given.auction is not None or given.debt is not None:
        raise InvalidSetup.of("mid_turn")
    players = [{"name": player.name, "token": player.token} for player in given.players]
    setup = Setup(editions.load(given.edition), players, given.rules, dice)
    table = setup.lay_table()
    parts = given.model_dump(include={"players", "turn", "deeds"})
    # A pot that is left out stays as the table was laid, with the house rule's seed in it.
    parts["pot"] = given.pot if "pot" in given.model_fields_set else table.pot
    on_top: list[Card] = []
    setup.check(
        arranging.arrange(table, parts)
        or setup.rulebook.arrange(table, parts)
        or arranging.find_top_cards(table, given.decks, on_top),
        InvalidSetup,
    )
    return Arrangement(setup, table, on_top)
