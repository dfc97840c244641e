"""Keeping out other web sites and floods of requests, and telling who owns the data folder."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from passgo.errors import shown
from passgo.server.limits import Allowance
from passgo.server.refusals import Forbidden, Refused, TooMany
from passgo.server.routes.answers import refusal

_FORWARDING = ("forwarded", "x-forwarded-", "x-real-ip", "via")
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self';"
    b" connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_PRECAUTIONS = [
    (b"content-security-policy", _POLICY),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
]


class Gate:
    """ASGI middleware. `at_home` is true under `passgo play`."""

    def __init__(self, app: ASGIApp, at_home: bool, requests: Allowance) -> None:
        self._requests = requests
        self._app = app
        self._at_home = at_home

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_precautions(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_PRECAUTIONS]
            await send(message)

        error = None if scope["type"] == "lifespan" else self._objection(scope)
        if error is None:
            is_http = scope["type"] == "http"
            await self._app(scope, receive, send_with_precautions if is_http else send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await refusal(error)(scope, receive, send_with_precautions)

    def _objection(self, scope: Scope) -> Refused | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        name = _name_in(host)
        # A site can point a name of its own at this machine, but never a bare address.
        if self._at_home and name != "localhost" and _address(name) is None:
            return Forbidden.of("foreign_host", name=shown(host))
        own = {host.lower(), headers.get("x-forwarded-host", host).lower()}
        if origin is not None and origin.lower().partition("://")[2] not in own:
            return Forbidden.of("foreign_origin")
        try:
            # A socket is counted once it is open, where it can be told why it is refused.
            if scope["type"] == "http":
                self._requests.spend(client_address(scope, at_home=self._at_home))
        except TooMany as error:
            return error
        return None


def client_address(scope: Scope, *, at_home: bool) -> str:
    """Whom a limit counts against. Only a proxy on this machine or its network is believed."""
    address = _address(scope["client"][0] if scope.get("client") else "")
    if not at_home and address is not None and _is_near(address):
        forwarded = ",".join(Headers(scope=scope).getlist("x-forwarded-for"))
        address = _address(forwarded.rpartition(",")[2].strip()) or address
    return _household(address)


@lru_cache(maxsize=1024)
def _is_near(address: IPv4Address | IPv6Address) -> bool:
    return not address.is_global


@lru_cache(maxsize=1024)
def _household(address: IPv4Address | IPv6Address | None) -> str:
    """One IPv6 connection has a whole /64 to pick addresses from."""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def is_from_this_machine(connection: HTTPConnection) -> bool:
    """A proxy on this machine connects from loopback too, but on behalf of someone else."""
    if connection.client is None or any(key.startswith(_FORWARDING) for key in connection.headers):
        return False
    name = _name_in(connection.headers.get("host", ""))
    return _is_loopback(connection.client.host) and (name == "localhost" or _is_loopback(name))


def _name_in(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


@lru_cache(maxsize=1024)
def _address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = _address(name)
    return address is not None and address.is_loopback
