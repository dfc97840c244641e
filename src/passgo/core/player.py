"""One seat at the table."""

from typing import Any, Final, final

from passgo.core.board import Board, Card

FREE: Final = -1


@final
class Player:
    """`jail` counts a prisoner's failed throws, and is FREE for anyone else."""

    def __init__(self, seat: int, cash: int) -> None:
        self.seat = seat
        self.cash = cash
        self.at = 0
        self.jail = FREE
        self.jail_cards: tuple[Card, ...] = ()
        self.out = False
        # Sets of spaces: every deed held, and those of them that make up whole groups.
        self.deeds = 0
        self.whole = 0

    def copy(self) -> "Player":
        twin = Player(self.seat, self.cash)
        twin.at = self.at
        twin.jail = self.jail
        twin.jail_cards = self.jail_cards
        twin.out = self.out
        twin.deeds = self.deeds
        twin.whole = self.whole
        return twin

    def describe(self, board: Board) -> dict[str, Any]:
        return {
            "cash": self.cash,
            "at": self.at,
            "jail": None if self.jail == FREE else self.jail,
            "jail_cards": [board.decks[card.deck].name for card in self.jail_cards],
            "out": self.out,
        }

    def dump(self) -> list[Any]:
        cards = [[card.deck, card.index] for card in self.jail_cards]
        return [self.cash, self.at, self.jail, cards, self.out]

    def load(self, board: Board, saved: list[Any]) -> None:
        self.cash, self.at, self.jail, cards, self.out = saved
        self.jail_cards = tuple([board.decks[deck].cards[index] for deck, index in cards])
