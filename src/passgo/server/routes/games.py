"""Creating, playing and ending a game."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, StrictBool, StrictInt, WithJsonSchema

from passgo.errors.shapes import Shape, fault
from passgo.server import access, acting, controls, journal, keys, lobby, views
from passgo.server.founding import NewGame, TurnSeconds
from passgo.server.refusals import Forbidden, Unauthorized
from passgo.server.routes.answers import answer, answer_encoded
from passgo.server.routes.openapi import takes
from passgo.server.routes.requests import (
    address_of,
    body_of,
    hall_of,
    is_owner,
    key_in,
    require_key,
)
from passgo.server.table import Table

router = APIRouter(prefix="/api/games")


def _text_or_number(value: Any) -> Any:
    if type(value) not in {str, int} or value == "":
        raise fault("not_valid")
    return value


RequestId = Annotated[
    Any, AfterValidator(_text_or_number), WithJsonSchema({"type": ["string", "integer"]})
]


class Controls(Shape):
    """What is left out stays as it is."""

    paused: StrictBool = False
    turn_seconds: TurnSeconds | None = None
    coach: StrictBool = False


class Trial(Shape):
    action: Any = None


class Submission(Trial):
    request_id: RequestId
    decision_id: StrictInt | None = None


BODIES: list[type[Shape]] = [NewGame, Controls, Trial, Submission]


def answer_with_view(table: Table, key: str | None) -> Response:
    return answer_encoded(views.view(table, access.holder_of(table, key)))


@router.post("/{game}/actions", openapi_extra=takes(Submission, key="needed"))
async def send_action(request: Request, game: str) -> Response:
    """`{"seq", "events"}`, once stored. A repeated `request_id` gets the first answer again."""
    key, sent, hall = require_key(request), await body_of(request, Submission), hall_of(request)
    step = await acting.act(
        hall.table(game), key, sent.action, sent.request_id, sent.decision_id, hall.limits.steps
    )
    return answer({"seq": step["seq"], "events": step["events"]})


@router.post("", openapi_extra=takes(NewGame))
async def create_game(request: Request) -> Response:
    """`{"id", "key"}`. With no open seat, the game starts at once."""
    hall, wish = hall_of(request), await body_of(request, NewGame)
    hall.usage.new_games.spend(address_of(request))
    game, key = await lobby.create(hall.store, wish, hall.shelf, hall.waits)
    hall.table(game)  # Sets its bots and its clocks going.
    journal.note_game("created", game)
    return answer({"id": game, "key": key})


@router.post("/{game}/start", openapi_extra=takes(key="needed"))
async def start_game(request: Request, game: str) -> Response:
    """The host starts the game, without any seat that is still open, and gets the view."""
    table, key = hall_of(request).table(game), require_key(request)
    await lobby.start(table, key)
    return answer_with_view(table, key)


@router.get("/{game}", openapi_extra=takes(key="optional"))
async def view_game(request: Request, game: str) -> Response:
    """The view: `{"seq", "position", "decision", "legal", "result"}` and more."""
    return answer_with_view(hall_of(request).table(game), key_in(request))


@router.delete("/{game}", openapi_extra=takes(key="optional"))
async def delete_game(request: Request, game: str) -> Response:
    """`{}`. For the creator or the owner, and for good."""
    hall = hall_of(request)
    holders = hall.store.holders(game)
    if not is_owner(request):
        holder = holders.get(keys.digest(require_key(request)))
        if holder != keys.CREATOR:
            raise Unauthorized.of("bad_key") if holder is None else Forbidden.of("creator_only")
    await hall.delete(game)
    return answer({})


@router.get("/{game}/summary")
async def summarize_game(request: Request, game: str) -> Response:
    """One row of the owner's listing."""
    return answer(hall_of(request).store.summary(game))


@router.get("/{game}/table")
async def view_table(request: Request, game: str) -> Response:
    """`{"id", "edition", "data", "rules", "dice", "start", "opening", "commitment"}`."""
    return answer(views.setting(hall_of(request).table(game).saved))


@router.post("/{game}/check", openapi_extra=takes(Trial, key="needed"))
async def check_action(request: Request, game: str) -> Response:
    """`{}`, or the refusal that sending the action would get. Nothing changes."""
    key, trial = require_key(request), await body_of(request, Trial)
    acting.check(hall_of(request).table(game), key, trial.action)
    return answer({})


@router.post("/{game}/controls", openapi_extra=takes(Controls, key="needed"))
async def control_game(request: Request, game: str) -> Response:
    """The host pauses the game or sets its turn timer or coach, and gets the view."""
    key, wish = require_key(request), await body_of(request, Controls)
    table = hall_of(request).table(game)
    await controls.set_controls(table, key, wish.model_dump(exclude_unset=True))
    return answer_with_view(table, key)


@router.post("/{game}/rematch", openapi_extra=takes(key="needed"))
async def play_again(request: Request, game: str) -> Response:
    """`{"id"}` of the next game, where every key holds the same seats."""
    hall = hall_of(request)
    table, key = hall.table(game), require_key(request)
    earlier = table.saved.rematch
    if earlier is None or not hall.store.has(earlier):
        hall.usage.new_games.spend(address_of(request))
    return answer({"id": await lobby.rematch(table, key)})
