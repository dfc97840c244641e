"""One tab's host. It only translates the messages of `web/net/worker.ts` to calls of `live`."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Protocol

from passgo.browser.caller import ADDRESS, Body, PageCaller
from passgo.browser.shelf import Shelf
from passgo.browser.store import ShelfStore
from passgo.browser.thinker import InlineThinker
from passgo.errors import PassgoError
from passgo.live import feed
from passgo.live.calls import Call
from passgo.live.dispatch import perform
from passgo.live.encoding import encode, shaped
from passgo.live.host import Host
from passgo.live.limits import Limits
from passgo.live.offered_editions import OfferedEditions
from passgo.live.ports import Clock, Thinkers
from passgo.live.real_time import RealClock
from passgo.live.refusals import Conflict, Refused, Unavailable, as_told
from passgo.live.waits import Waits
from passgo.protocol.operations import OPERATIONS
from passgo.protocol.requests import Greeting

ENDLESS = 10**9
# Nobody shares this host. Bots that nobody watches keep their limit, for the battery's sake.
LIMITS = Limits(
    requests=ENDLESS,
    new_games=ENDLESS,
    messages=ENDLESS,
    imports=ENDLESS,
    trials=ENDLESS,
    questions=ENDLESS,
)
# A game is in one tab at a time, and these bring it here.
TAKING = frozenset({"view_game", "delete_game"})
OF_THE_STORE_ALONE = frozenset({"back_up_game", "summarize_game", "tally_game"})
FOR_OTHER_DEVICES = frozenset({"choose_lan", "invite_guests", "transfer_seat"})

log = logging.getLogger(__name__)


class Letter(Protocol):
    @property
    def text(self) -> str: ...

    @property
    def body(self) -> Body: ...


class Bridge(Protocol):
    """What `web/site/worker.ts` lends."""

    @property
    def shelf(self) -> Shelf: ...

    def receive(self) -> Awaitable[Letter]: ...

    def post(self, text: str, /) -> None: ...

    def announce(self, game: str, /) -> None:
        """Every other tab then receives `{"taken": game}`."""


class PageChannel:
    def __init__(self, number: int, game: str, post: Callable[[str], None]) -> None:
        self.number = number
        self.game = game
        self.heard: asyncio.Queue[str] = asyncio.Queue()
        self._post = post

    async def send(self, *texts: str) -> None:
        for text in texts:
            self._post(f'{{"line":{self.number},"message":{text}}}')

    def intercept(self, take: Callable[[bytes], bool]) -> None:
        """One page's messages are too few for that to matter."""

    async def receive(self) -> str:
        return await self.heard.get()


class Tab:
    def __init__(self, bridge: Bridge, clock: Clock) -> None:
        self._bridge = bridge
        store, thinker = ShelfStore(bridge.shelf, self._give_up), InlineThinker()
        thinkers = Thinkers(thinker, thinker, thinker)
        self._host = Host(store, thinkers, clock, Waits(), LIMITS, OfferedEditions())
        self._lines: dict[int, tuple[PageChannel, asyncio.Task[None]]] = {}
        self._elsewhere: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        async with self._host.running():
            try:
                while True:
                    self._handle(await self._bridge.receive())
            finally:
                for task in self._tasks:
                    task.cancel()

    def _handle(self, letter: Letter) -> None:
        told = json.loads(letter.text)
        match told:
            case {"request": number}:
                self._begin(self._answer(number, told, letter.body))
            case {"follow": number, "game": game, "after": after}:
                channel = PageChannel(number, game, self._bridge.post)
                self._lines[number] = channel, self._begin(self._follow(channel, str(after)))
            case {"line": number, "message": message} if number in self._lines:
                self._lines[number][0].heard.put_nowait(encode(message))
            case {"close": number} if number in self._lines:
                self._lines.pop(number)[1].cancel()
            case {"taken": game}:
                self._give_up(game)

    def _begin(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _answer(self, number: int, request: dict[str, Any], body: Body) -> None:
        try:
            reply = f'"ok":true,"json":{await self._perform(request, body)}'
        except Exception as fault:  # noqa: BLE001 (whatever it is, the page must be told)
            reply = f'"ok":false,"json":{encode(as_told(_as_refusal(fault)))}'
        self._bridge.post(f'{{"request":{number},{reply}}}')

    async def _perform(self, request: dict[str, Any], body: Body) -> str:
        operation = OPERATIONS[request["operation"]]
        path = {name: str(request[name]) for name in request.keys() & {"game", "seat", "board"}}
        if operation.name in FOR_OTHER_DEVICES:
            raise Refused.of("needs_server")
        if operation.name in TAKING:
            await self._take(path["game"])
        elif operation.name not in OF_THE_STORE_ALONE:
            self._check_here(path.get("game"))
        caller = PageCaller(request.get("key"), body)
        answer = await perform(operation, Call(self._host, caller, path, caller.read))
        return answer if isinstance(answer, str) else "".join([part async for part in answer])

    async def _follow(self, channel: PageChannel, after: str) -> None:
        try:
            greeting = shaped(await channel.receive(), Greeting)
            self._check_here(channel.game)
            await feed.follow(self._host, channel, channel.game, after, greeting, ADDRESS)
        except Exception as fault:  # noqa: BLE001 (whatever it is, the page must be told)
            error = _as_refusal(fault)
            self._break(channel, None if isinstance(error, Unavailable) else error.code)

    async def _take(self, game: str) -> None:
        self._bridge.announce(game)
        if game in self._elsewhere:
            # A request that was under way when it left may have loaded it again.
            await self._host.games.forget(game)
            self._elsewhere.discard(game)

    def _check_here(self, game: str | None) -> None:
        if game in self._elsewhere:
            raise Conflict.of("open_elsewhere")

    def _give_up(self, game: str) -> None:
        """Its bots and clocks stop here, so that they run in one tab only."""
        self._elsewhere.add(game)
        for channel, following in list(self._lines.values()):
            if channel.game == game:
                following.cancel()
                self._break(channel, "open_elsewhere")
        self._begin(self._host.games.forget(game))

    def _break(self, channel: PageChannel, refusal: str | None) -> None:
        """With no refusal, the page tries again."""
        self._lines.pop(channel.number, None)
        self._bridge.post(encode({"broken": channel.number, "refusal": refusal}))


def _as_refusal(fault: Exception) -> PassgoError:
    if isinstance(fault, PassgoError):
        return fault
    log.error("A request failed", exc_info=fault)
    return Refused.of("page_fault")


async def serve(bridge: Bridge) -> None:
    """The worker's entry point, which runs until its tab is closed."""
    await Tab(bridge, RealClock()).serve()
