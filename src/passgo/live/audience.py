"""The screens that follow a game."""

import asyncio
import math
from dataclasses import dataclass, field

from passgo.live.keys import CREATOR
from passgo.live.ports import Clock


@dataclass(eq=False)
class Screen:
    """A follower of the feed. It has a flag and no queue, so a slow one delays nothing."""

    holder: int | None
    is_page: bool
    shown: int = -1
    lags: bool = False
    """It has missed a wait, and has not caught up since."""
    stale: asyncio.Future[None] = field(default_factory=asyncio.Future)
    """Whoever has awaited it puts a fresh one here. An `Event` costs several times as much."""

    def refresh(self) -> None:
        if not self.stale.done():
            self.stale.set_result(None)


class Audience:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.screens: set[Screen] = set()
        self.connected: set[int] = set()
        """The holders who have a screen."""
        self._with_pages: set[int | None] = set()
        self.seated: set[int | None] = set()
        """The holders who have a seat."""
        self.creator: int | None = CREATOR
        self._creator_seen = self._clock.now()
        self._acted_without_page = False

    def plays(self, screen: Screen) -> bool:
        """Whether it is a player's page, which bots and the clocks wait for."""
        return screen.is_page and (screen.holder == CREATOR or screen.holder in self.seated)

    @property
    def creator_away_for(self) -> float:
        """In seconds, and endlessly far from it while they are connected."""
        if self.creator in self.connected:
            return -math.inf
        return self._clock.now() - self._creator_seen

    @property
    def has_players(self) -> bool:
        return CREATOR in self._with_pages or not self._with_pages.isdisjoint(self.seated)

    @property
    def has_pages(self) -> bool:
        return bool(self._with_pages)

    @property
    def watchers(self) -> int:
        return sum(screen.holder not in self.seated for screen in self.screens)

    def admit(self, screen: Screen) -> None:
        self.screens.add(screen)
        self._count_holders()
        if self.plays(screen):
            self._acted_without_page = False

    def dismiss(self, screen: Screen) -> None:
        self.screens.discard(screen)
        self._count_holders()
        self.note_seen(screen.holder)

    def note_seen(self, holder: int | None) -> None:
        if holder == self.creator:
            self._creator_seen = self._clock.now()

    def note_action(self, holder: int | None) -> None:
        self.note_seen(holder)
        self._acted_without_page = holder not in self._with_pages

    def have_shown(self, seq: int) -> list[bool]:
        """An answer for each page that sets the pace. With none, nothing is waited for."""
        pages = [screen for screen in self.screens if screen.is_page]
        prompt = [page.shown >= seq for page in pages if self.plays(page) and not page.lags]
        if prompt or not pages or self._program_plays:
            return prompt
        return [any(page.shown >= seq for page in pages)]

    def give_up_on(self, seq: int) -> None:
        for screen in self.screens:
            screen.lags = screen.lags or screen.shown < seq

    def refresh(self) -> None:
        for screen in self.screens:
            screen.refresh()

    def _count_holders(self) -> None:
        self.connected = {screen.holder for screen in self.screens if screen.holder is not None}
        self._with_pages = {screen.holder for screen in self.screens if screen.is_page}

    @property
    def _program_plays(self) -> bool:
        programs = (screen for screen in self.screens if not screen.is_page)
        return self._acted_without_page or any(one.holder in self.seated for one in programs)
