"""Reading a request: its key, its body, and whether it comes from the owner."""

from typing import TypeVar

from starlette.requests import ClientDisconnect, HTTPConnection, Request

from passgo.errors import InvalidSetup, shown
from passgo.errors.shapes import Shape, read
from passgo.server.encoding import decode
from passgo.server.gate import is_from_this_machine
from passgo.server.hall import Hall
from passgo.server.refusals import Forbidden, Refused, TooLarge, Unauthorized

LARGEST_BODY = 64 * 1024

S = TypeVar("S", bound=Shape)


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def is_owner(request: Request) -> bool:
    return bool(request.app.state.at_home) and is_from_this_machine(request)


def require_owner(request: Request) -> None:
    if not is_owner(request):
        raise Forbidden.of("owner_only")


def key_in(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, key = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthorized.of("bad_key")
    return key.strip()


def require_key(request: Request) -> str:
    key = key_in(request)
    if key is None:
        raise Unauthorized.of("key_needed")
    return key


async def body_of(request: Request, shape: type[S]) -> S:
    """Read here rather than by FastAPI, to limit its size and to word its faults as ours."""
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LARGEST_BODY:
                raise TooLarge.of("body_too_large", count=LARGEST_BODY)
    except ClientDisconnect:
        raise Refused.of("not_json") from None
    return shaped(body, shape)


def shaped(text: str | bytes, shape: type[S]) -> S:
    data = decode(text)
    if not isinstance(data, dict):
        raise InvalidSetup.of("not_a_table", key="body", value=shown(data))
    return read(shape, data, "")
