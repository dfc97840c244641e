"""The parts of a game's view that are kept, so that each is made only when it has changed."""

from passgo.api.game import Game
from passgo.protocol.views import DeedFacts


class ViewParts:
    """Each text is the fields of a JSON object, without its braces."""

    def __init__(self) -> None:
        self.play: str | None = None
        self.table: str | None = None
        self.holders: dict[int | None, str] = {}
        self.facts: tuple[Game, dict[str, DeedFacts]] | None = None
        """With the game that they are of."""

    def forget_play(self) -> None:
        self.play = None

    def forget_all(self) -> None:
        self.play, self.table, self.holders = None, None, {}
