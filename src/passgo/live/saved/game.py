"""A game as it is stored."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, cast

from passgo.api import status
from passgo.api.game import Game
from passgo.live.keys import CREATOR
from passgo.live.saved.seats import Seat
from passgo.live.saved.setup import GameSetup
from passgo.live.saved.spending import UNCHARGED, Spending
from passgo.protocol.positions import Position, Result
from passgo.protocol.records import OpeningThrow, Revealed
from passgo.protocol.requests import USUAL_AUCTION_SECONDS
from passgo.protocol.views import Standing, Unseating
from passgo.records.sizes import LONGEST_PLAY


@dataclass(frozen=True)
class SavedClocks:
    """The seconds that the clocks had left, and never a time of day."""

    left: float | None = None
    resumes: bool = False
    """Whether they run as soon as the game is loaded, with no page to wait for."""
    countdowns: dict[str, Any] | None = None


@dataclass(frozen=True)
class Imported:
    """What a record says, in place of a `Game`: it has no secrets to play on from."""

    now: Standing
    commitment: str
    dealt: bool
    revealed: Revealed


@dataclass(frozen=True)
class Undo:
    """The last step's action, and the game as it was before."""

    action: dict[str, Any]
    game: Game


@dataclass(frozen=True)
class SavedGame:
    """Never changed, its `game` included: a change makes a new one, adopted once it is stored.

    Its cached properties outlast a step, so they must not depend on what `after_step` changes.
    """

    id: str
    setup: GameSetup
    seats: list[Seat]
    holders: dict[bytes, int]
    """Who holds each key, by its digest."""
    game: Game | None = None
    seq: int = 0
    start: Position | None = None
    opening: list[list[OpeningThrow]] | None = None
    clocks: SavedClocks = SavedClocks()
    paused: bool = False
    turn_seconds: int | None = None
    auction_seconds: int = USUAL_AUCTION_SECONDS
    rematch: str | None = None
    imported: Imported | None = None
    coach: bool = False
    chat: bool = True
    spending: Spending = UNCHARGED
    undo: Undo | None = None
    powers_with: Literal["creator", "both", "players"] = "creator"
    """`both` once the creator no longer plays but has not left, and may be showing the board."""
    paused_by: int | None = None
    """A seat, or `None` for the creator."""
    last_round: int | None = None
    previous: str | None = None
    unseated: list[tuple[int, Unseating]] = field(default_factory=list)
    """The holders who have lost a seat, and how."""

    @cached_property
    def creator(self) -> int | None:
        """The holder of the creator's seat or, with no such seat, of the key that made the game."""
        return next((seat.holder for seat in self.seats if seat.is_creators), CREATOR)

    @cached_property
    def creator_has_left(self) -> bool:
        has_gone = any(seat.is_creators and not seat.has_a_say for seat in self.seats)
        return has_gone or self.powers_with == "players"

    @cached_property
    def seats_with_a_say(self) -> dict[int | None, list[int]]:
        """By their holder."""
        held: dict[int | None, list[int]] = {}
        for number, seat in enumerate(self.seats):
            if seat.has_a_say:
                held.setdefault(seat.holder, []).append(number)
        return held

    def voting_seat(self, holder: int | None) -> int | None:
        """The seat that speaks for a key, which has one voice however many seats it holds."""
        seats = self.seats_with_a_say.get(holder)
        return seats[0] if seats else None

    @property
    def turns(self) -> int:
        if self.game is not None:
            return self.game.turns
        return self.imported.now["turns"] if self.imported else 0

    @property
    def result(self) -> Result | None:
        if self.game is not None:
            ended = self.game.result
            return cast("Result", ended.to_dict()) if ended else None
        return self.imported.now["result"] if self.imported else None

    @property
    def is_full(self) -> bool:
        """Whether its record has room left only for the host to end it."""
        return self.spending.size >= LONGEST_PLAY

    @cached_property
    def may_have_bots(self) -> bool:
        """In a seat, standing in, or for whoever runs out of time."""
        return bool(self.turn_seconds) or not all(seat.plays_in_person for seat in self.seats)

    @cached_property
    def only_holder(self) -> int | None:
        """Who holds every person's seat, if the game is played on one screen."""
        holders = {seat.holder for seat in self.seats} - {None}
        return holders.pop() if len(holders) == 1 else None

    @cached_property
    def has_bid_limits(self) -> bool:
        return any(seat.bid_limit for seat in self.seats)

    def undo_for(self, holder: int | None) -> Undo | None:
        undo = self.undo
        if undo is None or holder is None or holder != self.only_holder:
            return None
        return undo if self.seats[undo.action["player"]].has_a_say else None

    def after_step(
        self, game: Game, clocks: SavedClocks, spending: Spending, undo: Undo | None
    ) -> "SavedGame":
        """As `replace`, but it keeps all that has been worked out about the seats."""
        later = object.__new__(SavedGame)
        vars(later).update(
            vars(self), game=game, seq=self.seq + 1, clocks=clocks, spending=spending, undo=undo
        )
        return later

    def without_spent_limits(self, events: list[dict[str, Any]]) -> "SavedGame":
        """After a step. A bid limit is for one auction, and the next may open as that closes."""
        if self.game is None or not self.has_bid_limits:
            return self
        if status.auction_of(self.game) and all(e["type"] != "auction_closed" for e in events):
            return self
        return replace(self, seats=[replace(seat, bid_limit=None) for seat in self.seats])

    def with_seat(self, number: int, **changes: Any) -> "SavedGame":
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=seats)

    def with_seats(self, seats: list[Seat]) -> "SavedGame":
        """If the creator's is not among them, the powers pass to the players."""
        had, has = (any(seat.is_creators for seat in row) for row in (self.seats, seats))
        return replace(self, seats=seats, powers_with="players" if had > has else self.powers_with)

    def after_action_by(self, seat: int, action: dict[str, Any]) -> "SavedGame":
        """Whoever acts has their seat back, and a creator who resigns shares the powers."""
        place, saved = self.seats[seat], self
        if action["type"] == "resign" and place.is_creators and self.powers_with == "creator":
            saved = replace(saved, powers_with="both")
        return saved.with_seat(seat, stand_in=None) if place.stand_in else saved

    def seating(self, number: int, guest: Seat) -> "SavedGame":
        """A creator who had no seat brings their powers to this one."""
        has_none = not any(seat.is_creators for seat in self.seats)
        seats, game = list(self.seats), self.noting_unseated(guest.holder, None)
        if has_none and guest.holder == CREATOR and self.powers_with != "players":
            guest, game = replace(guest, is_creators=True), replace(game, powers_with="creator")
        seats[number] = replace(guest, cash=seats[number].cash)
        return replace(game, seats=seats)

    def noting_unseated(self, holder: int | None, how: Unseating | None) -> "SavedGame":
        others = [(one, why) for one, why in self.unseated if one != holder]
        noted = [] if holder is None or how is None else [(holder, how)]
        return replace(self, unseated=others + noted)
