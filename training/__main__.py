"""Improve the expert's model by self-play, and write it where the package reads it."""

import argparse
import json
import os
import sys
from pathlib import Path
from typing import Any

# One thread, so that sums are taken in the same order every time.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from passgo.bots.expert import features, junior_features
from passgo.bots.expert.network import Model
from training import games
from training.fitting import Network, Positions

OUT = Path(__file__).parents[1] / "src/passgo/api/model.json"
STYLE = json.loads(Path(__file__).with_name("style.json").read_bytes())
# The signs of the features, and the hidden units, which the engine takes eight at a time.
CLASSIC = features.SIGNS, 32
JUNIOR = junior_features.SIGNS, 16
SHAPES = {"standard": CLASSIC, "short": CLASSIC, "junior": JUNIOR, "older": JUNIOR}
# The targets are worked out again before each fit, at these rates.
RATES = (0.008, 0.006, 0.004)
POSITIONS_A_STEP = 400
LEAST_STEPS = 200
# A narrower search plays nearly as well, and gives more games for the time.
HASTE = {"nodes": 20.0, "drafts": 2.0, "widening": 7.0}
SEEDS_APART = 10**7
MOST_SEED = 10**4


def train(kind: str, seed: int, count: int, generations: int, weights: Any) -> dict[str, Any]:
    """On from `weights`. Without any, `steady` plays the first generation, which is quick."""
    played: list[games.Played] = []
    for generation in range(generations):
        first = seed * SEEDS_APART + generation * count
        model = weights and Model({"networks": {kind: weights}, "style": STYLE | HASTE})
        played += games.play(kind, model, range(first, first + count))
        positions = Positions(played)
        network = Network(*SHAPES[kind], positions, np.random.default_rng(seed))
        steps = max(len(positions.cut) // POSITIONS_A_STEP, LEAST_STEPS)
        if weights is None:
            network.fit(positions, positions.targets(network, 1.0), steps, 0.02)
        else:
            network.load(weights)
            loss = network.loss(Positions(played[-count:]))
            print(f"{kind} {generation + 1}: unseen loss {loss:.4f}", file=sys.stderr)
        for rate in RATES:
            network.fit(positions, positions.targets(network), steps, rate)
        if weights is None:
            played.clear()
        among_experts = [game for game in played if game.among_experts]
        sharpness = network.sharpness(Positions(among_experts)) if among_experts else [1.0]
        weights = network.describe(sharpness)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=20_000, help="in each generation")
    parser.add_argument("--generations", type=int, default=3, choices=range(1, 11))
    parser.add_argument("--only", choices=SHAPES, nargs="+", default=SHAPES)
    parser.add_argument("--afresh", action="store_true", help="as needed when features change")
    parser.add_argument("--out", type=Path, default=OUT)
    given = parser.parse_args()
    if not (0 <= given.seed < MOST_SEED and 1 <= given.games <= SEEDS_APART // 10):
        parser.error(f"--seed must be below {MOST_SEED}, and --games 1 to {SEEDS_APART // 10}")
    networks = json.loads(OUT.read_bytes())["networks"]
    for kind in given.only:
        start = None if given.afresh else networks[kind]
        networks[kind] = train(kind, given.seed, given.games, given.generations, start)
    made = {"style": STYLE, "networks": networks}
    given.out.write_text(json.dumps(made, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
