"""What the first screen needs: the editions, the bots and the owner's saved games."""

from fastapi import APIRouter, Request, Response

from passgo import editions
from passgo.api.bots import BOT_NAMES
from passgo.api.rules import read_rules
from passgo.server import lobby
from passgo.server.routes.answers import answer
from passgo.server.routes.requests import hall_of, is_owner, require_owner

DEFAULT_BOT = "steady"

router = APIRouter(prefix="/api")


@router.get("/home")
async def home(request: Request) -> Response:
    """`{"owner", "lan", "bots", "editions"}`. The first bot is the one to suggest."""
    offered = [
        {"id": edition.ref, "data": edition.data, "rules": read_rules(None, edition)}
        for edition in map(editions.built_in, editions.BUILT_IN)
    ]
    bots = sorted(BOT_NAMES, key=lambda name: name != DEFAULT_BOT)
    lan = request.app.state.lan is not None
    return answer({"owner": is_owner(request), "lan": lan, "bots": bots, "editions": offered})


@router.get("/games")
async def list_games(request: Request) -> Response:
    """`{"games"}`, the last played first. For the owner only."""
    require_owner(request)
    return answer({"games": hall_of(request).store.summaries()})


@router.post("/games/{game}/key")
async def issue_key(request: Request, game: str) -> Response:
    """`{"key"}`: one more key to the creator's seats. For the owner only."""
    require_owner(request)
    return answer({"key": await lobby.issue_creators_key(hall_of(request).table(game))})
