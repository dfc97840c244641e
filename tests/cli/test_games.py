"""`passgo games`, beside a running server and without one."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from passgo.storage import upkeep
from passgo.storage.folder import FILE_NAME, lock_folder
from tests.live.conftest import no_tracebacks  # noqa: F401
from tests.server.client import ANN, OPEN, accepted, refused
from tests.server.threaded import Threaded

FIRST_RELEASE = Path(__file__).parents[1] / "server/stored/games-1.sqlite3"


@pytest.fixture
def server(tmp_path):
    with Threaded(tmp_path) as running:
        yield running


@pytest.fixture
def games(command, tmp_path):
    return lambda *arguments: command("games", *arguments, "--data", tmp_path)


def rows(games, *options):
    status, out, _ = games("list", *options)
    assert status == 0
    return [line.split("\t") for line in out.splitlines()]


def test_every_game_has_one_line_of_plain_text(server, games):
    over, lobby, damaged = (server.client.found(*seats) for seats in ([], [ANN, OPEN], []))
    over.call_time()
    playing = server.client.found()
    server.sql("UPDATE games SET seats = '[' WHERE id = ?", damaged.id)
    obeyed = r"\u001b[2J\n\t\u202eÅsa"
    server.sql("UPDATE games SET seats = replace(seats, 'Ann', ?) WHERE id = ?", obeyed, lobby.id)
    for day, match in enumerate((damaged, lobby, playing, over)):
        server.sql("UPDATE snapshots SET updated = ? WHERE game = ?", day * 86400, match.id)

    assert rows(games) == [
        [over.id, "1970-01-04", "over", "abba", "0", "Ann, Ben"],
        [playing.id, "1970-01-03", "playing", "abba", "0", "Ann, Ben"],
        [lobby.id, "1970-01-02", "lobby", "abba", "0", r"\x1b[2J\n\t\u202eÅsa"],
        [damaged.id, "1970-01-01", "unreadable"],
    ]
    *readable, last = json.loads(games("list", "--json")[1])["games"]
    assert readable == accepted(server.client.get("/api/games"))["games"]
    assert last == {"id": damaged.id, "updated": 0}


def test_a_running_server_notices_a_deletion(server, games):
    first, watched = server.client.found(), server.client.found()
    first.call_time()
    again = first.rematch()
    again.view()

    assert games("delete", f" {again.id[:8].upper()}", again.id)[:2] == (0, "Games deleted: 1\n")
    assert (refused(again.get()), first.view()["rematch"]) == ((404, "no_such_game"), None)

    with watched.page() as feed:
        games("delete", watched.id)
        assert feed.closing() == (4404, "no_such_game")


@pytest.mark.parametrize("kind", ["roll", "end_turn"], ids=["legal", "illegal"])
def test_the_next_action_in_a_deleted_game_is_told_so(server, games, kind):
    match = server.client.found(first=0)
    match.view()

    games("delete", match.id)

    assert refused(match.send({"type": kind, "player": 0})) == (404, "no_such_game")


def test_a_slip_deletes_nothing(server, games):
    game = server.client.found().id
    slips = [[], [game, "0" * 24], [game[:7]], [""], ["\udcff" * 8], ["--older-than", 0]]

    for slip in [*slips, [game, "--older-than", 1]]:
        status, out, errors = games("delete", *slip)
        assert (status, out, errors.count("\n")) == (2, "", 1)

    assert [row[0] for row in rows(games)] == [game]


def test_a_game_that_is_played_while_old_ones_are_deleted_stays(server, games, monkeypatch):
    old, woken, older = (server.client.found() for _ in range(3))
    for days, match in enumerate((woken, old, older), 3):
        aging = "UPDATE snapshots SET updated = updated - ? * 86400 WHERE game = ?"
        server.sql(aging, days, match.id)
    # The server gets its turn to write after every game.
    monkeypatch.setattr(upkeep, "SECONDS_TO_WRITE", 0)
    pauses = iter([lambda: woken.do("roll", 0), woken.view])
    clock = SimpleNamespace(
        time=time.time, monotonic=time.monotonic, sleep=lambda _: next(pauses)()
    )
    monkeypatch.setattr(upkeep, "time", clock)

    assert games("delete", "--older-than", 2)[1] == "Games deleted: 2\n"
    assert [row[0] for row in rows(games)] == [woken.id]


def test_a_backup_overwrites_nothing(server, games, tmp_path):
    (tmp_path / "old").write_text("kept")

    assert "already exists" in games("backup", tmp_path / "old")[2]
    assert "Cannot write" in games("backup", tmp_path / "absent/new")[2]
    assert (tmp_path / "old").read_text() == "kept"


def test_a_folder_without_games_is_named_and_left_alone(games, tmp_path):
    for arguments in (["list"], ["delete", "0" * 8], ["backup", tmp_path / "copy"]):
        status, _, errors = games(*arguments)
        assert (status, f"no saved games in {tmp_path}" in errors) == (2, True)
    assert list(tmp_path.iterdir()) == []

    (tmp_path / FILE_NAME).write_text("Not a database at all, but some notes.")
    assert "not a passgo database" in games("list")[2]


def test_the_first_releases_database_is_migrated_only_to_delete(games, tmp_path):
    def read(file, query):
        with closing(sqlite3.connect(tmp_path / file)) as database:
            return database.execute(query).fetchall()

    shutil.copyfile(FIRST_RELEASE, tmp_path / FILE_NAME)
    first, *others = rows(games)
    with closing(lock_folder(tmp_path)):
        assert games("backup", tmp_path / "copy")[0] == 0
        assert "Another passgo" in games("delete", first[0])[2]
    assert read("copy", "PRAGMA user_version") == read(FILE_NAME, "PRAGMA user_version") == [(1,)]

    assert games("delete", first[0])[0] == 0

    assert sorted(rows(games)) == sorted(others)
    size = sum(len(step.encode()) + 1 for (step,) in read(FILE_NAME, "SELECT step FROM steps"))
    assert read(FILE_NAME, "SELECT sum(size) FROM snapshots") == [(size,)]
