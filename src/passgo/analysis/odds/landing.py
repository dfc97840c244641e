"""Where a token that reaches a space comes to rest, once its cards have been followed."""

from collections import defaultdict
from typing import NamedTuple

from passgo.core.board import Board, Card


class Rest(NamedTuple):
    """`factor` is the rent that a "nearest" card sets, or 0. `arrived` is whether it is settled."""

    space: int
    jailed: bool = False
    factor: int = 0
    arrived: bool = True


Spread = dict[Rest, float]


class Landings:
    """Each card is drawn at random from its whole deck."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.prison = Rest(board.jail, jailed=True)
        self._known: dict[int, Spread] = {}

    def land(self, index: int) -> Spread:
        """An edition's cards never lead in a circle, so this ends."""
        if index not in self._known:
            space = self.board.spaces[index]
            if space.kind == "card":
                self._known[index] = self.draw(index, space.deck)
            else:
                self._known[index] = {self.prison if space.kind == "go_to_jail" else Rest(index): 1}
        return self._known[index]

    def draw(self, index: int, deck: int) -> Spread:
        cards = self.board.decks[deck].cards
        spread: Spread = defaultdict(float)
        for card in cards:
            for rest, chance in self._follow(index, card).items():
                spread[rest] += chance / len(cards)
        return spread

    def _follow(self, index: int, card: Card) -> Spread:
        if card.effect == "go_to_jail":
            return {self.prison: 1}
        if card.effect == "back":
            return self.land((index - card.steps) % self.board.size)
        if card.effect == "advance":
            return self.land(card.targets[0])
        if card.effect == "free_party":
            # The player chooses, and is taken to have no favourite.
            return {Rest(target): 1 / len(card.targets) for target in card.targets}
        if card.targets:
            nearest = min(card.targets, key=lambda target: self.board.distance(index, target))
            return {Rest(nearest, factor=card.amount): 1}
        return {Rest(index, arrived=False): 1}
