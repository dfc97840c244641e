"""How well the bots play: `python -m benchmarks.strength`, best run on the compiled engine."""

import argparse
import time
from collections.abc import Iterator

import passgo
from benchmarks.strength_coach import calibration, decision_times
from benchmarks.strength_games import FIRST_SEED, wins
from passgo.analysis.simulation.report import interval
from passgo.bots.sparring.exploiters import TRICKS

MATCHES = [
    ("expert", "steady", "at least 45%"),
    ("steady", "easy", "at least 45%"),
    ("easy", "random", "at least 60%"),
    ("expert", "fixed", "at least 75%"),
    *[(trick, "expert", "at most 15%") for trick in TRICKS],
]


def matches(games: int, first_seed: int) -> Iterator[str]:
    yield "| One | Against three | Wins | 95% interval | Unfinished | Target |"
    yield "|---|---|---|---|---|---|"
    for one, three, target in MATCHES:
        won, unfinished = wins(one, three, range(first_seed, first_seed + games))
        low, high = interval(won, games)
        figures = f"{won / games:.1%} | {low:.1%} to {high:.1%} | {unfinished}"
        yield f"| `{one}` | `{three}` | {figures} | {target} |"


PARTS = {"matches": matches, "calibration": calibration, "times": decision_times}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each figure")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--only", choices=PARTS)
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be at least 1")
    print(f"Compiled: {passgo.COMPILED}. {given.games} games from seed {given.first_seed}.")
    for name in [given.only] if given.only else PARTS:
        print()
        for line in PARTS[name](given.games, given.first_seed):
            print(line, flush=True)
    print(f"\n{time.process_time():.0f} s of CPU time.")


if __name__ == "__main__":
    main()
