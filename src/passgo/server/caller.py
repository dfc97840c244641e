"""What HTTP tells of a request: its key, its body, and where it comes from."""

import asyncio
import re
from typing import Literal

from starlette.requests import ClientDisconnect, Request

from passgo.errors import shown
from passgo.live.refusals import Forbidden, Refused, Unauthorized
from passgo.server.addresses import client_address, first_headers, is_from_this_machine
from passgo.server.statuses import TooLarge, TooSlow

_HOST = re.compile(r"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")


class HttpCaller:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._server = request.app.state
        self._authorization = first_headers(request.scope).get(b"authorization")

    @property
    def key(self) -> str | None:
        if self._authorization is None:
            return None
        scheme, _, key = self._authorization.decode("latin-1").partition(" ")
        if scheme.lower() != "bearer":
            raise Unauthorized.of("bad_key")
        return key.strip()

    @property
    def address(self) -> str:
        return client_address(self._request.scope, at_home=self._server.at_home)

    @property
    def is_owner(self) -> bool:
        return bool(self._server.at_home) and is_from_this_machine(self._request)

    @property
    def reach(self) -> Literal["none", "lan", "any"]:
        if self._server.host.door.address is not None:
            return "lan"
        return "none" if self._server.at_home else "any"

    @property
    def origin(self) -> str:
        """A false header misleads only its sender, since the answer goes to nobody else."""
        if (address := self._server.host.door.address) is not None:
            return f"http://{address}:{self._request.scope['server'][1]}"
        headers = self._request.headers
        host = _first(headers.get("x-forwarded-host") or headers.get("host", ""))
        if not _HOST.fullmatch(host):
            raise Forbidden.of("foreign_host", name=shown(host))
        is_secure = _first(headers.get("x-forwarded-proto", "")).lower() == "https"
        return f"{'https' if is_secure else 'http'}://{host}"

    async def read(self, largest: int) -> bytes:
        body = self._request.scope["state"].get("whole_body")
        if body is None:
            body = await self._wait_for_body(largest)
        if body is None or len(body) > largest:
            raise TooLarge.of("body_too_large", count=largest)
        return bytes(body)

    async def _wait_for_body(self, largest: int) -> bytearray | None:
        """`None` as soon as it is known to be too large."""
        # The HTTP parser has checked that it is a number, but allows more zeros than `int` does.
        if int(self._request.headers.get("content-length", "").lstrip("0") or 0) > largest:
            return None
        body = bytearray()
        try:
            async with asyncio.timeout(self._server.host.waits.body):
                async for chunk in self._request.stream():
                    body += chunk
                    if len(body) > largest:
                        return None
        except ClientDisconnect:
            raise Refused.of("not_json") from None
        except TimeoutError:
            raise TooSlow.of("body_too_slow") from None
        return body


def _first(values: str) -> str:
    return values.partition(",")[0].strip()
