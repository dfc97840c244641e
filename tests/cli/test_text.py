"""`passgo play --text`: which server it plays at, and with which editions."""

import io
import re
import subprocess
import sys
from contextlib import ExitStack

import pytest

from passgo.server.listening import LOOPBACK, listen, nearest_address
from passgo.storage.address_file import FILE_NAME, read_address
from tests.server.client import Client, accepted
from tests.server.threaded import Threaded
from tests.serving import PATIENCE, Served, command_line, environment


@pytest.fixture
def town(tmp_path):
    file = tmp_path / "Our Town.toml"
    file.write_text('extends = "abba"\nname = "Lakeside"\n')
    return file


@pytest.fixture
def terminal(command, tmp_path, monkeypatch):
    """The exit status, output and errors. `typing` is called for each line that is read."""

    def run(*arguments, typing=lambda: ""):
        stdin = io.StringIO()
        stdin.readline = lambda *_: typing()
        monkeypatch.setattr(sys, "stdin", stdin)
        return command("play", "--text", "--data", tmp_path, *arguments)

    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr("passgo.terminal.client.RETRY_PAUSES", (0, 0.01))
    return run


def ids_at(client):
    return [edition["id"] for edition in accepted(client.get("/api/home"))["editions"]]


@pytest.mark.slow
def test_alone_it_serves_quietly_past_a_stale_address_and_frees_the_folder(tmp_path, town):
    with listen(LOOPBACK, 0) as gone:
        (tmp_path / FILE_NAME).write_text(nearest_address(gone))
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    options = ["--data", tmp_path, "--edition", town, "--language", "sv"]
    command = command_line("play", "--text", *options)

    with subprocess.Popen(command, env=environment(), **pipes) as process:
        shown = b""
        while not shown.endswith(b"> ") and (more := process.stdout.read1()):
            shown += more
        assert b"4. Nytt spel: Lakeside" in shown
        with Client(read_address(tmp_path)) as client:
            assert client.found(edition="our-town").do("roll", 0)["seq"] == 1
        _, errors = process.communicate(timeout=PATIENCE)

    assert (process.returncode, errors, read_address(tmp_path)) == (0, b"", None)


def test_it_gives_its_edition_to_the_server_that_runs(terminal, tmp_path, town):
    with Threaded(tmp_path) as server:
        status, shown, errors = terminal(town)

        assert (status, "1. " in shown, errors) == (0, True, "")
        assert ids_at(server.client)[3:] == ["our-town"]


def test_it_has_the_running_servers_games_and_says_so_when_that_goes(terminal, tmp_path):
    with ExitStack() as running:
        server = running.enter_context(Threaded(tmp_path))
        server.client.found()
        address = read_address(tmp_path)

        status, shown, errors = terminal(typing=lambda: running.close() or "1\n")

    assert re.search(r"^1\. .*Ann and Ben", shown, re.MULTILINE)
    [line] = errors.splitlines()
    assert (status, f"{address} has stopped" in line) == (0, True)


@pytest.mark.slow
def test_a_public_server_offers_its_own_editions_and_takes_no_others(terminal, tmp_path, town):
    with Served(tmp_path, "serve", options=["--edition", town]):
        status, _, errors = terminal(town)
        assert (status, "Name one by its id" in errors) == (2, True)

        status, shown, _ = terminal("Our-Town")
        assert (status, "1. " in shown) == (0, True)

        status, _, errors = terminal("elsewhere")
        assert (status, "our-town" in errors) == (2, True)


@pytest.mark.parametrize("text", ["", "http://site.example:80", "http://127.0.0.1:1@site.example"])
def test_no_address_but_a_loopback_one_is_believed(tmp_path, text):
    (tmp_path / FILE_NAME).write_text(text)
    assert read_address(tmp_path) is None

    with listen(LOOPBACK, 0) as listener:
        (tmp_path / FILE_NAME).write_text(nearest_address(listener))
        assert read_address(tmp_path) == f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture
def first(tmp_path):
    file = tmp_path / "first.py"
    file.write_text(
        "import passgo\nclass First(passgo.Bot):\n"
        "    def choose(self, view): return view.legal_actions()[0]\n"
    )
    return file


@pytest.mark.slow
def test_an_own_bot_is_offered_and_a_game_says_when_it_is_gone(terminal, first):
    def typing(*lines):
        waiting = iter(lines)
        return lambda: next(waiting, "")

    _, given, _ = terminal("abba", "--bot", first, typing=typing("1\n", "Ann\n", "6\n", "1\n"))
    _, gone, _ = terminal(typing=typing("1\n"))

    assert "6. Bot: First" in given
    assert "without the bot" not in given
    assert "without the bot First, so the steady bot plays for First." in gone


@pytest.mark.slow
def test_a_server_that_is_running_is_never_sent_a_bot(terminal, first, tmp_path):
    with Threaded(tmp_path):
        status, _, errors = terminal("--bot", first)

    assert status != 0
    assert "takes bots only when it starts" in errors


def test_a_built_in_name_is_no_bot_file(terminal):
    status, _, errors = terminal("--bot", "steady")

    assert status != 0
    assert "--bot takes file.py or file.py:Class" in errors
