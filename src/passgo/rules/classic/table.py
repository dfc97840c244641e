"""What a classic game adds to the table: buildings, mortgages, an auction and rent claims."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core.board import Board, Group, Space, mask_of, members
from passgo.core.frames import NOBODY, Stage
from passgo.core.ledger import Ledger
from passgo.core.money import BANK, Why, load_why, seat_or_none
from passgo.core.player import UNKNOWN, Player
from passgo.core.table import Table
from passgo.rules.classic import stages
from passgo.rules.classic.settings import Settings

# An auction's lot is a space, or one of these pieces.
HOUSE: Final = -2
HOTEL: Final = -3


def lot_name(lot: i64) -> object:
    if lot >= 0:
        return lot
    return "house" if lot == HOUSE else "hotel"


@final
@mypyc_attr(acyclic=True)
class Auction:
    """`bidders` is the set of seats still in, and `have_bid` the set that has made a bid."""

    def __init__(
        self, lot: i64, bidders: i64, bid: i64 = 0, bidder: i64 = NOBODY, have_bid: i64 = 0
    ) -> None:
        self.lot = lot
        self.bidders = bidders
        self.bid = bid
        self.bidder = bidder
        self.have_bid = have_bid

    def copy(self) -> "Auction":
        return Auction(self.lot, self.bidders, self.bid, self.bidder, self.have_bid)

    def describe(self) -> dict[str, Any]:
        return {
            "lot": lot_name(self.lot),
            "bid": self.bid,
            "bidder": seat_or_none(self.bidder),
            "bidders": members(self.bidders),
        }


@final
class Claim:
    """Rent that its owner has yet to ask for. `turns` is the game's count when it arose."""

    def __init__(self, visitor: i64, owner: i64, amount: i64, turns: i64, why: Why) -> None:
        self.visitor = visitor
        self.owner = owner
        self.amount = amount
        self.turns = turns
        self.why = why

    def describe(self) -> dict[str, Any]:
        return {"player": self.visitor, "to": self.owner, "amount": self.amount}


@final
class ClassicTable(Table):
    """`levels` holds each street's buildings, and `totals` each group's."""

    def __init__(
        self,
        board: Board,
        players: list[Player],
        owner: list[i64],
        levels: bytearray,
        totals: list[i64],
        settings: Settings,
    ) -> None:
        super().__init__(board, players, owner)
        self.settings: Final = settings
        self.levels: Final = levels
        self.totals: Final = totals
        self.houses = settings.houses
        self.hotels = settings.hotels
        # Sets of spaces: the mortgaged deeds, and every street of a group that has a building.
        self.mortgaged: i64 = 0
        self.built: i64 = 0
        # The set of seats that must go round before they buy or bid.
        self.unlapped: i64 = 0
        self.throw: tuple[i64, i64] = (0, 0)
        self.doubles: i64 = 0
        self.auction: Auction | None = None
        self.claims: tuple[Claim, ...] = ()
        # Who has let a piece go without bidding this turn, as (seat, piece, list price).
        self.waivers: tuple[tuple[int, int, int], ...] = ()

    def open_ledger(self, ledger: Ledger) -> None:
        super().open_ledger(ledger)
        for player in self.players:
            for deed in self.board.deeds_in(player.whole):
                ledger.accounts[deed.index].cost += self.levels[deed.index] * deed.group.house_price

    def begin_turn(self, seat: i64) -> None:
        self.doubles = 0
        if self.waivers:
            self.waivers = ()
        super().begin_turn(seat)

    def hand_over(self, deed: Space, seat: i64, reason: str) -> None:
        """A mortgage choice is dropped once its deed moves on, and the Bank holds no mortgage."""
        super().hand_over(deed, seat, reason)
        if self.mortgaged & deed.bit:
            for frame in self.stack:
                if frame.stage is stages.MORTGAGE_CHOICE and frame.space == deed.index:
                    self.stack.remove(frame)
                    break
            if seat < 0:
                self.mortgaged &= ~deed.bit

    def has_lapped(self, player: Player) -> bool:
        return not self.unlapped >> player.seat & 1

    def set_lapped(self, players: list[Any]) -> None:
        """As a position's players say. Without the house rule it makes no difference."""
        if self.settings.lap_before_buying:
            waiting = [seat for seat, given in enumerate(players) if not given.get("lapped", True)]
            self.unlapped = mask_of(waiting)

    def share_in_bank(self, piece: i64) -> float:
        """How much of the stock is left, from 0 to 1."""
        if not self.settings.building_limit:
            return 1.0
        if piece == HOUSE:
            return float(self.houses) / float(max(self.settings.houses, 1))
        return float(self.hotels) / float(max(self.settings.hotels, 1))

    def houses_at(self, level: i64) -> i64:
        if level == self.settings.hotel:
            return 0
        return level

    def piece_above(self, level: i64) -> i64:
        return HOTEL if level == self.settings.most_houses else HOUSE

    def set_level(self, street: i64, level: i64, reason: str) -> None:
        """All buildings go up and come down through here, so none is ever lost."""
        hotel = self.settings.hotel
        before: i64 = self.levels[street]
        self.houses += self.houses_at(before) - self.houses_at(level)
        self.hotels += i64(before == hotel) - i64(level == hotel)
        self.levels[street] = level
        group = self.board.spaces[street].group
        total = self.totals[group.index] = self.total_level(group) + level - before
        self.built = self.built | group.mask if total else self.built & ~group.mask
        owner = self.owner[street]
        if owner != BANK:
            self.players[owner].top_rent = UNKNOWN
        if self.events is not None:
            self.events.append(
                {
                    "type": "buildings_changed",
                    "player": owner,
                    "space": street,
                    "houses": self.houses_at(level),
                    "hotel": level == hotel,
                    "bank": {"houses": self.houses, "hotels": self.hotels},
                    "reason": reason,
                }
            )

    def level(self, deed: Space) -> i64:
        return self.levels[deed.index]

    def lowest_level(self, group: Group) -> i64:
        """Where building is even, a group's total says how its streets stand."""
        if self.settings.even_building:
            return self.total_level(group) // group.size
        return min([self.levels[street] for street in group.spaces])

    def highest_level(self, group: Group) -> i64:
        if self.settings.even_building:
            return (self.total_level(group) + group.size - 1) // group.size
        return max([self.levels[street] for street in group.spaces])

    def houses_wanting(self, group: Group) -> i64:
        """How many more houses would make each of its streets ready for a hotel."""
        most = self.settings.most_houses
        if self.settings.even_building:
            return max(most * group.size - self.total_level(group), 0)
        wanting: i64 = 0
        for street in group.deeds:
            wanting += max(most - self.level(street), 0)
        return wanting

    def total_level(self, group: Group) -> i64:
        return self.totals[group.index]

    def copy(self) -> "ClassicTable":
        players = [player.copy() for player in self.players]
        twin = ClassicTable(
            self.board,
            players,
            self.owner.copy(),
            self.levels[:],
            self.totals.copy(),
            self.settings,
        )
        self.copy_to(twin)
        twin.houses = self.houses
        twin.hotels = self.hotels
        twin.mortgaged = self.mortgaged
        twin.built = self.built
        twin.unlapped = self.unlapped
        twin.throw = self.throw
        twin.doubles = self.doubles
        twin.auction = None if self.auction is None else self.auction.copy()
        twin.claims = self.claims
        twin.waivers = self.waivers
        return twin

    def describe(self) -> dict[str, Any]:
        position = super().describe()
        position["bank"] = {"houses": self.houses, "hotels": self.hotels}
        position["auction"] = None if self.auction is None else self.auction.describe()
        position["claims"] = [claim.describe() for claim in self.claims]
        position["throw"] = list(self.throw) if self.throw[0] else None
        position["doubles"] = self.doubles
        if self.settings.lap_before_buying:
            for player in self.players:
                position["players"][player.seat]["lapped"] = self.has_lapped(player)
        return position

    def describe_deed(self, deed: Space) -> dict[str, Any]:
        level = self.levels[deed.index]
        return {
            "owner": self.owner[deed.index],
            "houses": self.houses_at(level),
            "hotel": level == self.settings.hotel,
            "mortgaged": self.mortgaged & deed.bit != 0,
        }

    def dump(self) -> dict[str, Any]:
        saved = super().dump()
        sale = self.auction
        saved["levels"] = list(self.levels)
        saved["mortgaged"] = members(self.mortgaged)
        saved["throw"] = list(self.throw)
        saved["doubles"] = self.doubles
        saved["auction"] = (
            None if sale is None else [sale.lot, sale.bidders, sale.bid, sale.bidder, sale.have_bid]
        )
        saved["claims"] = [
            [claim.visitor, claim.owner, claim.amount, claim.turns, claim.why.describe()]
            for claim in self.claims
        ]
        saved["waivers"] = [list(waiver) for waiver in self.waivers]
        if self.settings.lap_before_buying:
            saved["unlapped"] = members(self.unlapped)
        return saved

    def load(self, saved: dict[str, Any]) -> None:
        super().load(saved)
        for deed in self.board.deeds:
            self.set_level(deed.index, saved["levels"][deed.index], "built")
            if deed.index in saved["mortgaged"]:
                self.mortgaged |= deed.bit
        self.throw = (saved["throw"][0], saved["throw"][1])
        self.doubles = saved["doubles"]
        if self.settings.lap_before_buying:
            self.unlapped = mask_of(saved["unlapped"])
        if saved["auction"] is not None:
            lot, bidders, bid, bidder, have_bid = saved["auction"]
            self.auction = Auction(lot, bidders, bid, bidder, have_bid)
        for visitor, owner, amount, turns, why in saved["claims"]:
            self.claims += (Claim(visitor, owner, amount, turns, load_why(why)),)
        self.waivers = tuple([(seat, piece, price) for seat, piece, price in saved["waivers"]])

    def stages(self) -> list[Stage]:
        return stages.ALL
