"""The printed parts of a game: spaces, groups and cards. Nothing here changes in play."""

from typing import Final, final

NOWHERE: Final = -1


@final
class Group:
    """Deeds that belong together: a colour, the stations or the utilities."""

    def __init__(self, name: str, spaces: list[int], house_price: int) -> None:
        self.name = name
        self.spaces = spaces
        self.mask = mask_of(spaces)
        self.house_price = house_price


@final
class Space:
    """One space. Only a deed has a price, and `rents` runs from its lowest rent upwards."""

    def __init__(self, index: int, kind: str, group: Group) -> None:
        self.index = index
        self.bit: int = 1 << index
        self.kind = kind
        self.group = group
        self.price = 0
        self.mortgage = 0
        self.rents: list[int] = []
        self.deck = 0
        self.tax = 0
        self.tax_percent = 0


@final
class Card:
    """One card. Its effect says which of the numbers it uses."""

    def __init__(self, name: str, deck: int, index: int, effect: str) -> None:
        self.name = name
        self.deck = deck
        self.index = index
        self.effect = effect
        self.amount = 0
        self.per_hotel = 0
        self.steps = 0
        self.targets: list[int] = []


@final
class Deck:
    """A deck's cards, in the edition's order."""

    def __init__(self, name: str, cards: list[Card]) -> None:
        self.name = name
        self.cards = cards


@final
class Board:
    """An edition's figures, without its words. Space 0 is GO."""

    def __init__(
        self, spaces: list[Space], groups: list[Group], decks: list[Deck], salary: int, fine: int
    ) -> None:
        self.spaces = spaces
        self.groups = groups
        self.decks = decks
        self.salary = salary
        self.fine = fine
        self.size = len(spaces)
        self.deeds = [space for space in spaces if space.price > 0]
        # The groups that can be built on, cheapest buildings first, and the set of their spaces.
        self.colours = sorted([group for group in groups if group.house_price], key=_house_price)
        self.streets = mask_of([index for group in self.colours for index in group.spaces])
        self.jail = [space.kind for space in spaces].index("jail")

    def distance(self, start: int, target: int) -> int:
        """Steps forwards to a space. To the space one stands on it is a full lap."""
        return (target - start - 1) % self.size + 1

    def deeds_in(self, mask: int) -> list[Space]:
        """The deeds of a set, in board order."""
        return [deed for deed in self.deeds if mask & deed.bit]

    def has_deed(self, index: int) -> bool:
        return 0 <= index < self.size and self.spaces[index].price > 0


def _house_price(group: Group) -> int:
    return group.house_price


def mask_of(numbers: list[int]) -> int:
    """A set of spaces or seats, as one bit each."""
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def members(mask: int) -> list[int]:
    """The spaces or seats of a set, in order."""
    return [number for number in range(mask.bit_length()) if mask >> number & 1]


def size_of(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count
