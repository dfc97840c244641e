"""A report as tables for a terminal. Names go in as Text, which is never read as markup."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from passgo.analysis import printing
from passgo.analysis.simulation.findings import (
    Difference,
    Differences,
    Findings,
    FirstOwners,
    Return,
    Standing,
)
from passgo.errors import shown
from passgo.locales import Wording

ByBot = TypeVar("ByBot", Standing, Difference)


def headline(report: Findings, words: Wording) -> str:
    name = words.text(report._edition.file.name)
    figures = {"name": name, "count": report.games, "seed": str(report.seed)}
    return words.say("simulate.headline", figures)


def changed(found: Differences, words: Wording) -> list[str]:
    """With each value as it could be typed."""
    listed = ", ".join(
        shown(f"{key}={value if isinstance(value, str) else json.dumps(value, default=str)}")
        for key, value in found.changes.items()
    )
    return [words.say("compare.changed", {"value": listed})] if listed else []


def told_apart(rows: list[ByBot], report: Findings) -> list[ByBot]:
    """The bots' rows, each named with any cash of its own. None, if nothing sets one bot apart."""
    if report._lineup.is_uniform:
        return []
    words, own_cash = Wording("en", report._edition.data), dict(enumerate(report._lineup.cash))
    return [
        row
        if (cash := own_cash.get(place)) is None
        else replace(row, name=words.say("simulate.with_cash", {"name": row.name, "cash": cash}))
        for place, row in enumerate(rows)
    ]


def tables(report: Findings) -> Iterator[RenderableType]:
    """The wins come last, since that is what stays on the screen."""
    words = Wording()
    yield Text(headline(report, words), style="bold")
    if report.games == 0:
        return
    wins = ("simulate.wins", "simulate.rate", "simulate.interval")
    money = ("simulate.cost", "simulate.rent", "simulate.ratio")
    yield _table(words, ("simulate.deed", *money), map(_return, report.deeds))
    yield _table(words, ("simulate.group", *money), map(_return, report.groups))
    owners = ("simulate.first_owner", "simulate.games", *wins)
    yield _table(words, owners, map(_first_owners, report.first_owners))
    yield Text("\n".join(_facts(report, words)))
    yield _table(words, ("simulate.seat", *wins), map(_standing, report.seats))
    if bots := told_apart(report.bots, report):
        yield _table(words, ("simulate.bot", *wins), map(_standing, bots))


def difference_tables(found: Differences) -> Iterator[RenderableType]:
    words = Wording()
    yield Text(headline(found.before, words), style="bold")
    if found.games == 0:
        return
    yield from map(Text, changed(found, words))
    sides = ("compare.before", "compare.after", "compare.difference", "simulate.interval")
    bots = told_apart(found.bots, found.before)
    for key, rows in (("compare.by_bot", bots), ("compare.by_seat", found.seats)):
        if rows:
            yield _table(words, (key, *sides), [_rates(row.name, row) for row in rows])
    course = [
        _difference(words.say("compare.turns"), found.length, 1, ""),
        _rates(words.say("compare.unfinished"), found.unfinished),
    ]
    yield _table(words, ("compare.length", *sides), course)
    yield Text(words.say("compare.alike" if found.alike else "compare.reading"))
    yield Text(rests_on(found, words), style="bold")


def rests_on(found: Differences, words: Wording) -> str:
    other = "steady" if "expert" in found.rests_on else "expert"
    names = {"names": ", ".join(found.rests_on), "value": ",".join([other] * len(found.bots))}
    return words.say("compare.rests_on", names)


def _rates(name: str, row: Difference) -> list[str]:
    return _difference(name, row, 100, "%")


def _difference(name: str, row: Difference, scale: int, unit: str) -> list[str]:
    sides = [f"{scale * side:,.1f}{unit}" for side in (row.before, row.after)]
    span = "–"
    if row.low is not None and row.high is not None:
        ends = {"low": f"{scale * row.low:+,.1f}", "high": f"{scale * row.high:+,.1f}"}
        span = Wording().say("compare.span", ends)
    return [name, *sides, f"{scale * row.difference:+,.1f}", span]


def _facts(report: Findings, words: Wording) -> Iterator[str]:
    games = report.games
    yield words.say("simulate.length", vars(report.length) | {"mean": f"{report.length.mean:,.1f}"})
    means = {key: f"{vars(report)[key] / games:,.1f}" for key in ("rounds", "trades", "auctions")}
    yield words.say("simulate.per_game", means)
    limit = report.rules["max_rounds"]
    yield words.say("simulate.unfinished", {"count": report.unfinished, "limit": limit})
    speed = {"seconds": f"{report.seconds:,.2f}", "count": round(report.turns / report.seconds)}
    yield words.say("simulate.speed", speed)
    names = {"seat": report.seats[report._lineup.first].name, "name": report.bots[0].name}
    yield words.say("simulate.one_bot" if report._lineup.is_uniform else "simulate.starts", names)


def _standing(standing: Standing) -> list[str]:
    wins = f"{standing.wins:,.1f}".removesuffix(".0")
    span = f"{standing.low:.1%}–{standing.high:.1%}"
    return [standing.name, wins, f"{standing.rate:.1%}", span]


def _first_owners(owners: FirstOwners) -> list[str]:
    name, *figures = _standing(owners)
    return [name, f"{owners.games:,}", *(figures if owners.games else ["–"] * len(figures))]


def _return(earned: Return) -> list[str]:
    ratio = "–" if earned.ratio is None else f"{earned.ratio:.2f}"
    return [earned.name, f"{earned.cost:,.1f}", f"{earned.rent:,.1f}", ratio]


def _table(words: Wording, keys: Iterable[str], rows: Iterable[list[str]]) -> Table:
    first, *others = (words.say(key) for key in keys)
    figures = [Column(heading, justify="right", no_wrap=True) for heading in others]
    table = printing.table(Column(first, overflow="fold"), *figures)
    for row in rows:
        table.add_row(*map(Text, row))
    return table
