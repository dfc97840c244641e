"""A real Dask scheduler and two worker processes, all on loopback."""

import importlib
import json
import re
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client

import passgo
from passgo.analysis.simulation import cluster as dask_back_end
from tests.analysis.simulating import (
    WHIMSICAL,
    bot_file,
    figures,
    hanging,
    rows_in,
    simulate,
    started,
)
from tests.manual.pages import examples
from tests.server.client import eventually
from tests.serving import PATIENCE, command_line, environment

[EXAMPLE] = examples("simulate.md", "sh")


def example(line, address=""):
    """The arguments of one of the manual's three commands, moved to loopback."""
    command = EXAMPLE.splitlines()[line].replace("tcp://10.0.0.1:8786", address)
    command = command.replace("10.0.0.1", "127.0.0.1")
    assert set(re.findall(r"\d+(?:\.\d+){3}", command)) == {"127.0.0.1"}
    return command.split()[1:]


# Once some games are in, it holds one batch up until its worker is killed.
HOLDING = (
    WHIMSICAL
    + """
import os, pathlib, threading, time

class Holding(Whimsical):
    def __init__(self):
        if "DASK_TEMPORARY_DIRECTORY" in os.environ:
            # As Dask's own threads do, now and then.
            meddler = threading.Thread(target=random.random)
            meddler.start()
            meddler.join()
        armed = pathlib.Path({folder!r}, "armed")
        try:
            if len(pathlib.Path({folder!r}, "dask.csv").read_bytes().splitlines()) > 3:
                armed.rename(armed.with_name(f"held by {{os.getpid()}}"))
                time.sleep(60)
        except FileNotFoundError:
            pass
"""
)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The scheduler's address and its workers, which run in a folder of their own."""
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as stack:

        def dask(*arguments):
            local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *arguments, *local],
                cwd=folder,
                env=environment(DASK_TEMPORARY_DIRECTORY=str(folder)),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        # Where an option is given twice, the last counts.
        dask(*example(0), "--port", "0", "--scheduler-file", "at.json")
        file = folder / "at.json"
        eventually(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        one_process = ["--nworkers", "1", "--no-nanny", "--nthreads", "2"]
        yield address, [dask(*example(1, address), *one_process) for _ in range(2)]


@pytest.fixture
def client(cluster):
    with Client(cluster[0], set_as_default=False) as client:
        yield client


@pytest.mark.slow
def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(cluster, tmp_path, monkeypatch):
    address, workers = cluster
    monkeypatch.chdir(tmp_path)
    bot_file(tmp_path, HOLDING.format(folder=str(tmp_path)))
    (tmp_path / "own.toml").write_text('extends = "junior-party"\n[money]\nfine = 2\n')
    bots = "mine.py:Holding,steady,random"
    here = passgo.simulate("own.toml", bots, 48, seed=4, jobs=1, out="here.csv")
    options = f"own.toml --bots {bots} --games 48 --seed 4 --json --out dask.csv --cluster"
    (tmp_path / "armed").touch()

    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=PATIENCE)
        with started(command_line("simulate", *options.split(), address), tmp_path) as process:
            [held] = eventually(lambda: list(tmp_path.glob("held by *")))
            [busy] = [worker for worker in workers if held.name == f"held by {worker.pid}"]
            assert rows_in(tmp_path / "dask.csv") < 49
            # Whatever is played again must come from what was sent, not from these files.
            (tmp_path / "mine.py").unlink()
            (tmp_path / "own.toml").unlink()
            busy.kill()
            out, errors = process.communicate(timeout=PATIENCE)

        assert process.returncode == 0, errors
        assert figures(out) == figures(here)
        assert (tmp_path / "dask.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()


def test_the_manuals_command_plays_on_the_cluster(cluster, tmp_path):
    bot_file(tmp_path, WHIMSICAL)
    status, out, _ = simulate(tmp_path, *example(2, cluster[0])[1:], "--games", 4, "--json")
    assert (status, figures(out)["games"]) == (0, 4)


def test_a_failure_is_named_and_leaves_a_users_client_open_with_no_tasks(client):
    class Notebook(passgo.Bot):
        def choose(self, view):
            raise KeyError("far away")

    with pytest.raises(passgo.PassgoError, match=r"bot Notebook .*--seed 9 .*far away") as failed:
        passgo.simulate("abba", [Notebook, "steady"], 5, seed=9, cluster=client)
    assert (failed.value.code, client.futures, client.status) == ("bot_failed", {}, "running")


def test_a_comparison_is_the_same_on_a_cluster(client, tmp_path):
    arguments = ("junior-party", [str(bot_file(tmp_path, WHIMSICAL)), "steady"], 8)
    options = {"changes": {"money.salary": 1, "variant": "older"}, "seed": 3}
    here = passgo.compare(*arguments, **options, jobs=1)
    assert passgo.compare(*arguments, **options, cluster=client) == here
    assert not here.alike


@pytest.mark.slow
def test_a_bot_that_hangs_is_named_and_the_workers_play_on(client, tmp_path):
    bots = [hanging(tmp_path, "threading.Event().wait()"), "steady"]
    with pytest.raises(passgo.PassgoError, match=r"hung as Seat 0.*\(stuck.py, line 7\)"):
        passgo.simulate("junior-party", bots, 1, seed=2, cluster=client, bot_seconds=1)
    bots[0] = str(bot_file(tmp_path, WHIMSICAL))
    assert passgo.simulate("junior-party", bots, 8, cluster=client).games == 8


def test_a_worker_with_other_source_is_refused(client, monkeypatch):
    monkeypatch.setattr(dask_back_end, "fingerprint", lambda: "of another commit")
    with pytest.raises(passgo.PassgoError, match="another version of passgo"):
        passgo.simulate("junior-party", games=1, cluster=client)


def test_a_module_that_a_worker_lacks_is_named(client):
    class Needy:
        def __call__(self):
            return passgo.bot("steady")

        def __reduce__(self):
            return importlib.import_module, ("only_here",)

    with pytest.raises(passgo.PassgoError, match=r"must be installed where.*only_here"):
        passgo.simulate("junior-party", [Needy(), "steady"], 1, cluster=client)


@pytest.mark.slow
def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(dask_back_end, "SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        with pytest.raises(passgo.PassgoError, match=f"Cannot reach a Dask scheduler at {address}"):
            passgo.simulate(cluster=address)
