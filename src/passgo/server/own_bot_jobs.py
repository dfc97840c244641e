"""What the worker of one of the owner's bots does: load its file, and put questions to it."""

import faulthandler
import json
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache, partial
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple, TypeVar

from passgo.analysis.simulation import failures
from passgo.analysis.simulation.causes import Frames, cause_of, users_frame
from passgo.analysis.simulation.entrants import BotFile
from passgo.analysis.simulation.stopping import run_watched
from passgo.analysis.simulation.watching import Blame, Watch
from passgo.api import hosting, scenes
from passgo.api.bots import Bot, Observer
from passgo.api.conversion import to_action
from passgo.api.play import Calls, strategy_for
from passgo.api.values import Event
from passgo.core.offers import load_offer
from passgo.errors import IllegalAction, InvalidSetup, PassgoError, shown
from passgo.live.ports import Outcome, Question
from passgo.locales import Wording

SECONDS_TO_LOAD = 60
# Past its limit by this much, a bot is one that cannot be stopped, and its worker ends itself.
SECONDS_OF_GRACE = 10
MOST_SEATS = 256

T = TypeVar("T")


class Terms(NamedTuple):
    """The bot, its time for each question, and the language of what is said about it."""

    file: BotFile
    seconds: float
    language: str

    @property
    def seconds_to_load(self) -> float:
        return max(self.seconds, SECONDS_TO_LOAD)


class _Lapse(PassgoError):
    """Its message is for the owner."""


def load(terms: Terms) -> tuple[str, bool]:
    """The name of the bot's class, and whether it is an observer. Raises if it cannot be seated."""
    path, seconds = terms.file.path, terms.seconds_to_load
    kind = _within(seconds, terms.file.load, partial(failures.file_hung, path, seconds))
    if kind.choose is Bot.choose:
        raise InvalidSetup.of("bot_cannot_choose", name=shown(kind.__name__))
    return kind.__name__, issubclass(kind, Observer)


def ask(terms: Terms, question: Question) -> tuple[Outcome, str | None]:
    """With what the owner should be told, if the bot has lapsed."""

    def within(seconds: float, work: Callable[[], T]) -> T:
        return _within(seconds, work, lambda _seat, frames: _hung(terms, seconds, frames))

    try:
        bot = within(terms.seconds_to_load, partial(_seated, terms.file, question.instance))
        return Outcome(within(terms.seconds, partial(_answer, terms, bot, question))), None
    except _Lapse as lapse:
        return Outcome(None, has_hung=lapse.code == "hung"), lapse.message
    except BaseException as error:  # noqa: BLE001 (even `sys.exit` must not stop the table)
        frames = traceback.extract_tb(error.__traceback__)
        return Outcome(None), _lapse(terms, "failed", frames, cause=cause_of(error)).message


@lru_cache(maxsize=MOST_SEATS)
def _seated(file: BotFile, _instance: str) -> Bot:
    return file()


def _answer(terms: Terms, bot: Bot, question: Question) -> dict[str, Any] | bool:
    """It is asked as `passgo.play` asks it, in a copy of the game that has dice of its own."""
    seat, calls = question.scene.seat, Calls()
    game = scenes.view_of(question.scene).imagine(0)
    if isinstance(bot, Observer):
        for step in question.steps:
            bot.observe(game.view(seat), [Event(told) for told in json.loads(step)["events"]])
    strategy = strategy_for(game, seat, bot, calls)
    with _noting_the_call() as called:
        try:
            if question.offer is not None:
                return strategy.answer(game._table, load_offer(question.offer))
            return hosting.check(
                game, to_action(strategy.choose(game._setup.rulebook, game._table))
            )
        except IllegalAction as error:
            if calls.seat is not None:
                raise  # From within the bot, as when it tries an action on a game that it imagines.
            # A frame that has returned stays on the line where it did so.
            frames = traceback.StackSummary.extract((frame, frame.f_lineno) for frame in called)
            if question.offer is not None:
                raise _lapse(terms, "failed", frames, cause=cause_of(error)) from error
            chosen = shown(calls.last_chosen[seat])
            raise _lapse(terms, "illegal", frames, value=chosen, cause=cause_of(error)) from error


@contextmanager
def _noting_the_call() -> Iterator[list[FrameType]]:
    """Gives the frame of the bot's `choose` or `answer`, which no refusal's traceback holds."""
    called: list[FrameType] = []

    def note(frame: FrameType, event: str, _argument: object) -> None:
        is_ours = frame.f_globals.get("__name__", "").startswith("passgo.")
        if event == "call" and frame.f_code.co_name in {"choose", "answer"} and not is_ours:
            called.append(frame)
            sys.setprofile(None)

    sys.setprofile(note)
    try:
        yield called
    finally:
        sys.setprofile(None)


def _within(seconds: float, work: Callable[[], T], blame: Blame) -> T:
    calls = Calls()
    calls.begin(0)
    # This needs no interpreter lock, so it shows the line even of a bot that never lets go of it.
    faulthandler.enable()
    faulthandler.dump_traceback_later(seconds + SECONDS_OF_GRACE, exit=True)
    try:
        with redirect_stdout(sys.stderr):
            return run_watched(
                work, Watch(calls, seconds, blame), lambda _hang: None, may_move=True
            )
    finally:
        faulthandler.cancel_dump_traceback_later()


def _hung(terms: Terms, seconds: float, frames: Frames) -> _Lapse:
    return _lapse(terms, "hung", frames, seconds=f"{seconds:.7g}")


def _lapse(terms: Terms, kind: str, frames: Frames, **params: str) -> _Lapse:
    words, frame = Wording(terms.language), users_frame(frames)
    place = shown(Path(terms.file.path if frame is None else frame.filename).name)
    if frame is not None:
        place = words.say("own_bot.place", {"file": place, "number": str(frame.lineno)})
    return _Lapse(words.say(f"own_bot.{kind}", {"place": place, **params}), kind, {})
