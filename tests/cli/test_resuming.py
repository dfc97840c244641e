"""Stop the process at any point, start it again, and every game goes on."""

import signal
import socket
import sqlite3
import time
from contextlib import closing

import pytest

from tests.server.client import A_MOMENT, STEADY, Client, Match, accepted
from tests.server.threaded import Threaded
from tests.serving import Served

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


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP])
def test_after_any_polite_stop_the_one_file_holds_everything(served, client, tmp_path, how):
    match = client.found()
    match.do("roll", 0)

    assert (served.end(how), served.errors) == (0, "")

    assert sorted(file.name for file in tmp_path.iterdir()) == ["games.lock", "games.sqlite3"]
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database:
        assert database.execute("SELECT game, seq FROM steps").fetchall() == [(match.id, 1)]


@pytest.mark.slow
def test_ctrl_c_is_quiet_even_pressed_twice_with_a_request_half_sent(served, client):
    with socket.create_connection(("127.0.0.1", served.port)) as slow:
        slow.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        accepted(client.get("/api/home"))
        served.process.send_signal(signal.SIGINT)
        time.sleep(A_MOMENT)

        assert (served.stop(), served.errors) == (0, "")


@pytest.mark.slow
def test_a_kill_keeps_the_clock_where_the_last_step_left_it(served, client):
    match = client.found(rules={"variant": "timed"})
    with match.page():
        before = match.once(lambda view: view["clock"]["left"] < 3599.9)["clock"]["left"]
        match.do("roll", 0)
        served.kill()

    with Threaded(served.data) as restarted:
        clock = Match(restarted.client, match.id, match.key).view()["clock"]

    assert not clock["running"]
    assert 0 < clock["left"] <= before
