"""The bots of a simulation, each in a form that can travel to a worker."""

import codecs
import hashlib
import sys
import traceback
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from types import ModuleType

from passgo.analysis.simulation.files import path_of
from passgo.api.bots import Bot, BuiltIn, built_in_name
from passgo.errors import InvalidSetup, PassgoError, shown
from passgo.files.finding import read_bytes
from passgo.locales import Wording

MOST_SOURCE_BYTES = 5_000_000
PACKAGE = str(Path(__file__).parents[2])


@dataclass(frozen=True)
class BotFile:
    """It carries its source, so a worker needs no copy and an edit cannot change a run."""

    path: str
    source: bytes
    class_name: str

    def __call__(self) -> Bot:
        return self.load()()

    def load(self) -> type[Bot]:
        module = _run_file(self.path, self.source)
        bots = {
            name: value
            for name, value in vars(module).items()
            if isinstance(value, type) and issubclass(value, Bot) and value is not Bot
        }
        if self.class_name in bots:
            return bots[self.class_name]
        if not bots:
            raise InvalidSetup.of("no_bot_in_file", file=shown(self.path))
        if not self.class_name and len(bots) == 1:
            return bots.popitem()[1]
        choices = shown(", ".join(bots))
        raise InvalidSetup.of("which_bot_in_file", file=shown(self.path), choices=choices)


@dataclass(frozen=True)
class Entrant:
    """`make` gives a new bot for each game. A built-in bot has none, and goes by its name."""

    name: str
    make: Callable[[], Bot] | None = None


def entrant(bot: object) -> Entrant:
    """From a built-in name, `file.py:Class`, a bot to copy, or anything that returns a bot."""
    if isinstance(bot, str):
        return _named(bot.strip())
    if type(bot) is BuiltIn:
        return Entrant(bot.name)
    if isinstance(bot, Bot):
        return Entrant(type(bot).__name__, partial(deepcopy, bot))
    if not callable(bot):
        raise InvalidSetup.of("not_a_bot", value=shown(bot))
    maker = bot.func if isinstance(bot, partial) else bot
    return Entrant(getattr(maker, "__name__", type(maker).__name__), bot)


def _named(name: str) -> Entrant:
    file, _, class_name = (name, "", "") if name.lower().endswith(".py") else name.rpartition(":")
    if not file:
        return Entrant(built_in_name(name))
    path = path_of(file, "bots")
    source = read_bytes(path, MOST_SOURCE_BYTES)
    return Entrant(shown(name), BotFile(str(path.absolute()), source, class_name.strip()))


@lru_cache(maxsize=32)
def _run_file(path: str, source: bytes) -> ModuleType:
    module = ModuleType("passgo_bot_" + hashlib.sha256(source).hexdigest()[:16])
    module.__file__ = path
    # Dataclasses and pickle look a class's module up by name.
    sys.modules[module.__name__] = module
    folder = str(Path(path).parent)
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = source.decode("utf-16") if wide else source
        exec(compile(text, path, "exec", dont_inherit=True), vars(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise InvalidSetup.of("bot_file_failed", file=shown(path), cause=cause_of(error)) from error
    return module


def cause_of(error: BaseException) -> str:
    """One line: what went wrong, and the last place outside passgo that it passed through."""
    if isinstance(error, PassgoError):
        cause = shown(error.message)
    else:
        cause = shown(f"{type(error).__name__}: {error}".removesuffix(": "))
    frames = traceback.extract_tb(error.__traceback__)
    # The compiled engine's frames have the relative paths that it was built from.
    own = [f for f in frames if not f.filename.startswith((PACKAGE, str(Path("src/passgo"))))]
    if not own:
        return cause
    place = {"file": shown(Path(own[-1].filename).name), "number": str(own[-1].lineno)}
    return Wording().say("simulate.raised_at", {"cause": cause, **place})
