"""The bots of a simulation, each in a form that can travel to a worker."""

import hashlib
import sys
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from passgo.analysis.files import path_of
from passgo.analysis.simulation.causes import cause_and_line_of, cause_of
from passgo.api.bots import Bot, BuiltIn, Observer, built_in_name
from passgo.errors import InvalidSetup, shown
from passgo.errors.kinds import with_advice
from passgo.files.decoding import python_source
from passgo.files.finding import read_bytes

MOST_SOURCE_BYTES = 5_000_000

Copied = TypeVar("Copied")


@dataclass(frozen=True)
class BotFile:
    """It carries its source, so a worker needs no copy and an edit cannot change a run."""

    path: str
    source: bytes | str
    class_name: str

    def __call__(self) -> Bot:
        return self.load()()

    def load(self) -> type[Bot]:
        module = _run_file(self.path, self.source)
        bots = {
            name: value
            for name, value in vars(module).items()
            if isinstance(value, type) and issubclass(value, Bot) and value not in {Bot, Observer}
        }
        if self.class_name in bots:
            return bots[self.class_name]
        if not bots:
            raise InvalidSetup.of("no_bot_in_file", file=shown(self.path))
        # A bot that the file only imports, to build on it, is not the one that is meant.
        meant = {bot for bot in bots.values() if bot.__module__ == module.__name__}
        meant = meant or set(bots.values())
        if not self.class_name and len(meant) == 1:
            return meant.pop()
        choices = shown(", ".join(bots))
        raise InvalidSetup.of("which_bot_in_file", file=shown(self.path), choices=choices)


@dataclass(frozen=True)
class Entrant:
    """`make` gives a new bot for each game. A built-in bot has none, and goes by its name."""

    name: str
    make: Callable[[], Bot] | None = None


def entrant(bot: object) -> Entrant:
    """From a built-in name, `file.py:Class`, a bot to copy, or anything that returns a bot."""
    if isinstance(bot, Entrant):
        return bot
    if isinstance(bot, str):
        return _named(bot.strip())
    if type(bot) is BuiltIn:
        return Entrant(bot.name)
    if isinstance(bot, Bot):
        return Entrant(type(bot).__name__, partial(deepcopy, copy_of(bot)))
    if not callable(bot):
        raise InvalidSetup.of("not_a_bot", value=shown(bot))
    maker = bot.func if isinstance(bot, partial) else bot
    return Entrant(getattr(maker, "__name__", type(maker).__name__), bot)


def copy_of(bot: Copied) -> Copied:
    """A bot may remember things, so no two games share one."""
    try:
        return deepcopy(bot)
    except Exception as error:
        name = type(bot).__name__
        raise InvalidSetup.of("bot_not_copied", name=name, cause=cause_of(error)) from error


def _named(name: str) -> Entrant:
    if (file := bot_file(name)) is not None:
        return Entrant(shown(name), file)
    try:
        return Entrant(built_in_name(name))
    except InvalidSetup as error:
        raise with_advice(error, "simulate.own_bot") from None


def bot_file(name: str) -> BotFile | None:
    """From `file.py` or `file.py:Class`. It is read, but not yet run."""
    file, _, class_name = (name, "", "") if name.lower().endswith(".py") else name.rpartition(":")
    if not file:
        return None
    path = path_of(file, "bots")
    source = python_source(read_bytes(path, MOST_SOURCE_BYTES), shown(file))
    return BotFile(str(path.absolute()), source, class_name.strip())


@lru_cache(maxsize=32)
def _run_file(path: str, source: bytes | str) -> ModuleType:
    module = ModuleType("passgo_bot_" + hashlib.sha256(repr(source).encode()).hexdigest()[:16])
    module.__file__ = path
    # Dataclasses and pickle look a class's module up by name.
    sys.modules[module.__name__] = module
    folder = str(Path(path).parent)
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        cause = cause_and_line_of(error)
        raise InvalidSetup.of("bot_file_failed", file=shown(path), cause=cause) from error
    return module
