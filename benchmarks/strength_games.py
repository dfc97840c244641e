"""Seating the bots and the sparring bots, at tables of four on `abba` unless told otherwise."""

from collections.abc import Callable

import passgo
from benchmarks import strength_release
from passgo.api.bots import STRATEGIES
from passgo.api.model import model
from passgo.api.setup import read_seed
from passgo.bots.loop import play_out
from passgo.bots.sparring.haggler import HABITS, Haggler
from passgo.bots.strategy import Strategy

# Training and tuning keep to seeds below this one.
FIRST_SEED = 10**12
SEATS = 4
MOST_ROUNDS = 1000
# Among refusers most games never end, and playing them on would take most of the benchmark's time.
ROUNDS_AMONG_REFUSERS = 200

# Wraps a player, to note what it does in a game.
Watch = Callable[[passgo.Game, Strategy], Strategy]


def player(name: str, seed: int) -> Strategy:
    """`release` is the expert of the last release."""
    return strength_release.expert() if name == "release" else STRATEGIES[name](read_seed(seed))


def winners(one: str, three: str, seed: int, watch: Watch | None = None) -> list[int]:
    """`one` sits in seat `seed % 4`. Among the last release, a haggler asks a copy of that."""
    names = [one if seat == seed % SEATS else three for seat in range(SEATS)]
    players = [player(name, seed * SEATS + seat) for seat, name in enumerate(names)]
    if (one, three) == ("haggler", "release"):
        players[seed % SEATS] = Haggler(model(), strength_release.expert(), HABITS)
    rounds = ROUNDS_AMONG_REFUSERS if three == "never_trades" else MOST_ROUNDS
    return winners_among(players, seed, watch, rounds=rounds)


def winners_among(
    players: list[Strategy],
    seed: int,
    watch: Watch | None = None,
    edition: str = "abba",
    variant: str = "standard",
    rounds: int = MOST_ROUNDS,
) -> list[int]:
    """A game stopped at the round limit is won by nobody."""
    rules = {"variant": variant, "max_rounds": rounds}
    game = passgo.Game(edition, len(players), seed=seed, rules=rules)
    refusal = play_out(game._referee, [watch(game, each) if watch else each for each in players])
    if refusal is not None or game.result is None:
        raise RuntimeError(f"An illegal move in the game with seed {seed}")
    return [] if game.result.reason == "round_limit" else game.result.winners


def wins(one: str, three: str, seeds: range) -> tuple[int, int]:
    """The games that `one` won, and those that were finished."""
    results = [(seed % SEATS, winners(one, three, seed)) for seed in seeds]
    return sum(won == [seat] for seat, won in results), sum(bool(won) for _, won in results)
