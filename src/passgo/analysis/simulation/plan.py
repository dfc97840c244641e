"""Everything that decides a simulation's games, checked once and sent to every worker."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, cast

from passgo import editions
from passgo.analysis.files import path_of
from passgo.analysis.simulation.entrants import Entrant, entrant
from passgo.api.play import DEFAULT_ROUND_LIMIT
from passgo.api.positions import read_position
from passgo.errors import InvalidSetup, shown
from passgo.errors.numbers import as_list, whole_number
from passgo.errors.shapes import MOST_MONEY
from passgo.errors.tables import as_table
from passgo.files.names import tidied

DEFAULT_EDITION = "abba"
DEFAULT_BOT = "steady"
DEFAULT_SEATS = 4
DEFAULT_BOT_SECONDS = 60
MOST_BOT_SECONDS = 1_000_000
# Every number of seats, up to eight, divides this.
SEATINGS = 840
# Between one game's seed and the next. It is long, so that runs with neighbouring seeds share no
# game, and it moves the seating on by one.
SEED_STEP = SEATINGS * 1_000_000 + 1
LARGEST_SEED = 2**128 - 1


@dataclass(frozen=True)
class Plan:
    """The edition travels as data, since a worker may not have its file."""

    edition_ref: str
    edition_data: dict[str, Any]
    rules: dict[str, Any]
    position: dict[str, Any] | None
    entrants: tuple[Entrant, ...]
    seed: int
    fixed_seats: bool
    cash: tuple[int | None, ...] = ()
    """Each entrant's starting cash, which goes round the table with it, if any has its own."""
    bot_seconds: float = DEFAULT_BOT_SECONDS
    """How long one call of a user's bot may take, or 0 for no limit."""
    trade: dict[str, Any] | None = None
    """An offer that is made and accepted as each game begins."""
    after: "Plan | None" = None
    """The other side of a comparison, by which each game is played again."""

    @property
    def has_user_bots(self) -> bool:
        return any(entrant.make is not None for entrant in self.entrants)

    def edition(self) -> editions.Edition:
        return editions.from_data(self.edition_ref, self.edition_data)

    def seed_of(self, game: int) -> int:
        return self.seed + game * SEED_STEP

    def rotation(self, seed: int) -> int:
        """Which entrant takes seat 0. It follows from the seed, so one game can be played alone."""
        return 0 if self.fixed_seats else seed % len(self.entrants)


def read_plan(
    edition: object,
    bots: object,
    seed: object,
    rules: object,
    position: object,
    fixed_seats: bool,
    cash: object = None,
    bot_seconds: object = DEFAULT_BOT_SECONDS,
) -> Plan:
    given = _table(rules, "rules")
    start = None if position is None else _position(position)
    seats = None
    if start is not None:
        edition = _edition_of(start.pop("edition", None), edition)
        given = _table(start.pop("rules", None), "position.rules") | given
        if isinstance(start.get("players"), list):
            seats = len(start["players"])
    if given.get("max_rounds") is None:
        given["max_rounds"] = DEFAULT_ROUND_LIMIT
    loaded = editions.load(DEFAULT_EDITION if edition is None else edition)
    if seats is None:
        seats = min(DEFAULT_SEATS, len(loaded.file.tokens))
    if seed is None:
        seed = secrets.randbelow(1_000_000)
    entrants = _entrants([DEFAULT_BOT] * seats if bots is None else bots)
    if cash is not None and start is not None:
        raise InvalidSetup.of("cash_with_position")
    return Plan(
        loaded.ref,
        loaded.data,
        given,
        start,
        entrants,
        whole_number(seed, "seed", -LARGEST_SEED, LARGEST_SEED),
        fixed_seats,
        () if cash is None else _cash(cash, len(entrants)),
        _bot_seconds(bot_seconds),
    )


def _bot_seconds(seconds: object) -> float:
    if seconds is None:
        return 0
    is_number = isinstance(seconds, Real) and not isinstance(seconds, bool)
    if not (is_number and 0 <= (number := cast("float", seconds)) <= MOST_BOT_SECONDS):
        raise InvalidSetup.of("not_bot_seconds", value=shown(seconds), count=MOST_BOT_SECONDS)
    return float(number)


def _cash(cash: object, entrants: int) -> tuple[int | None, ...]:
    if not isinstance(sums := as_list(cash), list):
        raise InvalidSetup.of("not_a_list", key="cash", value=shown(cash))
    if len(sums) != entrants:
        raise InvalidSetup.of("cash_count", count=entrants, value=len(sums))
    return tuple(
        None if own is None else whole_number(own, "cash", most=MOST_MONEY) for own in sums
    )


def _table(value: object, key: str) -> dict[str, Any]:
    """With plain keys, so that a rule overrides the same one in another spelling."""
    return {} if value is None else dict(tidied(as_table(value, key), (), key))


def _position(position: object) -> dict[str, Any]:
    if not isinstance(position, Mapping):
        position = read_position(path_of(position, "position"))
    return _table(position, "position")


def _edition_of(in_position: object, asked_for: object) -> object:
    if in_position is None and asked_for is None:
        raise InvalidSetup.of("key_missing", key="position.edition")
    if in_position is None or asked_for is None:
        return asked_for if in_position is None else in_position
    if editions.load(in_position).data != editions.load(asked_for).data:
        raise InvalidSetup.of("other_edition", name=shown(in_position), value=shown(asked_for))
    return asked_for


def _entrants(bots: object) -> tuple[Entrant, ...]:
    if isinstance(bots, str):
        bots = bots.split(",")
    if not isinstance(bots, Iterable):
        raise InvalidSetup.of("not_a_list", key="bots", value=shown(bots))
    return tuple(entrant(bot) for bot in bots)
