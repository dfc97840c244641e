"""`passgo games`: list, delete and back up the saved games, even while a server uses them."""

import json
import math
import time
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from passgo.cli.options import Data, argument, data_folder, described, number_option, say, switch
from passgo.errors import InvalidSetup, shown
from passgo.files.finding import expanded

if TYPE_CHECKING:
    from passgo.protocol.answers import Summary
    from passgo.storage.upkeep import Entry, Upkeep

MOST_DAYS = 100_000

games = typer.Typer()

Age = Annotated[
    int | None, number_option("--older-than", "DAYS", say("cli.games.older_than"), 1, MOST_DAYS)
]


@games.command("list", **described(say("cli.games.list")))
def list_all(
    data: Data = None,
    days: Age = None,
    as_json: Annotated[bool, switch("--json", "cli.games.json")] = False,
) -> None:
    with _opened(data) as upkeep:
        entries = upkeep.entries(_moment_ago(days))
    if as_json:
        listed = [entry.summary or {"id": entry.id, "updated": entry.updated} for entry in entries]
        typer.echo(json.dumps({"games": listed}))
        return
    for entry in entries:
        typer.echo(_line(entry).encode())
    typer.echo(say("cli.games.listed", count=len(entries)), err=True)


@games.command(**described(say("cli.games.delete")))
def delete(
    ids: Annotated[list[str] | None, argument("[ID]...", "cli.games.ids")] = None,
    data: Data = None,
    days: Age = None,
) -> None:
    if bool(ids) == (days is not None):
        raise InvalidSetup.of("ids_or_age")
    before = _moment_ago(days)
    with _opened(data) as upkeep:
        # Every id is looked up first, so that a slip in one deletes nothing.
        named = [upkeep.whole_id(typed) for typed in ids or ()]
        count = upkeep.delete(named or [entry.id for entry in upkeep.entries(before)], before)
    typer.echo(say("cli.games.deleted", count=count))


@games.command(**described(say("cli.games.backup")))
def backup(
    file: Annotated[Path, argument("FILE", "cli.games.file")],
    data: Data = None,
) -> None:
    with _opened(data) as upkeep:
        upkeep.back_up(expanded(file))
    typer.echo(say("cli.games.backed_up", file=shown(str(file))).encode())


def _opened(data: Path | None) -> AbstractContextManager["Upkeep"]:
    from passgo.storage.upkeep import upkeep_of

    return upkeep_of(data_folder(data))


def _moment_ago(days: int | None) -> float:
    from passgo.storage.upkeep import DAY

    return math.inf if days is None else time.time() - days * DAY


def _line(entry: "Entry") -> str:
    """Tabs part the cells, and `shown` leaves none in them."""
    day = datetime.fromtimestamp(entry.updated, UTC).date().isoformat()
    game = entry.summary
    if game is None:
        cells = [say("cli.games.unreadable")]
    else:
        names = ", ".join(shown(seat["name"]) for seat in game["seats"] if seat["name"])
        cells = [_state(game), shown(game["edition"]), shown(game["turns"]), names]
    return "\t".join([shown(entry.id), day, *cells])


def _state(game: "Summary") -> str:
    if game["read_only"]:
        return say("cli.games.record")
    if game["result"]:
        return say("cli.games.over")
    return say("cli.games.playing" if game["started"] else "cli.games.lobby")
