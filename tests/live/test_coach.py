"""The coach at a live table, and the review of a finished game."""

import json
from itertools import pairwise

import pytest

import passgo
from passgo import editions
from passgo.api import coaching
from passgo.errors import IllegalAction, InvalidSetup
from passgo.live.refusals import Conflict, TooMany, Unavailable
from tests.cli.test_verify import record_of
from tests.live.harness.client import refused
from tests.live.harness.requests import ANN, OPEN, accepted
from tests.reviewed import chances_in, review
from tests.server.test_records import FINISHED

DEEDS = {"37": {"owner": 0}, "39": {"owner": 1}}
POSITION = {"edition": "abba", "players": [{}, {}], "deeds": DEEDS}
TRADE = {"player": 1, "to": 0, "give": {"deeds": [39]}, "take": {"cash": 1}}


def test_the_coach_is_off_until_the_host_turns_it_on(host, client, either_store):
    match = client.found(position=POSITION)
    assert match.view()["coach"] is False
    answers = [match.get("/coach"), match.post("/coach/trade", **TRADE)]
    assert {refused(answer) for answer in answers} == {(Conflict, "coach_off")}
    assert host.thinker.calls == []

    assert match.control(coach=True)["coach"] is True
    assert match.control(paused=False)["coach"] is True
    host.restart()

    match.call_time()
    assert match.rematch().view()["coach"] is True


def test_all_see_the_chances_and_the_awaited_seat_a_hint(client):
    ann = client.found(ANN, OPEN, position=POSITION, coach=True)
    ben = ann.join("Ben")
    assert refused(ann.get("/coach")) == (Conflict, "not_started")
    accepted(ann.post("/start"))
    view = passgo.Game.from_position(POSITION).view(0)

    own, *others = (accepted(one.get("/coach")) for one in (ann, ben, ann.holding(None)))

    assert own == {"seq": 0, "chances": coaching.chances(view), "hint": coaching.hint(view)}
    assert others == [own | {"hint": None}] * 2
    ann.do("resign", 0)
    assert accepted(ben.get("/coach")) == {"seq": 1, "chances": [0, 1], "hint": None}


def test_a_hint_does_not_repeat_a_trade_that_was_refused(client):
    deeds = {space: {"owner": 0} for space in (16, 18, 21)}
    deeds |= {space: {"owner": 1} for space in (19, 23, 24)}
    position = {"players": [{}, {}, {}], "deeds": deeds}
    match = client.found(ANN, ANN, ANN, dice="manual", position=position, coach=True)
    match.do("roll", 0, dice=[4, 6])
    hinted = accepted(match.get("/coach"))["hint"]["action"]
    assert hinted["type"] == "offer"

    accepted(match.send(hinted))
    match.do("reject", hinted["to"], offer=1)

    assert accepted(match.get("/coach"))["hint"]["action"]["type"] != "offer"


def test_what_a_trade_would_do(client):
    match = client.found(position=POSITION, coach=True)

    effect = accepted(match.post("/coach/trade", **TRADE))

    assert effect["before"] == accepted(match.get("/coach"))["chances"]
    assert effect["after"][0] > effect["before"][0]
    for wrong in ({"give": {"deeds": [37]}}, {"to": 9}, {"player": 9}, {"take": {"gold": 1}}):
        assert refused(match.post("/coach/trade", **TRADE | wrong))[0] is IllegalAction
    assert refused(match.post("/coach/trade", player=0)) == (InvalidSetup, "key_missing")
    assert match.view()["seq"] == 0


def test_a_review_leaves_out_what_was_taken_back(client):
    match = client.found(edition="junior-party", dice="manual")
    match.do("roll", 0, dice=[5])
    accepted(match.send({"type": "take_back"}))
    match.do("roll", 0, dice=[1])
    match.do("roll", 1, dice=[2])
    position = match.view()["position"]
    assert refused(match.get("/review")) == (Conflict, "not_over")
    match.call_time()

    moments = accepted(match.holding(None).get("/review"))["moments"]

    told = [(moment["seq"], moment["turn"], moment["player"]) for moment in moments]
    assert told == [(0, 0, 0), (3, 1, 0), (4, 2, 1), (5, 2, 0)]
    assert moments[2]["chances"] == chances_in(editions.built_in("junior-party"), position)


def test_an_imported_game_has_a_review(client):
    record = json.loads(FINISHED.read_bytes())

    found = accepted(client.open(FINISHED.read_bytes()).get("/review"))

    series = [moment["chances"] for moment in found["moments"]]
    assert [sum(chances) for chances in series] == pytest.approx([1] * len(series))
    assert series[-1][record["result"]["winners"][0]] == 1
    assert found["turning_points"] == coaching.turning_points(series)
    assert len(found["turning_points"]) == 3


def test_a_long_games_review_is_thinned_evenly():
    game = passgo.Game("abba", 2, seed=1, rules={"max_rounds": 200, "starting_cash": 900_000})
    record = record_of(game)

    found = review(editions.built_in("abba"), record["start"], record["steps"], [0])

    turns = [moment["turn"] for moment in found["moments"]]
    assert (len(turns), turns[0], turns[-1]) == (300, 0, 400)
    assert {later - turn for turn, later in pairwise(turns)} <= {1, 2}


def test_only_so_many_questions_wait_and_the_tables_go_on(limited):
    client = limited(questions=1)
    first, second = (client.found(coach=True).holding(None) for _ in range(2))
    with client.host.thinker.holding("chances"):
        alike = [first.get("/coach") for _ in range(3)]

        assert refused(second.get("/coach")) == (TooMany, "too_many_requests")
        assert client.found().do("roll", 0)["seq"] == 1

    assert [accepted(answer)["seq"] for answer in alike] == [0] * 3
    assert client.host.thinker.calls == ["chances"]
    assert accepted(second.get("/coach"))["seq"] == 0


def test_a_question_that_failed_can_be_asked_again(host, client):
    match = client.found(coach=True)
    with host.thinker.failing("chances", "cannot_think"):
        assert refused(match.get("/coach")) == (Unavailable, "cannot_think")

    assert accepted(match.get("/coach"))["hint"]
