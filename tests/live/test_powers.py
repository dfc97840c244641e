"""Every cell of the manual's table of who may do what, and how the powers move."""

from contextlib import ExitStack

import pytest

from passgo.live.refusals import Forbidden, Unauthorized
from tests.live.harness.client import refused
from tests.live.harness.requests import ANN, BEN, OPEN, STEADY, accepted
from tests.manual.pages import text_of

TIME_UP = {"type": "time_up"}
# Cal has seat 2, and is never connected.
DEEDS = {
    "Start the game": lambda who: who.post("/start"),
    "Free or fill a guest's seat in the lobby": lambda who: who.post("/seats/2", bot="easy"),
    "Pause, and change the table's settings": lambda who: who.post("/controls", paused=True),
    "Let a bot play for someone who is not connected": lambda who: who.post(
        "/seats/2", stand_in=True
    ),
    "Move the seat of someone who is not connected": lambda who: who.post("/seats/2/transfer"),
    "End the game without a vote": lambda who: who.send(TIME_UP),
    "Propose and vote": lambda who: who.post("/votes", motion="finish"),
    "Delete the game": lambda who: who.delete(),
}


def cells():
    table = text_of("together.md").partition("## Who may do what")[2].partition("## ")[0]
    lines = [line for line in table.splitlines() if line.startswith("|")]
    heading, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    assert [row[0] for row in rows] == list(DEEDS)
    return [(row[0], *cell) for row in rows for cell in zip(heading[1:], row[1:], strict=True)]


@pytest.mark.parametrize("has_moved", [False, True], ids=["first device", "second device"])
@pytest.mark.parametrize(("deed", "role", "allowed"), cells())
def test_the_manuals_table(client, clock, deed, role, allowed, has_moved):
    ann = client.found(ANN, OPEN, OPEN, first=1)
    ben, _ = ann.join("Ben"), ann.join("Cal")
    ann = ann.moved(0) if has_moved else ann
    if deed not in list(DEEDS)[:2]:
        accepted(ann.post("/start"))
    who = {"The creator": ann, "A creator who has left": ann, "A watcher": ann.holding(None)}
    with ExitStack() as connected:
        if "away" not in role:
            connected.enter_context(ann.page())
            clock.advance(500)
        if "left" in role:
            accepted(ann.post("/seats/0/leave"))
        if "away" in role:
            clock.advance(500 if allowed == "no" else 20)
        if allowed == "after 2 minutes":
            clock.advance(99)
            assert refused(DEEDS[deed](ben))[0] is Forbidden
            clock.advance(1)

        answer = DEEDS[deed](who.get(role, ben))

    assert answer.is_success == (allowed != "no"), answer.text
    assert answer.is_success or refused(answer)[0] in {Forbidden, Unauthorized}


def test_the_powers_leave_the_old_device_with_the_creators_seat_alone(host, client, either_store):
    laptop = client.found(ANN, BEN, {"name": "Cal"})

    assert laptop.moved(1).view()["powers"] == ["vote"]
    phone = laptop.moved(0)
    host.restart()

    assert (phone.view()["creator"], laptop.view()["creator"]) == (True, False)
    assert refused(laptop.send(TIME_UP)) == (Forbidden, "creator_only")
    phone.call_time()


def test_a_creator_in_a_chat_app_cannot_be_unseated(client, clock):
    ann = client.found(ANN, OPEN, OPEN)
    ben = ann.join("Ben")
    ben.page()
    clock.advance(119)

    assert ben.view()["host"]
    assert refused(ben.post("/seats/0/transfer")) == (Forbidden, "seat_not_held")
    clock.advance(1000)
    for change in ({"open": True}, {"bot": "steady"}):
        assert refused(ben.post("/seats/0", **change)) == (Forbidden, "creators_seat")
    with ann.page() as feed:
        assert (feed.view["yours"], feed.view["host"], ben.view()["host"]) == ([0], True, False)


def test_a_creator_who_lost_their_key_gets_the_seat_back_with_its_powers(client, clock):
    ann, ben = client.pair()
    with ben.page() as feed:
        assert clock.advance(500, until=lambda: "reissue" in feed.view["powers"]) == 120

        found = ben.moved(0)

        assert feed.view["powers"] == ["vote"]
    assert (found.view()["yours"], found.view()["creator"]) == ([0], True)
    assert (ann.view()["powers"], ann.view()["unseated"]) == ([], "moved")


def test_the_first_device_helps_a_lone_creator_whose_second_is_lost(client, clock):
    laptop = client.found(ANN, STEADY)
    laptop.moved(0)
    owners = laptop.holding(accepted(laptop.ask("POST", "/key", is_owner=True))["key"])
    assert owners.view()["yours"] == [0]
    clock.advance(120)

    assert laptop.moved(0).view()["creator"]


@pytest.mark.parametrize("change", [{"open": True}, {"bot": "steady"}])
def test_a_creator_who_frees_their_seat_shares_the_powers(client, change):
    ann = client.found(ANN, OPEN, OPEN, first=None)
    ben, _ = ann.join("Ben"), ann.join("Cal")
    with ann.page():
        view = accepted(ann.post("/seats/0", **change))

        assert view["powers"] == ["control", "reissue", "end"]
        accepted(ben.post("/start"))


def test_a_creator_who_takes_a_seat_brings_the_powers_to_it(client):
    board = client.found(OPEN, OPEN)
    ben = board.join("Ben")
    accepted(board.post("/join", name="Ann"))

    assert board.moved(1).view()["creator"]
    assert (board.view()["host"], ben.view()["host"]) == (False, False)


def test_a_creator_who_resigns_by_the_action_shares_the_powers(client):
    ann, ben = client.pair(STEADY, first=1)

    ann.do("resign", 0)

    assert "end" in ann.view()["powers"]
    assert "end" in ben.view()["powers"]


def test_a_creator_who_left_keeps_a_table_of_bots_and_a_finished_game(client):
    alone, (ann, _) = client.found(ANN, STEADY, STEADY), client.pair()
    with alone.page():
        accepted(alone.post("/seats/0/leave"))
        alone.call_time()
    accepted(ann.post("/seats/0/leave"))

    assert accepted(ann.delete()) == {}


def test_whoever_loses_a_seat_is_told_why(host, client, either_store):
    ann = client.found(ANN, OPEN, OPEN)
    ben, cal = ann.join("Ben"), ann.join("Cal")
    accepted(ann.post("/seats/1", open=True))
    accepted(cal.post("/seats/2/leave"))
    host.restart()

    assert [who.view()["unseated"] for who in (ann, ben, cal)] == [None, "removed", None]
    accepted(ben.post("/join", name="Ben"))
    assert accepted(ben.post("/seats/1/leave"))["unseated"] is None


def test_a_code_is_shown_as_waiting_until_it_is_used(client):
    ann, ben = client.pair()
    assert not accepted(ben.post("/seats/1/transfer"))["reachable"]
    code = ben.code_for(1)
    with ann.page() as feed:
        assert [seat["moving"] for seat in feed.view["seats"]] == [False, True]
        accepted(ben.holding(None).post("/claim", code=code))
        assert not feed.view["seats"][1]["moving"]
