"""A row for each game, as CSV or JSON Lines, written as the batches come in."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from passgo.analysis.files import format_of
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.tally import Row
from passgo.files.writing import not_written

FORMATS = (".csv", ".jsonl")
FIGURES = ("game", "seed", "turns", "rounds", "trades", "auctions", "reason")
BY_SEAT = ("bot", "score", "won", "bankrupt")

Columns = tuple[str, ...]


@contextmanager
def row_writer(path: Path, plan: Plan) -> Iterator[Callable[[list[Row]], None]]:
    as_csv = format_of(path, FORMATS) == "csv"
    names = [entrant.name for entrant in plan.entrants]
    last = () if plan.after is None else ("side",)
    try:
        file = path.open("w", encoding="utf-8", newline="")
    except OSError as error:
        raise not_written(path, error) from None

    def write(rows: list[Row]) -> None:
        try:
            (_write_csv if as_csv else _write_json)(file, rows, names, last)
            file.flush()
        except OSError as error:
            raise not_written(path, error) from None

    try:
        if as_csv:
            seats = [f"{part}_{n}" for part in BY_SEAT for n in range(len(names))]
            csv.writer(file).writerow([*FIGURES, *seats, *last])
        yield write
    finally:
        # Every batch was flushed, so a failure here is one that has been reported.
        with suppress(OSError):
            file.close()


def _figures(row: Row, columns: Columns) -> dict[str, object]:
    return {name: getattr(row, name) for name in columns}


def _seated(names: list[str], row: Row) -> list[str]:
    return names[row.rotation :] + names[: row.rotation]


def _write_json(file: TextIO, rows: Iterable[Row], names: list[str], last: Columns) -> None:
    for row in rows:
        seats = {"bots": _seated(names, row), "scores": row.scores, "winners": row.winners}
        file.write(
            json.dumps(_figures(row, FIGURES) | seats | _figures(row, ("bankrupt", *last))) + "\n"
        )


def _write_csv(file: TextIO, rows: Iterable[Row], names: list[str], last: Columns) -> None:
    # A spreadsheet would run a name that starts like a formula.
    names = [f"'{name}" if name.startswith(("=", "+", "-", "@")) else name for name in names]
    writer = csv.writer(file)
    seats = range(len(names))
    for row in rows:
        won = [int(seat in row.winners) for seat in seats]
        went = [row.bankrupt.index(seat) + 1 if seat in row.bankrupt else "" for seat in seats]
        by_seat = [*_seated(names, row), *row.scores, *won, *went]
        writer.writerow([*_figures(row, FIGURES).values(), *by_seat, *_figures(row, last).values()])
