"""Boards from the editor: the owner's are stored, and a visitor's comes with their game."""

import json
from base64 import b64encode
from copy import deepcopy

import pytest

from passgo import InvalidSetup, editions
from passgo.live.refusals import Conflict, Forbidden, TooMany, Unavailable
from passgo.protocol.boards import LARGEST_BOARD
from tests.live.harness.client import Client, Match, refused
from tests.live.harness.requests import ANN, OPEN, STEADY, accepted

OURS, OTHER = f"board-{'a' * 32}", f"board-{'b' * 32}"


def board(name="Eagle", base="abba"):
    data = deepcopy(editions.built_in(base).data)
    data["spaces"]["1"]["name"] = {"en": name}
    return data


def as_owner(client, method, path, body=None):
    return client.ask(method, path, body, is_owner=True)


def keep(client, data, name=OURS):
    return as_owner(client, "POST", "/api/boards", {"id": name, "data": data})


def kept(client):
    found = accepted(as_owner(client, "GET", "/api/boards"))["boards"]
    return {one["id"]: first_street(one) for one in found}


def first_street(holder):
    return holder["data"]["spaces"]["1"]["name"]["en"]


def bring(client, data, name=OURS, seats=(ANN, STEADY)):
    game = {"seats": list(seats), "first": 0}
    return client.post("/api/drafts/games", {"board": {"id": name, "data": data}, "game": game})


@pytest.mark.usefixtures("either_store")
def test_a_board_is_kept_changed_and_deleted_without_harming_its_game(host, client):
    accepted(keep(client, board()))
    accepted(keep(client, board("Lion", "junior-party"), OTHER))
    wish = {"edition": OURS, "seats": [ANN, OPEN], "first": 0}
    ann = Match(client, **accepted(as_owner(client, "POST", "/api/games", wish)))

    accepted(keep(client, board("Tiger")))
    host.restart()
    assert kept(client) == {OURS: "Tiger", OTHER: "Lion"}
    for _ in range(2):
        accepted(as_owner(client, "DELETE", f"/api/boards/{OURS}"))
    host.restart()

    assert kept(client) == {OTHER: "Lion"}
    assert first_street(accepted(ann.join("Ben").get("/table"))) == "Eagle"
    accepted(ann.post("/start"))
    assert ann.do("roll", 0)["seq"] == 1


def test_the_owner_can_set_up_a_position_on_a_board(client):
    accepted(keep(client, board()))
    position = {"edition": OURS, "players": ["Ann", "Ben"]}

    assert accepted(as_owner(client, "POST", "/api/positions", position))["edition"] == OURS
    accepted(as_owner(client, "POST", "/api/games", {"position": position, "seats": [{}, {}]}))
    assert refused(client.post("/api/positions", position))[1] == "unknown_edition"


def check_on(client, data, raw):
    body = {"board": {"id": OURS, "data": data}, "position": b64encode(raw).decode()}
    return client.post("/api/drafts/positions", body)


def test_a_visitor_can_set_up_a_position_on_a_board_that_comes_along(client):
    data = board()
    data["money"] = {"starting_cash": 777, "salary": 200, "fine": 50}
    position = {"edition": OURS, "players": ["Ann", "Ben"]}

    checked = accepted(check_on(client, data, json.dumps(position).encode("utf-16")))

    assert (checked["saved_as"], checked["players"][0]["cash"]) == (OURS, 777)
    assert refused(client.post("/api/positions", position))[1] == "unknown_edition"


def test_a_position_that_comes_with_a_board_has_the_usual_limit(client):
    raw = b'{"edition": "abba", "players": ["Ann", "Ben"]}'.ljust(100_000)

    accepted(check_on(client, board(), raw))
    assert refused(check_on(client, board(), raw + b" ")) == (InvalidSetup, "file_too_large")


def test_nobody_else_sees_changes_or_starts_the_owners_boards(client):
    accepted(keep(client, board()))

    for request in (
        ("GET", "/api/boards"),
        ("POST", "/api/boards", {"id": OURS, "data": board("Mine")}),
        ("DELETE", f"/api/boards/{OURS}"),
    ):
        assert refused(client.ask(*request)) == (Forbidden, "owner_only")
    answer = client.post("/api/games", {"edition": OURS, "seats": [ANN, STEADY]})

    assert answer.error.params["choices"] == "abba, junior-party, classic"
    assert (
        first_street(
            accepted(Match(client, **accepted(bring(client, board("Mine")))).get("/table"))
        )
        == "Mine"
    )
    assert kept(client) == {OURS: "Eagle"}


def test_a_visitors_board_is_played_again_but_offered_to_nobody(client):
    match = Match(client, **accepted(bring(client, board())))
    match.call_time()

    assert first_street(accepted(match.rematch().get("/table"))) == "Eagle"
    assert first_street(accepted(client.open(match.record()).get("/table"))) == "Eagle"
    home = accepted(client.ask("GET", "/api/home"))
    assert [one["id"] for one in home["editions"]] == list(editions.BUILT_IN)
    assert kept(client) == {}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("look.table", "url(/x)"),
        ("groups.brown.colour", "red;top:0"),
        ("spaces.1.picture", "../x.svg"),
        ("spaces.1.name", "two\nlines"),
        ("money.prefix", "\u202e"),
        ("extends", "other.toml"),
    ],
)
def test_what_is_no_plain_text_colour_or_picture_is_refused(client, path, value):
    data = part = board()
    *tables, key = path.split(".")
    for table in tables:
        part = part[table]
    part[key] = value

    for answer in (bring(client, data), keep(client, data)):
        [fault] = answer.error.params["faults"]
        assert fault["params"]["key"].startswith(path)
    assert (kept(client), client.games()) == ({}, [])


def test_a_board_cannot_pass_for_a_built_in_edition(client):
    assert refused(bring(client, board(), "abba")) == (InvalidSetup, "not_valid")


def test_a_board_past_the_limit_is_refused_before_it_is_checked(client):
    answer = bring(client, {"name": "x" * LARGEST_BOARD})

    assert (answer.error.code, answer.error.params) == ("edition_too_large", {"count": 200_000})


def test_a_full_shelf_takes_a_change_but_no_new_board(client, monkeypatch):
    monkeypatch.setattr("passgo.live.boards.MOST_BOARDS", 1)
    accepted(keep(client, board()))

    assert refused(keep(client, board(), OTHER)) == (Conflict, "too_many_boards")
    accepted(keep(client, board("Tiger")))


def test_the_check_gives_the_faults_and_warnings_with_their_keys(client):
    data = board("")
    data["spaces"]["3"]["rents"][2] = 1

    found = accepted(client.post("/api/drafts/check", {"data": data}))

    assert {
        kind: [(one["code"], one["params"]["key"]) for one in found[kind]] for kind in found
    } == {
        "faults": [("text_blank", "spaces.1.name.en")],
        "warnings": [("rent_falls", "spaces.3.rents")],
    }


def test_checks_are_charged_by_their_size(limited):
    client = limited(requests=5)
    accepted(client.post("/api/drafts/check", {"data": board()}))

    answer = client.post("/api/drafts/check", {"data": board()})

    assert refused(answer) == (TooMany, "too_many_requests")


def test_a_trial_is_a_thinkers_job_and_is_charged_to_its_asker(limited, monkeypatch):
    monkeypatch.setattr("passgo.analysis.trial.MOST_GAMES", 2)
    client, draft = limited(trials=1), {"data": board(base="junior-party")}

    assert accepted(client.post("/api/drafts/trial", draft))["games"] == 2
    assert refused(client.post("/api/drafts/trial", draft)) == (TooMany, "too_many_trials")
    assert client.host.thinker.calls == ["trial"]
    with client.host.thinker.failing("trial", "cannot_think"):
        answer = Client(client.host, "elsewhere").post("/api/drafts/trial", draft)
    assert refused(answer) == (Unavailable, "cannot_check_board")


def test_an_exported_board_is_read_by_the_command_line_and_imported_again(client, tmp_path):
    text = accepted(client.post("/api/drafts/export", {"data": board("Örnen")}))["text"]
    (tmp_path / "ours.toml").write_text(text, encoding="utf-8")

    imported = client.post("/api/drafts/import", text.replace("\n", "\r\n").encode("utf-16"))

    assert editions.load(tmp_path / "ours.toml").data == board("Örnen")
    assert accepted(imported) == {"data": board("Örnen")}


def test_an_imported_file_makes_the_host_read_no_other(client, tmp_path):
    (tmp_path / "base.toml").write_text('extends = "abba"')
    text = f"extends = {json.dumps(str(tmp_path / 'base.toml'))}"

    assert refused(client.post("/api/drafts/import", text.encode()))[1] == "base_not_built_in"


def test_a_sheet_goes_out_and_comes_back_with_its_changes(client):
    draft = {"data": board()}
    text = accepted(client.post("/api/drafts/sheet/export", draft | {"language": "sv"}))["text"]
    sheet = b64encode(text.lstrip("\ufeff").replace("Eagle", "Örnen").encode("cp1252")).decode()

    read = accepted(client.post("/api/drafts/sheet/import", draft | {"sheet": sheet}))

    assert list(read["data"]["spaces"]["1"]["name"].values()) == ["Örnen"]
    assert [notice["code"] for notice in read["notices"]] == ["sheet_code_page"]


def test_a_backups_board_is_restored_once_and_overwrites_nothing(client):
    def restore(data):
        line = {"format": "passgo-backup", "version": 1}
        line["board"] = json.dumps({"id": OURS, "data": data})
        [told] = accepted(as_owner(client, "POST", "/api/backups", line))["games"]
        return told["outcome"]

    outcomes = [restore(data) for data in (board(), board(), board("Tiger"), board("Tiger"), {})]

    assert outcomes == ["restored", "present", "copied", "present", "refused"]
    assert kept(client)[OURS] == "Eagle"
    assert sorted(kept(client).values()) == ["Eagle", "Tiger"]
