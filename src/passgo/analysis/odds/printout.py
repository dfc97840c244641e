"""The odds as tables for a terminal. Every cell is a Text, so that no name is read as markup."""

from collections.abc import Callable, Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from passgo.analysis import printing
from passgo.analysis.odds.findings import Findings
from passgo.analysis.odds.yields import Level
from passgo.locales import Wording

Row = tuple[str, Sequence[Level]]

_BASES = ("alone", "group", "houses", "hotel", "owned")


def caption(odds: Findings, words: Wording) -> list[str]:
    return [words.say("odds.landing"), words.say(f"odds.stay.{odds.jail}")]


def tables(odds: Findings) -> Iterator[RenderableType]:
    """The groups' payback comes last, since that is what stays on the screen."""
    words = Wording("en", odds._edition.data)
    yield Text(words.text(odds._edition.file.name), style="bold")
    yield Text("\n".join(caption(odds, words)))
    yield _landings(odds, words)
    digits = 3 if odds._edition.file.family == "junior" else 2
    figures: dict[str, Callable[[Level], str]] = {
        "odds.rent": lambda level: f"{level.rent_per_turn:,.{digits}f}",
        "odds.payback": _payback,
    }
    deeds: list[Row] = [(space.name, space.levels) for space in odds.spaces if space.levels]
    groups: list[Row] = [(group.name, group.levels) for group in odds.groups]
    for heading, rows in (("odds.deed", deeds), ("odds.whole_group", groups)):
        for title, cell in figures.items():
            yield Text(words.say(title), style="bold")
            for alike in _sections(rows):
                yield _levels(words.say(heading), alike, words, cell)


def _payback(level: Level) -> str:
    return "∞" if level.payback_turns is None else f"{level.payback_turns:,.0f}"


def _table() -> Table:
    return printing.table(padding=(0, 0, 0, 1))


def _landings(odds: Findings, words: Wording) -> Table:
    table = _table()
    table.add_column("#", justify="right")
    table.add_column(Text(words.say("odds.space")), overflow="fold")
    table.add_column("%", justify="right")
    for number, space in enumerate(odds.spaces):
        table.add_row(str(number), Text(space.name), f"{100 * space.probability:.4f}")
        if space.kind == "jail":
            prisoners = Text("  " + words.say("odds.in_jail"))
            table.add_row("", prisoners, f"{100 * odds.in_jail:.4f}", style="dim")
    return table


def _sections(rows: list[Row]) -> Iterator[list[Row]]:
    """Stations and utilities go by the number owned, so they take columns of their own."""
    for counted in (False, True):
        if alike := [row for row in rows if (row[1][0].basis == "owned") == counted]:
            yield alike


def _levels(heading: str, rows: list[Row], words: Wording, cell: Callable[[Level], str]) -> Table:
    used = {(level.basis, level.count) for _, levels in rows for level in levels}
    columns = sorted(used, key=lambda column: (_BASES.index(column[0]), column[1]))
    table = _table()
    table.add_column(Text(heading), overflow="fold")
    for basis, count in columns:
        title = words.say(f"odds.level.{basis}", {"count": count})
        table.add_column(Text(title.replace(" ", "\n", 1)), justify="right", no_wrap=True)
    for name, levels in rows:
        cells = {(level.basis, level.count): cell(level) for level in levels}
        table.add_row(Text(name), *(cells.get(column, "") for column in columns))
    return table
