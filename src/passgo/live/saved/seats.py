"""Who sits where: people, bots, and seats still open."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from passgo.api.player_names import looks_like_any, told_apart, trimmed
from passgo.editions import Edition
from passgo.live.bot_names import is_own
from passgo.live.keys import CREATOR
from passgo.locales import Wording
from passgo.protocol.views import OWN_BOT, Occupant, StandIn


@dataclass(frozen=True)
class Seat:
    """Until the game starts, only a token that was asked for is set."""

    name: str | None = None
    token: str | None = None
    bot: str | None = None
    holder: int | None = None
    stand_in: StandIn | None = None
    leaving: bool = False
    """It stays true after the seat has resigned."""
    transfer: str | None = None
    """The digest of the code that would move the seat, until the time of day `transfer_until`."""
    transfer_until: float = 0
    claim: str | None = None
    """The receipt of the last claim, so that it can be answered again."""
    voice: str | None = None
    """Names its player in the chat, from their first line on."""
    bid_limit: int | None = None
    """The most that is bid for the person in the auction now held. Only they may know it."""
    is_creators: bool = False
    """The creator's powers go wherever this seat goes."""
    invited: bool = False
    side_steps: int = 0
    """What it has spent of its share of the game's steps."""
    cash: int | None = None
    """A starting cash of its own. It stays with the seat, whoever comes to sit in it."""

    @property
    def has_a_say(self) -> bool:
        """Whether it is a person's who is at the table, if only as a bankrupt or for a rest."""
        is_gone = self.leaving or self.invited or self.stand_in == "voted"
        return self.holder is not None and not is_gone

    @property
    def plays_in_person(self) -> bool:
        return self.holder is not None and not (self.stand_in or self.leaving)

    @property
    def open(self) -> bool:
        return self.bot is None and self.holder is None

    def anew(self, *, invited: bool) -> "Seat":
        """The same occupant, in the next game."""
        fresh = Seat(self.name, self.token, self.bot, self.holder, voice=self.voice, cash=self.cash)
        return replace(fresh, is_creators=self.is_creators, invited=invited and self.bot is None)

    def vacated(self, bot: str | None = None) -> "Seat":
        return Seat(bot=bot, cash=self.cash)

    def as_player(self) -> dict[str, Any]:
        """As the engine takes it."""
        own = {} if self.cash is None else {"cash": self.cash}
        return {"name": self.name, "token": self.token, **own}

    def describe(self) -> Occupant:
        who: Occupant = {"name": self.name, "token": self.token, "bot": self.bot, "open": self.open}
        if self.cash is not None:
            who["cash"] = self.cash
        return who


def held_by(seats: Sequence[Seat], holder: int | None) -> list[int]:
    if holder is None:
        return []
    return [number for number, seat in enumerate(seats) if seat.holder == holder]


def with_creator_marked(seats: Sequence[Seat]) -> list[Seat]:
    """Of the people on the creator's device, the first is taken to be the creator."""
    own = held_by(seats, CREATOR)[:1]
    return [replace(seat, is_creators=number in own) for number, seat in enumerate(seats)]


def name_bots(seats: Sequence[Seat], edition: Edition) -> list[Seat]:
    """Give each nameless bot a name that nobody else at the table has, the edition's own first.

    One that the owner wrote goes by the name of its class.
    """
    taken = [seat.name for seat in seats]
    names = [*(edition.file.bot_names or ()), *Wording().say("bot.names").split(", ")]
    named = list(seats)
    for number, seat in enumerate(seats):
        if seat.bot and seat.name is None:
            free = (name for name in names if not looks_like_any(name, taken))
            wished = seat.bot.removeprefix(OWN_BOT) if is_own(seat.bot) else next(free, seat.bot)
            taken.append(told_apart(wished.strip(), taken))
            named[number] = replace(seat, name=taken[-1])
    return named


def name_for_guest(seats: Sequence[Seat], name: str) -> str:
    return told_apart(trimmed(name), (seat.name for seat in seats))


def tell_apart(seats: Sequence[Seat]) -> list[Seat]:
    """Trim every name, and number each that looks like an earlier one."""
    names = [None if seat.name is None else trimmed(seat.name) for seat in seats]
    for number, name in enumerate(names):
        if name is not None and looks_like_any(name, names[:number]):
            names[number] = told_apart(name, names)
    return [replace(seat, name=name) for seat, name in zip(seats, names, strict=True)]
