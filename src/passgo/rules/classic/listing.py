"""The moves worth showing a seat. Whether each is allowed is judged elsewhere."""

from typing import Final

from passgo.core import frames, moves
from passgo.core.moves import Move
from passgo.core.player import FREE, Player
from passgo.rules.classic import auction, building, mortgage, raising_money, rent, selling, stages
from passgo.rules.classic.table import Auction, ClassicTable

RAISES: Final = (10, 50, 100)


def candidates(table: ClassicTable, player: Player) -> list[Move]:
    options: list[Move] = []
    if table.auction is not None:
        options = _bids(table, table.auction, player)
    elif table.decision.player == player.seat:
        options = _answers(table, player)
    if rent.oldest_claim(table, player.seat) is not None:
        options.append(Move(moves.CLAIM_RENT, player.seat))
    _add_deed_moves(table, player, options)
    return options


def _answers(table: ClassicTable, player: Player) -> list[Move]:
    stage, seat = table.decision.stage, player.seat
    if stage is frames.ROLL and player.jail != FREE:
        return [Move(moves.ROLL, seat), Move(moves.PAY_FINE, seat), Move(moves.USE_JAIL_CARD, seat)]
    if stage is stages.BUY:
        return [Move(moves.BUY, seat), Move(moves.DECLINE, seat)]
    if stage is stages.TAX:
        return [Move(moves.PAY_TAX, seat, moves.FLAT), Move(moves.PAY_TAX, seat, moves.PERCENT)]
    if stage is frames.DEBT:
        return [Move(moves.PAY, seat), Move(moves.GO_BANKRUPT, seat)]
    if stage is stages.MORTGAGE_CHOICE:
        return [Move(moves.KEEP_MORTGAGE, seat, f.space) for f in mortgage.open_choices(table)]
    if stage is stages.PLACE:
        return []
    return [Move(moves.END_TURN if stage is stages.END_TURN else moves.ROLL, seat)]


def _bids(table: ClassicTable, sale: Auction, player: Player) -> list[Move]:
    coin = table.board.coin
    # Any bid above the last is allowed, but among millions a raise of 1 is not worth showing.
    slightest = min(sale.bid + coin, player.cash)
    least = max(auction.least_bid(table, sale, player), max(sale.bid + 1, slightest))
    options = [Move(moves.BID, player.seat, least)]
    for step in RAISES:
        if sale.bid + step * coin > least:
            options.append(Move(moves.BID, player.seat, sale.bid + step * coin))
    options.append(Move(moves.PASS, player.seat))
    return options


def _add_deed_moves(table: ClassicTable, player: Player, options: list[Move]) -> None:
    seat, left = player.seat, player.deeds
    while left:
        deed = table.board.first_in(left)
        left ^= deed.bit
        group = deed.group
        if player.whole & table.board.streets & deed.bit:
            options.append(Move(moves.BUILD, seat, deed.index))
            options.append(Move(moves.SELL_BUILDING, seat, deed.index))
            if table.built & deed.bit and deed is group.deeds[0]:
                options.append(Move(moves.SELL_GROUP, seat, deed.index))
                keep = selling.most_kept(table, group)
                if keep and table.highest_level(group) == table.settings.hotel:
                    options.append(Move(moves.SELL_GROUP, seat, deed.index, keep))
        verb = moves.UNMORTGAGE if table.mortgaged & deed.bit else moves.MORTGAGE
        options.append(Move(verb, seat, deed.index))


def fallback(table: ClassicTable) -> Move:
    """The answer that commits the player to least."""
    decision = table.decision
    stage, seat = decision.stage, decision.player
    if stage is frames.DEBT:
        return raising_money.answer_debt(table)
    if stage is stages.BID:
        return Move(moves.PASS, seat)
    if stage is stages.BUY:
        return Move(moves.DECLINE, seat)
    if stage is stages.PLACE:
        sites = building.sites(table, table.players[seat], decision.to)
        affordable = [street for street in sites if street.group.house_price <= decision.amount]
        return Move(moves.BUILD, seat, affordable[-1].index)
    return _answers(table, table.players[seat])[0]
