"""The engine's figures. `make bench` runs this uncompiled, and names the compiled Python."""

import argparse
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.simulation import run

FEW_GAMES = 10_000
# The same games are played on both engines, and must come out the same.
UNCOMPILED_GAMES = 900
COPY_TIMER = """
import passgo, time, timeit
game = passgo.Game("abba", 4, seed=1)
bot = passgo.bot("steady")
while game.turns < 20:
    game.apply(bot.choose(game.view(game.decision.player)))
print(passgo.COMPILED, min(timeit.repeat(game.copy, number=20_000, timer=time.process_time)))
"""


def copy_microseconds(python: str, compiled: bool) -> float:
    which, seconds = subprocess.check_output([python, "-c", COPY_TIMER], text=True).split()
    if which != str(compiled):
        sys.exit(f"passgo.COMPILED is {which} in {python}")
    return float(seconds) / 20_000 * 1e6


def figures(compiled: str, games: int, many: int) -> Iterator[tuple[str, str]]:
    plain = sys.executable
    yield "copy, compiled, µs", f"{copy_microseconds(compiled, True):.2f}"
    yield "copy, uncompiled, µs", f"{copy_microseconds(plain, False):.2f}"

    one = run(compiled, games, 1)
    yield "turns/s, compiled, one core (CPU)", f"{one.report['turns'] / one.cpu_seconds:,.0f}"
    yield "games/s, compiled, one core (CPU)", f"{games / one.cpu_seconds:,.0f}"
    for total in ("turns", "trades", "auctions"):
        yield f"{total} a game", f"{one.per_game(total):.1f}"
    yield "unfinished at 1,000 rounds", f"{one.per_game('unfinished'):.3%}"

    small, large = (run(compiled, count, rows=True) for count in (FEW_GAMES, many))
    seconds = large.report["seconds"]
    yield "turns/s, compiled, all cores (clock)", f"{large.report['turns'] / seconds:,.0f}"
    yield "games/s, compiled, all cores (clock)", f"{many / seconds:,.0f}"
    yield f"peak MB, {FEW_GAMES:,} games", f"{small.megabytes:.0f}"
    yield f"peak MB, {many:,} games", f"{large.megabytes:.0f}"

    slow, spread = run(plain, UNCOMPILED_GAMES, 1), run(plain, UNCOMPILED_GAMES)
    turns = slow.report["turns"]
    yield "turns/s, uncompiled, one core (CPU)", f"{turns / slow.cpu_seconds:,.0f}"
    yield "turns/s, uncompiled, all cores (clock)", f"{turns / spread.report['seconds']:,.0f}"
    if slow.report | {"seconds": 0} != run(compiled, UNCOMPILED_GAMES).report | {"seconds": 0}:
        sys.exit("The compiled and the uncompiled engine played different games.")

    # Only now: a child process's peak memory starts from that of its parent.
    from benchmarks.environment import steps_per_second

    yield "environment steps/s, uncompiled (CPU)", f"{steps_per_second():,.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiled", help="a Python with the compiled passgo")
    parser.add_argument("--games", type=int, default=100_000, help="on one core")
    parser.add_argument("--many", type=int, default=1_000_000, help="on all cores")
    given = parser.parse_args()
    for name, figure in figures(given.compiled, given.games, given.many):
        print(f"{name:<42}{figure:>12}", flush=True)


if __name__ == "__main__":
    main()
