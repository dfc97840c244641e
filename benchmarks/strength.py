"""How well the bots play: `make bench-bots`, which also lays out the last release's expert."""

import argparse
import time
from collections.abc import Iterator

import passgo
from benchmarks.strength_coach import calibration, decision_times
from benchmarks.strength_games import FIRST_SEED, player, winners_among, wins
from passgo.analysis.simulation.report import interval
from passgo.bots.sparring.exploiters import TRICKS

# With the share of `--games` that each is given.
HARDEST = [
    ("haggler", "expert", 1),
    ("expert", "haggler", 1),
    ("expert", "release", 1),
    ("expert", "never_trades", 2),
    ("haggler", "release", 0.5),
]
MATCHES = [
    ("expert", "steady", 0.2),
    ("expert", "fixed", 0.2),
    ("steady", "easy", 5),
    ("easy", "random", 0.2),
    *[(trick, "expert", 0.05) for trick in TRICKS],
]
# Junior is quick, and mostly luck.
OTHER_TABLES = [
    ("abba", "standard", 2, 0.1),
    ("classic", "standard", 8, 0.05),
    ("abba", "short", 4, 0.1),
    ("junior-party", "standard", 4, 2),
    ("junior-party", "older", 4, 2),
]


def _matches(tables: list[tuple[str, str, float]], games: int, first_seed: int) -> Iterator[str]:
    yield "| One | Against three | Games | Finished | Wins of those | 95% interval |"
    yield "|---|---|---|---|---|---|"
    for one, three, share in tables:
        count = max(int(games * share), 1)
        won, finished = wins(one, three, range(first_seed, first_seed + count))
        figures = "- | -"
        if finished:
            low, high = interval(won, finished)
            figures = f"{won / finished:.1%} | {low:.1%} to {high:.1%}"
        yield f"| `{one}` | `{three}` | {count} | {finished} | {figures} |"


def elsewhere(games: int, first_seed: int) -> Iterator[str]:
    """The expert against `steady` in the other seats. A tie is shared."""
    yield "| Edition | Variant | Players | Games | `expert` wins | 95% interval | Par |"
    yield "|---|---|---|---|---|---|---|"
    for edition, variant, seats, share in OTHER_TABLES:
        count, won = max(int(games * share), 1), 0.0
        for seed in range(first_seed, first_seed + count):
            names = ["expert" if seat == seed % seats else "steady" for seat in range(seats)]
            players = [player(name, seed) for name in names]
            winners = winners_among(players, seed, None, edition, variant)
            if seed % seats in winners:
                won += 1 / len(winners)
        low, high = interval(won, count)
        figures = f"{won / count:.1%} | {low:.1%} to {high:.1%} | {1 / seats:.1%}"
        yield f"| `{edition}` | {variant} | {seats} | {count} | {figures} |"


PARTS = {
    "hardest": lambda *sample: _matches(HARDEST, *sample),
    "matches": lambda *sample: _matches(MATCHES, *sample),
    "elsewhere": elsewhere,
    "calibration": calibration,
    "times": decision_times,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each figure")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be at least 1")
    print(f"Compiled: {passgo.COMPILED}. {given.games} games from seed {given.first_seed}.")
    for name in given.only:
        print()
        for line in PARTS[name](given.games, given.first_seed):
            print(line, flush=True)
    print(f"\n{time.process_time():.0f} s of CPU time.")


if __name__ == "__main__":
    main()
