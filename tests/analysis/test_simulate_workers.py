"""The worker processes on this machine: how they start and how they end."""

import _thread
import os
import sys
import threading
import time
from pathlib import Path

import pytest

import passgo
from passgo.analysis.notices import say_once
from passgo.analysis.simulation import processes
from tests.analysis.simulating import bot_file
from tests.server.client import eventually
from tests.serving import PATIENCE

DIARIST = """
import os, passgo

diary = open(f"{os.getpid()}.log", "w")

class Diarist(passgo.Bot):
    def __init__(self):
        diary.write("a game\\n")

    def choose(self, view):
        assert os.read(0, 1) == b""
        return view.legal_actions()[0]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "Åsa's bots"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


def run(bot):
    return passgo.simulate("junior-party", [bot, "steady"], 2, seed=1, jobs=2)


def dawdle(folder):
    """Leaves a file if it is waited for."""
    time.sleep(PATIENCE)
    (folder / "waited for").touch()


@pytest.mark.slow
def test_a_bots_buffered_file_is_written_whatever_its_folder_holds(folder, tmp_path, monkeypatch):
    """Nor is a worker misled by what Python prints as it starts."""
    for name in ("passgo", "pickle", "queue"):
        bot_file(folder, "raise SystemExit", f"{name}.py")
    bot_file(tmp_path, "print('Welcome', end='', flush=True)", "sitecustomize.py")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(processes, "SECONDS_TO_EXIT", PATIENCE)

    run(str(bot_file(folder, DIARIST)))

    assert "".join(log.read_text() for log in folder.glob("*.log")) == "a game\n" * 2


@pytest.mark.slow
def test_with_no_standard_error_a_bot_may_print_and_a_notice_is_dropped(monkeypatch):
    def make():
        assert os.path.samestat(os.fstat(2), Path(os.devnull).stat())
        return passgo.bot("steady")

    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(sys, "__stderr__", None)
    say_once.__wrapped__("simulate.uncompiled")
    assert run(make).games == 2


def test_a_worker_that_cannot_be_started_is_reported(folder, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(folder / "missing"))
    with pytest.raises(passgo.PassgoError, match="Cannot start a worker process: No such file"):
        run(lambda: passgo.bot("steady"))


@pytest.mark.slow
def test_a_worker_that_will_not_exit_is_not_awaited(folder, monkeypatch):
    def make():
        threading.Thread(target=dawdle, args=[folder]).start()
        return passgo.bot("steady")

    monkeypatch.setattr(processes, "SECONDS_TO_EXIT", 0.1)
    assert (run(make).games, (folder / "waited for").exists()) == (2, False)


@pytest.mark.slow
def test_a_worker_that_dies_is_reported_though_its_fork_lives_on(folder):
    def crash():
        if os.fork() == 0:
            dawdle(folder)
        os._exit(1)

    with pytest.raises(passgo.PassgoError, match="worker process ended"):
        run(crash)
    assert not (folder / "waited for").exists()


@pytest.mark.slow
def test_ctrl_c_is_noticed_though_it_interrupts_no_wait_as_on_windows(folder):
    def stick():
        (folder / "stuck").touch()
        dawdle(folder)

    def press():
        eventually((folder / "stuck").exists)
        _thread.interrupt_main()

    threading.Thread(target=press).start()
    with pytest.raises(KeyboardInterrupt):
        run(stick)
    assert not (folder / "waited for").exists()
