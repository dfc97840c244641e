"""A comparison's report. The sides play the same seeds, so each game is paired with its twin."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import partial
from math import sqrt
from typing import TYPE_CHECKING, Any

from passgo.analysis import plots
from passgo.analysis.files import File
from passgo.analysis.simulation.findings import Difference, Differences
from passgo.analysis.simulation.plan import SEATINGS
from passgo.analysis.simulation.report import Report, Z
from passgo.analysis.simulation.tally import Tally, Winners

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FEWEST_GAMES_FOR_LENGTH = 5

# Someone's shares of one game, out of `SEATINGS`, from its rotation and its winning seats.
Shares = Callable[[int, Winners], int]


@dataclass(frozen=True)
class Comparison(Differences):
    """What a change did to the games of the bots that it `rests_on`, and each side's report."""

    before: Report = field(repr=False)
    after: Report = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """What `passgo compare --json` prints."""
        return vars(self) | {
            "changes": dict(self.changes),
            "rests_on": list(self.rests_on),
            "bots": [asdict(bot) for bot in self.bots],
            "seats": [asdict(seat) for seat in self.seats],
            "length": asdict(self.length),
            "unfinished": asdict(self.unfinished),
            "before": self.before.to_dict(),
            "after": self.after.to_dict(),
        }

    def plot(self, file: File | None = None) -> "Figure":
        """A Matplotlib figure of the differences, also saved if a `file` is given."""
        from passgo.analysis.simulation import charts

        return plots.saved(charts.draw_differences(self), file)


def contrast(before: Report, after: Report, tally: Tally, changes: dict[str, Any]) -> Comparison:
    seats = len(before.seats)

    def of_seat(seat: int, _rotation: int, winners: Winners) -> int:
        return SEATINGS // len(winners) if seat in winners else 0

    def of_bot(bot: int, rotation: int, winners: Winners) -> int:
        return of_seat((bot - rotation) % seats, rotation, winners)

    names = [
        " → ".join(dict.fromkeys([one.name, two.name]))
        for one, two in zip(before.seats, after.seats, strict=True)
    ]
    pairs = tally.pairs
    return Comparison(
        seed=before.seed,
        games=tally.games,
        interrupted=before.interrupted,
        changes=changes,
        rests_on=list(dict.fromkeys(bot.name for bot in before.bots)),
        alike=not tally.length_squares and all(one == two for _, one, two in pairs),
        bots=[_rates(bot.name, pairs, partial(of_bot, n)) for n, bot in enumerate(before.bots)],
        seats=[_rates(name, pairs, partial(of_seat, n)) for n, name in enumerate(names)],
        length=_lengths(before, after, tally.length_squares),
        unfinished=_rates("unfinished", pairs, lambda _, winners: 0 if winners else SEATINGS),
        before=before,
        after=after,
    )


def rate_interval(total: float, squares: float, games: int) -> tuple[float, float]:
    """Bonett and Price's, from the sum of the games' differences and of their squares.

    It adds a game that went each way, so a few games that happen to agree prove little.
    """
    mean = total / (games + 2)
    reach = Z * sqrt(((squares + 2) / (games + 2) - mean * mean) / (games + 2))
    return max(mean - reach, -1.0), min(mean + reach, 1.0)


def mean_interval(total: int, squares: int, games: int) -> tuple[float, float] | tuple[None, None]:
    """Student's, with the first terms of Fisher's series for t, which serve from five games."""
    if games < FEWEST_GAMES_FOR_LENGTH:
        return None, None
    free = games - 1
    t = Z + (Z**3 + Z) / (4 * free) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * free**2)
    reach = t * sqrt((games * squares - total * total) / free) / games
    return total / games - reach, total / games + reach


def _rates(name: str, pairs: Counter[tuple[int, Winners, Winners]], shares: Shares) -> Difference:
    before = after = squares = 0
    for (rotation, first, second), count in pairs.items():
        one, two = shares(rotation, first), shares(rotation, second)
        before += count * one
        after += count * two
        squares += count * (two - one) ** 2
    games = pairs.total()
    whole = SEATINGS * max(games, 1)
    span = rate_interval((after - before) / SEATINGS, squares / SEATINGS**2, games)
    return Difference(name, before / whole, after / whole, (after - before) / whole, *span)


def _lengths(before: Report, after: Report, squares: int) -> Difference:
    total, games = after.turns - before.turns, before.games
    span = mean_interval(total, squares, games)
    return Difference("turns", before.length.mean, after.length.mean, total / max(games, 1), *span)
