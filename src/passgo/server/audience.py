"""The screens that follow a table."""

import asyncio
from dataclasses import dataclass, field


@dataclass(eq=False)
class Screen:
    """One WebSocket. It has no queue, only a flag, so a slow one costs and delays nothing."""

    holder: int | None
    is_page: bool
    shown: int = -1
    stale: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def plays(self) -> bool:
        """Whether it is a player's page, which bots and the clock wait for."""
        return self.is_page and self.holder is not None


class Audience:
    def __init__(self) -> None:
        self.screens: set[Screen] = set()

    @property
    def has_players(self) -> bool:
        return any(screen.plays for screen in self.screens)

    def has_shown(self, seq: int) -> bool:
        return all(screen.shown >= seq for screen in self.screens if screen.plays)

    def refresh(self) -> None:
        for screen in self.screens:
            screen.stale.set()
