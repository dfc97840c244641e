"""The same games and board as the second release kept them. Never rewrite a file in `stored/`.

They are in a database of schema 2, in the static site's IndexedDB, and in a backup file.
`games-2.json` has what each key was shown. tests/server/test_stored.py has the first release's.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from passgo.records.reading import read_record
from passgo.records.verifying import checks
from passgo.storage.folder import FILE_NAME
from passgo.storage.store import SqliteStore
from tests.live.harness.backups import outcomes, restoring
from tests.live.harness.client import Client, Match
from tests.live.harness.host import InlineHost
from tests.live.harness.requests import accepted
from tests.site.shelf import DictShelfStore

STORED = Path(__file__).with_name("stored")
THEN = json.loads((STORED / "games-2.json").read_bytes())
GAMES = THEN["games"]
# These last only as long as the host.
FLEETING = {"votes", "settled", "own_bots"}


@pytest.fixture(params=["database", "site", pytest.param("backup", marks=pytest.mark.slow)])
def client(request, tmp_path):
    store = None
    if request.param == "database":
        shutil.copyfile(STORED / "games-2.sqlite3", tmp_path / FILE_NAME)
        store = SqliteStore(tmp_path)
    if request.param == "site":
        store = DictShelfStore(json.loads((STORED / "games-2.shelf.json").read_bytes()))
    with closing(InlineHost(store)) as host:
        client = Client(host)
        if request.param == "backup":
            restored = accepted(restoring(client, (STORED / "games-2.backup.jsonl").read_bytes()))
            assert set(outcomes(restored["games"])) == {"restored"}
        yield client


def holders(client, name):
    return [Match(client, GAMES[name]["id"], key) for key in GAMES[name]["views"]]


def known(now, then):
    """A later version may say more."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known(now.get(key), then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list):
        return [known(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_every_game_and_board_is_as_it_was(client):
    assert {game["id"] for game in client.games()} == {game["id"] for game in GAMES.values()}
    assert accepted(client.ask("GET", "/api/boards", is_owner=True))["boards"] == THEN["boards"]
    for name, game in GAMES.items():
        for match in holders(client, name):
            then = {
                key: part for key, part in game["views"][match.key].items() if key not in FLEETING
            }
            assert known(match.view(), then) == then, name
        assert known(match.messages(), game["messages"]) == game["messages"], name
        assert known(match.get("/record").json(), game["record"]) == game["record"], name


def test_a_secret_limit_still_bids(client):
    ann, _, cal = holders(client, "auction with a bid limit")
    ann.control(paused=False)

    cal.do("bid", 2, amount=30)
    ann.wait_for_step()

    assert ann.view()["position"]["auction"]["bidder"] == 1


def test_a_last_round_ends_in_a_record_that_follows_from_the_seed(client):
    ben, _, _, cal = holders(client, "creator voted out")
    ben.control(paused=False)

    for match, seat in ((ben, 1), (cal, 2)):
        accepted(match.post(f"/seats/{seat}", stand_in=True))

    assert ben.result()
    assert all(check.holds for check in checks(read_record(ben.get("/record").text.encode())))


def test_a_rematch_starts_when_the_invited_player_says_yes(client):
    _, earlier = holders(client, "finished by a vote")

    assert earlier.rematch("/lobby").view()["decision"]
