"""Where tokens land on a board, and so what its deeds earn. Worked out once for each board."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from passgo.bots.steady.building_up import WELL_BUILT
from passgo.core.board import Board, Card, Group
from passgo.core.moves import CHANCE_FACE
from passgo.core.player import FREE, Player
from passgo.core.table import Table
from passgo.rules.junior.table import JuniorTable

TWO_DICE: Final = [first + second for first in range(1, 7) for second in range(1, 7)]
THROWS_TO_SETTLE: Final = 40
BOARDS_KEPT: Final = 32


@final
class BoardOdds:
    """Close enough to play by: `passgo odds` has the exact figures."""

    def __init__(self, board: Board, throws: list[int], doubles: float) -> None:
        step = [_throw_from(board, space, throws) for space in range(board.size)]
        self.visits: Final = _settled(step)
        # The landings of one turn from each space, a second throw after doubles included.
        self.reach: Final = [_mixed(row, _spread(row, step), doubles) for row in step]
        # Money is counted in average deeds, so that the model fits any edition's prices.
        self.unit: float = sum([deed.price for deed in board.deeds]) / max(len(board.deeds), 1)
        self.unit = max(self.unit, 1.0)
        # How often a throw ends in each group.
        self.traffic: Final = [self._traffic(group) for group in board.groups]
        # What a whole colour earns from one throw, by group and level.
        self.yields: Final = [self._yields(group) for group in board.groups]
        self.paybacks: Final = [self._payback(group) for group in board.groups]
        self.merits: Final = [self._merit(group) for group in board.groups]
        ranked = [(-self.paybacks[group.index], group.index) for group in board.colours]
        self.best_first: Final = [board.groups[index] for _, index in sorted(ranked)]

    def lands(self, player: Player, space: i64) -> float:
        """The chance that the player's next turn reaches a space. Most prisoners stay put."""
        chance = self.reach[player.at][space]
        return chance if player.jail == FREE or player.jail > 1 else chance / 4.0

    def enters(self, player: Player, group: Group) -> float:
        total = 0.0
        for deed in group.deeds:
            total += self.lands(player, deed.index)
        return total

    def _traffic(self, group: Group) -> float:
        total = 0.0
        for space in group.spaces:
            total += self.visits[space]
        return total

    def _yields(self, group: Group) -> list[float]:
        earned = [0.0 for _ in group.rents]
        for deed in group.deeds:
            for level in range(len(earned)):
                rent = deed.rents[level] * (1 if level else 2)
                earned[level] += self.visits[deed.index] * rent
        return earned

    def _payback(self, group: Group) -> float:
        """What a well-built colour earns from one throw, for each note spent on its houses."""
        cost = float(WELL_BUILT * group.size * group.house_price)
        return self.yields[group.index][WELL_BUILT] / cost if group.house_price else 0.0

    def _merit(self, group: Group) -> float:
        """Between what a colour earns and what it earns for the money. About 1 is usual."""
        if not group.house_price:
            return 0.0
        income = self.yields[group.index][WELL_BUILT] / self.unit
        return sqrt(73.5 * self.paybacks[group.index] * income)


_known_odds: Final[dict[Board, BoardOdds]] = {}


def odds_of(table: Table) -> BoardOdds:
    known = _known_odds.get(table.board)
    if known is None:
        if isinstance(table, JuniorTable):
            known = BoardOdds(table.board, table.settings.faces, 0.0)
        else:
            known = BoardOdds(table.board, TWO_DICE, 1.0 / 6.0)
        if len(_known_odds) >= BOARDS_KEPT:
            _known_odds.clear()
        _known_odds[table.board] = known
    return known


def _throw_from(board: Board, start: int, throws: list[int]) -> list[float]:
    ends = [0.0 for _ in board.spaces]
    share = 1.0 / len(throws)
    for steps in throws:
        space = board.spaces[(start + steps) % board.size]
        if steps == CHANCE_FACE or space.kind == "card":
            cards = board.decks[0 if steps == CHANCE_FACE else space.deck].cards
            for card in cards:
                targets = _destinations(board, space.index, card)
                for target in targets:
                    ends[target] += share / (len(cards) * len(targets))
        else:
            ends[board.jail if space.kind == "go_to_jail" else space.index] += share
    return ends


def _destinations(board: Board, start: int, card: Card) -> list[int]:
    if card.effect == "free_party":
        return card.targets
    if card.targets:
        return [min([(board.distance(start, target), target) for target in card.targets])[1]]
    return [board.jail if card.effect == "go_to_jail" else (start + card.steps) % board.size]


def _spread(chances: list[float], step: list[list[float]]) -> list[float]:
    after = [0.0 for _ in chances]
    for start, chance in enumerate(chances):
        if chance > 0.0:
            for end, share in enumerate(step[start]):
                after[end] += chance * share
    return after


def _mixed(first: list[float], second: list[float], weight: float) -> list[float]:
    return [chance + weight * second[space] for space, chance in enumerate(first)]


def _settled(step: list[list[float]]) -> list[float]:
    chances = [1.0 / len(step) for _ in step]
    for _ in range(THROWS_TO_SETTLE):
        chances = _spread(chances, step)
    return chances
