"""Creating, joining, playing and recording a game."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import AfterValidator, StrictInt, StrictStr, WithJsonSchema

from passgo.errors.shapes import Shape, fault
from passgo.server import acting, lobby, views
from passgo.server.encoding import encode
from passgo.server.founding import NewGame
from passgo.server.routes.answers import JSON, UNCACHED, answer
from passgo.server.routes.openapi import takes
from passgo.server.routes.requests import body_of, hall_of, key_in, require_key
from passgo.server.saved import Saved
from passgo.server.storage.store import Store

router = APIRouter(prefix="/api/games")


def _text_or_number(value: Any) -> Any:
    if type(value) not in {str, int} or value == "":
        raise fault("not_valid")
    return value


RequestId = Annotated[
    Any, AfterValidator(_text_or_number), WithJsonSchema({"type": ["string", "integer"]})
]


class Guest(Shape):
    name: StrictStr
    token: StrictStr | None = None


class Trial(Shape):
    action: Any = None


class Submission(Trial):
    request_id: RequestId
    decision_id: StrictInt | None = None


BODIES: list[type[Shape]] = [NewGame, Guest, Trial, Submission]


@router.post("", openapi_extra=takes(NewGame))
async def create_game(request: Request) -> Response:
    """`{"id", "key"}`. With no open seat, the game starts at once."""
    hall = hall_of(request)
    game, key = await lobby.create(hall.store, await body_of(request, NewGame), hall.waits)
    hall.table(game)  # Sets its bots and its clock going.
    return answer({"id": game, "key": key})


@router.post("/{game}/join", openapi_extra=takes(Guest))
async def join_game(request: Request, game: str) -> Response:
    """`{"key", "seat"}`, for the first open seat."""
    guest = await body_of(request, Guest)
    key, seat = await lobby.join(hall_of(request).table(game), guest.name, guest.token)
    return answer({"key": key, "seat": seat})


@router.post("/{game}/start", openapi_extra=takes(key="needed"))
async def start_game(request: Request, game: str) -> Response:
    """The creator starts the game, without any seat that is still open, and gets the view."""
    hall = hall_of(request)
    table, key = hall.table(game), require_key(request)
    acting.require_creator(table, key)
    await lobby.start(table, hall.waits)
    return answer(views.view(table, acting.holder_of(table, key)))


@router.get("/{game}", openapi_extra=takes(key="optional"))
async def view_game(request: Request, game: str) -> Response:
    """The view: `{"seq", "position", "decision", "legal", "result"}` and more."""
    table = hall_of(request).table(game)
    return answer(views.view(table, acting.holder_of(table, key_in(request))))


@router.get("/{game}/table")
async def view_table(request: Request, game: str) -> Response:
    """`{"id", "edition", "data", "rules", "dice", "start", "opening"}`, fixed once started."""
    return answer(views.setting(hall_of(request).table(game).saved))


@router.post("/{game}/actions", openapi_extra=takes(Submission, key="needed"))
async def send_action(request: Request, game: str) -> Response:
    """`{"seq", "events"}`, once stored. A repeated `request_id` gets the first answer again."""
    key, sent = require_key(request), await body_of(request, Submission)
    table = hall_of(request).table(game)
    step = await acting.act(table, key, sent.action, sent.request_id, sent.decision_id)
    return answer({"seq": step["seq"], "events": step["events"]})


@router.post("/{game}/check", openapi_extra=takes(Trial, key="needed"))
async def check_action(request: Request, game: str) -> Response:
    """`{}`, or the refusal that sending the action would get. Nothing changes."""
    key, trial = require_key(request), await body_of(request, Trial)
    acting.check(hall_of(request).table(game), key, trial.action)
    return answer({})


@router.get("/{game}/record")
async def download_record(request: Request, game: str) -> Response:
    """The whole game, with its `"seed"` only once it is over."""
    table = hall_of(request).table(game)
    store, saved = table.store, table.saved
    # Read through once first, since an answer that has begun can no longer become a refusal.
    async for _ in _record(store, saved):
        pass
    return StreamingResponse(_record(store, saved), headers=UNCACHED, media_type=JSON)


async def _record(store: Store, saved: Saved) -> AsyncIterator[str]:
    yield encode(views.record_heading(saved)).removesuffix("}") + ',"steps":['
    for number, steps in enumerate(store.steps(saved.id, 0, saved.seq)):
        yield ("," if number else "") + ",".join(steps)
        await asyncio.sleep(0)
    yield "]}"
