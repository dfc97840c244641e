"""The parts of an observation that only a classic game has."""

from typing import Final, final

from passgo.core.frames import NOBODY
from passgo.learning.bidding import list_price
from passgo.learning.cells import Cells
from passgo.rules.classic.settings import Settings
from passgo.rules.classic.table import HOUSE, Auction, ClassicTable

NO_AUCTION: Final = Auction(0, 0, 0, NOBODY)


@final
class ClassicParts:
    def __init__(self, cells: Cells, settings: Settings) -> None:
        deeds = range(len(cells.scheme.board.deeds))
        self._auction_is_shown = False
        self._mortgaged = cells.deeds("mortgaged")
        self._buildings = [cells.amount("buildings", settings.hotel, number) for number in deeds]
        self._levels = bytearray()
        limited = settings.building_limit
        self._houses = cells.amount("bank_stock", max(settings.houses, 1) if limited else 1)
        self._hotels = cells.amount("bank_stock", max(settings.hotels, 1) if limited else 1, 1)
        self._throw = cells.amount("throw", 12)
        self._doubles = cells.amount("doubles", 3)
        self._lot_piece = cells.row("lot_piece")
        self._lot_price = cells.money("lot_price")
        self._bid = cells.money("bid")
        self._bidder = cells.seats("bidder")
        self._bidders = cells.seats("bidders")
        self._unlapped = cells.seats("unlapped") if settings.lap_before_buying else None
        self.cards_given = cells.amount("trade_jail_cards")
        self.cards_taken = cells.amount("trade_jail_cards", 1, 1)

    def show(self, table: ClassicTable) -> None:
        self._mortgaged.show(table.mortgaged)
        if table.levels != self._levels:
            self._levels = table.levels[:]
            for number, deed in enumerate(table.board.deeds):
                self._buildings[number].show(table.level(deed))
        if table.settings.building_limit:
            self._houses.show(table.houses)
            self._hotels.show(table.hotels)
        else:
            self._houses.show(1)
            self._hotels.show(1)
        self._throw.show(table.throw[0] + table.throw[1])
        self._doubles.show(table.doubles)
        if self._unlapped is not None:
            self._unlapped.show(table.unlapped)
        if table.auction is not None or self._auction_is_shown:
            self._auction_is_shown = table.auction is not None
            self._show_auction(table, table.auction or NO_AUCTION)

    def _show_auction(self, table: ClassicTable, auction: Auction) -> None:
        self._lot_piece.show_one(-1 if auction.lot >= 0 else 0 if auction.lot == HOUSE else 1)
        self._lot_price.show(0 if auction is NO_AUCTION else list_price(table, auction))
        self._bid.show(auction.bid)
        self._bidder.show_one(auction.bidder)
        self._bidders.show(auction.bidders)
