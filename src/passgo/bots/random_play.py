"""The baseline: any legal move, with equal chance."""

from typing import final

from passgo.bots.strategy import Strategy
from passgo.core.legality import legal_moves
from passgo.core.moves import Move
from passgo.core.offers import Offer
from passgo.core.rulebook import Rulebook
from passgo.core.stream import open_stream
from passgo.core.table import Table


@final
class RandomPlay(Strategy):
    """It draws from a stream of its own, never from the game's."""

    def __init__(self, seed: bytes) -> None:
        self.stream = open_stream(seed, "bot")

    def choose(self, rulebook: Rulebook, table: Table) -> Move:
        options = legal_moves(rulebook, table, table.decision.player)
        return options[self.stream.below(min(len(options), 256))]

    def answer(self, table: Table, offer: Offer) -> bool:
        return self.stream.below(2) == 1
