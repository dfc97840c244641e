"""Setting up, asking about the game, stray keys, and sharing a game with other screens."""

import socket
import time

import pytest

from passgo import InvalidSetup, PassgoError
from passgo.terminal import client
from passgo.terminal.words import COMMANDS, Words
from tests.terminal.scripted import Terminal, Typed, owned, throw


def until_shown(terminal, text):
    def wait():
        deadline = time.monotonic() + 30
        while not (text in (shown := terminal.screen.getvalue()) and shown.endswith("> ")):
            assert time.monotonic() < deadline, shown
            time.sleep(0.02)

    return wait


def test_a_new_game_takes_its_players_and_rules(terminal):
    shown = terminal.run(
        *("New game: ABBA", "A person", Typed("x" * 41), Typed(" Åsa ")),
        *("A person", Typed("ÅSA"), Typed("")),
        *("Add a player", "Bot: steady", "Remove player 3", "Variant", "Time limit", Typed("30")),
        *("Rounds: No limit", Typed("5"), "Rounds: 5", Typed("0"), "Rounds: No limit", Typed("12")),
        *("Dice", "House rules", "No auctions", "Starting cash", Typed("10"), "Done", "Start"),
        *("House rules", "Starting cash", Typed("2000"), "Done", "Start"),
    )
    assert "A name can have at most 40 characters." in shown
    assert "Someone is already called ÅSA." in shown
    assert "Åsa, Player 2, and Glitter." in shown
    assert "the starting cash must cover the two dearest deeds" in shown
    game = terminal.client.ask("/api/games")["games"][0]
    table = terminal.client.ask(f"/api/games/{game['id']}/table")
    assert [seat["name"] for seat in game["seats"]] == ["Åsa", "Player 2"]
    assert (table["dice"], table["rules"]["max_rounds"]) == ("manual", 12)
    wanted = {"variant": "timed", "minutes": 30, "auctions": False, "starting_cash": 2000}
    assert wanted.items() <= table["rules"].items()


def test_stray_keys_cost_nothing(terminal):
    terminal.save_game(deeds=owned(0, 1))
    terminal.act(type="roll", player=0, dice=[1, 2])
    strays = ["", " ", "y", "0", "9", "-1", "1 2", "11", "²", "\x1b[A", "\0", "1" * 5000, "1.5"]
    twice = ["Other choices", "Finish", Typed("1")]
    shown = terminal.resume(
        *map(Typed, strays), *twice, Typed("t"), Typed("x"), Typed(""), Typed("q")
    )
    assert terminal.game.ask()["seq"] == 1
    assert shown.count("nothing was done") == len(strays) + 2
    assert "\x1b" not in shown
    assert shown.endswith("The game is saved. To carry on, run: passgo play --text\n")


def test_the_board_and_holdings_on_request(terminal):
    terminal.save_game("abba", players=[{"at": 3}], deeds=owned(1, 1, 3, houses=2) | owned(0, 12))
    lines = terminal.resume(*map(Typed, ["B", "h", "p", "s", "3", "r", "l", "?"])).splitlines()
    assert {
        "Space 3: Waterloo. Group: Brown. Owned by Ben. 2 studios. Rent $60. Here: Ann.",
        "Space 39: One of Us. Group: Dark blue. For sale at $400.",
        "Ann has $1,500. Ann owns: The stage, 1 of 2: Stage Lights (4 × throw).",
        "Ann is on Waterloo, space 3. Ann has $1,500. Worth $1,650.",
        "Record label: $450",
        "trade: Make an offer",
    } <= set(lines)
    assert any(line.startswith("Our own: The names of the spaces") for line in lines)


@pytest.mark.parametrize(("edition", "size"), [("abba", 40), ("junior-party", 24)])
def test_every_report_is_whole_in_swedish(terminal, edition, size):
    terminal.save_game(edition, deeds=owned(1, 1))
    spaces = [typed for number in range(size) for typed in ("d", str(number))]
    shown = terminal.resume(*map(Typed, ["b", "i", "s", "r", "hjälp", *spaces, "a"]), language="sv")
    assert "Ruta 0: GÅ." in shown
    assert "{" not in shown
    assert shown.endswith("Spelet är sparat. För att fortsätta, kör: passgo play --text\n")


@pytest.mark.parametrize("language", ["en", "sv"])
def test_each_command_has_its_own_first_letter(language):
    words = Words(language)
    letters = [words.say(f"terminal.word.{name}")[0] for name in COMMANDS]
    assert tuple(map(words.command, letters)) == COMMANDS


def test_a_move_on_the_page_is_told_and_changes_the_question(terminal):
    terminal.save_game()
    terminal.resume(
        lambda: terminal.act(type="roll", player=0, dice=[1, 2]),
        until_shown(terminal, "Buy for"),
        "Buy",
    )
    assert terminal.owners == {3: 0}


def test_an_answer_to_a_question_that_has_passed_is_refused(terminal):
    terminal.save_game()

    def elsewhere():
        terminal.act(type="roll", player=0, dice=[5, 5])

    terminal.resume("Throw", Typed("1"), elsewhere, Typed("2"))
    assert terminal.position["players"][0]["at"] == 10


def test_a_paused_game_and_an_absent_player(terminal):
    game = terminal.save_game(seats=[{"open": True}, "Ben"])
    terminal.client.ask(f"/api/games/{game.id}/join", {"name": "Ann"})
    game.ask("/start", {})
    game.ask("/controls", {"paused": True})
    shown = terminal.resume("Carry on", "Play as Ann here", *throw(1, 2))
    assert "1. Let a bot play for Ann" in shown
    assert terminal.position["players"][0]["at"] == 3


@pytest.mark.slow
def test_it_outlasts_a_restart_of_the_server(server, terminal):
    terminal.save_game()
    terminal.resume("Throw", Typed("1"), server.kill, server.start, Typed("2"), "Buy")
    assert terminal.owners == {3: 0}


def test_a_server_that_stays_away_is_named(monkeypatch):
    monkeypatch.setattr(client, "RETRY_PAUSES", (0,))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(PassgoError, match="does not answer"):
            Terminal(f"http://127.0.0.1:{deaf.getsockname()[1]}").run()


def test_an_unknown_edition_is_named(terminal):
    with pytest.raises(InvalidSetup, match='no edition "town"'):
        terminal.run(edition="town")
