"""When more buildings are wanted than the Bank has, each order is auctioned."""

from passgo.core.board import Group, Space
from passgo.core.player import Player
from passgo.core.refusal import Refusal
from passgo.rules.classic import auction, building
from passgo.rules.classic.table import HOUSE, ClassicTable, lot_name


def demand(table: ClassicTable, player: Player, piece: int) -> int:
    """How many pieces the player could put up right now, cheapest first, from an endless stock."""
    if not player.whole:
        return 0
    cash = player.cash
    count = 0
    for group in table.board.colours:
        if player.whole & group.mask and not table.mortgaged & group.mask:
            bought = min(_room(table, group, piece), cash // group.house_price)
            cash -= bought * group.house_price
            count += bought
    return count


def _room(table: ClassicTable, group: Group, piece: int) -> int:
    most = table.settings.most_houses
    if table.lowest_level(group) < most:
        return most * len(group.spaces) - table.total_level(group) if piece == HOUSE else 0
    return 0 if piece == HOUSE else (most + 1) * len(group.spaces) - table.total_level(group)


def contenders(table: ClassicTable, buyer: Player, street: Space) -> int:
    """The set of seats that an order would be auctioned among, or 0 if it goes through."""
    piece = building.next_piece(table, street)
    seats = 0
    wanted = 0
    contested = False
    for player in table.players:
        count = demand(table, player, piece)
        if count:
            seats |= 1 << player.seat
            wanted += count
            if player is not buyer and not _has_waived(table, player, piece, street):
                contested = True
    return seats if contested and wanted > building.stock(table, piece) else 0


def _has_waived(table: ClassicTable, player: Player, piece: int, street: Space) -> bool:
    """Who passed without bidding is no rival at that list price or more, until the turn ends."""
    for seat, kind, price in table.waivers:
        if seat == player.seat and kind == piece and street.group.house_price >= price:
            return True
    return False


def order(table: ClassicTable, buyer: Player, street: Space) -> None:
    seats = contenders(table, buyer, street)
    if seats:
        piece = building.next_piece(table, street)
        auction.open_for_piece(table, piece, seats, buyer.seat, street.group.house_price)
    else:
        building.buy_at_list_price(table, buyer, street)


def place_refusal(table: ClassicTable, player: Player, street: Space) -> Refusal | None:
    """The winner puts the piece on any street that is ready for it, priced within the bid."""
    won = table.decision
    refusal = building.site_refusal(table, player, street)
    if refusal is not None:
        return refusal
    if building.next_piece(table, street) != won.to:
        return Refusal("wrong_piece", {"space": street.index, "lot": lot_name(won.to)})
    if street.group.house_price > won.amount:
        return Refusal("bid_below_price", {"space": street.index, "amount": won.amount})
    return None


def place(table: ClassicTable, street: Space) -> None:
    table.stack.pop()
    building.put_up(table, street)
