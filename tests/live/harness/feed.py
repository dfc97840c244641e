"""The screen's end of a game's feed."""

import asyncio
import json
from contextlib import contextmanager

from passgo.errors import PassgoError
from passgo.live.feed import follow
from passgo.protocol.requests import Greeting


class _Closed(Exception):
    pass


class Feed:
    """It is open from when it is made, until `close` or the end of its `with` block."""

    def __init__(self, match, after, *, page, keeps_up=False, chat=False):
        self.heard = []
        self.refusal = None
        """The kind and the code, once the host has closed it."""
        self.keeps_up = keeps_up
        self._host = match.client.host
        self._said = asyncio.Queue()
        self._has_room = asyncio.Event()
        self._has_room.set()
        self._host.feeds.add(self)
        greeting = Greeting(key=match.key, page=page, chat=chat)
        self._task = self._host.begin(self._follow(match.id, str(after), greeting))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def view(self):
        """The latest."""
        return next(message["view"] for message in reversed(self.heard) if "view" in message)

    @property
    def steps(self):
        return [message for message in self.heard if "seq" in message]

    @property
    def chat(self):
        """Each batch of messages."""
        return [message["chat"] for message in self.heard if "chat" in message]

    def say(self, text=None, **message):
        self._said.put_nowait(json.dumps(message) if text is None else text)
        self._host.settle()

    def show(self):
        """Show all that has come."""
        self.say(shown=self.view["seq"])

    @contextmanager
    def stalled(self):
        self._has_room.clear()
        yield
        self._has_room.set()
        self._host.settle()

    def close(self):
        self._host.feeds.discard(self)
        self._said.put_nowait(None)
        self._host.settle()
        self._task.result()

    async def send(self, *texts):
        for text in texts:
            await asyncio.sleep(0)
            await self._has_room.wait()
            self.heard.append(message := json.loads(text))
            if self.keeps_up and "view" in message:
                self._said.put_nowait(json.dumps({"shown": message["view"]["seq"]}))

    def intercept(self, take):
        """Everything goes through `receive`."""

    async def receive(self):
        text = await self._said.get()
        if text is None:
            raise _Closed
        return text

    async def _follow(self, game, after, greeting):
        try:
            await follow(self._host.live, self, game, after, greeting, "here")
        except PassgoError as error:
            self.refusal = type(error), error.code
        except _Closed:
            pass
