"""Taking an action straight to its route. The usual way there costs more than the rules do."""

import re

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from passgo.errors import PassgoError
from passgo.live.refusals import NotFound
from passgo.protocol.operations import OPERATIONS
from passgo.server.answers import answer_error
from passgo.server.routes import serve

_SENDING = OPERATIONS["send_action"]
_ACTIONS = re.compile(_SENDING.path.format(game="([^/]+)"))


class FastPath:
    """ASGI middleware, inside the guard."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = _ACTIONS.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        if found is None:
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        try:
            response = await serve(_SENDING, request, {"game": found[1]})
        except PassgoError as error:
            response = await answer_error(request, await _cause_of(error, request, found[1]))
        await response(scope, receive, send)


async def _cause_of(error: PassgoError, request: Request, game: str) -> PassgoError:
    """No step can be stored in a game that an operator has deleted, so only a refusal must ask."""
    games = request.app.state.host.games
    live = games.loaded(game)
    await games.notice_deletions()
    return NotFound.of("no_such_game") if live and live.is_deleted else error
