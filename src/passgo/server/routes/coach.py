"""The coach: chances, hints, what a trade would do, and a finished game's review."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from passgo.errors.shapes import Shape, Whole
from passgo.server import access
from passgo.server.routes.answers import answer
from passgo.server.routes.openapi import takes
from passgo.server.routes.requests import address_of, body_of, hall_of, key_in

router = APIRouter(prefix="/api/games/{game}")


class Trade(Shape):
    """As in an offer."""

    player: Whole
    to: Whole
    give: dict[str, Any] = Field(default={})
    take: dict[str, Any] = Field(default={})


BODIES: list[type[Shape]] = [Trade]


@router.get("/coach", openapi_extra=takes(key="optional"))
async def ask_coach(request: Request, game: str) -> Response:
    """`{"seq", "chances", "hint"}`. Only the key to the awaited seat gets a hint."""
    hall = hall_of(request)
    table = hall.table(game)
    holder = access.holder_of(table, key_in(request))
    return answer(await hall.coach.advise(table, holder, address_of(request)))


@router.post("/coach/trade", openapi_extra=takes(Trade))
async def weigh_trade(request: Request, game: str) -> Response:
    """`{"before", "after"}`: every seat's chance of winning. Nothing changes."""
    hall, terms = hall_of(request), (await body_of(request, Trade)).model_dump()
    return answer(await hall.coach.weigh_trade(hall.table(game), terms, address_of(request)))


@router.get("/review")
async def review_game(request: Request, game: str) -> Response:
    """`{"moments", "turning_points"}`, for any finished game."""
    hall = hall_of(request)
    return answer(await hall.coach.review(hall.table(game), address_of(request)))
