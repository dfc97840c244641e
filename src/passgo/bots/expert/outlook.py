"""What a player's holdings earn now, and would earn if the money to hand went into houses."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.bots.expert.board_odds import BoardOdds
from passgo.bots.steady.building_up import WELL_BUILT
from passgo.core.board import Group, Space, size_of
from passgo.core.player import Player
from passgo.rules.classic import rent
from passgo.rules.classic.table import ClassicTable

AVERAGE_THROW: Final = 7
# "Soon" is when this many average deeds' worth of money has come in.
SOON: Final = 3.0


@final
@mypyc_attr(acyclic=True)
class Colour:
    """A whole colour. Levels are a street's average, so parts of a house count too."""

    def __init__(self, table: ClassicTable, odds: BoardOdds, group: Group) -> None:
        self.group: Final = group
        self.yields: Final = odds.yields[group.index]
        self.built = float(table.total_level(group)) / float(group.size)
        self.planned = self.built
        self.lifting = 0.0
        if table.mortgaged & group.mask:
            for deed in table.board.deeds_in(table.mortgaged & group.mask):
                self.lifting += 1.1 * float(deed.mortgage)
        # The usual rent as it stands, and once its owner has built what is affordable.
        self.rent_now = self.rent_at_once = 0.0

    def usual_rent(self, table: ClassicTable, level: float) -> float:
        share = yield_at(table, self.yields, level) / (self.yields[WELL_BUILT] + 1e-9)
        return share * float(self.group.rents[WELL_BUILT]) / float(self.group.size)


@final
@mypyc_attr(acyclic=True)
class Outlook:
    """Incomes are for one throw of one rival. `liquid` is cash, and odd deeds' mortgages."""

    def __init__(self, table: ClassicTable, odds: BoardOdds, player: Player) -> None:
        self.player: Final = player
        self.liquid = float(player.cash)
        self.worth = float(player.cash)
        self.odd_income = 0.0
        self.now = 0.0
        self._add_up(table, odds)
        # About what it could raise to pay a rent.
        self.means = self.liquid
        # The income after building with the money to hand, with SOON more, and with hotels.
        self.at_once = self.soon = self.at_best = self.odd_income
        # Those that pay back soonest come first.
        self.colours: Final[list[Colour]] = []
        if player.colours:
            self._plan(table, odds)

    def income_with(self, table: ClassicTable, odds: BoardOdds, money: float) -> float:
        """After building with this money. Less than none is raised by selling, at half price."""
        if money >= 0.0:
            return self.odd_income + (_build(table, self.colours, money) if self.colours else 0.0)
        invested = self.worth - self.liquid + odds.unit
        return self.now * max(1.0 + 3.0 * money / max(invested, odds.unit), 0.0)

    def _add_up(self, table: ClassicTable, odds: BoardOdds) -> None:
        player = self.player
        colours = player.whole & table.board.streets
        for deed in table.board.deeds:
            if not player.deeds & deed.bit:
                continue
            if table.mortgaged & deed.bit:
                self.worth += float(deed.mortgage)
                continue
            self.worth += float(deed.price + table.level(deed) * deed.group.house_price)
            earned = odds.visits[deed.index] * float(charge(table, player, deed))
            self.now += earned
            if not colours & deed.bit:
                self.odd_income += earned
                self.liquid += float(deed.mortgage)

    def _plan(self, table: ClassicTable, odds: BoardOdds) -> None:
        for group in odds.best_first:
            if self.player.whole & group.mask:
                self.colours.append(Colour(table, odds, group))
        budget = max(self.liquid, 0.0)
        self.soon += _build(table, self.colours, budget + SOON * odds.unit)
        self.at_once += _build(table, self.colours, budget)
        self.means = (self.worth + float(self.player.cash)) / 2.0
        for colour in self.colours:
            self.at_best += colour.yields[rent.HOTEL_RENT]
            colour.rent_now = colour.usual_rent(table, colour.built)
            colour.rent_at_once = colour.usual_rent(table, colour.planned)


def charge(table: ClassicTable, owner: Player, deed: Space) -> i64:
    """The usual rent, were the deed not mortgaged."""
    if deed.group.house_price:
        return rent.street_rent(table, owner, deed, table.level(deed))
    amount: i64 = deed.rents[size_of(owner.deeds & deed.group.mask) - 1]
    return amount * AVERAGE_THROW if deed.kind == "utility" else amount


def _build(table: ClassicTable, colours: list[Colour], money: float) -> float:
    """The income after three houses on each colour, best first, and then hotels."""
    stock = float(table.houses)
    most_houses = float(table.settings.most_houses)
    for colour in colours:
        colour.planned = colour.built
    for sweep in range(2):
        goal = float(table.settings.hotel if sweep else WELL_BUILT)
        for colour in colours:
            level, size = colour.planned, float(colour.group.size)
            if not sweep:
                money = max(money - colour.lifting, 0.0)
            price = size * float(colour.group.house_price)
            rise = min(goal - level, money / price)
            if stock < size * (most_houses - level):
                rise = min(rise, stock / size)
            if rise > 0.0:
                money -= rise * price
                stock = max(stock - size * min(rise, max(most_houses - level, 0.0)), 0.0)
                colour.planned = level + rise
    income = 0.0
    for colour in colours:
        income += yield_at(table, colour.yields, colour.planned)
    return income


def yield_at(table: ClassicTable, yields: list[float], level: float) -> float:
    below = min(int(level), table.settings.most_houses)
    above = rent.HOTEL_RENT if below == table.settings.most_houses else below + 1
    return yields[below] + (level - float(below)) * (yields[above] - yields[below])
