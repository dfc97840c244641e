"""The terminal as a process of its own, with a pipe or a real terminal for its input."""

import os
import pty
import signal
import subprocess
import sys

import pytest

from tests.serving import PATIENCE, environment

# A person called Ann, and the steady bot.
SEATS = "1\nAnn\n2\n"


def command(server, edition):
    script = f"import passgo.terminal as t; t.run({server.address!r}, {edition!r}, None)"
    return [sys.executable, "-c", script]


def latest(room):
    return room.client.ask("/api/games")["games"][0]


@pytest.mark.parametrize(
    ("edition", "setup", "locale", "ending"),
    [
        ("junior-party", "", "sv_SE.UTF-8", "Spelet är slut."),
        # The Short Game with little cash, so that it is soon over.
        ("abba", "3\n2\n5\n6\n1\n0\n", "C.UTF-8", "The game is over."),
    ],
)
def test_a_scripted_game_runs_to_the_end(server, room, edition, setup, locale, ending):
    done = subprocess.run(
        command(server, edition),
        input=SEATS + setup + "1\n" * 20_000,
        env=environment(LC_ALL=locale, PYTHONUTF8="1", http_proxy="http://127.0.0.1:1"),
        capture_output=True,
        encoding="utf-8",
        timeout=5 * PATIENCE,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert ending in done.stdout
    assert "{" not in done.stdout
    assert latest(room)["result"]["winners"]


@pytest.mark.parametrize("how", ["ctrl-c", "ctrl-d"])
def test_leaving_keeps_the_game(server, room, how):
    game = room.lay()
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        command(server, None),
        env=environment(LC_ALL="C.UTF-8"),
        stdin=theirs,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as child:

        def wait_for_prompt():
            shown = b""
            while not shown.endswith(b"\n> "):
                piece = child.stdout.read1()
                assert piece, shown
                shown += piece

        # The last line is typed ahead, before the offer to buy, and so must not answer it.
        for keys in (b"1\n", b"1\n", b"1\n", b"2\n1\n"):
            wait_for_prompt()
            os.write(ours, keys)
        wait_for_prompt()
        if how == "ctrl-c":
            child.send_signal(signal.SIGINT)
        else:
            os.write(ours, b"\x04")
        rest = child.communicate(timeout=PATIENCE)[0]
    os.close(ours)
    os.close(theirs)
    assert child.returncode == 0
    assert rest == b"\nThe game is saved. To carry on, run: passgo play --text\n"
    assert game.ask()["decision"]["kind"] == "buy"
