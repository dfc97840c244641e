"""What nobody at the table may know: the coming throws and the order of the decks."""

from typing import Any, Final, final

from passgo.core.board import Board, Card
from passgo.core.stream import Stream, open_stream
from passgo.core.table import Table


@final
class Secrets:
    """Kept apart from the table, so that whoever is handed the table learns none of it."""

    def __init__(self, seed: bytes, dice: Stream, piles: list[list[Card]]) -> None:
        self.seed = seed
        self.dice: Final = dice
        self.piles: Final = piles

    def copy(self) -> "Secrets":
        return Secrets(self.seed, self.dice.copy(), [pile.copy() for pile in self.piles])

    def put_under(self, card: Card) -> None:
        self.piles[card.deck].append(card)

    def put_on_top(self, cards: list[Card]) -> None:
        for card in reversed(cards):
            self.piles[card.deck].remove(card)
            self.piles[card.deck].insert(0, card)

    def dump(self) -> dict[str, Any]:
        return {
            "seed": self.seed.hex(),
            "dice": self.dice.used,
            "piles": [[card.index for card in pile] for pile in self.piles],
        }


def shuffle(table: Table, seed: bytes) -> Secrets:
    """Fresh secrets for a table. Cards that players hold stay out of the decks."""
    held = [card for player in table.players for card in player.jail_cards]
    piles: list[list[Card]] = []
    for deck in table.board.decks:
        order = open_stream(seed, "deck:" + deck.name).shuffled(len(deck.cards))
        pile = [deck.cards[index] for index in order]
        piles.append([card for card in pile if card not in held] if held else pile)
    return Secrets(seed, open_stream(seed, "dice"), piles)


def load_secrets(board: Board, saved: dict[str, Any]) -> Secrets:
    seed = bytes.fromhex(saved["seed"])
    dice = open_stream(seed, "dice")
    dice.skip_to(saved["dice"])
    piles = [
        [deck.cards[index] for index in saved["piles"][number]]
        for number, deck in enumerate(board.decks)
    ]
    return Secrets(seed, dice, piles)
