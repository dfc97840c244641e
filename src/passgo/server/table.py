"""A game in memory, and its only writer."""

import asyncio
import time
from dataclasses import replace
from typing import Any

from passgo.api import hosting
from passgo.api.game import Game
from passgo.server.audience import Audience, Screen
from passgo.server.clock import Clock
from passgo.server.encoding import encode
from passgo.server.refusals import Conflict, Unavailable
from passgo.server.saved import Saved
from passgo.server.storage import rows
from passgo.server.storage.store import Store
from passgo.server.storage.writer import Statement


class Table:
    """Hold `lock` from checking a change until it is stored. Reading `saved` needs no lock."""

    def __init__(self, saved: Saved, store: Store) -> None:
        self.saved = saved
        self.store = store
        self.lock = asyncio.Lock()
        self.audience = Audience()
        self.stirred = asyncio.Event()
        self.used = time.monotonic()
        self.clock: Clock | None = None
        self._adopt(saved)

    @property
    def game(self) -> Game:
        if self.saved.game is None:
            raise Conflict.of("not_started")
        return self.saved.game

    async def take_step(self, action: object, receipt: bytes | None = None) -> dict[str, Any]:
        """Apply an action to a copy, store it, and only then let anyone see it.

        A step with no `receipt` is the server's own: a bot's or the clock's.
        """
        game = self.game.copy()
        played = hosting.with_own_dice(game) if receipt is None else game
        standard = hosting.check(played, action)
        events = [event.to_dict() for event in played.apply(standard)]
        saved = self._timed(replace(self.saved, game=game, seq=self.saved.seq + 1))
        step = {"seq": saved.seq, "action": standard, "events": events}
        await self.change(saved, rows.step(saved, encode(step), receipt), rows.snapshot(saved))
        if receipt is not None:
            self._run_clock()
        return step

    async def change(self, saved: Saved, *statements: Statement) -> None:
        """Store, then tell."""
        try:
            await self.store.writer.write(*statements)
        except Unavailable:
            # The write may have lost to another process on the same folder. The disk decides.
            on_disk = self.store.load(saved.id)
            if on_disk.seq != self.saved.seq:
                self._adopt(on_disk)
            raise
        self._adopt(saved)

    async def save_clock(self) -> None:
        saved = self._timed(self.saved)
        await self.store.writer.write(rows.clock(saved))
        self.saved = saved

    @property
    def clock_is_saved(self) -> bool:
        """Whether the disk has all there is to know, apart from the ticking of a running clock."""
        if self.clock is None:
            return True
        if self.clock.running:
            return self.saved.clock_resumes == self._clock_resumes
        return not self.saved.clock_resumes and self.saved.clock_left == self.clock.left

    def admit(self, screen: Screen) -> None:
        self.audience.screens.add(screen)
        screen.stale.set()
        if screen.plays:
            self._run_clock()
        self._stir()

    def dismiss(self, screen: Screen) -> None:
        self.audience.screens.discard(screen)
        if self.clock is not None and screen.plays and not self.audience.has_players:
            self.clock.stop()
            self.audience.refresh()
        self._stir()

    def note_shown(self, screen: Screen, seq: int) -> None:
        screen.shown = max(screen.shown, min(seq, self.saved.seq))
        self._stir()

    @property
    def _clock_resumes(self) -> bool:
        """Stopping the server disconnects the pages, and a clock that had any waits for them."""
        return self.clock is not None and self.clock.running and not self.audience.has_players

    def _timed(self, saved: Saved) -> Saved:
        if self.clock is None:
            return saved
        return replace(saved, clock_left=self.clock.left, clock_resumes=self._clock_resumes)

    def _adopt(self, saved: Saved) -> None:
        self.saved = saved
        if self.clock is None and saved.clock_left is not None:
            self.clock = Clock(saved.clock_left)
            if saved.clock_resumes:
                self.clock.run()
        if self.clock is not None and not self._is_against_time:
            self.clock.stop()
        self.audience.refresh()
        self._stir()

    @property
    def _is_against_time(self) -> bool:
        return not (self.game.is_over or hosting.time_was_called(self.game))

    def _run_clock(self) -> None:
        if self.clock is not None and not self.clock.running and self._is_against_time:
            self.clock.run()
            self.audience.refresh()

    def _stir(self) -> None:
        self.used = time.monotonic()
        self.stirred.set()
