"""A user's bot that hangs is stopped, and one that is only slow is not."""

import _thread
import os
import signal
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

import passgo
from passgo.analysis.simulation import stopping
from passgo.analysis.simulation.watching import Watch, enter
from passgo.api.play import Calls
from tests.analysis.simulating import bot_file, hanging, simulate, started
from tests.server.client import eventually
from tests.serving import PATIENCE, command_line

HANGS = {
    "loop": "while True: pass",
    "sleep": "time.sleep(10_000)",
    "lock": "threading.Event().wait()",
}
SWALLOWS = """while True:
            try: time.sleep(10_000)
            except: pass"""
NEVER_STOPS = "os.system('sleep 10000')"


def looked_at(seconds, looks, between):
    """The watch's verdict on this thread, which does `between` before each of so many looks."""
    calls, left = Calls(), iter(range(looks))

    def wait(pause):
        look = next(left, None)
        if look is not None:
            between(calls, look)
        return look is None

    watch = Watch(calls, seconds, lambda seat, frames: (seat, frames[0].name))
    return enter(lambda: watch.wait(threading.current_thread(), SimpleNamespace(wait=wait)))


@pytest.mark.parametrize(("looks", "verdict"), [(240, None), (241, (3, "<lambda>"))])
def test_a_call_has_all_of_its_minute(looks, verdict):
    assert looked_at(60, looks, lambda calls, look: look or calls.begin(3)) == verdict


def test_each_call_has_its_own_time_and_built_in_bots_use_none_of_it():
    assert looked_at(1, 100, lambda calls, look: look % 10 or calls.begin(0)) is None
    assert looked_at(1, 100, lambda calls, look: calls.end() if look else calls.begin(0)) is None


@pytest.mark.parametrize(
    ("source", "module", "is_hung"),
    [
        ("def choose():\n    return input()", "mine", False),
        ("def choose():\n    return look()", "bdb", False),
        ("def choose():\n    return look()\n    input()", "mine", True),
    ],
)
def test_waiting_for_a_person_is_no_hang(source, module, is_hung):
    calls, answers = Calls(), iter([False] * 50 + [True])
    calls.begin(0)

    def look():
        over = SimpleNamespace(wait=lambda _: next(answers))
        return Watch(calls, 1, lambda *_: True).wait(threading.current_thread(), over)

    names = {"__name__": module, "input": look, "look": look}
    exec(source, names)
    assert bool(enter(names["choose"])) == is_hung


@pytest.fixture(params=["with signals", "as on Windows"])
def either_way(request, monkeypatch):
    if request.param == "as on Windows":
        for name in ("pthread_kill", "SIGURG", "SIGALRM"):
            monkeypatch.delattr(signal, name)


def run(bot, **options):
    options = {"seed": 2, "jobs": 1, "bot_seconds": 1} | options
    return passgo.simulate("junior-party", ["random", bot], 2, **options)


@pytest.mark.slow
@pytest.mark.parametrize("hang", [*HANGS.values(), SWALLOWS], ids=[*HANGS, "swallows"])
def test_one_job_names_the_bot_and_the_line_and_can_play_again(tmp_path, either_way, hang):
    with pytest.raises(passgo.PassgoError) as stopped:
        run(hanging(tmp_path, hang))
    line = 8 if hang == SWALLOWS else 7
    assert (stopped.value.code, stopped.value.params["seed"]) == ("bot_hung", "2")
    assert "stuck.py hung as Seat 1" in stopped.value.message
    assert f"after 1 s (stuck.py, line {line})" in stopped.value.message
    assert run(lambda: passgo.bot("random"), bot_seconds=60).games == 2


@pytest.mark.slow
def test_a_loop_that_is_left_behind_in_its_thread_is_ended(tmp_path, monkeypatch):
    monkeypatch.delattr(signal, "pthread_kill")
    stage = stopping._stage()
    with pytest.raises(passgo.PassgoError, match="hung"):
        run(hanging(tmp_path, HANGS["loop"]))
    eventually(lambda: not stage.is_alive())


@pytest.mark.slow
@pytest.mark.parametrize("method", ["__init__", "observe"])
def test_every_call_is_watched(tmp_path, method):
    with pytest.raises(passgo.PassgoError, match=r"hung as Seat 1.*stuck.py, line 7"):
        run(hanging(tmp_path, HANGS["sleep"], method))


@pytest.mark.slow
def test_a_file_that_never_loads_is_named(tmp_path):
    with pytest.raises(passgo.InvalidSetup, match=r"Gave up loading .*\(mine.py, line 1\)"):
        run(str(bot_file(tmp_path, "while True: pass")))


@pytest.mark.slow
@pytest.mark.parametrize("hang", [HANGS["loop"], NEVER_STOPS], ids=["loop", "native"])
def test_the_command_stops_a_bot_in_a_worker(tmp_path, hang):
    bots = f"random,{hanging(tmp_path, hang)}"
    options = "junior-party --games 4 --jobs 2 --seed 2 --bot-seconds 1 --bots"
    status, out, errors = simulate(tmp_path, *options.split(), bots)
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert "--seed 2 --games 1" in errors
    assert "(stuck.py, line 7)" in errors


@pytest.mark.slow
def test_a_comparison_stops_it_too(tmp_path):
    bots = ["random", hanging(tmp_path, HANGS["sleep"])]
    with pytest.raises(passgo.PassgoError, match=r"hung.*line 7"):
        passgo.compare("junior-party", bots, 2, changes={"money.fine": 2}, bot_seconds=1)


@pytest.mark.slow
def test_time_that_the_whole_process_sleeps_through_is_not_counted(tmp_path):
    """The process is frozen in mid-call for longer than the limit, and is given all of it after."""
    nap = "if not Stuck.woke: Stuck.woke = True; signal.raise_signal(signal.SIGSTOP)"
    bots = f"random,{hanging(tmp_path, nap + '; time.sleep(0.5)')}"
    options = "simulate junior-party --games 1 --jobs 1 --bot-seconds 4 --bots"
    with started(command_line(*options.split(), bots), tmp_path) as process:
        os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        time.sleep(5)
        process.send_signal(signal.SIGCONT)
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, errors


def test_ctrl_c_is_not_taken_for_a_hang(either_way):
    def make():
        _thread.interrupt_main()
        while True:
            time.sleep(0.01)

    with pytest.raises(KeyboardInterrupt) as stopped:
        run(make, bot_seconds=600)
    assert stopped.value.report.games == 0


def test_a_bot_may_run_a_simulation_of_its_own(either_way):
    def make():
        assert run(lambda: passgo.bot("random")).games == 2
        return passgo.bot("random")

    assert run(make, bot_seconds=600).games == 2


@pytest.mark.parametrize("seconds", [60, 0, None])
def test_a_bot_keeps_the_main_thread_and_the_signals_are_put_back(seconds):
    def make():
        assert threading.current_thread() is threading.main_thread()
        return passgo.bot("random")

    run(make, bot_seconds=seconds)
    assert signal.getsignal(signal.SIGURG) == signal.SIG_DFL


@pytest.mark.parametrize("is_main", [True, False])
def test_a_bot_may_use_what_is_tied_to_the_callers_thread(either_way, is_main):
    def program():
        with closing(sqlite3.connect(":memory:")) as notes:
            notes.execute("CREATE TABLE games (number)")

            def make():
                notes.execute("INSERT INTO games VALUES (1)")
                return passgo.bot("random")

            run(make, bot_seconds=600)
            return notes.execute("SELECT count(*) FROM games").fetchone()

    with ThreadPoolExecutor(1) as thread:
        assert (program() if is_main else thread.submit(program).result()) == (2,)


@pytest.mark.slow
def test_a_loop_in_the_callers_thread_is_stopped_without_a_signal():
    def make():
        while True:
            pass

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(run, make).exception().code == "bot_hung"


@pytest.mark.parametrize("seconds", [-1, True, "5", float("nan"), float("inf")])
def test_a_limit_that_is_no_number_of_seconds_is_refused(seconds):
    with pytest.raises(passgo.InvalidSetup, match="bot_seconds must be a number from 0"):
        run("random", bot_seconds=seconds)
