"""The chances in a game that is about to be stopped and scored."""

import math
from typing import Final, final

from passgo.bots.expert import shares
from passgo.bots.expert.home_stretch import HomeStretch, turns_to_go, wealth
from passgo.core.table import Table
from passgo.rules.classic.table import ClassicTable

# With more rounds than this to go, a game is judged as one that is played out.
CLOSING_ROUNDS: Final = 40.0
NEXT_TO_NOTHING: Final = 1e-9


@final
class Fit:
    """The numbers that `python -m training.closing fit` prints."""

    def __init__(self, sharpness: float, trust: float, noise: float, fading: float) -> None:
        # What a lead of one standard deviation adds to a player's strength.
        self.sharpness = sharpness
        # The share of the expected rents and salaries that counts.
        self.trust = trust
        # A round's variance from cards, auctions and trades, in average deeds squared.
        self.noise = noise
        # The power of the share of the closing rounds left that gives the model's weight.
        self.fading = fading


CLASSIC: Final = Fit(1.49, 0.847, 0.38, 0.259)
JUNIOR: Final = Fit(1.61, 0.508, 0.274, 0.288)


def as_scored(table: Table) -> list[float]:
    """If the game were scored now."""
    playing = [player for player in table.players if not player.out]
    most = max([wealth(table, player) for player in playing])
    return shares.evenly(table, [one.seat for one in playing if wealth(table, one) == most])


def weighed(table: Table, judged: list[float]) -> list[float]:
    """The chances, given those `judged` for a game that is played out."""
    turns = turns_to_go(table)
    playing = [player for player in table.players if not player.out]
    rounds = turns / float(len(playing))
    if rounds >= CLOSING_ROUNDS:
        return judged
    if turns == 0.0:
        return as_scored(table)
    fit = CLASSIC if isinstance(table, ClassicTable) else JUNIOR
    ahead = HomeStretch(table, turns)
    scale = fit.sharpness / math.sqrt(ahead.variance + fit.noise * rounds)
    weight = math.pow(rounds / CLOSING_ROUNDS, fit.fading)
    # Strengths are mixed, not chances, so that no prospects make up for a lead beyond all reach.
    strengths = [
        weight * math.log(judged[player.seat] + NEXT_TO_NOTHING)
        + (1.0 - weight) * scale * (ahead.wealth[at] + fit.trust * ahead.gains[at])
        for at, player in enumerate(playing)
    ]
    return shares.softmax(table, strengths)
