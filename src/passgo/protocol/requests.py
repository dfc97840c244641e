"""The bodies of requests."""

import re
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    Base64Bytes,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    WithJsonSchema,
)

from passgo.errors.shapes import MOST_CASH, Integer, Shape, Whole, fault
from passgo.locales import LANGUAGES
from passgo.protocol.boards import BOARD_ID
from passgo.protocol.chat import Reaction
from passgo.protocol.views import Motion


def _text_or_number(value: Any) -> Any:
    if type(value) not in {str, int} or value == "":
        raise fault("not_valid")
    return value


def _board_id(text: str) -> str:
    if not re.fullmatch(BOARD_ID, text):
        raise fault("not_valid")
    return text


def _language(text: str) -> str:
    if text not in LANGUAGES:
        raise fault("not_a_choice", choices=", ".join(LANGUAGES))
    return text


BoardId = Annotated[
    StrictStr,
    AfterValidator(_board_id),
    WithJsonSchema({"type": "string", "pattern": f"^{BOARD_ID}$"}),
]
RequestId = Annotated[
    Any,
    AfterValidator(_text_or_number),
    WithJsonSchema({"type": ["string", "integer"], "minLength": 1}),
]
# Whoever knows it can get the key, so it must not be one that could be guessed.
Secret = Annotated[StrictStr, Field(min_length=16)]
TurnSeconds = Annotated[Integer, Field(ge=1, le=3600)]
AuctionSeconds = Annotated[Integer, Field(ge=1, le=3600)]
USUAL_AUCTION_SECONDS = 15


class LanChoice(Shape):
    """One of this machine's addresses, or `null` for none."""

    address: StrictStr | None


class NewSeat(Shape):
    """A person's `name`, a `bot` or an `open` seat."""

    name: StrictStr | None = None
    token: StrictStr | None = None
    bot: StrictStr | None = None
    open: StrictBool = False
    cash: Whole | None = None
    """What whoever sits here starts with, in place of the usual sum."""


class NewGame(Shape):
    """`edition` may be left to the `position`."""

    edition: StrictStr | None = None
    rules: dict[str, Any] | None = None
    dice: Literal["auto", "manual"] = "auto"
    first: Whole | None = None
    seats: list[NewSeat]
    position: dict[str, Any] | None = None
    turn_seconds: TurnSeconds | None = None
    auction_seconds: AuctionSeconds = USUAL_AUCTION_SECONDS
    coach: StrictBool = False


class Branch(Shape):
    """The game starts with the turn that was being played after step `seq`."""

    seq: Whole


class ActionToCheck(Shape):
    action: Any = None


class ActionToTake(ActionToCheck):
    request_id: RequestId
    decision_id: StrictInt | None = None


class Controls(Shape):
    """What is left out stays as it is."""

    paused: StrictBool = False
    turn_seconds: TurnSeconds | None = None
    auction_seconds: AuctionSeconds = USUAL_AUCTION_SECONDS
    coach: StrictBool = False
    chat: StrictBool = True


class Saying(Shape):
    """Either `text` or a `reaction`. `seat` chooses among the key's seats."""

    text: StrictStr | None = None
    reaction: Reaction | None = None
    offer: Whole | None = None
    seat: Whole | None = None
    request_id: RequestId | None = None


class Guest(Shape):
    name: StrictStr
    token: StrictStr | None = None
    request_id: Secret | None = None


class SeatChange(Shape):
    """Exactly one of these."""

    stand_in: StrictBool | None = None
    bot: StrictStr | None = None
    open: Literal[True] | None = None


class NewBidLimit(Shape):
    """An `amount` of `null` withdraws the limit."""

    amount: Annotated[Integer, Field(ge=1, le=MOST_CASH)] | None
    decision_id: StrictInt | None = None


class Ballot(Shape):
    """It proposes what is not yet being voted on, unless it names the `vote` that it answers."""

    motion: Motion
    seat: Whole | None = None
    agree: StrictBool = True
    vote: Whole | None = None


class Claim(Shape):
    code: StrictStr
    request_id: Secret | None = None


class Trade(Shape):
    """As in an offer."""

    player: Whole
    to: Whole
    give: dict[str, Any] = Field(default={})
    take: dict[str, Any] = Field(default={})


class EditionFile(Shape):
    """`data` is the whole edition. The server never opens `file`, which only names it."""

    file: StrictStr
    data: dict[str, Any]


class BoardDraft(Shape):
    """`data` is a whole edition."""

    data: dict[str, Any]


class BoardToKeep(BoardDraft):
    """Its maker chooses the `id`, so that saving twice keeps one board."""

    id: BoardId


class BoardToWrite(BoardDraft):
    language: Annotated[StrictStr, AfterValidator(_language)] = "en"


class SheetToRead(BoardDraft):
    """`sheet` is the file's bytes in Base64. What it leaves out comes from `data`."""

    sheet: Base64Bytes


class GameOnBoard(Shape):
    board: BoardToKeep
    game: NewGame


class PositionOnBoard(Shape):
    """`position` is the file's bytes in Base64."""

    board: BoardToKeep
    position: Base64Bytes


class Greeting(Shape):
    """The first message to a game's feed."""

    key: StrictStr | None = None
    page: StrictBool = False
    chat: StrictBool = False
