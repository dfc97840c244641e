"""Playing games and noting the positions that they pass through."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

import passgo
from benchmarks import strength_release
from passgo.api.setup import seed_bytes
from passgo.bots.expert import judge
from passgo.bots.expert.network import Model
from passgo.bots.expert.player import Expert
from passgo.bots.loop import Patience, next_move, play_out
from passgo.bots.sparring.exploiters import Exploiter
from passgo.bots.sparring.haggler import HABITS, Haggler
from passgo.bots.steady.player import Steady
from passgo.bots.strategy import Strategy
from passgo.core import frames, moves
from passgo.core.moves import Move
from passgo.core.refusal import Refusal
from passgo.core.table import Table
from passgo.rules.classic import stages
from passgo.rules.classic.table import ClassicTable

# The edition, and the variants and the numbers of players to draw from.
SEATS = [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6, 8]
KINDS = {
    "standard": ("classic", ["standard", "standard", "standard", "timed"], SEATS),
    "short": ("classic", ["short"], SEATS),
    "junior": ("junior-party", ["standard"], [2, 3, 4]),
    "older": ("junior-party", ["older"], [2, 3, 4]),
}
# Who sits at a mixed classic table, by weight. The other tables are all experts.
POPULATION = {"expert": 20, "haggler": 10, "release": 8, "never_trades": 1, "steady": 1}
MIXED_SHARE = 0.4
ROUND_LIMIT = 200
MOST_SEATS = 8
MOST_POSITIONS = 60
# The share of the refused offers that are carried out all the same.
FORCED_SHARE = 0.04
# At each position where the model is this sure of the winner, this share of the games is stopped.
SURE = 0.9
STOPPED_SHARE = 0.2


class Played(NamedTuple):
    """A game's noted positions. What followed a position that is `cut` says nothing about it."""

    playing: np.ndarray
    """For each position, whether each seat is still in."""
    rows: np.ndarray
    """The features of every player still in, position after position."""
    cut: np.ndarray
    result: np.ndarray
    among_experts: bool


def play(kind: str, model: Model | None, seeds: range) -> Iterator[Played]:
    """Before there is a model, `steady` plays every seat, which is many times quicker."""
    for seed in seeds:
        played = _Game(kind, model, seed).play()
        if len(played.rows):
            yield played


class _Game:
    """Games are upset by exchanges that nobody chose: refused offers, and trades made at random.

    Left to themselves the bots would show only the positions that they like, and the model would
    not learn what a bad trade costs.
    """

    def __init__(self, kind: str, model: Model | None, seed: int) -> None:
        self.model = model
        self.chance = chance = random.Random(seed)
        edition, variants, counts = KINDS[kind]
        seats, variant = chance.choice(counts), chance.choice(variants)
        self.game = passgo.Game(edition, seats, seed=seed, rules={"variant": variant})
        self.table = self.game._table
        self.table.round_limit = ROUND_LIMIT
        self.names = _seating(kind, seats, model is not None, chance)
        self.players = [
            _player(name, model, seed_bytes(chance.getrandbits(64))) for name in self.names
        ]
        is_upset = chance.random() < (0.8 if model is None else 0.25)
        self.upset_at = chance.randrange(4, 15 * seats) if is_upset else -1
        self.playing: list[list[bool]] = []
        self.rows: list[list[float]] = []
        self.cut: list[bool] = []

    def play(self) -> Played:
        table, referee, patience = self.table, self.game._referee, Patience()
        seats, chance = len(self.players), self.chance
        next_note, stage = chance.randrange(seats), frames.ROLL
        while table.outcome is None:
            if table.offers:
                self._answer(next_move(referee, self.players, patience))
            elif table.turns < next_note or table.decision.stage is not stage:
                self._check(referee.apply(next_move(referee, self.players, patience)))
            elif len(self.cut) >= MOST_POSITIONS:
                self._check(play_out(referee, self.players))
            elif self._is_decided():
                self._note(is_cut=True)
                break
            else:
                if 0 <= self.upset_at <= table.turns:
                    self.upset_at = -1
                    self._note(is_cut=True)
                    _upset(table, chance)
                self._note()
                next_note = table.turns + chance.randint(1, 2 * seats + 1)
                # The coach is asked at any moment, and the expert mostly at the end of its turn.
                at_end = isinstance(table, ClassicTable) and chance.random() < 0.5
                stage = stages.END_TURN if at_end else frames.ROLL
        notes = np.array(self.playing), np.array(self.rows, np.float16), np.array(self.cut)
        return Played(*notes, self._result(), set(self.names) == {"expert"})

    def _answer(self, answer: Move) -> None:
        referee = self.game._referee
        is_noted = self.table.decision.stage.calm and len(self.cut) < MOST_POSITIONS
        if is_noted and answer.verb is moves.REJECT and self.chance.random() < FORCED_SHARE:
            self._note(is_cut=True)
            answer = Move(moves.ACCEPT, answer.player, self.table.offers[0].number)
        self._check(referee.apply(answer))
        if is_noted and answer.verb is moves.ACCEPT:
            self._note()

    def _check(self, refusal: Refusal | None) -> None:
        if refusal is not None:
            raise RuntimeError(f"An illegal move in {self.game}")

    def _note(self, *, is_cut: bool = False) -> None:
        playing = [not player.out for player in self.table.players]
        self.playing.append(playing + [False] * (MOST_SEATS - len(playing)))
        self.rows += judge.rows(self.table)
        self.cut.append(is_cut)

    def _is_decided(self) -> bool:
        if self.model is None or self.chance.random() >= STOPPED_SHARE:
            return False
        return max(judge.chances(self.model, self.table)) > SURE

    def _result(self) -> np.ndarray:
        """At the round limit, nobody's wealth makes up for not having won."""
        outcome, result = self.table.outcome, np.zeros(MOST_SEATS, np.float32)
        winners = [player.seat for player in self.table.players if not player.out]
        if outcome is not None and outcome.reason != "round_limit":
            winners = outcome.winners
        result[winners] = 1 / len(winners)
        return result


def _seating(kind: str, seats: int, has_model: bool, chance: random.Random) -> list[str]:
    if not has_model:
        return ["steady"] * seats
    if KINDS[kind][0] == "classic" and chance.random() < MIXED_SHARE:
        return chance.choices(list(POPULATION), list(POPULATION.values()), k=seats)
    return ["expert"] * seats


def _player(name: str, model: Model | None, seed: bytes) -> Strategy:
    if name == "expert":
        return Expert(model, seed)
    if name == "haggler":
        return Haggler(model, Expert(model), HABITS)
    if name == "release":
        return strength_release.expert()
    return Steady() if name == "steady" else Exploiter(name)


def _upset(table: Table, chance: random.Random) -> None:
    playing = [player for player in table.players if not player.out]
    for _ in range(chance.randint(1, 6)):
        taker, giver = chance.sample(playing, 2)
        shared = [g for g in table.board.groups if giver.deeds & g.mask and taker.deeds & g.mask]
        held = [g for g in table.board.groups if giver.deeds & g.mask]
        if not held:
            continue
        group = chance.choice(shared if shared and chance.random() < 0.6 else held)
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
