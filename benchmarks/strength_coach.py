"""Whether the stated chances come true, and how long the expert thinks."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from math import sqrt

import passgo
from benchmarks.strength_games import SEATS, player, winners, winners_among
from passgo.api.coaching import chances
from passgo.bots.strategy import Guest, Strategy

# A prime, so that the samples fall on every seat's turn.
TURNS_APART = 7
# Or else a game that never ends would outweigh dozens of others. Those still in share it.
MOST_ROUNDS = 150
MOST_TIMED_GAMES = 50
# By the number of players, the share of `--games` that is played. Junior is quick.
CLASSIC = dict.fromkeys(range(2, 7), 1)
JUNIOR = dict.fromkeys(range(2, 5), 4)
TABLES = [
    ("abba", "standard", CLASSIC),
    ("abba", "short", CLASSIC),
    ("abba", "timed", CLASSIC),
    ("junior-party", "standard", JUNIOR),
    ("junior-party", "older", JUNIOR),
]


def calibration(games: int, first_seed: int) -> Iterator[str]:
    """Each cell has the mean gap, and the worst tenth's gap with its 95% interval, in points."""
    yield f"| Edition and variant | {' | '.join(f'{seats} players' for seats in CLASSIC)} |"
    yield "|---" * (1 + len(CLASSIC)) + "|"
    for edition, variant, shares in TABLES:
        cells = dict.fromkeys(CLASSIC, "")
        for seats, share in shares.items():
            tenths = defaultdict(list)
            for seed in range(first_seed, first_seed + max(int(games * share), 1)):
                for tenth, sums in _forecasts(edition, variant, seats, seed).items():
                    tenths[tenth].append(sums)
            gaps = [_gap(by_game) for by_game in tenths.values()]
            mean = sum(gap * count for gap, _, count in gaps) / sum(count for *_, count in gaps)
            worst, error, _ = max(gaps)
            cells[seats] = f"{100 * mean:.1f}; {100 * worst:.1f} ±{100 * error:.1f}"
        yield f"| `{edition}`, {variant} | {' | '.join(cells.values())} |"


def _forecasts(edition: str, variant: str, seats: int, seed: int) -> dict[int, Counter[str]]:
    """One game's sums for each tenth, among experts. Players who are out are too easy to count."""
    stated: dict[int, list[float]] = {}
    tables = []

    def watch(game: passgo.Game, player: Strategy) -> Strategy:
        table, rulebook = game._table, game._setup.rulebook
        tables.append(table)

        def choose() -> object:
            is_due = table.turns % TURNS_APART == 0 and table.rounds < MOST_ROUNDS // 2
            if is_due and table.turns not in stated:
                stated[table.turns] = chances(game.view(0))
            return player.choose(rulebook, table)

        return Guest(choose, lambda offer: player.answer(table, offer))

    players = [player("expert", seed * seats + seat) for seat in range(seats)]
    won = winners_among(players, seed, watch, edition, variant, MOST_ROUNDS)
    won = won or [each.seat for each in tables[0].players if not each.out]
    sums: dict[int, Counter[str]] = defaultdict(Counter)
    for forecast in stated.values():
        for seat, chance in enumerate(forecast):
            if chance:
                share = (seat in won) / len(won)
                sums[min(int(chance * 10), 9)].update(count=1, stated=chance, won=share)
    return sums


def _gap(games: list[Counter[str]]) -> tuple[float, float, int]:
    """Forecasts within a game share its result, so the interval counts games, not forecasts."""
    count, stated, won = (sum(game[key] for game in games) for key in ("count", "stated", "won"))
    rate = won / count
    error = 1.96 * sqrt(sum((game["won"] - rate * game["count"]) ** 2 for game in games)) / count
    return abs(rate - stated / count), error, count


def decision_times(games: int, first_seed: int) -> Iterator[str]:
    decisions: list[float] = []
    turns: Counter[tuple[passgo.Game, int]] = Counter()

    def watch(game: passgo.Game, player: Strategy) -> Strategy:
        table, rulebook = game._table, game._setup.rulebook

        def timed(think: Callable[..., object], *about: object) -> object:
            began = time.thread_time()
            thought = think(*about)
            decisions.append(time.thread_time() - began)
            turns[game, table.turns] += decisions[-1]
            return thought

        return Guest(
            lambda: timed(player.choose, rulebook, table),
            lambda offer: timed(player.answer, table, offer),
        )

    played = min(games, MOST_TIMED_GAMES)
    for seed in range(first_seed, first_seed + played):
        winners("expert", "expert", seed, watch)
    yield f"| CPU ms, {played} games of {SEATS} `expert` | Mean | Median | 99th percentile | Most |"
    yield "|---|---|---|---|---|"
    for name, seconds in [("A decision", sorted(decisions)), ("A turn", sorted(turns.values()))]:
        ranks = [seconds[int(share * (len(seconds) - 1))] for share in (0.5, 0.99, 1)]
        figures = [f"{1000 * each:.3f}" for each in (sum(seconds) / len(seconds), *ranks)]
        yield f"| {name} | {' | '.join(figures)} |"
