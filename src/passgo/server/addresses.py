"""Where a request comes from: whom a limit counts against, and whether it is this machine."""

import re
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import Scope

from passgo.server.listening import LOOPBACK

# The headers by which proxies and tunnels say that they pass a request on.
_FORWARDING = re.compile(
    r"forwarded|(real|client|connecting)-ip|^(via|cdn-loop)$|^(x-original|x-envoy|cf|tailscale)-"
)
# No registrar sells a name under these, so only the local network can say where one leads.
_LOCAL_DOMAINS = (".local", ".home.arpa")
_LONGEST_ADDRESS = 64


def client_address(scope: Scope, *, at_home: bool) -> str:
    """Whom a limit counts against. Only a proxy on this machine or its network is believed."""
    # Of a header that comes more than once, this keeps the last, which is the nearest proxy's.
    forwarded = b"" if at_home else dict(scope["headers"]).get(b"x-forwarded-for", b"")
    peer = scope["client"][0] if scope.get("client") else ""
    nearest = forwarded.rpartition(b",")[2].decode("latin-1").strip()
    return _counted_as(peer, nearest[:_LONGEST_ADDRESS])


@lru_cache(maxsize=1024)
def _counted_as(peer: str, forwarded: str) -> str:
    address = parsed_address(peer)
    if address is not None and not address.is_global:
        address = parsed_address(forwarded) or address
    return _network_of(address)


def _network_of(address: IPv4Address | IPv6Address | None) -> str:
    """One IPv6 connection has a whole /64 to pick addresses from."""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def first_headers(scope: Scope) -> dict[bytes, bytes]:
    """Starlette's `Headers` would search the list, and raise, for each one that is absent."""
    return dict(reversed(scope["headers"]))


def is_from_this_machine(connection: HTTPConnection) -> bool:
    """A proxy on this machine connects from loopback too, but on behalf of someone else."""
    if connection.client is None or _is_passed_on(connection):
        return False
    # Whatever comes in by the listener for phones is a guest, whoever it says that it is.
    if connection.scope["server"][0] != LOOPBACK:
        return False
    name = name_in(connection.headers.get("host", ""))
    return _is_loopback(connection.client.host) and (name == "localhost" or _is_loopback(name))


def _is_passed_on(connection: HTTPConnection) -> bool:
    """Unless told otherwise, nginx adds no header and rewrites `Host`, but speaks HTTP/1.0."""
    is_old = connection.scope["http_version"] == "1.0"
    return is_old or any(map(_FORWARDING.search, connection.headers))


def is_local_name(name: str) -> bool:
    """Whether no web site could have this name, and then point it at this machine."""
    name = name.removesuffix(".")
    return name == "localhost" or name.endswith(_LOCAL_DOMAINS) or parsed_address(name) is not None


def name_in(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


@lru_cache(maxsize=1024)
def parsed_address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = parsed_address(name)
    return address is not None and address.is_loopback
