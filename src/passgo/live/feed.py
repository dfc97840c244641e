"""A game's feed: every step in order and, for a page, the view and the chat."""

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from passgo.errors import InvalidSetup, shown
from passgo.live import access, views
from passgo.live.audience import Screen
from passgo.live.chat import messages_of, seats_of_voices
from passgo.live.encoding import encode
from passgo.live.game import LiveGame
from passgo.live.host import Host
from passgo.live.limits import per_second
from passgo.live.ports import STEPS_AT_A_TIME
from passgo.live.refusals import NotFound, TooMany, Unavailable
from passgo.live.use_cases import controls
from passgo.live.use_cases.chatting import LINES_FOR_A_REQUEST
from passgo.protocol.requests import Greeting

# A key may keep this many, so that no holder can crowd out the other players.
SCREENS_OF_A_KEY = 32

_REPORT = re.compile(rb'\{"shown":(0|[1-9][0-9]{0,8})\}')


class Channel(Protocol):
    """A line to one screen, such as a WebSocket. Using it raises once it has closed."""

    async def send(self, *texts: str) -> None:
        """Each is a message of its own."""

    async def receive(self) -> str | bytes: ...

    def intercept(self, take: Callable[[bytes], bool]) -> None:
        """It may offer a message to `take` as it arrives, and is rid of it if that returns true."""


async def follow(
    host: Host, channel: Channel, game: str, after: str, greeting: Greeting, address: str
) -> None:
    """It ends only by raising: a refusal, or whatever the closed channel raised."""
    live, sent = await host.games.get(game), _read_seq(after)
    screen = Screen(access.holder_of(live, greeting.key), greeting.page)
    host.usage.requests.spend(address, max(0, live.saved.seq - sent) // STEPS_AT_A_TIME)
    # However many watch, the players can always come back.
    alike = sum(other.holder == screen.holder for other in live.audience.screens)
    if alike >= (host.limits.watchers if screen.holder is None else SCREENS_OF_A_KEY):
        raise TooMany.of("too_many_sockets")
    live.admit(screen)
    try:
        # With a full disk the stand-in stays, and the person can still watch.
        with suppress(Unavailable):
            await controls.welcome_back(live, screen.holder)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_send_updates(host, channel, live, screen, sent))
            if greeting.page and greeting.chat:
                tasks.create_task(_send_chat(host, channel, live, address))
            await _listen(host, channel, live, screen)
    except ExceptionGroup as ended:
        # Whichever of sending and listening failed first says how the feed ends.
        raise ended.exceptions[0] from None
    finally:
        live.dismiss(screen)


async def _send_updates(
    host: Host, channel: Channel, live: LiveGame, screen: Screen, sent: int
) -> None:
    """Each step is picked by its number, so none is missed or sent twice."""
    loop = asyncio.get_running_loop()
    while True:
        await screen.stale
        screen.stale = loop.create_future()
        if live.is_deleted:
            raise NotFound.of("no_such_game")
        # Taken together, so that the view is always that of the last step sent.
        seq, (latest, text) = live.saved.seq, live.last_step
        texts = [f'{{"view":{views.view(live, screen.holder)}}}'] if screen.is_page else []
        if latest == seq == sent + 1:
            texts.insert(0, text)
        elif seq > sent:
            async for steps in host.store.steps(live.saved.id, sent, seq):
                await channel.send(*steps)
        sent = max(sent, seq)
        if texts:
            await channel.send(*texts)


async def _send_chat(host: Host, channel: Channel, live: LiveGame, address: str) -> None:
    """Beside the steps, so that talk costs no view."""
    chat, stale = live.chat, asyncio.Event()
    await chat.recall()
    host.usage.requests.spend(address, len(chat.lines) // LINES_FOR_A_REQUEST)
    chat.listeners.add(stale)
    try:
        sent, seated = chat.last_number, seats_of_voices(live.saved.seats)
        await channel.send(encode({"chat": messages_of(chat.lines, seated)}))
        while True:
            await stale.wait()
            stale.clear()
            before, seated = seated, seats_of_voices(live.saved.seats)
            moved = {voice for voice, seat in before.items() if seated.get(voice) != seat}
            news = [line for line in chat.lines if line.number > sent or line.author in moved]
            sent = chat.last_number
            if news:
                await channel.send(encode({"chat": messages_of(news, seated)}))
    finally:
        chat.listeners.discard(stale)


async def _listen(host: Host, channel: Channel, live: LiveGame, screen: Screen) -> None:
    """A message that means nothing is ignored, so that one can keep the channel open."""
    rate = per_second(host.limits.messages, host.clock)

    def is_news(seq: object) -> bool:
        if news := type(seq) is int and live.note_shown(screen, seq):
            rate.refill()
        return news

    # Every page reports every step, and that is not worth waking this task for.
    channel.intercept(lambda text: is_news((said := _REPORT.fullmatch(text)) and int(said[1])))
    while True:
        message = _object_in(await channel.receive())
        if not is_news(message.get("shown")):
            rate.spend()
        if "ping" in message:
            await channel.send('{"pong":1}')


def _object_in(text: str | bytes) -> dict[str, object]:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}


def _read_seq(text: str) -> int:
    try:
        return max(0, int(text))
    except ValueError:
        raise InvalidSetup.of("not_a_number", key="after", value=shown(text)) from None
