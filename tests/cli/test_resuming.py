"""Stop the process at any point, start it again, and every game goes on."""

import itertools
import random
import signal
import socket
import threading
import time

import httpx2
import pytest

import passgo
from tests.server.client import A_MOMENT, ANN, BEN, STEADY, Client, Match, accepted
from tests.serving import Served

KILLS = 3
RICH = {"starting_cash": 1_000_000}


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path) as process:
        yield process


@pytest.fixture
def client(served):
    with Client(served.address) as connection:
        yield connection


def test_after_ctrl_c_a_browser_with_no_key_resumes_mid_auction_on_another_port(served, client):
    match = client.found(dice="manual")
    match.do("roll", 0, dice=[1, 2])
    match.do("decline", 0)
    match.do("bid", 1, amount=10)
    before = match.view()
    client.found(STEADY, STEADY, rules=RICH)
    with match.page():
        assert (served.stop(), served.errors) == (0, "")

    with socket.create_server(("127.0.0.1", served.port)):
        client.base_url = served.start(port=0).address
    assert match.id in [game["id"] for game in accepted(client.get("/api/games"))["games"]]
    stranger = Match(client, match.id, None)
    resumed = stranger.holding(accepted(stranger.post("/key"))["key"])

    assert resumed.view() == before
    resumed.do("pass", 0)
    assert resumed.view()["position"]["deeds"]["3"]["owner"] == 1


def test_ctrl_c_is_quiet_even_pressed_twice_with_a_request_half_sent(served, client):
    with socket.create_connection(("127.0.0.1", served.port)) as slow:
        slow.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        accepted(client.get("/api/home"))
        served.process.send_signal(signal.SIGINT)
        time.sleep(A_MOMENT)

        assert (served.stop(), served.errors) == (0, "")


def test_a_kill_at_any_moment_loses_and_doubles_nothing(served, client):
    match = client.found(ANN, STEADY, BEN, rules=RICH)
    bots = client.found(STEADY, STEADY, rules=RICH)
    chance, ids, answered = random.Random(), itertools.count(), []

    def submit(request):
        response = match.post("/actions", **request)
        # A bot may have moved since the view was fetched.
        if response.status_code != 409:
            answered.append((request, accepted(response)))

    submit({"action": {"type": "roll", "player": 0}, "request_id": next(ids)})
    for _ in range(KILLS):
        bots.view()
        power_cut, request = threading.Timer(chance.uniform(0.1, 0.3), served.kill), None
        power_cut.start()
        with pytest.raises(httpx2.TransportError):  # noqa: PT012
            while True:
                if legal := match.view()["legal"]:
                    request = {"action": chance.choice(legal), "request_id": next(ids)}
                    submit(request)
        power_cut.join()
        client.base_url = served.start(port=0).address
        if request is not None:
            submit(request)

    steps = match.record()["steps"]
    for request, answer in answered:
        assert steps[answer["seq"] - 1] == answer | {"action": request["action"]}
    by_people = [step["seq"] for step in steps if step["action"]["player"] != 1]
    assert by_people == sorted({answer["seq"] for _, answer in answered})
    assert len(by_people) == len({request["request_id"] for request, _ in answered})
    assert_unbroken(bots)
    assert served.errors == ""


def assert_unbroken(bots):
    """The bots go on by themselves, and their game is the one that its seed would have given."""
    seq = bots.view()["seq"]
    bots.once(lambda view: view["seq"] > seq)
    bots.call_time()
    bots.result()
    record = bots.record()
    game = passgo.Game("abba", 2, seed=int(record["seed"], 16), rules=RICH, first=0)
    for step in record["steps"]:
        assert [event.to_dict() for event in game.apply(step["action"])] == step["events"]


def test_a_kill_keeps_the_clock_where_the_last_step_left_it(served, client):
    match = client.found(rules={"variant": "timed"})
    with match.page():
        before = match.once(lambda view: view["clock"]["left"] < 3599.9)["clock"]["left"]
        match.do("roll", 0)
        served.kill()

    client.base_url = served.start(port=0).address

    clock = match.view()["clock"]
    assert not clock["running"]
    assert 0 < clock["left"] <= before
