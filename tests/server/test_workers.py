"""The processes in which searching bots and the coach think."""

import asyncio
import fcntl
import os
import signal
import subprocess
import sys
import time

import pytest

import passgo
from passgo.live.bots.mind import seed_for
from passgo.live.refusals import Unavailable
from passgo.server.thinkers import WorkerThinker
from tests.server.client import ANN, RANDOM, STEADY, accepted, eventually
from tests.serving import environment

EXPERT = {"bot": "expert"}
SHORT = {"variant": "short", "max_rounds": 8}


@pytest.mark.parametrize("edition", ["abba", "junior-party"])
def test_the_same_seed_gives_the_same_game(client, fixed_seed, edition):
    rules = SHORT if edition == "abba" else {"variant": "older", "max_rounds": 8}
    matches = [client.found(EXPERT, RANDOM, STEADY, edition=edition, rules=rules) for _ in range(2)]

    first, second = ([match.result(), match.record()["steps"]] for match in matches)

    assert first == second


def test_the_expert_plays_there_as_it_would_here_but_never_here(client, fixed_seed, monkeypatch):
    game = passgo.Game("abba", 2, rules=SHORT, first=0)
    result = passgo.play(game, [passgo.bot("expert"), passgo.bot("expert")])
    monkeypatch.setattr("passgo.live.bots.mind.bot", lambda *_: 1 / 0)

    assert client.found(EXPERT, EXPERT, rules=SHORT).result() == result.to_dict()


def test_each_bot_has_a_seed_of_its_own_that_is_not_the_games():
    games = [bytes(32), bytes(31) + b"\1"]

    seeds = {seed_for(game, seat) for game in games for seat in range(8)}

    assert len(seeds - {0, 1}) == 16


@pytest.mark.slow
def test_a_late_answer_is_dropped_and_a_dead_worker_replaced(own_server):
    server = own_server()
    position = {"players": [{"cash": 5000}, {}], "deeds": {"1": {"owner": 1}}}
    match = server.client.found(ANN, EXPERT, position=position)
    assert server.host.thinkers.bots.process is None

    def offer(cash):
        return match.do("offer", 0, to=1, give={"cash": cash}, take={"deeds": [1]})

    def answers():
        return [a["type"] for a in match.actions() if a["type"] in {"accept", "reject"}]

    offer(1)
    eventually(answers)
    worker = server.host.thinkers.bots.process.pid
    os.kill(worker, signal.SIGSTOP)
    try:
        generous = offer(4000)["events"][-1]["id"]
        assert match.stands_still()
        match.do("withdraw", 0, offer=generous)
        offer(2)
    finally:
        os.kill(worker, signal.SIGKILL)

    eventually(lambda: len(answers()) == 2)
    assert answers() == ["reject", "reject"]
    assert server.host.thinkers.bots.process.pid != worker
    assert accepted(match.get())["position"]["deeds"]["1"]["owner"] == 1


def test_a_job_that_fails_or_hangs_spoils_no_other(caplog, capfd):
    async def work(worker):
        process = await worker.run(os.getpid)
        with pytest.raises(Unavailable):
            await worker.run(int, "many")
        await worker.run(os.write, 1, b"a secret")
        assert await worker.run(os.getpid) == process
        worker._timeout = 0.05
        with pytest.raises(Unavailable):
            await worker.run(time.sleep, 60)
        worker._timeout = 30
        assert await worker.run(os.getpid) != process
        await worker.close()

    asyncio.run(work(WorkerThinker(30)))

    assert "ValueError" in caplog.text
    assert capfd.readouterr() == ("", "")


def test_jobs_that_yield_share_one_place_in_the_queue():
    async def work(worker):
        jobs = [worker.run(time.monotonic_ns, yields=number < 5) for number in range(6)]
        moments = await asyncio.gather(*jobs)
        await worker.close()
        return moments

    moments = asyncio.run(work(WorkerThinker(30)))

    assert moments[0] < moments[5] < moments[1]


HOST = """
import asyncio, sys
from passgo.server.thinkers import WorkerThinker
BUSY = "import fcntl; f = open(file, 'w'); fcntl.flock(f, 2); print(1, file=f, flush=True)"
BUSY += "\\nwhile True: pass"
asyncio.run(WorkerThinker(60).run(exec, BUSY, {"file": sys.argv[1]}))
"""


@pytest.mark.slow
def test_a_busy_worker_dies_with_a_host_that_is_killed(tmp_path):
    file = tmp_path / "held"
    file.touch()

    def is_free():
        with file.open() as opened:
            try:
                fcntl.flock(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
        return True

    with subprocess.Popen([sys.executable, "-c", HOST, file], env=environment()) as host:
        try:
            eventually(file.read_text)
            assert not is_free()
        finally:
            host.kill()

    assert eventually(is_free)
