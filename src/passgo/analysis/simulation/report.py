"""A simulation's report, summed up from its tally."""

from collections import Counter
from dataclasses import asdict, dataclass
from itertools import accumulate
from math import sqrt
from typing import TYPE_CHECKING, Any

from passgo.analysis import plots
from passgo.analysis.files import File
from passgo.analysis.simulation.findings import (
    Findings,
    FirstOwners,
    Length,
    Lineup,
    Return,
    Standing,
)
from passgo.analysis.simulation.plan import SEATINGS, Plan
from passgo.analysis.simulation.tally import Tally
from passgo.api.setup import Setup
from passgo.locales import Wording

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# 95% of a normal distribution lies within this many standard deviations.
Z = 1.959964


@dataclass(frozen=True)
class Report(Findings):
    """`games`, `turns`, `rounds`, `trades` and `auctions` are totals over the games that ended."""

    def to_dict(self) -> dict[str, Any]:
        """What `passgo simulate --json` prints."""
        plain = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        plain["rules"] = dict(self.rules)
        for name in ("bots", "seats", "deeds", "groups", "first_owners"):
            plain[name] = [asdict(part) for part in getattr(self, name)]
        lengths = {str(turns): games for turns, games in self.lengths.items()}
        return plain | {"length": asdict(self.length), "lengths": lengths}

    def plot(self, file: File | None = None) -> "Figure":
        """A Matplotlib figure of the results, also saved if a `file` is given."""
        from passgo.analysis.simulation import charts

        return plots.saved(charts.draw(self), file)


def summarise(plan: Plan, setup: Setup, tally: Tally, seconds: float, interrupted: bool) -> Report:
    seats = len(plan.entrants)
    by_seat, by_bot = [0] * seats, [0] * seats
    for (rotation, winners), games in tally.endings.items():
        for seat in winners:
            share = games * SEATINGS // len(winners)
            by_seat[seat] += share
            by_bot[(seat + rotation) % seats] += share
    turns = sum(length * games for length, games in tally.lengths.items())
    edition, text = setup.edition, Wording().text
    file = edition.file
    return Report(
        edition=edition.ref,
        rules=setup.rules,
        seed=plan.seed,
        games=tally.games,
        unfinished=sum(games for (_, winners), games in tally.endings.items() if not winners),
        interrupted=interrupted,
        seconds=seconds,
        turns=turns,
        rounds=tally.rounds,
        trades=tally.trades,
        auctions=tally.auctions,
        bots=_standings([bot.name for bot in plan.entrants], by_bot, tally.games),
        seats=_standings([seat.name for seat in setup.seats], by_seat, tally.games),
        length=_length(tally.lengths, turns),
        lengths=dict(sorted(tally.lengths.items())),
        deeds=[
            _return(text(file.spaces[str(deed.index)].name), deed.group.name, [deed.index], tally)
            for deed in edition.board.deeds
        ],
        groups=[
            _return(text(file.groups[group.name].name), group.name, list(group.spaces), tally)
            for group in edition.board.groups
        ],
        _edition=edition,
        first_owners=[
            _first_owners(text(file.groups[group.name].name), group.name, tally)
            for group in edition.board.groups
        ],
        _lineup=Lineup(
            (plan.position or {}).get("turn") or 0,
            plan.cash,
            len(set(plan.cash)) <= 1 and all(bot == plan.entrants[0] for bot in plan.entrants),
        ),
    )


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's, which holds near 0% and 100% too."""
    if games == 0:
        return 0.0, 1.0
    middle = (wins + Z * Z / 2) / (games + Z * Z)
    reach = Z * sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return 0.0 if wins == 0 else middle - reach, 1.0 if wins == games else middle + reach


def _standings(names: list[str], shares: list[int], games: int) -> list[Standing]:
    wins = [share / SEATINGS for share in shares]
    return [
        Standing(name, won, won / max(games, 1), *interval(won, games))
        for name, won in zip(names, wins, strict=True)
    ]


def _first_owners(name: str, group: str, tally: Tally) -> FirstOwners:
    games = tally.owned[group]
    [standing] = _standings([name], [tally.owners_won[group]], games)
    return FirstOwners(**vars(standing), group=group, games=games)


def _length(lengths: Counter[int], turns: int) -> Length:
    games, ordered = lengths.total(), sorted(lengths)
    reached = list(zip(ordered, accumulate(lengths[length] for length in ordered), strict=True))
    marks = [
        next((length for length, count in reached if 100 * count >= percent * games), 0)
        for percent in (0, 5, 50, 95, 100)
    ]
    return Length(turns / max(games, 1), *marks)


def _return(name: str, group: str, spaces: list[int], tally: Tally) -> Return:
    cost = sum(tally.costs[space] for space in spaces)
    rent = sum(tally.rents[space] for space in spaces)
    games, ratio = max(tally.games, 1), rent / cost if cost > 0 else None
    return Return(name, group, spaces, cost / games, rent / games, ratio)
