"""Keeping out other web sites and floods of requests, before any route is reached."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from passgo.errors import shown
from passgo.live.limits import RateLimit
from passgo.live.refusals import Forbidden, Refused, TooMany
from passgo.server.addresses import client_address, first_headers, is_local_name, name_in
from passgo.server.answers import refusal
from passgo.server.refusal_page import refusal_page

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self';"
    b" connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_SECURITY_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
]


class Guard:
    """ASGI middleware. `at_home` is true under `passgo play`."""

    def __init__(self, app: ASGIApp, at_home: bool, requests: RateLimit) -> None:
        self._requests = requests
        self._app = app
        self._at_home = at_home

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_SECURITY_HEADERS]
            await send(message)

        error = None if scope["type"] == "lifespan" else self._refusal_of(scope)
        if error is None:
            is_http = scope["type"] == "http"
            await self._app(scope, receive, send_with_headers if is_http else send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            headers = Headers(scope=scope)
            is_read = error.code == "foreign_host" and "text/html" in headers.get("accept", "")
            answer = refusal_page(error, headers) if is_read else refusal(error)
            await answer(scope, receive, send_with_headers)

    def _refusal_of(self, scope: Scope) -> Refused | None:
        headers = first_headers(scope)
        host = headers.get(b"host", b"").decode("latin-1")
        if self._at_home and not is_local_name(name_in(host)):
            return Forbidden.of("foreign_host", name=shown(host))
        if b"origin" in headers:
            own = {headers.get(b"host", b""), headers.get(b"x-forwarded-host")}
            named = headers[b"origin"].lower().partition(b"://")[2]
            if not any(name is not None and name.lower() == named for name in own):
                return Forbidden.of("foreign_origin")
        try:
            # A socket is counted once it is open, where it can be told why it is refused.
            if scope["type"] == "http":
                self._requests.spend(client_address(scope, at_home=self._at_home))
        except TooMany as error:
            return error
        return None
