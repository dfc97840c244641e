"""What a host really answers and feeds is just as it is declared."""

import json
from base64 import b64encode
from contextlib import closing

import pytest

from build_support import ROOT
from passgo import editions
from passgo.protocol.answers import Error
from passgo.protocol.checking import conforms, wrong_field
from passgo.protocol.operations import OPERATIONS
from passgo.protocol.records import GameRecord
from passgo.protocol.views import FromFeed
from tests.live.harness import client as harness
from tests.live.harness.host import InlineHost
from tests.live.harness.requests import ANN, OPEN, STEADY, accepted

STORED = ROOT / "tests/server/stored"


@pytest.fixture
def answered(monkeypatch):
    """The operations that have been answered. Each answer is checked as it goes by."""
    names, outcome = set(), harness._outcome

    async def checked(operation, call):
        answer = await outcome(operation, call)
        if isinstance(answer, str):
            assert wrong_field(operation.answer, json.loads(answer)) is None, answer
            names.add(operation.name)
        return answer

    monkeypatch.setattr(harness, "_outcome", checked)
    return names


@pytest.fixture
def client(answered, monkeypatch):
    monkeypatch.setattr("passgo.api.game.read_seed", lambda _seed: bytes(32))
    with closing(InlineHost()) as host:
        yield harness.Client(host)


def test_every_operation_is_answered_as_declared(client, answered):
    ask_the_host(client)
    edit_a_board(client)
    ann, ben = gather(client)
    with ann.page(chat=True) as feed:
        ben.write("Good luck!")
        accepted(ann.post("/chat", reaction="love"))
        ann.messages()
        play(ann, ben)
        feed.say(ping=1)
    accepted(ann.get("/review"))
    accepted(ann.get("/review/progress"))
    accepted(ann.post("/branch", seq=1))
    assert accepted(ann.get("/tally"))["people"]
    accepted(ann.post("/rematch"))
    accepted(ann.post("/rematch/lobby"))
    client.open(ann.record()).view()
    client.games()
    line = accepted(ann.ask("GET", "/backup", is_owner=True))
    accepted(client.ask("POST", "/api/backups", f"{json.dumps(line)}\n?".encode(), is_owner=True))
    assert conforms(Error, ben.delete().json())
    accepted(ann.delete())

    assert answered == OPERATIONS.keys()
    assert [message for message in feed.heard if not conforms(FromFeed, message)] == []
    assert {next(iter(message)) for message in feed.heard} == {"seq", "view", "chat", "pong"}


def ask_the_host(client):
    accepted(client.ask("GET", "/health"))
    own = {"file": "own.toml", "data": editions.built_in("abba").data}
    accepted(client.ask("POST", "/api/editions", own, is_owner=True))
    accepted(client.ask("GET", "/api/home"))
    accepted(client.ask("POST", "/api/lan", {"address": None}, is_owner=True))
    position = {"edition": "abba", "players": ["Ann", "Ben"], "decks": {"chance": ["repairs"]}}
    accepted(client.post("/api/positions", position))


def edit_a_board(client):
    draft = {"data": editions.built_in("junior-party").data}
    board = draft | {"id": f"board-{'0' * 32}"}
    accepted(client.ask("POST", "/api/boards", board, is_owner=True))
    accepted(client.ask("GET", "/api/boards", is_owner=True))
    accepted(client.ask("DELETE", f"/api/boards/{board['id']}", is_owner=True))
    for path in ("check", "trial", "export", "sheet/export"):
        accepted(client.post(f"/api/drafts/{path}", draft))
    accepted(client.post("/api/drafts/import", b'extends = "abba"'))
    sheet = b64encode(b"space,name,mood\n1,Zoo,glad").decode()
    accepted(client.post("/api/drafts/sheet/import", draft | {"sheet": sheet}))
    accepted(client.post("/api/drafts/games", {"board": board, "game": {"seats": [ANN, OPEN]}}))
    position = b64encode(b'{"edition": "abba", "players": ["Ann", "Ben"]}').decode()
    accepted(client.post("/api/drafts/positions", {"board": board, "position": position}))


def gather(client):
    wishes = {"rules": {"variant": "timed"}, "position": {"players": [{}, {}, {}]}}
    ann = client.found(ANN, OPEN, OPEN, dice="manual", turn_seconds=60, coach=True, **wishes)
    for path in ("", "/table", "/summary", "/record", "/invite"):
        accepted(ann.get(path))
    ben = ann.join("Ben")
    accepted(ann.post("/seats/2", **STEADY))
    code = accepted(ben.post("/seats/1/transfer"))["url"].partition("#claim=")[2]
    accepted(ben.post("/claim", code=code))
    accepted(ann.ask("POST", "/key", {}, is_owner=True))
    accepted(ann.post("/start"))
    return ann, ben


def play(ann, ben):
    accepted(ann.post("/check", action={"type": "roll", "player": 0, "dice": [1, 2]}))
    ann.do("roll", 0, dice=[1, 2])
    assert accepted(ann.get("/coach"))["hint"]
    accepted(ann.post("/seats/0/bid_limit", amount=None))
    ann.do("buy", 0)
    accepted(ann.post("/coach/trade", player=0, to=1, give={"deeds": [3]}))
    ann.do("offer", 0, to=2, give={"deeds": [3]}, take={"cash": 300})
    accepted(ann.get("/coach/odds"))
    ann.control(coach=False)
    ben.vote("last_round")
    ann.call_time()
    accepted(ben.post("/seats/1/leave"))


@pytest.mark.parametrize(("edition", "variant"), [("abba", "short"), ("junior-party", "older")])
def test_every_view_of_a_game_played_by_its_hints_is_as_declared(client, edition, variant):
    rules = {"variant": variant, "max_rounds": 12}
    match = client.found(ANN, ANN, edition=edition, rules=rules, coach=True, first=None)
    accepted(match.get("/table"))

    with match.page() as feed:
        while not match.result():
            accepted(match.send(accepted(match.get("/coach"))["hint"]["action"]))

    assert [message for message in feed.heard if not conforms(FromFeed, message)] == []
    assert len(feed.steps) > 20


def test_a_debt_and_a_taking_back_are_viewed_as_declared(client):
    players = [{"cash": 0, "at": 1}, {}]
    position = {"players": players, "deeds": {"39": {"owner": 0}, "5": {"owner": 1}}}
    match = client.found(ANN, ANN, dice="manual", position=position)
    roll = {"type": "roll", "player": 0, "dice": [1, 3]}
    assert accepted(match.post("/check", action=roll)) == {"leads_to": "debt"}
    accepted(match.send(roll))

    view = match.view()

    assert view["plan"]
    assert view["undo"]
    accepted(match.send({"type": "take_back"}))


def test_the_stored_records_are_as_declared():
    records = map(json.loads, (STORED / "records-1.jsonl").read_bytes().splitlines())

    assert {wrong_field(GameRecord, record) for record in records} == {None}
