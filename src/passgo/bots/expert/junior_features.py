"""A Junior position as the network sees it: one row of numbers for each player."""

from typing import Final

from passgo.bots.expert.board_odds import BoardOdds
from passgo.bots.expert.scales import squash
from passgo.rules.junior import parties
from passgo.rules.junior.table import JuniorTable

SIGNS: Final = "+++++" + "????" + "???"


def rows(table: JuniorTable, odds: BoardOdds) -> list[list[float]]:
    """The game ends when the poorest cannot pay, so that player's cash says how far a lead goes."""
    seats, unit = len(table.players), odds.unit
    scores = [float(parties.score(table, player).total()) / unit for player in table.players]
    incomes = [0.0 for _ in table.players]
    takings = [0.0 for _ in table.players]
    unsold = 0.0
    for party in table.board.deeds:
        host = table.owner[party.index]
        if host < 0:
            unsold += 1.0 / len(table.board.deeds)
            continue
        gift = float(parties.gift(table, party)) / unit
        incomes[host] += odds.visits[party.index] * gift * seats
        for guest in table.players:
            if guest.seat != host:
                takings[host] += odds.reach[guest.at][party.index] * gift
                takings[guest.seat] -= odds.reach[guest.at][party.index] * gift
    poorest = squash(float(min([player.cash for player in table.players])) / unit)
    described: list[list[float]] = []
    for seat, player in enumerate(table.players):
        others = [other for other in range(seats) if other != seat]
        described.append(
            [
                squash(float(player.cash) / unit),
                scores[seat],
                squash(scores[seat] - max([scores[other] for other in others])),
                incomes[seat],
                takings[seat],
                incomes[seat] - max([incomes[other] for other in others]),
                float(player.at) / float(table.board.size),
                float((seat - table.turn) % seats) / seats,
                float(len(player.jail_cards)) - (1.0 if player.jail >= 0 else 0.0),
                poorest,
                unsold,
                2.0 / seats,
            ]
        )
    return described
