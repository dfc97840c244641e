"""`passgo play --text`, with a pipe or a real terminal for its input."""

import os
import pty
import re
import signal
import subprocess

import pytest

from tests.serving import PATIENCE, command_line, environment


def command(folder, *options):
    return command_line("play", "--text", "--data", folder, *options)


def play_out(arguments, script, locale):
    """After the script, the first choice is taken every time."""
    done = subprocess.run(
        arguments,
        input=script + "1\n" * 20_000,
        env=environment(LC_ALL=locale, PYTHONUTF8="1"),
        capture_output=True,
        encoding="utf-8",
        timeout=5 * PATIENCE,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "{" not in done.stdout
    return done.stdout


def test_a_new_junior_game_in_swedish_with_no_server_running(tmp_path):
    shown = play_out(command(tmp_path, "junior-party"), "1\nÅsa\n2\n", "sv_SE.UTF-8")
    assert re.search(r"Spelet är slut\.\n.*\n((Åsa|Robin): M\d+\n){2}$", shown)


def test_a_classic_game_that_was_begun_on_the_page(server, terminal):
    seats = [{"name": "Ann"}, {"name": "Ben"}, {"bot": "steady"}]
    wish = {"edition": "abba", "seats": seats, "rules": {"max_rounds": 12}}
    made = terminal.client.ask("/api/games", wish)
    shown = play_out(command(server.data), "", "C.UTF-8")
    result = terminal.client.ask(f"/api/games/{made['id']}")["result"]
    assert "The game is over." in shown
    assert f"Ann: ${result['scores'][0]:,}\n" in shown


@pytest.mark.slow
@pytest.mark.parametrize("how", ["ctrl-c", "ctrl-d"])
def test_leaving_keeps_the_game(server, terminal, how):
    game = terminal.save_game()
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        command(server.data),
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
    assert rest.decode().startswith("\nThe game is saved. To carry on, run: ")
    assert rest.decode().endswith(f" -m passgo play --text --data {server.data}\n")
    assert game.ask()["decision"]["kind"] == "buy"
