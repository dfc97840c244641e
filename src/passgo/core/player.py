"""One seat at the table."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core.board import Board, Card, Group

FREE: Final = -1
UNKNOWN: Final = -1
NO_COLOURS: Final[list[Group]] = []


@final
@mypyc_attr(acyclic=True)
class Player:
    """`jail` counts a prisoner's failed throws, and is FREE for anyone else."""

    def __init__(self, seat: i64, cash: i64) -> None:
        self.seat = seat
        self.cash = cash
        self.at: i64 = 0
        self.jail: i64 = FREE
        self.jail_cards: tuple[Card, ...] = ()
        self.out = False
        # Sets of spaces: every deed held, and those of them that make up whole groups.
        self.deeds: i64 = 0
        self.whole: i64 = 0
        # The whole groups that can be built on, cheapest first. Replaced, never changed in place.
        self.colours = NO_COLOURS
        # The bots' note of what those colours charge. The table wipes it whenever that may change.
        self.top_rent: i64 = 0

    def copy(self) -> "Player":
        twin = Player(self.seat, self.cash)
        twin.at = self.at
        twin.jail = self.jail
        twin.jail_cards = self.jail_cards
        twin.out = self.out
        twin.deeds = self.deeds
        twin.whole = self.whole
        twin.colours = self.colours
        twin.top_rent = self.top_rent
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


def seat_players(cash: list[int | None], usual: int) -> list[Player]:
    return [Player(seat, usual if own is None else own) for seat, own in enumerate(cash)]
