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
# With the share of `--games` that each is given. Junior is quick, and mostly luck.
OTHER_TABLES = [
    ("abba", "standard", 2, 0.5),
    ("classic", "standard", 8, 0.5),
    ("abba", "short", 4, 0.5),
    ("junior-party", "standard", 4, 5),
    ("junior-party", "older", 4, 5),
]


def matches(games: int, first_seed: int) -> Iterator[str]:
    yield "| One | Against three | Games | Wins | 95% interval | Unfinished | Target |"
    yield "|---|---|---|---|---|---|---|"
    for one, three, target in MATCHES:
        # This match is quick to play, and too close to its target for a small sample.
        count = 25 * games if one == "steady" else games
        won, unfinished = wins(one, three, range(first_seed, first_seed + count))
        low, high = interval(won, count)
        figures = f"{count} | {won / count:.1%} | {low:.1%} to {high:.1%} | {unfinished}"
        yield f"| `{one}` | `{three}` | {figures} | {target} |"


def elsewhere(games: int, first_seed: int) -> Iterator[str]:
    """The expert against `steady` in the other seats. A tie is shared."""
    yield "| Edition | Variant | Players | Games | `expert` wins | 95% interval | Par |"
    yield "|---|---|---|---|---|---|---|"
    for edition, variant, seats, share in OTHER_TABLES:
        count, won = max(int(games * share), 1), 0.0
        for seed in range(first_seed, first_seed + count):
            game = passgo.Game(edition, seats, seed=seed, rules={"variant": variant})
            names = ["expert" if seat == seed % seats else "steady" for seat in range(seats)]
            result = passgo.play(game, [passgo.bot(name, seed) for name in names])
            if result.reason != "round_limit" and seed % seats in result.winners:
                won += 1 / len(result.winners)
        low, high = interval(won, count)
        figures = f"{won / count:.1%} | {low:.1%} to {high:.1%} | {1 / seats:.1%}"
        yield f"| `{edition}` | {variant} | {seats} | {count} | {figures} |"


PARTS = {
    "matches": matches,
    "elsewhere": elsewhere,
    "calibration": calibration,
    "times": decision_times,
}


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
