"""Monopoly-family games, with every rule: to play, to simulate and to write bots for."""

from passgo import actions
from passgo.api.bots import Bot, bot
from passgo.api.game import Game, View
from passgo.api.play import play
from passgo.api.values import Decision, Event, OpenOffer, Result
from passgo.core import referee as _referee
from passgo.errors import IllegalAction, InvalidSetup, PassgoError

COMPILED: bool = not str(_referee.__file__).endswith((".py", ".pyc"))

__all__ = [
    "COMPILED",
    "Bot",
    "Decision",
    "Event",
    "Game",
    "IllegalAction",
    "InvalidSetup",
    "OpenOffer",
    "PassgoError",
    "Result",
    "View",
    "actions",
    "bot",
    "play",
]
