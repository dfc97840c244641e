"""One run of the terminal: choose a game, play it, and say how to come back."""

import os
import sys
from contextlib import suppress

from passgo.errors import PassgoError
from passgo.errors.shapes import not_a_choice
from passgo.files.names import look_up
from passgo.locales import LANGUAGES
from passgo.terminal import home, turns
from passgo.terminal.client import Client, Refused
from passgo.terminal.console import Console, Leaving
from passgo.terminal.keyboard import Keyboard
from passgo.terminal.session import Session
from passgo.terminal.words import Words


def run(address: str, edition: str | None, language: str | None) -> None:
    """Play at the server at `address` until the game ends, or the player or the input does.

    `edition` starts a new game of one that the server offers. With None, the saved games are
    offered too. `language` is by default the locale's.
    """
    words = Words(language_of(language))
    visit(Client(address, words), Console(Keyboard(sys.stdin), sys.stdout, words), edition)


def visit(client: Client, console: Console, edition: str | None) -> None:
    farewell = "terminal.goodbye"
    try:
        game = home.choose_game(client, console, edition)
        farewell = "terminal.saved"
        with Session(game, console) as session:
            turns.play(session)
    except Refused as refusal:
        raise PassgoError(console.words.refusal(refusal), refusal.code, refusal.params) from None
    except (Leaving, KeyboardInterrupt):
        with suppress(Leaving):
            console.write("", console.words.say(farewell))


def language_of(asked: str | None) -> str:
    """`sv`, or a locale's name such as `sv_SE.UTF-8`."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = asked or next(filter(None, settings), "")
    known = look_up(name.replace("-", "_").partition("_")[0].partition(".")[0], LANGUAGES)
    if asked and known is None:
        raise not_a_choice("--language", asked, LANGUAGES)
    return known or LANGUAGES[0]
