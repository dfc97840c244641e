"""Laying the table, dealing for a new game, and setting out the classic part of a position."""

from typing import Any

from mypy_extensions import i64

from passgo.core.board import Board, Space
from passgo.core.money import BANK, Why
from passgo.core.player import seat_players
from passgo.core.refusal import Refusal
from passgo.core.stream import Stream
from passgo.rules.classic import free_parking
from passgo.rules.classic.settings import Settings
from passgo.rules.classic.table import ClassicTable


def lay_table(board: Board, settings: Settings, cash: list[int | None]) -> ClassicTable:
    players = seat_players(cash, settings.starting_cash)
    levels, totals = bytearray(board.size), [0] * len(board.groups)
    table = ClassicTable(board, players, [BANK] * board.size, levels, totals, settings)
    if settings.lap_before_buying:
        table.unlapped = (1 << len(players)) - 1
    free_parking.seed_pot(table)
    return table


def deal_refusal(table: ClassicTable) -> Refusal | None:
    """There must be deeds for everyone, and cash for the dearest where they are paid for."""
    board, settings, seats = table.board, table.settings, len(table.players)
    count = settings.deeds_dealt
    if count * seats > len(board.deeds):
        return Refusal("too_few_deeds", {"count": count * seats})
    dearest = sum(sorted([deed.price for deed in board.deeds], reverse=True)[:count])
    if not settings.short and min([player.cash for player in table.players]) < dearest:
        return Refusal("too_little_to_deal", {"amount": dearest})
    return None


def deal(table: ClassicTable, stream: Stream) -> None:
    """The Short Game's deeds are free, and the Time Limit game's are paid for."""
    count = table.settings.deeds_dealt * len(table.players)
    if count == 0:
        return
    for place, index in enumerate(stream.shuffled(len(table.board.deeds))[:count]):
        deed, seat = table.board.deeds[index], place % len(table.players)
        if not table.settings.short:
            table.pay(seat, BANK, deed.price, Why("purchase", deed.index))
        table.hand_over(deed, seat, "dealt")


def arrange(table: ClassicTable, position: dict[str, Any]) -> Refusal | None:
    settings = table.settings
    if table.pot and not settings.free_parking_pot:
        return Refusal("pot_without_rule")
    table.set_lapped(position["players"])
    for player in table.players:
        if player.jail >= settings.jail_throws:
            return Refusal("jailed_too_long", {"player": player.seat})
        if player.out and settings.short:
            return Refusal("already_won")
    for space, given in position["deeds"].items():
        refusal = _arrange_deed(table, table.board.spaces[space], given)
        if refusal is not None:
            return refusal
    for group in table.board.colours:
        levels = [table.levels[street] for street in group.spaces]
        if settings.even_building and max(levels) - min(levels) > 1:
            return Refusal("built_unevenly", {"group": group.name})
        if table.total_level(group) and table.mortgaged & group.mask:
            return Refusal("built_on_mortgage", {"group": group.name})
    if table.houses < 0 or table.hotels < 0:
        return Refusal("beyond_the_stock", {"count": settings.houses, "hotels": settings.hotels})
    return None


def _arrange_deed(table: ClassicTable, deed: Space, given: dict[str, Any]) -> Refusal | None:
    houses: i64 = given["houses"]
    if given["mortgaged"]:
        table.mortgaged |= deed.bit
    if not (houses or given["hotel"]):
        return None
    if not deed.group.house_price:
        return Refusal("not_a_street", {"space": deed.index})
    if houses > table.settings.most_houses or (houses and given["hotel"]):
        return Refusal("overbuilt", {"space": deed.index, "count": table.settings.most_houses})
    if not table.players[table.owner[deed.index]].whole & deed.bit:
        return Refusal("group_not_whole", {"group": deed.group.name})
    table.set_level(deed.index, houses or table.settings.hotel, "built")
    return None
