"""The time limit's clock."""

import time

from tests.server.client import A_MOMENT, ANN, BEN, OPEN, accepted

TIMED = {"variant": "timed", "minutes": 10}


def stopped_clock(match):
    return match.once(lambda view: not view["clock"]["running"])["clock"]


def test_only_a_timed_game_that_has_started_has_a_clock(client):
    match = client.found(ANN, BEN, OPEN, rules=TIMED)
    assert match.view()["clock"] is None
    assert client.found(rules={"minutes": 10}).view()["clock"] is None

    clock = accepted(match.post("/start"))["clock"]

    assert clock["running"]
    assert match.once(lambda view: view["clock"]["left"] < clock["left"] <= 600)


def test_the_server_calls_time_as_an_ordinary_action(own_server):
    match = own_server(minute=0.01).client.found(rules=TIMED)

    assert match.result()["reason"] == "time"
    assert match.actions() == [{"type": "time_up"}]
    assert match.view()["clock"] == {"left": 0, "running": False}


def test_the_clock_stops_once_time_is_called_though_a_decision_remains(client):
    match = client.found(rules=TIMED, dice="manual", position={"players": [{}, {}]})
    match.do("roll", 0, dice=[1, 2])
    match.call_time()

    with match.page():
        view = match.view()

    assert (view["decision"]["kind"], view["clock"]["running"]) == ("buy", False)


def test_the_clock_stops_with_the_last_players_page_and_runs_with_the_next(client):
    match = client.found(rules=TIMED)
    with match.holding(None).page() as watcher:
        with match.page():
            with match.page():
                pass
            assert match.view()["clock"]["running"]

        stopped = watcher.once(lambda view: not view["clock"]["running"])["clock"]
        time.sleep(A_MOMENT)
        assert match.view()["clock"] == stopped == stopped | {"running": False}

        with match.page() as back:
            assert back.heard[-1]["view"]["clock"]["running"]


def test_an_action_sets_a_stopped_clock_going(client):
    match = client.found(rules=TIMED)
    with match.page():
        pass
    stopped_clock(match)

    match.do("roll", 0)

    assert match.view()["clock"]["running"]


def test_after_a_restart_the_clock_waits_for_its_page_with_the_time_it_had(own_server):
    server = own_server()
    match = server.client.found(rules=TIMED)
    with match.page():
        before = match.once(lambda view: view["clock"]["left"] < 599.9)["clock"]["left"]
        server.restart()

    clock = match.view()["clock"]

    assert not clock["running"]
    assert 0 < clock["left"] <= before
    server.restart()
    assert match.view()["clock"] == clock


def test_a_clock_that_no_page_follows_goes_on_from_where_the_restart_left_it(own_server):
    server = own_server()
    match = server.client.found(rules=TIMED)
    before = match.once(lambda view: view["clock"]["left"] < 599.9)["clock"]["left"]

    server.restart()

    [(stored,)] = server.sql("SELECT clock_left FROM snapshots")
    clock = match.view()["clock"]
    assert clock["running"]
    assert 0 < clock["left"] <= round(stored, 3) <= before


def test_a_running_clock_is_saved_as_it_goes_in_case_of_a_crash(own_server):
    server = own_server(checkpoint=0.02)
    match = server.client.found(rules=TIMED)

    assert match.once(lambda _: server.sql("SELECT 1 FROM snapshots WHERE clock_left < 599.9"))
