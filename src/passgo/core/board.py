"""The printed parts of a game: spaces, groups and cards. Nothing here changes in play."""

from typing import Final, final

from mypy_extensions import i64

NOWHERE: Final = -1
ROUND_COINS: Final = 5


@final
class Group:
    """Deeds that belong together: a colour, the stations or the utilities."""

    def __init__(self, name: str, spaces: list[int], house_price: i64) -> None:
        self.name = name
        self.spaces: Final = spaces
        self.size: i64 = len(spaces)
        self.mask = mask_of(spaces)
        self.house_price = house_price
        # The board fills in these: its place among the groups, its deeds, and one visit's rent to
        # each of them at every level.
        self.index: i64 = 0
        self.deeds: Final[list[Space]] = []
        self.rents: list[i64] = []


@final
class Space:
    """One space. Only a deed has a price, and `rents` runs from its lowest rent upwards."""

    def __init__(self, index: i64, kind: str, group: Group) -> None:
        self.index = index
        self.bit: i64 = 1 << index
        self.kind: Final = kind
        self.group: Final = group
        self.price: i64 = 0
        self.mortgage: i64 = 0
        self.rents: list[int] = []
        self.deck: i64 = 0
        self.tax: i64 = 0
        self.tax_percent: i64 = 0


@final
class Card:
    """One card. Its effect says which of the numbers it uses."""

    def __init__(self, name: str, deck: i64, index: i64, effect: str) -> None:
        self.name = name
        self.deck = deck
        self.index = index
        self.effect = effect
        self.amount: i64 = 0
        self.per_hotel: i64 = 0
        # Negative backwards.
        self.steps: i64 = 0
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
        self, spaces: list[Space], groups: list[Group], decks: list[Deck], salary: i64, fine: i64
    ) -> None:
        self.spaces: Final = spaces
        self.groups: Final = groups
        self.decks: Final = decks
        self.salary = salary
        self.fine = fine
        self.size: i64 = len(spaces)
        self.deeds: Final = [space for space in spaces if space.price > 0]
        # What $1 is to the classic board's prices. Bots and suggested bids step in multiples of it.
        self.coin: i64 = _coin(self.deeds)
        # The groups that can be built on, cheapest buildings first, and the set of their spaces.
        buildable = [group for group in groups if group.house_price]
        self.colours: Final = sorted(buildable, key=_house_price)
        self.streets = mask_of([index for group in self.colours for index in group.spaces])
        self.jail: i64 = [space.kind for space in spaces].index("jail")
        for index, group in enumerate(groups):
            group.index = index
            group.deeds.extend([spaces[space] for space in group.spaces])
            levels = range(min([len(deed.rents) for deed in group.deeds]))
            group.rents = [sum([deed.rents[level] for deed in group.deeds]) for level in levels]

    def distance(self, start: i64, target: i64) -> i64:
        """Steps forwards to a space. To the space one stands on it is a full lap."""
        return (target - start - 1) % self.size + 1

    def deeds_in(self, mask: i64) -> list[Space]:
        """The deeds of a set, in board order."""
        deeds: list[Space] = []
        while mask:
            deed = self.first_in(mask)
            deeds.append(deed)
            mask ^= deed.bit
        return deeds

    def first_in(self, mask: i64) -> Space:
        """The earliest space of a set that is not empty."""
        index: i64 = int(mask & -mask).bit_length()
        return self.spaces[index - 1]

    def rounded_up(self, amount: i64) -> i64:
        """To a sum that a person would name."""
        return amount + -amount % (ROUND_COINS * self.coin)

    def rounded_down(self, amount: i64) -> i64:
        return amount - amount % (ROUND_COINS * self.coin)

    def has_deed(self, index: i64) -> bool:
        return 0 <= index < self.size and self.spaces[index].price > 0


def _coin(deeds: list[Space]) -> i64:
    """The power of ten of which the average deed costs from 100 to 999, or else 1."""
    average: i64 = sum([deed.price for deed in deeds]) // max(len(deeds), 1)
    coin: i64 = 1
    while average >= 1000 * coin:
        coin *= 10
    return coin


def _house_price(group: Group) -> i64:
    return group.house_price


def mask_of(numbers: list[int]) -> i64:
    """A set of spaces or seats, as one bit each."""
    mask: i64 = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def members(mask: i64) -> list[int]:
    """The spaces or seats of a set, in order."""
    return [number for number in range(int(mask).bit_length()) if mask >> number & 1]


def size_of(mask: i64) -> i64:
    count: i64 = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count
