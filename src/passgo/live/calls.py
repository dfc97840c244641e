"""One request to a host, whatever carried it."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Literal, NamedTuple, Protocol

from passgo.live import access, views
from passgo.live.game import LiveGame
from passgo.live.host import Host
from passgo.live.refusals import Unauthorized


class Caller(Protocol):
    """What only the transport knows. Each is worked out when it is asked for."""

    @property
    def key(self) -> str | None: ...

    @property
    def address(self) -> str:
        """Whom a limit counts against."""

    @property
    def is_owner(self) -> bool:
        """Whether it is the person whose machine this is."""

    @property
    def origin(self) -> str:
        """Where a link for another device starts."""

    @property
    def reach(self) -> Literal["none", "lan", "any"]:
        """Which other devices can come."""


class Call(NamedTuple):
    host: Host
    caller: Caller
    path: Mapping[str, str]
    """The parameters in the operation's path."""
    read: Callable[[int], Awaitable[bytes]]
    """The body, which is refused if it has more than this many bytes."""

    @property
    def required_key(self) -> str:
        key = self.caller.key
        if key is None:
            raise Unauthorized.of("key_needed")
        return key

    def live(self) -> Awaitable[LiveGame]:
        return self.host.games.get(self.path["game"])

    def view_of(self, live: LiveGame) -> str:
        return views.view(live, access.holder_of(live, self.caller.key))

    def spend(self, requests: int) -> None:
        """For work that counts as this many more requests."""
        self.host.usage.requests.spend(self.caller.address, requests)
