"""Playing games and noting the positions that they pass through."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

import passgo
from passgo.bots.expert import judge
from passgo.bots.expert.network import Model
from passgo.bots.expert.player import Expert
from passgo.bots.loop import play_out
from passgo.bots.steady.player import Steady
from passgo.bots.strategy import Guest, Strategy
from passgo.core.moves import Move
from passgo.core.table import Table
from passgo.rules.classic.table import ClassicTable

# The edition, the variant, and the numbers of players to draw from.
KINDS = {
    "standard": ("classic", "standard", [2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 8]),
    "short": ("classic", "short", [2, 3, 3, 4, 4, 4, 5, 6, 8]),
    "junior": ("junior-party", "standard", [2, 3, 4]),
    "older": ("junior-party", "older", [2, 3, 4]),
}
ROUND_LIMIT = 200
TURNS_APART = 5
MOST_POSITIONS = 60


class Played(NamedTuple):
    """For each position noted, the seats still in and their features. Then each seat's result."""

    positions: list[tuple[list[int], np.ndarray]]
    result: np.ndarray


def play(kind: str, model: Model | None, seeds: range) -> Iterator[Played]:
    """Before there is a model, `steady` plays every seat."""
    for seed in seeds:
        played = _Game(kind, model, seed).play()
        if played.positions:
            yield played


class _Game:
    """Most games are upset once, by exchanges that nobody chose.

    Left to themselves the bots would show only the positions that they like, and the model would
    not learn what a bad trade costs. Positions from before the upset are dropped.
    """

    def __init__(self, kind: str, model: Model | None, seed: int) -> None:
        self.chance = chance = random.Random(seed)
        edition, variant, counts = KINDS[kind]
        seats = chance.choice(counts)
        self.game = passgo.Game(edition, seats, seed=seed, rules={"variant": variant})
        self.table = self.game._table
        self.table.round_limit = ROUND_LIMIT
        steady_share = chance.choice([0, 0, 0.5]) if model else 1
        self.players: list[Strategy] = [
            Steady() if model is None or chance.random() < steady_share else Expert(model)
            for _ in range(seats)
        ]
        self.upset_at = chance.randrange(4, 100) if chance.random() < 0.7 else -1
        self.next_note = chance.randrange(TURNS_APART)
        self.positions: list[tuple[list[int], np.ndarray]] = []

    def play(self) -> Played:
        guest = Guest(self._choose, lambda offer: self.players[offer.to].answer(self.table, offer))
        if play_out(self.game._referee, [guest] * len(self.players)) is not None:
            raise RuntimeError(f"An illegal move in {self.game}")
        outcome = self.table.outcome
        result = np.zeros(len(self.players))
        result[outcome.winners] = 1 / len(outcome.winners)
        return Played(self.positions[:MOST_POSITIONS], result)

    def _choose(self) -> Move:
        table = self.table
        if table.turns >= self.next_note and table.decision.stage.calm:
            if 0 <= self.upset_at <= table.turns:
                self.upset_at = -1
                self.positions.clear()
                _upset(table, self.chance)
            self.next_note = table.turns + self.chance.randint(1, 2 * TURNS_APART - 1)
            seats = [player.seat for player in table.players if not player.out]
            self.positions.append((seats, np.array(judge.rows(table), np.float32)))
        return self.players[table.decision.player].choose(self.game._setup.rulebook, table)


def _upset(table: Table, chance: random.Random) -> None:
    playing = [player for player in table.players if not player.out]
    for _ in range(chance.randint(1, 4)):
        taker, giver = chance.sample(playing, 2)
        shared = [g for g in table.board.groups if giver.deeds & g.mask and taker.deeds & g.mask]
        held = [g for g in table.board.groups if giver.deeds & g.mask]
        if not held:
            continue
        group = chance.choice(shared if shared and chance.random() < 0.7 else held)
        deeds = table.board.deeds_in(giver.deeds & group.mask)
        if isinstance(table, ClassicTable):
            if table.total_level(group):
                continue
        elif len(deeds) + taker.deeds.bit_count() > table.settings.presents:
            continue
        price = min(taker.cash, int(chance.uniform(0, 3) * sum(deed.price for deed in deeds)))
        taker.cash -= price
        giver.cash += price
        for deed in deeds:
            table.hand_over(deed, taker.seat, "trade")
