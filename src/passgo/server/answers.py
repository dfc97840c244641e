"""Refusals as HTTP answers."""

from collections.abc import Mapping
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match

from passgo.errors import PassgoError
from passgo.live.encoding import encode
from passgo.live.refusals import NotFound, TooMany, Unauthorized, as_told
from passgo.server import logs
from passgo.server.statuses import Fault, WrongMethod, status_of

JSON = "application/json"
UNCACHED = {"Cache-Control": "no-store"}


def refusal(error: PassgoError, headers: Mapping[str, str] | None = None) -> Response:
    logs.note_limit(error)
    if isinstance(error, TooMany):
        headers = {"Retry-After": str(error.params["seconds"])}
    return Response(encode(as_told(error)), status_of(error), {**UNCACHED, **(headers or {})}, JSON)


async def answer_error(request: Request, error: Exception) -> Response:
    if isinstance(error, Unauthorized):
        return refusal(error, {"WWW-Authenticate": "Bearer"})
    if isinstance(error, PassgoError):
        return refusal(error)
    if not isinstance(error, HTTPException):
        return refusal(Fault.of("server_fault"))
    if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        return refusal(WrongMethod.of("wrong_method"), {"Allow": _methods_for(request)})
    return refusal(NotFound.of("no_such_route"))


def _methods_for(request: Request) -> str:
    """Starlette would name only those of the first route with this path."""

    def is_routed(method: str) -> bool:
        scope = {"type": "http", "path": request.scope["path"], "method": method}
        return any(route.matches(scope)[0] == Match.FULL for route in request.app.routes)

    return ", ".join(filter(is_routed, ["GET", "HEAD", "POST", "DELETE"]))
