"""Each operation of the protocol as an HTTP route, which only translates."""

from collections.abc import Mapping

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from passgo.live.calls import Call
from passgo.live.dispatch import perform
from passgo.protocol.operations import OPERATIONS, Operation
from passgo.server.answers import JSON, UNCACHED
from passgo.server.caller import HttpCaller


async def serve(operation: Operation, request: Request, path: Mapping[str, str]) -> Response:
    host, caller = request.app.state.host, HttpCaller(request)
    answer = await perform(operation, Call(host, caller, path, caller.read))
    if isinstance(answer, str):
        return Response(answer, headers=UNCACHED, media_type=JSON)
    return StreamingResponse(answer, headers=UNCACHED, media_type=JSON)


def _route(operation: Operation) -> Route:
    async def endpoint(request: Request) -> Response:
        await request.app.state.host.games.notice_deletions()
        return await serve(operation, request, request.path_params)

    route = Route(operation.path, endpoint, methods=[operation.method])
    # Starlette would add HEAD, and answer it by doing all the work of a GET.
    route.methods = {operation.method}
    return route


ROUTES = [_route(operation) for operation in OPERATIONS.values()]
